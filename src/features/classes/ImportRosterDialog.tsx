import { t } from 'i18next';
import { type ReactNode, useMemo, useState } from 'react';
import type { RosterEntry } from '../../domain/pupils';
import { guessRosterMapping, type RosterMapping, rosterFromRows } from '../../formats/roster';
import type { Sheet } from '../../formats/table';
import { Dialog } from '../../ui/Dialog';
import { NumberField, Select, SelectField } from '../../ui/fields';
import { Notice } from '../../ui/Notice';
import { inputProblem } from '../../ui/toasts';
import { someOf } from '../../ui/wording';

const ROLES = ['unused', 'name', 'number'] as const;
type Role = (typeof ROLES)[number];
const PREVIEW_ROWS = 5;

function roleOf({ nameColumns, numberColumn }: RosterMapping, column: number): Role {
  if (numberColumn === column) return 'number';
  return nameColumns.includes(column) ? 'name' : 'unused';
}

function withRole(mapping: RosterMapping, column: number, role: Role): RosterMapping {
  const otherNames = mapping.nameColumns.filter((other) => other !== column);
  const otherNumber = mapping.numberColumn === column ? null : mapping.numberColumn;
  return {
    ...mapping,
    nameColumns: role === 'name' ? [...otherNames, column] : otherNames,
    numberColumn: role === 'number' ? column : otherNumber,
  };
}

function ColumnPreview({
  rows,
  mapping,
  onChange,
}: {
  rows: string[][];
  mapping: RosterMapping;
  onChange(mapping: RosterMapping): void;
}): ReactNode {
  const start = Math.max(0, mapping.firstRow - 1);
  const shown = rows
    .slice(start, mapping.firstRow + PREVIEW_ROWS)
    .map((cells, index) => ({ cells, row: start + index }));
  const columns = [...Array(Math.max(0, ...shown.map(({ cells }) => cells.length))).keys()];
  const options = ROLES.map((value) => ({ value, label: t(`classes:import.role.${value}`) }));
  return (
    <div className="table-frame">
      <table className="column-preview">
        <thead>
          <tr>
            <th>{t('classes:import.row')}</th>
            {columns.map((column) => (
              <td key={column}>
                <Select
                  label={t('classes:import.column', { number: column + 1 })}
                  value={roleOf(mapping, column)}
                  options={options}
                  onChange={(role) => onChange(withRole(mapping, column, role))}
                />
              </td>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ cells, row }) => (
            <tr key={row}>
              <th className="soft">{row + 1}</th>
              {columns.map((column) => (
                <td
                  key={column}
                  className={
                    row >= mapping.firstRow && roleOf(mapping, column) !== 'unused' ? 'used' : 'soft'
                  }
                >
                  {cells[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface Props {
  fileName: string;
  sheets: Sheet[];
  onAdd(entries: RosterEntry[]): Promise<unknown>;
  onClose(): void;
}

export function ImportRosterDialog({ fileName, sheets, onAdd, onClose }: Props): ReactNode {
  const [sheet, setSheet] = useState(sheets[0]);
  const [mapping, setMapping] = useState(() => guessRosterMapping(sheet.rows));
  const { entries, problem } = useMemo(() => {
    try {
      return { entries: rosterFromRows(sheet.rows, mapping) };
    } catch (error) {
      return { entries: [], problem: inputProblem(error) };
    }
  }, [sheet, mapping]);

  function showSheet(index: string): void {
    setSheet(sheets[Number(index)]);
    setMapping(guessRosterMapping(sheets[Number(index)].rows));
  }

  const action = {
    label: t('classes:import.add', { count: entries.length }),
    disabled: entries.length === 0,
    run: () => onAdd(entries),
  };
  return (
    <Dialog wide title={t('classes:import.title', { fileName })} action={action} onClose={onClose}>
      <p className="soft">{t('classes:import.lead')}</p>
      <div className="row bottom">
        {sheets.length > 1 && (
          <SelectField
            label={t('classes:import.sheet')}
            value={String(sheets.indexOf(sheet))}
            options={sheets.map(({ name }, index) => ({ value: String(index), label: name }))}
            onChange={showSheet}
          />
        )}
        <NumberField
          label={t('classes:import.firstRow')}
          whole
          min={1}
          max={sheet.rows.length}
          value={mapping.firstRow + 1}
          onChange={(row) => setMapping({ ...mapping, firstRow: row - 1 })}
        />
      </div>
      <ColumnPreview rows={sheet.rows} mapping={mapping} onChange={setMapping} />
      {problem ? (
        <Notice tone="error" text={problem} />
      ) : (
        <p className="hint">
          {someOf(
            entries.map(({ name }) => name),
            4,
          )}
        </p>
      )}
    </Dialog>
  );
}
