import { t } from 'i18next';
import { type ReactNode, useMemo, useState } from 'react';
import type { MarkedTest } from '../../domain/marking/review';
import { strayCell } from '../../formats/answers';
import type { Sheet } from '../../formats/table';
import { storeImport } from '../../storage/answers';
import { Dialog } from '../../ui/Dialog';
import { NumberField, SelectField } from '../../ui/fields';
import { Notice } from '../../ui/Notice';
import { inputProblem, undoable } from '../../ui/toasts';
import { someOf } from '../../ui/wording';
import { ColumnChoices } from './ColumnChoices';
import { Differences } from './Differences';
import { guessChoices, type ImportPlan, planImport } from './import-plan';
import { RowChoices } from './RowChoices';

function outlook({ changes: { added, filled, unchanged }, newQuestions, strangers }: ImportPlan): string {
  const blanks = added.filter(({ text, awaited }) => text === '' && !awaited).length;
  const counts = { adds: added.length + filled.length, blanks, newQuestions, unchanged, unknown: strangers };
  return Object.entries(counts)
    .flatMap(([name, count]) => (count > 0 ? t(`answers:import.${name}`, { count }) : []))
    .join(' ');
}

interface Props {
  title: string;
  sheets: Sheet[];
  marked: MarkedTest;
  shownId?: string;
  onStored(): void;
  onClose(): void;
}

export function ImportAnswersDialog({ title, sheets, marked, shownId, onStored, onClose }: Props): ReactNode {
  const [choices, setChoices] = useState(() => guessChoices(sheets[0].rows, marked, shownId));
  const [replaces, setReplaces] = useState(false);
  const { plan, problem } = useMemo(() => {
    try {
      const plan = planImport(choices, marked);
      const [first, second] = plan.changes.clash ?? [];
      return { plan, problem: first ? t('answers:import.pupilTwice', { first, second }) : undefined };
    } catch (error) {
      return { problem: inputProblem(error) };
    }
  }, [choices, marked]);
  const { rows, mapping } = choices;
  const sheetIndex = sheets.findIndex((sheet) => sheet.rows === rows);
  const stray = strayCell(rows, mapping);
  const { added = [], filled = [], differing = [] } = plan?.changes ?? {};
  const count = added.length + filled.length + (replaces ? differing.length : 0);

  async function store(): Promise<void> {
    if (!plan) return;
    await undoable(t('answers:import.done', { count }), storeImport(plan.questions, plan.changes, replaces));
    onStored();
  }

  const action = {
    label: t('answers:import.action', { count }),
    disabled: count === 0 || !!problem,
    run: store,
  };
  return (
    <Dialog wide title={title} action={action} onClose={onClose}>
      {problem ? <Notice tone="error" text={problem} /> : plan && <p>{outlook(plan)}</p>}
      {stray && <Notice tone="look" text={inputProblem(stray)} />}
      {plan && plan.mixed.length > 0 && (
        <Notice tone="look" text={t('answers:import.mixed', { names: someOf(plan.mixed) })} />
      )}
      {differing.length > 0 && (
        <Differences
          differing={differing}
          sourceOf={(line) => t('answers:import.row', { line })}
          replaces={replaces}
          onChange={setReplaces}
        />
      )}
      <ColumnChoices
        key={`${sheetIndex} ${mapping.firstRow}`}
        choices={choices}
        questions={marked.questions}
        onChange={setChoices}
      />
      {plan && <RowChoices choices={choices} plan={plan} marked={marked} onChange={setChoices} />}
      <div className="row bottom">
        {sheets.length > 1 && (
          <SelectField
            label={t('classes:import.sheet')}
            value={String(sheetIndex)}
            options={sheets.map(({ name }, index) => ({ value: String(index), label: name }))}
            onChange={(index) => setChoices(guessChoices(sheets[Number(index)].rows, marked, shownId))}
          />
        )}
        <NumberField
          label={t('classes:import.firstRow')}
          whole
          min={1}
          max={rows.length}
          value={mapping.firstRow + 1}
          onChange={(row) => setChoices(guessChoices(rows, marked, shownId, row - 1))}
        />
      </div>
    </Dialog>
  );
}
