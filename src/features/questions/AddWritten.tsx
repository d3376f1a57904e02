import { t } from 'i18next';
import { PenLine, Ruler, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { MarkedTest } from '../../domain/marking/review';
import { newQuestion, nextPosition } from '../../domain/questions/question';
import { WRITTEN_TYPES, type WrittenFormat } from '../../domain/questions/registry';
import { SHEET_LIMITS } from '../../domain/sheet/spec';
import { put, save } from '../../storage/changes';
import { Button } from '../../ui/Button';
import { questionPath } from '../../ui/paths';

const LOOKS = {
  'short-answer': { icon: PenLine, label: 'questions:written.add' },
  quantity: { icon: Ruler, label: 'quantity:add' },
  essay: { icon: ScrollText, label: 'questions:essay.add' },
};

/** Adds a written question at the end, and opens it. */
export function AddWritten({
  marked: { test, questions },
  type,
}: {
  marked: MarkedTest;
  type: WrittenFormat['type'];
}): ReactNode {
  const [, navigate] = useLocation();
  async function add(): Promise<void> {
    const question = newQuestion(test.id, nextPosition(questions), WRITTEN_TYPES[type].initial);
    await save([put('questions', question)]);
    navigate(questionPath(test.id, question.id));
  }
  return (
    <Button
      icon={LOOKS[type].icon}
      disabled={!test.templateId && questions.length >= SHEET_LIMITS.questions}
      onClick={add}
    >
      {t(LOOKS[type].label)}
    </Button>
  );
}
