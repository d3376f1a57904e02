import { t } from 'i18next';
import { type ReactNode, useState } from 'react';
import { parseDecimal } from '../../domain/columns';
import type { Page } from '../../domain/marking/pages';
import type { PrintedQuestion } from '../../domain/printing';
import { type BubbledQuestion, questionLabel } from '../../domain/questions/question';
import type { Answer } from '../../domain/questions/question-type';
import { typeOf } from '../../domain/questions/registry';
import { afterClick } from '../../domain/questions/rows';
import { answerText } from '../../ui/wording';
import { type Choice, Choices } from './Choices';
import { NumberEntry } from './NumberEntry';
import { FieldsCrop } from './Picture';
import { answerIs, answerRuling, type ItemProps } from './settling';

interface ChoicesProps {
  asRead: Answer;
  choose(answer: Answer): void;
}

function RowChoices({
  values,
  several,
  asRead,
  choose,
}: ChoicesProps & { values: string[]; several: boolean }): ReactNode {
  const [ticked, setTicked] = useState(asRead);
  const areKeys = values.every(({ length }) => length === 1);
  const bubbles = values.map(
    (value, index): Choice => ({
      label: value,
      key: areKeys ? value : index < 9 ? String(index + 1) : undefined,
      pressed: several ? ticked.includes(value) : undefined,
      run: () => (several ? setTicked(afterClick(ticked, value, values, true)) : choose([value])),
    }),
  );
  const context = ticked.length === 0 ? 'blank' : ticked.length > 1 && !several ? 'double' : undefined;
  return (
    <>
      <Choices className="bubble-choices" choices={bubbles} />
      <Choices
        choices={[
          {
            label: t('mark:answer.keep', { answer: answerText(ticked), context }),
            key: 'Enter',
            variant: 'primary',
            run: () => choose(ticked),
          },
          {
            label: t('mark:answer.blank'),
            key: values.includes('0') ? 'Delete' : '0',
            run: () => choose([]),
          },
        ]}
      />
    </>
  );
}

function NumberChoices({ columns, asRead, choose }: ChoicesProps & { columns: number }): ReactNode {
  const isNoNumber = asRead.length > 0 && parseDecimal(asRead[0]) === null;
  return (
    <>
      <NumberEntry
        label={t('mark:answer.number')}
        takesFocus
        answer={asRead}
        columns={columns}
        onEnter={choose}
      />
      <Choices
        choices={[
          ...(isNoNumber ? [{ label: t('mark:answer.noNumber'), run: () => choose(asRead) }] : []),
          { label: t('mark:answer.blank'), run: () => choose([]) },
        ]}
      />
    </>
  );
}

/** For a teacher whose rule is that two marks are wrong, whatever they look like. */
function KeepAllDoubles({ marked, settle }: Pick<ItemProps<'answer'>, 'marked' | 'settle'>): ReactNode {
  const doubles = marked.papers.flatMap((paper) =>
    paper.cells.filter(({ state, doubt }) => state === 'needs-look' && doubt === 'double'),
  );
  const count = doubles.length;
  if (count < 2) return null;
  const keepAll = (): void =>
    settle({
      text: t('mark:answer.allDoublesKept', { count }),
      rulings: doubles.map((cell) => answerRuling(cell, cell.answer ?? [])),
    });
  return (
    <Choices choices={[{ label: t('mark:answer.allDoubles', { count }), variant: 'quiet', run: keepAll }]} />
  );
}

export function AnswerItem({
  item: { paper, questionIndex },
  marked,
  settle,
}: ItemProps<'answer'>): ReactNode {
  const question = marked.questions[questionIndex] as BubbledQuestion;
  const label = questionLabel(question, questionIndex);
  const cell = paper.cells[questionIndex];
  const { shape, fields } = cell.printed as PrintedQuestion;
  const props: ChoicesProps = {
    asRead: cell.answer ?? [],
    choose: (answer) => settle(answerIs(paper, label, cell, answer)),
  };
  return (
    <>
      <h2>{t(`mark:answer.${cell.doubt}`, { label })}</h2>
      <FieldsCrop page={cell.page as Page} names={fields} />
      {shape.kind === 'row' ? (
        <RowChoices {...props} values={shape.values} several={typeOf(question.format).several} />
      ) : (
        <NumberChoices {...props} columns={shape.columns} />
      )}
      {cell.doubt === 'double' && <KeepAllDoubles marked={marked} settle={settle} />}
    </>
  );
}
