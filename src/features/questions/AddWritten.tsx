import { t } from 'i18next';
import { PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { MarkedTest } from '../../domain/marking/review';
import { newQuestion, nextPosition } from '../../domain/questions/question';
import { WRITTEN_TYPES } from '../../domain/questions/registry';
import { SHEET_LIMITS } from '../../domain/sheet/spec';
import { put, save } from '../../storage/changes';
import { Button } from '../../ui/Button';
import { questionPath } from '../../ui/paths';

/** Adds a written question at the end, and opens it. */
export function AddWritten({ marked: { test, questions } }: { marked: MarkedTest }): ReactNode {
  const [, navigate] = useLocation();
  async function add(): Promise<void> {
    const question = newQuestion(test.id, nextPosition(questions), WRITTEN_TYPES['short-answer'].initial);
    await save([put('questions', question)]);
    navigate(questionPath(test.id, question.id));
  }
  return (
    <Button
      icon={PenLine}
      disabled={!test.templateId && questions.length >= SHEET_LIMITS.questions}
      onClick={add}
    >
      {t('questions:written.add')}
    </Button>
  );
}
