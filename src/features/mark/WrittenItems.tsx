import { t } from 'i18next';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { questionLabel } from '../../domain/questions/question';
import { answersPath, markingPath } from '../../ui/paths';
import { paperName, someOf } from '../../ui/wording';
import { type Choice, Choices } from './Choices';
import type { ItemProps } from './settling';

export function useGoToAnswers(testId: string): Choice {
  const [, navigate] = useLocation();
  return { label: t('answers:open'), key: 'T', run: () => navigate(answersPath(testId)) };
}

export function UnmarkedItem({ item: { questionIndex, count }, marked }: ItemProps<'unmarked'>): ReactNode {
  const [, navigate] = useLocation();
  const question = marked.questions[questionIndex];
  const label = questionLabel(question, questionIndex);
  const start = (): void => navigate(markingPath(marked.test.id, question.id));
  return (
    <>
      <h2>{t('answers:unmarked.title', { count, label })}</h2>
      <p className="soft">{t('answers:unmarked.text')}</p>
      <Choices
        choices={[
          { label: t('answers:unmarked.start', { label }), key: 'Enter', variant: 'primary', run: start },
        ]}
      />
    </>
  );
}

export function MissingAnswersItem({ item: { papers }, marked }: ItemProps<'missing-answers'>): ReactNode {
  const names = papers.map(paperName);
  return (
    <>
      <h2>{t('answers:missing.title', { count: papers.length, name: names[0] })}</h2>
      {papers.length > 1 && <p>{someOf(names)}</p>}
      <p className="soft">{t('answers:missing.text')}</p>
      <Choices choices={[{ ...useGoToAnswers(marked.test.id), variant: 'primary' }]} />
    </>
  );
}
