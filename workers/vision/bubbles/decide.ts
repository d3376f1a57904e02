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
  /** What the darker empty bubbles come to, by each measure. */
  noise: Record<'fill' | 'strength', number>;
  /** This pupil's usual mark. */
  usual: number;
  /** Whether the pupil ticks or crosses. Then a flat grey patch is a rubbed-out answer rather than a mark. */
  ticks: boolean;
}

/** A bubble is surely empty up to `empty`, and surely marked from `marked`. */
interface Band {
  empty: number;
  marked: number;
}

const ORDINARY_MARK = 0.4;
const FAINT_MARK = 0.25;
const DARKEST_PAPER = 36;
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

function noiseOf(levels: number[]): number {
  const limit = clamp(0.03 + 8 * quantile(levels, 0.4), 0.04, 0.09);
  return Math.max(
    0.01,
    quantile(
      levels.filter((level) => level < limit),
      0.85,
    ) || 0,
  );
}

function scaleOf(rows: Marking[][]): Scale {
  const noise = {
    fill: noiseOf(rows.flat().map(({ fill }) => fill)),
    strength: noiseOf(rows.flat().map(strengthOf)),
  };
  const marks = rows
    .map((row) =>
      row.reduce((strongest, bubble) => (strengthOf(bubble) > strengthOf(strongest) ? bubble : strongest)),
    )
    .filter(
      (bubble) => bubble.fill > 4 * noise.fill + 0.02 || strengthOf(bubble) > 3.5 * noise.strength + 0.01,
    );
  const usual = median(marks.map(strengthOf)) || ORDINARY_MARK;
  // A few faint marks on a blank sheet are smudges. Many are the pupil's pencil.
  const habit = marks.length >= Math.max(4, 0.4 * rows.length);
  const ticks = habit && median(marks.map(({ fill, stroke }) => stroke - 1.6 * fill)) > 0;
  return { noise, usual: habit ? usual : Math.max(usual, ORDINARY_MARK), ticks };
}

/** `rival` is the strength of a stronger mark in the row, or 0. Beside one, a weak mark was likely rubbed out. */
function bandFor({ fill, stroke }: Marking, rival: number, { noise, usual, ticks }: Scale): Band {
  if (stroke < 1.45 * fill) {
    // A light pencil leaves next to nothing when it is rubbed out, so there any grey may be a mark.
    const caution = usual < FAINT_MARK && !ticks ? 0.7 : 1;
    const rubbedOut = Math.max(
      Math.min(0.14, (rival ? 0.3 : 0.25) * usual),
      Math.min(0.24, (ticks ? 0.55 : 0.36) * rival),
    );
    const empty = Math.max(Math.min(2.5 * noise.fill, 0.4 * usual), caution * rubbedOut);
    const least = ticks ? 0.25 : clamp(0.52 * usual, 0.05, 0.27);
    return { empty, marked: Math.max(4 * noise.fill, least, Math.min(0.36, 0.58 * rival), 1.2 * empty) };
  }
  const slipOfThePen = Math.min(0.16, 0.36 * rival);
  const empty = Math.max(
    Math.min(2.2 * noise.strength, 0.45 * usual),
    Math.min(0.11, (rival ? 0.3 : 0.2) * usual),
    slipOfThePen,
  );
  return {
    empty,
    marked: Math.max(
      3.5 * noise.strength,
      clamp(0.52 * usual, 0.05, 0.2),
      Math.min(0.5, 0.58 * rival),
      1.2 * empty,
    ),
  };
}

/** A shadow's edge can hide ink or add it. Missing print means that the bubble is not quite where it was read. */
function widened(
  { empty, marked }: Band,
  { hidden, print = 1 }: Marking,
  rival: number,
  { usual, ticks }: Scale,
): Band {
  const buried = hidden > 0.5 && usual < FAINT_MARK && !ticks;
  const shaded = hidden > 0.4 ? usual * (hidden > 0.6 ? 0.14 : 0.2) : empty;
  const suspect = (hidden > 0.4 && rival > 0) || print < 0.8;
  return {
    empty: buried ? -Infinity : Math.min(empty, shaded),
    marked: Math.max(marked, print < 0.72 ? 0.35 : suspect ? Math.min(0.3, 0.85 * usual) : 0),
  };
}

function judge(bubble: Marking, strongest: number, scale: Scale): { marked: boolean; doubtful: boolean } {
  const strength = strengthOf(bubble);
  const rival =
    strength < strongest && strongest > 0.3 * scale.usual ? Math.min(strongest, 1.2 * scale.usual) : 0;
  const band = bandFor(bubble, rival, scale);
  const sure = widened(band, bubble, rival, scale);
  return {
    marked: strength > band.empty + (band.marked - band.empty) * (rival ? 0.5 : 0.3),
    doubtful: strength > sure.empty && strength < sure.marked,
  };
}

/** In deep shadow or on its edge, or where the outlines are lost and the pupil's marks are faint. */
const couldHideMark = (row: Marking[], { usual }: Scale): boolean =>
  row.some(({ hidden, paper }) => hidden > 0.5 || paper < DARKEST_PAPER) ||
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
