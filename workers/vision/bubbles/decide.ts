import { clamp, median, quantile } from '../numbers';

/** One bubble against the empty bubbles of the same sheet. Ink runs from 0 (paper) to 1 (black). */
export interface Marking {
  /** Mean ink inside, beyond the print. */
  fill: number;
  /** Ink beyond the print in the darkest sixth of the inside: a tick or a cross has little fill, but much of this. */
  stroke: number;
  /** The share of the inside that the edge of a shadow hides. */
  hidden: number;
  /** How much of the printed bubble is there, about 1. Undefined where the print is too pale to tell. */
  print?: number;
}

export interface Decision {
  marked: boolean[];
  doubtful: boolean;
}

const strengthOf = ({ fill, stroke }: Marking): number => Math.max(fill, 0.6 * stroke);

interface Scale {
  /** What the strongest of the empty bubbles come to. */
  noise: number;
  /** This pupil's usual mark. */
  usual: number;
}

const ORDINARY_MARK = 0.36;

function scaleOf(rows: number[][]): Scale {
  const all = rows.flat();
  // The look is made from empty bubbles, so their strengths lie round 0, and the lower part gives their spread.
  const rough = Math.max(0.02, 4 * quantile(all, 0.3));
  const noise = Math.max(
    0.008,
    quantile(
      all.filter((strength) => strength < Math.min(0.08, rough + 0.02)),
      0.9,
    ) || 0,
  );
  const marks = rows.map((row) => Math.max(...row)).filter((strength) => strength > 3 * noise);
  const usual = marks.length > 0 ? median(marks) : ORDINARY_MARK;
  // A few faint marks on a blank sheet are smudges. Many are the pupil's pencil.
  const habit = marks.length >= Math.max(4, 0.4 * rows.length);
  return { noise, usual: habit ? usual : Math.max(usual, ORDINARY_MARK) };
}

function decideRow(row: number[], { noise, usual }: Scale): Decision {
  const top = Math.max(...row);
  const verdicts = row.map((strength) => {
    // Beside a stronger mark, a weak one is more likely to have been rubbed out.
    const rival = strength < top ? Math.min(top, 1.3 * usual) : 0;
    const empty = Math.max(1.7 * noise, Math.min(0.1, 0.25 * usual), Math.min(0.16, 0.33 * rival));
    const marked = Math.max(
      2.6 * noise,
      clamp(0.5 * usual, 0.035, 0.22),
      Math.min(0.33, 0.55 * rival),
      1.25 * empty,
    );
    return { marked: strength > (empty + marked) / 2, doubtful: strength > empty && strength < marked };
  });
  return {
    marked: verdicts.map(({ marked }) => marked),
    doubtful: verdicts.some(({ doubtful }) => doubtful),
  };
}

/** Weighs each bubble against the sheet's noise, the pupil's other marks, the rest of its row, and fixed bounds. */
export function decide(fields: Marking[][]): Decision[] {
  const rows = fields.map((bubbles) => bubbles.map(strengthOf));
  const scale = scaleOf(rows);
  return rows.map((row) => decideRow(row, scale));
}
