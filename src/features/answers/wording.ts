import { t } from 'i18next';
import { writerOf } from '../../domain/marking/papers';
import type { MarkedTest } from '../../domain/marking/review';
import { isWritten, type Question, questionLabel } from '../../domain/questions/question';
import { LEFT_OUT, NEW } from '../../domain/written/import';
import { excerpt } from '../../ui/wording';

/** A heading's start and end, since only the end tells "Why? [Score]" from "Why?". */
export function abridged(heading: string): string {
  const [last] = /\S{0,12}$/u.exec(heading.slice(-24)) ?? [''];
  return heading.length > 32 ? `${excerpt(heading, 18)} ${last}` : heading;
}

export function questionName(questions: Question[], index: number): string {
  return t('common:question', { label: questionLabel(questions[index], index) });
}

/** The written questions, for a list to choose from. */
export function questionOptions(questions: Question[]): { value: string; label: string }[] {
  return questions.flatMap((question, index) => {
    if (!isWritten(question)) return [];
    const [name, text] = [questionName(questions, index), excerpt(question.format.text)];
    return { value: question.id, label: text ? t('answers:questionWithText', { name, text }) : name };
  });
}

/** With the number, which tells namesakes apart. */
export function pupilLabel({ name, number }: { name: string; number: string }): string {
  if (!name) return t('common:pupilNumbered', { number });
  return number && number !== name ? t('answers:nameWithNumber', { name, number }) : name;
}

/** Where an imported row or file can go. */
export function ownerOptions(marked: MarkedTest): { value: string; label: string }[] {
  return [
    {
      value: NEW,
      label: t(marked.pupils.length > 0 ? 'answers:import.unlisted' : 'answers:import.newPupil'),
    },
    { value: LEFT_OUT, label: t('answers:import.role.left-out') },
    ...marked.papers.filter(writerOf).map((paper) => ({ value: paper.key, label: pupilLabel(paper) })),
  ];
}
