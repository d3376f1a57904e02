import { t } from 'i18next';
import { type ReactNode, useState } from 'react';
import { writerOf } from '../../domain/marking/papers';
import type { MarkedTest } from '../../domain/marking/review';
import { LEFT_OUT, NEW } from '../../domain/written/import';
import { Checkbox, Select } from '../../ui/fields';
import { useShowMore } from '../../ui/ShowMore';
import { excerpt, paperName, someOf } from '../../ui/wording';
import { type ImportChoices, type ImportPlan, namesNobody } from './import-plan';
import { ownerOptions, pupilLabel } from './wording';

const ROWS = 20;

interface Props {
  choices: ImportChoices;
  plan: ImportPlan;
  marked: MarkedTest;
  onChange(choices: ImportChoices): void;
}

function RowList({ indexes, choices, plan, marked, onChange }: Props & { indexes: number[] }): ReactNode {
  const [shown, showMore] = useShowMore(indexes, ROWS);
  const options = ownerOptions(marked);
  return (
    <div className="stack tight">
      <ul className="list pairings">
        {shown.map((index) => {
          const row = plan.people[index];
          const name = excerpt(pupilLabel(row));
          const facts = [
            !namesNobody(choices.mapping) && t('answers:import.row', { line: row.line }),
            row.isSuperseded && t('answers:import.superseded'),
            ...row.answers.slice(0, 3).map((answer) => excerpt(answer)),
          ];
          return (
            <li key={row.line}>
              <div className="grow">
                <strong>{name}</strong>
                <p className="hint one-line">{facts.filter(Boolean).join(' · ')}</p>
              </div>
              <Select
                label={t('answers:import.pupilOf', { name, line: row.line })}
                value={plan.targets[index]}
                options={options}
                onChange={(target) =>
                  onChange({ ...choices, pupils: { ...choices.pupils, [row.line]: target } })
                }
              />
            </li>
          );
        })}
      </ul>
      {showMore}
    </div>
  );
}

/** Rows that found nobody, and attempts that do not count, are in view. The rest are folded away. */
export function RowChoices(props: Props): ReactNode {
  const { choices, plan, marked, onChange } = props;
  const [isUnfolded, setUnfolded] = useState(false);
  const hasKnown = marked.papers.some(writerOf);
  const needsLook = (index: number): boolean =>
    plan.guesses[index] === LEFT_OUT || (hasKnown && plan.guesses[index] === NEW) || choices.inClassOrder;
  const indexes = [...plan.people.keys()];
  const [open, settled] = [indexes.filter(needsLook), indexes.filter((index) => !needsLook(index))];
  const { strangers } = plan;
  const matched = new Set(plan.targets);
  const rowless = marked.papers.filter(({ pupil, key }) => pupil && !matched.has(key)).map(paperName);
  return (
    <section className="stack tight">
      <div className="row">
        <h3>{t('answers:import.pupils')}</h3>
        {strangers > 0 && (
          <span className="tag look">{t('answers:import.strangers', { count: strangers })}</span>
        )}
      </div>
      {namesNobody(choices.mapping) && marked.pupils.length > 0 && (
        <Checkbox
          label={t('answers:import.inClassOrder')}
          checked={choices.inClassOrder}
          onChange={(inClassOrder) => onChange({ ...choices, inClassOrder, pupils: {} })}
        />
      )}
      {open.length > 0 && <RowList {...props} indexes={open} />}
      {settled.length > 0 && (
        <details className="folded" onToggle={(event) => setUnfolded(event.currentTarget.open)}>
          <summary>
            {t(hasKnown ? 'answers:import.matched' : 'answers:import.found', { count: settled.length })}
          </summary>
          {isUnfolded && <RowList {...props} indexes={settled} />}
        </details>
      )}
      {rowless.length > 0 && (
        <p className="hint">{t('answers:import.rowless', { names: someOf(rowless) })}</p>
      )}
    </section>
  );
}
