import { t } from 'i18next';
import type { ReactNode } from 'react';
import type { Cell } from '../../domain/marking/papers';
import { questionLabel } from '../../domain/questions/question';
import { isBlank } from '../../domain/written/mark';
import { type Change, remove, update } from '../../storage/changes';
import { Handwritten } from '../../ui/handwriting/Handwritten';
import { paperName } from '../../ui/wording';
import { type Choice, Choices } from './Choices';
import type { ItemProps } from './settling';

type Rivals = Required<Pick<Cell, 'written' | 'rival'>>;

const KEEPS = {
  Typed: ({ written, rival }: Rivals): Change =>
    update('answers', written.id, { supersedes: rival.handwriting?.pieces.map(({ ids }) => ids[0]) }),
  Handwritten: ({ written }: Rivals): Change => remove('answers', written.id),
};

export function TwoAnswersItem({
  item: { paper, questionIndex },
  marked,
  settle,
}: ItemProps<'two-answers'>): ReactNode {
  const own = paper.cells[questionIndex] as Rivals;
  const all = marked.papers.flatMap(({ cells }) => cells.filter(({ rival }) => rival) as Rivals[]);
  // "No answer" over handwriting is a zero, which is given only to one that the teacher sees.
  const worded = all.filter(({ written }) => !isBlank(written));
  const keep = (kind: keyof typeof KEEPS, some: Rivals[], key: string): Choice => ({
    label: t(`handwriting:two.${some.length > 1 ? 'all' : 'keep'}${kind}`, { count: some.length }),
    key,
    variant: some.length > 1 ? 'quiet' : undefined,
    run: () =>
      settle({
        text: t(`handwriting:two.kept${kind}`, { count: some.length }),
        rulings: [],
        changes: some.map(KEEPS[kind]),
      }),
  });
  const label = questionLabel(marked.questions[questionIndex], questionIndex);
  return (
    <>
      <h2>{t('handwriting:two.title', { name: paperName(paper), label })}</h2>
      <p className="soft">{t('handwriting:two.text')}</p>
      <Choices choices={[keep('Typed', [own], '1'), keep('Handwritten', [own], '2')]} />
      <div className="stack tight">
        <h3>{t('handwriting:two.typed')}</h3>
        <p className="answer-text" dir="auto">
          {own.written.text.trim() || t('handwriting:two.blank')}
        </p>
      </div>
      <div className="stack tight">
        <h3>{t('handwriting:two.handwritten')}</h3>
        {own.rival.handwriting && <Handwritten handwriting={own.rival.handwriting} />}
      </div>
      <Choices
        choices={[
          ...(worded.length > 1 ? [keep('Typed', worded, 'T')] : []),
          ...(all.length > 1 ? [keep('Handwritten', all, 'H')] : []),
        ]}
      />
    </>
  );
}
