import { t } from 'i18next';
import type { ReactNode } from 'react';
import type { Page } from '../../domain/marking/pages';
import type { Cell, Paper } from '../../domain/marking/papers';
import { isBubbled, markingOf, type Question, questionLabel } from '../../domain/questions/question';
import type { Answer } from '../../domain/questions/question-type';
import { typeOf } from '../../domain/questions/registry';
import { afterClick } from '../../domain/questions/rows';
import { Bubbles } from '../../ui/Bubbles';
import { acceptedText, pointsText } from '../../ui/wording';
import { NumberEntry } from './NumberEntry';

export interface AnswerEntry {
  id: string;
  label: string;
  cell: Cell;
  several: boolean;
  /** The accepted answers, where the pupil gave none of them. */
  missedKey?: Answer[];
}

export function entriesOn(page: Page, { cells, version }: Paper, questions: Question[]): AnswerEntry[] {
  return questions
    .map((question, index): AnswerEntry => {
      const cell = cells[index];
      const missed = version && cell.points !== undefined && cell.state !== 'right';
      return {
        id: question.id,
        label: questionLabel(question, index),
        cell,
        several: isBubbled(question) && typeOf(question.format).several,
        missedKey: missed ? markingOf(question, version).accepted : undefined,
      };
    })
    .filter(({ cell }) => cell.page === page);
}

/** A click on the one mark of a doubtful answer confirms it, where on a sure one it clears it. */
export function clicked(
  marks: Answer,
  value: string,
  values: string[],
  several: boolean,
  inDoubt: boolean,
): Answer {
  return inDoubt && !several ? [value] : afterClick(marks, value, values, several);
}

export function AnswerList({
  entries,
  onAnswer,
}: {
  entries: AnswerEntry[];
  onAnswer(entry: AnswerEntry, answer: Answer): void;
}): ReactNode {
  if (entries.length === 0) return null;
  return (
    <ol className="list">
      {entries.map((entry) => {
        const { id, label, cell, several, missedKey } = entry;
        const { answer = [], printed, state, points } = cell;
        const verdict = t(`common:cell.${state}`);
        const name = t('mark:sheet.answerTo', { label });
        const shape = printed?.shape;
        return (
          <li key={id}>
            <strong className="answer-label">{label}</strong>
            <div className="grow">
              {shape?.kind === 'row' && (
                <Bubbles
                  label={name}
                  values={shape.values}
                  filled={answer}
                  several={several}
                  onClick={(value) =>
                    onAnswer(entry, clicked(answer, value, shape.values, several, state === 'needs-look'))
                  }
                />
              )}
              {shape?.kind === 'number' && (
                <NumberEntry
                  key={answer[0]}
                  label={name}
                  answer={answer}
                  columns={shape.columns}
                  onEnter={(typed) => onAnswer(entry, typed)}
                />
              )}
            </div>
            <div className={`verdict ${state}`}>
              <strong>
                {points ? t('mark:sheet.verdict', { verdict, points: pointsText(points) }) : verdict}
              </strong>
              {missedKey && (
                <span className="hint">{t('mark:sheet.key', { answers: acceptedText(missedKey) })}</span>
              )}
              {cell.corrected && <span className="hint">{t('mark:sheet.byYou')}</span>}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
