import { t } from 'i18next';
import { type ReactNode, useState } from 'react';
import type { Question } from '../../domain/questions/question';
import { LEFT_OUT, NEW } from '../../domain/written/import';
import { headingsAbove } from '../../formats/answers';
import { Select } from '../../ui/fields';
import { Notice } from '../../ui/Notice';
import { excerpt, someOf } from '../../ui/wording';
import { columnName, type ImportChoices, NAME, NUMBER, roleOf, withRole } from './import-plan';
import { abridged, questionOptions } from './wording';

const EXAMPLES = 3;

interface Props {
  choices: ImportChoices;
  questions: Question[];
  onChange(choices: ImportChoices): void;
}

export function ColumnChoices({ choices, questions, onChange }: Props): ReactNode {
  const { rows, mapping } = choices;
  const headings = headingsAbove(rows, mapping.firstRow);
  const body = rows.slice(mapping.firstRow);
  const isLeftOut = (column: number): boolean => roleOf(choices, column) === LEFT_OUT;
  const columns = [...headings.keys()].filter(
    (column) => headings[column] || body.some((row) => row[column]),
  );
  // As first guessed, so that a column does not jump away when its use is changed.
  const [folded] = useState(() => columns.filter(isLeftOut));
  const [isUnfolded, setUnfolded] = useState(false);
  const options = [
    ...questionOptions(questions),
    ...[NEW, NAME, NUMBER, LEFT_OUT].map((value) => ({ value, label: t(`answers:import.role.${value}`) })),
  ];
  const names = (some: number[]): string =>
    someOf(
      some.map((column) => t('feedback:quoted', { text: abridged(columnName(headings, column)) })),
      5,
    );
  const bubbled = choices.bubbled.filter(isLeftOut);

  const list = (some: number[]): ReactNode => (
    <ul className="list pairings">
      {some.map((column) => {
        const name = excerpt(columnName(headings, column), 120);
        const examples = body.filter((row) => row[column]).slice(0, EXAMPLES);
        return (
          <li key={column}>
            <div className="grow">
              <strong>{name}</strong>
              <p className="hint one-line">{examples.map((row) => excerpt(row[column])).join(' · ')}</p>
            </div>
            <Select
              label={t('answers:import.useOf', { name })}
              value={roleOf(choices, column)}
              options={options}
              onChange={(role) => onChange(withRole(choices, column, role))}
            />
          </li>
        );
      })}
    </ul>
  );

  return (
    <section className="stack tight">
      <h3>{t('answers:import.columns')}</h3>
      {folded.length < columns.length && list(columns.filter((column) => !folded.includes(column)))}
      {bubbled.length > 0 && (
        <Notice text={t('answers:import.bubbled', { count: bubbled.length, names: names(bubbled) })} />
      )}
      {folded.length > 0 && (
        <details className="folded" onToggle={(event) => setUnfolded(event.currentTarget.open)}>
          <summary>
            {folded.some(isLeftOut)
              ? t('answers:import.leftOut', { names: names(folded.filter(isLeftOut)) })
              : t('answers:import.moreColumns')}
          </summary>
          {isUnfolded && list(folded)}
        </details>
      )}
    </section>
  );
}
