// Scores found quantities against the labelled sets.
import { meaningsOf } from '../../src/domain/quantities/compare';
import { notationOf } from '../../src/domain/quantities/notation';
import { findQuantities } from '../../src/domain/quantities/quantity';
import type { Unit } from '../../src/domain/quantities/units/unit';
import { readRows } from '../public-data';

export interface LabelledSpan {
  start: number;
  end: number;
  text: string;
  value?: number;
  unit?: string;
  unit_text?: string;
  kind?: string;
}

export interface LabelledText {
  id: string;
  split: string;
  lang: string;
  text: string;
  task?: string;
  quantities: LabelledSpan[];
}

export const QUANTITY_SETS = [
  'measeval',
  'grobid-quantities',
  'quantulum3',
  'recognizers-units',
  'recognizers-numbers',
];

/** Dates are no quantities. */
export function labelledTexts(set: string, split: string): LabelledText[] {
  return readRows<LabelledText>(`quantities/${set}.jsonl.gz`)
    .filter((row) => row.split === split)
    .map((row) => ({ ...row, quantities: row.quantities.filter(({ kind }) => kind !== 'date') }));
}

export interface FoundSpan {
  start: number;
  end: number;
  value: number;
  /** Empty for a bare number. */
  unit: string;
}

/** What a unit's name can mean. The sets and the parsers each have their own names. */
function unitsNamed(name: string, lang: string): Unit[] {
  const text = `1 ${name.replace(/^percentage$/, '%').replace(/^dimensionless$/, '')}`.trim();
  const [quantity] = findQuantities(text, notationOf(lang));
  return quantity?.end === text.length ? meaningsOf(quantity).map(({ unit }) => unit) : [];
}

const isClose = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-6 * Math.abs(b);

function isSameUnit(found: string, labels: string[], lang: string): boolean {
  const [unit] = unitsNamed(found, 'en');
  const agrees = ({ si, factor, offset }: Unit) =>
    unit?.si === si && isClose(unit.factor, factor) && unit.offset === offset;
  return labels.some(
    (label) => label.toLowerCase() === found.toLowerCase() || unitsNamed(label, lang).some(agrees),
  );
}

/** A row of the Recognizers sets is labelled for one task, so only what belongs to that task can be false. */
function isInTask({ unit }: FoundSpan, task?: string): boolean {
  if (!task || task === 'number') return true;
  const si = unitsNamed(unit, 'en')[0]?.si;
  if (task === 'percentage') return /^(?:%|percentage)$/.test(unit);
  if (task === 'temperature') return si === 'K' || si === 'rad';
  return si !== '' && !/^(?:K|s|[A-Z]{3})$/.test(si ?? '');
}

export interface SpanScores {
  /** A span counts if it overlaps any on the other side. */
  overlap: number;
  /** Each span may be paired once, so a labelled list of three values has two false finds. */
  paired: number;
  exact: number;
  /** Of the labelled spans that have one. A span that is missed counts as wrong. */
  value: number;
  unit: number;
}

type Offsets = Pick<FoundSpan, 'start' | 'end'>;
const overlap = (a: Offsets, b: Offsets): boolean => a.start < b.end && b.start < a.end;

export function scoreSpans(rows: LabelledText[], found: FoundSpan[][]): SpanScores {
  const count = {
    labels: 0,
    finds: 0,
    labelsMet: 0,
    findsMet: 0,
    paired: 0,
    exact: 0,
    values: 0,
    valuesRight: 0,
    units: 0,
    unitsRight: 0,
  };
  for (const [index, { quantities: labels, task, lang }] of rows.entries()) {
    const isLabelled = (span: FoundSpan): boolean => labels.some((label) => overlap(label, span));
    const finds = found[index].filter((span) => isLabelled(span) || isInTask(span, task));
    const unpaired = new Set(finds);
    count.labels += labels.length;
    count.finds += finds.length;
    count.findsMet += finds.filter(isLabelled).length;
    for (const label of labels) {
      const met = finds.filter((span) => overlap(span, label));
      const free = met.find((span) => unpaired.has(span));
      const names = [label.unit, label.unit_text].flatMap((name) => name ?? []);
      count.labelsMet += Number(met.length > 0);
      count.paired += Number(free !== undefined && unpaired.delete(free));
      count.exact += Number(met.some(({ start, end }) => start === label.start && end === label.end));
      count.values += Number(label.value != null);
      count.valuesRight += Number(
        met.some(({ value }) => label.value != null && isClose(value, label.value)),
      );
      count.units += Number(names.length > 0);
      count.unitsRight += Number(met.some(({ unit }) => isSameUnit(unit, names, lang)));
    }
  }
  const [precision, recall] = [count.findsMet / count.finds, count.labelsMet / count.labels];
  return {
    overlap: (2 * precision * recall) / (precision + recall),
    paired: (2 * count.paired) / (count.finds + count.labels),
    exact: (2 * count.exact) / (count.finds + count.labels),
    value: count.valuesRight / count.values,
    unit: count.unitsRight / count.units,
  };
}
