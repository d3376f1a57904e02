import './answers.css';
import { t } from 'i18next';
import { ArrowRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { MarkedTest } from '../../domain/marking/review';
import { isEssay, isWritten } from '../../domain/questions/question';
import { LinkButton } from '../../ui/Button';
import { stepPath } from '../../ui/paths';
import { ImportAnswers } from './ImportAnswers';
import { ImportEssays } from './ImportEssays';
import { TypeAnswers } from './TypeAnswers';

export function AnswersScreen({ marked }: { marked: MarkedTest }): ReactNode {
  const { test, questions, items, answers } = marked;
  const [chosenId, choose] = useState<string>();
  const written = questions.filter(isWritten);
  const question = written.find(({ id }) => id === chosenId) ?? written.at(0);
  const hasAnswers = answers.some(({ questionId }) => written.some(({ id }) => id === questionId));
  const next = items.length > 0 ? 'mark' : 'results';
  return (
    <div className="stack loose narrow">
      <ImportAnswers marked={marked} hasAnswers={hasAnswers} shownId={question?.id}>
        {hasAnswers && (
          <LinkButton variant="primary" icon={ArrowRight} to={stepPath(test.id, next)}>
            {t(`common:next.${next}`)}
          </LinkButton>
        )}
      </ImportAnswers>
      {written.some(isEssay) && <ImportEssays marked={marked} shownId={question?.id} />}
      {question && <TypeAnswers marked={marked} question={question} onQuestion={choose} />}
    </div>
  );
}
