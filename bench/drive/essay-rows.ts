// Rows of essays, gathered into the classes that the engine takes.
import * as v from 'valibot';
import { type EssayTask, measureNamed, type Scale } from '../../src/domain/essays/task';
import { mean } from '../../workers/vision/numbers';
import type { EssayClass } from './essays';

const USUAL_TRAITS = ['content', 'organization', 'word_choice', 'sentence_fluency', 'conventions'];
const STEPS = [1, 0.5, 0.25, 0.1];
/** How far the traits' mean may lie from the marks', as a share of the scale, if they share that scale. */
const SAME_SCALE = 0.15;

const name = v.union([v.string(), v.number()]);
const text = v.pipe(v.nullish(v.string(), ''), v.trim());
const number = v.pipe(
  v.union([v.number(), v.pipe(v.string(), v.trim(), v.decimal(), v.transform(Number))]),
  v.finite(),
);
const step = v.nullish(v.pipe(number, v.gtValue(0)));

const ENTRIES = {
  id: name,
  prompt_id: v.nullish(name),
  prompt: text,
  source_text: text,
  essay: v.nullable(v.string(), ''),
  min_score: v.nullish(number),
  max_score: v.nullish(number),
  step,
  score_step: step,
};

type Bounds = Partial<Record<'min_score' | 'max_score', number | null>>;

/** With no scale it is the six bands, and with only a top it starts at 0. */
const rangeOf = ({ min_score, max_score }: Bounds) => ({
  min: min_score ?? (max_score == null ? 1 : 0),
  max: max_score ?? 6,
});
const hasRange = (row: Bounds): boolean => rangeOf(row).min < rangeOf(row).max;
const NO_RANGE = 'max_score must be above min_score';

export const ESSAY_ROW = v.pipe(
  v.object(ENTRIES),
  v.check((row) => hasRange(row), NO_RANGE),
);
export const MARKED_ESSAY = v.pipe(
  v.object({ ...ENTRIES, score: number, traits: v.nullish(v.record(v.string(), v.nullable(number))) }),
  v.check((row) => hasRange(row), NO_RANGE),
  v.check(
    (row) => row.score >= rangeOf(row).min && row.score <= rangeOf(row).max,
    'score is outside its scale',
  ),
);

export type EssayRow = v.InferOutput<typeof ESSAY_ROW>;
export type MarkedEssay = v.InferOutput<typeof MARKED_ESSAY>;

export interface GatheredEssays<Row> extends EssayClass {
  /** The first of `essays`. The rest are the marked ones. */
  rows: Row[];
  /** The marks are for no prompt in particular, so the rows' own prompts are still new. */
  isNewPrompt: boolean;
}

const idOf = ({ prompt_id }: EssayRow): string => `${prompt_id ?? ''}`.trim().replace(/^unknown$/, '');
const namesNoPrompt = (row: EssayRow): boolean =>
  row.prompt_id === 'unknown' || (idOf(row) === '' && row.prompt === '');

function isSamePrompt(a: EssayRow, b: EssayRow): boolean {
  if (namesNoPrompt(a) && namesNoPrompt(b)) return true;
  const agreements = [
    [idOf(a), idOf(b)],
    [a.prompt, b.prompt],
  ].flatMap(([left, right]) =>
    left && right ? [left.split(/\s+/).join() === right.split(/\s+/).join()] : [],
  );
  return agreements.length > 0 && !agreements.includes(false);
}

/** The widest that all these marks are multiples of. */
const stepOf = (marks: number[]): number =>
  STEPS.find((size) => marks.every((mark) => Math.abs(mark / size - Math.round(mark / size)) < 1e-6)) ?? 0.01;

function traitsOf({ traits }: MarkedEssay): Record<string, number> {
  return Object.fromEntries(
    Object.entries(traits ?? {}).flatMap(([id, mark]) => (mark === null ? [] : [[id, mark]])),
  );
}

/** Rows do not state it: it is the essay's own scale where the marks fit that, and otherwise their range. */
function traitScaleOf(taught: MarkedEssay[], scale: Scale): Scale {
  const marks = taught.flatMap((row) => Object.values(traitsOf(row)));
  if (marks.length === 0) return scale;
  const seen = [...new Set(marks)];
  const [min, max, step] = [Math.min(...seen), Math.max(...seen), stepOf(seen)];
  const gap = Math.abs(mean(marks) - mean(taught.map(({ score }) => score)));
  const fits = min >= scale.min && max <= scale.max && gap <= SAME_SCALE * (scale.max - scale.min);
  return fits
    ? { ...scale, step: Math.min(step, scale.step) }
    : { min, max: Math.max(max, min + step), step };
}

function gathered<Row extends EssayRow>(
  rows: Row[],
  marked: MarkedEssay[],
  isNewPrompt: boolean,
): GatheredEssays<Row> {
  const [first] = rows;
  const range = rangeOf(first);
  const taught = marked.map((row) => {
    const own = rangeOf(row);
    return {
      ...row,
      score: range.min + ((row.score - own.min) * (range.max - range.min)) / (own.max - own.min),
    };
  });
  const scale = {
    ...range,
    step:
      first.step ?? first.score_step ?? stepOf([range.min, range.max, ...marked.map(({ score }) => score)]),
  };
  const names = [...new Set(taught.flatMap((row) => Object.keys(traitsOf(row))))].sort();
  const task: EssayTask = {
    prompt: first.prompt,
    source: first.source_text,
    scale,
    traits: (names.length > 0 ? names : USUAL_TRAITS).map((id) => ({
      id,
      measure: measureNamed(id),
      weight: 0,
    })),
    traitScale: traitScaleOf(taught, scale),
  };
  return {
    task,
    rows,
    isNewPrompt,
    essays: [
      ...rows.map(({ prompt, essay }) => ({ prompt, text: essay })),
      ...taught.map(({ prompt, essay }) => ({ prompt: isNewPrompt ? prompt : first.prompt, text: essay })),
    ],
    marks: taught.map((row, at) => ({ essay: rows.length + at, points: row.score, traits: traitsOf(row) })),
  };
}

function groupedBy<Row>(rows: Row[], keyOf: (row: Row) => unknown[]): Row[][] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const key = JSON.stringify(keyOf(row));
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return [...groups.values()];
}

const scaleKey = (row: EssayRow): unknown[] => [rangeOf(row), row.step ?? row.score_step];

/** Marks teach their own prompt. Those that name no prompt teach every prompt on their scale that has none. */
export function essayClassesOf<Row extends EssayRow>(
  rows: Row[],
  taught: MarkedEssay[] = [],
): GatheredEssays<Row>[] {
  const classes: GatheredEssays<Row>[] = [];
  const general = (row: Row): MarkedEssay[] =>
    taught.filter(
      (each) => namesNoPrompt(each) && JSON.stringify(rangeOf(each)) === JSON.stringify(rangeOf(row)),
    );
  const borrowing: Row[][] = [];
  for (const group of groupedBy(rows, (row) => [idOf(row), row.prompt, row.source_text, ...scaleKey(row)])) {
    const own = taught.filter((row) => isSamePrompt(row, group[0]));
    if (own.length === 0 && general(group[0]).length > 0) borrowing.push(group);
    else classes.push(gathered(group, own, false));
  }
  return [
    ...classes,
    ...groupedBy(borrowing.flat(), scaleKey).map((group) => gathered(group, general(group[0]), true)),
  ];
}
