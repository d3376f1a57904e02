import { clamp, median, quantile } from '../numbers';

/** One bubble against the empty bubbles of the same sheet. Ink runs from 0 (paper) to 1 (black). */
export interface Marking {
  /** Mean ink inside, beyond the print. */
  fill: number;
  /** Ink beyond the print in the darkest sixth of the inside: a tick or a cross has little fill, but much of this. */
  stroke: number;
  /** The share of the inside that the edge of a shadow hides. */
  hidden: number;
  /** How bright the paper is there, of 255. */
  paper: number;
  /** How much of the printed bubble is there, about 1. Undefined where the print is too pale to tell. */
  print?: number;
}

export interface Decision {
  marked: boolean[];
  doubtful: boolean;
}

/** Levels of ink that thresholds are set by. */
interface Scale {
  /** What the darker empty bubbles come to. */
  noise: number;
  /** This pupil's usual mark. */
  usual: number;
  /** Whether the pupil ticks or crosses. Then a flat grey patch is a rubbed-out answer rather than a mark. */
  ticks: boolean;
}

const ORDINARY_MARK = 0.4;
const FAINT_MARK = 0.25;
const DARKEST_PAPER = 40;
const ROWS_NEARBY = 3;

/** A speck is dark but tiny, so a stroke counts only as far as its ink goes. */
const strengthOf = ({ fill, stroke, hidden }: Marking): number =>
  Math.max(fill, Math.min(stroke, 4 * fill + 0.03 + hidden));

/** Takes off what the empty bubbles nearby show: grain in a shadow, or print that is heavier there. */
function levelled(fields: Marking[][]): Marking[][] {
  return fields.map((row, index) => {
    const nearby = fields.slice(Math.max(0, index - ROWS_NEARBY), index + ROWS_NEARBY + 1).flat();
    const ground = (measure: 'fill' | 'stroke', most: number): number =>
      clamp(
        quantile(
          nearby.map((bubble) => bubble[measure]),
          0.25,
        ),
        0,
        most,
      );
    const [fill, stroke] = [ground('fill', 0.03), ground('stroke', 0.08)];
    return row.map((bubble) => ({ ...bubble, fill: bubble.fill - fill, stroke: bubble.stroke - stroke }));
  });
}

function scaleOf(rows: Marking[][]): Scale {
  const all = rows.flat().map(strengthOf);
  const grain = all.filter((strength) => strength < clamp(0.03 + 8 * quantile(all, 0.4), 0.04, 0.09));
  const noise = Math.max(0.01, quantile(grain, 0.85) || 0);
  const marks = rows
    .map((row) =>
      row.reduce((strongest, bubble) => (strengthOf(bubble) > strengthOf(strongest) ? bubble : strongest)),
    )
    .filter((bubble) => strengthOf(bubble) > 3.5 * noise + 0.01);
  const usual = median(marks.map(strengthOf)) || ORDINARY_MARK;
  // A few faint marks on a blank sheet are smudges. Many are the pupil's pencil.
  const habit = marks.length >= Math.max(4, 0.4 * rows.length);
  const ticks = habit && median(marks.map(({ fill, stroke }) => stroke - 1.6 * fill)) > 0;
  return { noise, usual: habit ? usual : Math.max(usual, ORDINARY_MARK), ticks };
}

function judge(
  bubble: Marking,
  strongest: number,
  { noise, usual, ticks }: Scale,
): { marked: boolean; doubtful: boolean } {
  const { fill, stroke, hidden, print = 1 } = bubble;
  const strength = strengthOf(bubble);
  const flat = stroke < 1.45 * fill;
  // Beside a stronger mark, a weak one is more likely to have been rubbed out.
  const rival = strength < strongest ? Math.min(strongest, 1.2 * usual) : 0;
  const smudge = flat ? Math.min(0.24, (ticks ? 0.55 : 0.36) * rival) : Math.min(0.16, 0.36 * rival);
  let empty = Math.max(
    Math.min(2.2 * noise, 0.45 * usual),
    Math.min(flat ? 0.14 : 0.11, (rival ? 0.3 : flat ? 0.25 : 0.2) * usual),
    smudge,
  );
  let marked = Math.max(
    3.5 * noise,
    clamp(0.52 * usual, 0.05, flat ? 0.27 : 0.2),
    Math.min(flat ? 0.36 : 0.5, 0.58 * rival),
    1.2 * empty,
  );
  if (flat && ticks) marked = Math.max(marked, 0.25);
  const guess = strength > empty + (marked - empty) * (rival ? 0.5 : 0.3);
  // A shadow's edge can hide ink or add it. Missing print means that the bubble is not quite where it was read.
  if (hidden > 0.4) empty = Math.min(empty, usual * (hidden > 0.6 ? 0.14 : 0.2));
  if ((hidden > 0.4 && rival) || print < 0.8) marked = Math.max(marked, Math.min(0.3, 0.85 * usual));
  return { marked: guess, doubtful: strength > empty && strength < marked };
}

/** In deep shadow or on its edge, or where the outlines are lost and the pupil's marks are faint. */
const couldHideMark = (row: Marking[], { usual }: Scale): boolean =>
  row.some(({ hidden, paper }) => hidden > 0.45 || paper < DARKEST_PAPER) ||
  (usual < FAINT_MARK && row.every(({ print }) => print === undefined));

/** Weighs each bubble against the sheet's noise, the pupil's other marks, the rest of its row, and fixed bounds. */
export function decide(fields: Marking[][]): Decision[] {
  const rows = levelled(fields);
  const scale = scaleOf(rows);
  return rows.map((row) => {
    const strongest = Math.max(...row.map(strengthOf));
    const verdicts = row.map((bubble) => judge(bubble, strongest, scale));
    const marked = verdicts.map((verdict) => verdict.marked);
    const blankInDoubt = !marked.includes(true) && couldHideMark(row, scale);
    return { marked, doubtful: blankInDoubt || verdicts.some(({ doubtful }) => doubtful) };
  });
}
