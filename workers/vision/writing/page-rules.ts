// The rules, squares and margin of ordinary paper, about which nothing is known beforehand.
import { median, quantile, shareOf } from '../numbers';
import { between, type Plane, transposed } from './plane';
import { depthsAlong, eraseRule, lineness, peakNear, type Rule, ruleThrough, STRIP } from './rules';

const PALEST_RULE = 0.02;
/** In strips. */
const LONGEST_GAP = 5;
const STEEPEST = 0.2;

interface Track {
  first: number;
  rows: number[];
  /** Strips since the line was last seen. */
  missed: number;
  /** Its lineness lately. A far paler or darker peak is something else. */
  strength: number;
}

function nextRow({ rows, missed }: Track): number {
  const back = Math.min(6, rows.length - 1);
  const last = rows[rows.length - 1];
  return last + (back > 0 ? ((missed + 1) * (last - rows[rows.length - 1 - back])) / back : 0);
}

function peaksIn(lines: Plane, strip: number): number[] {
  const value = (row: number): number => lines.data[row * lines.width + strip] ?? 0;
  const peaks: number[] = [];
  for (let row = 0; row < lines.height; row++) {
    const here = value(row);
    if (
      here > PALEST_RULE &&
      here >= Math.max(value(row - 1), value(row - 2)) &&
      here > Math.max(value(row + 1), value(row + 2))
    )
      peaks.push(peakNear(lines, strip, row));
  }
  return peaks;
}

/** Peaks joined from strip to strip. The longer a track, the earlier its choice. */
function tracksOf(lines: Plane): Track[] {
  const all: Track[] = [];
  let open: Track[] = [];
  for (let strip = 0; strip < lines.width; strip++) {
    const peaks = new Map(peaksIn(lines, strip).map((row) => [Math.round(row), row]));
    const strengthAt = (row: number): number => between(lines, strip, row);
    for (const track of open) {
      const expected = nextRow(track);
      const slack = track.rows.length < 3 ? STEEPEST * STRIP : 1.3 + 0.3 * track.missed;
      const [row] = [0, -1, 1, -2, 2, -3, 3]
        .flatMap((step) => peaks.get(Math.round(expected) + step) ?? [])
        .filter(
          (peak) =>
            Math.abs(peak - expected) <= slack && Math.abs(Math.log(strengthAt(peak) / track.strength)) < 1,
        );
      if (row === undefined) {
        track.missed++;
        continue;
      }
      peaks.delete(Math.round(row));
      const last = track.rows[track.rows.length - 1];
      for (let step = 1; step <= track.missed + 1; step++)
        track.rows.push(last + ((row - last) * step) / (track.missed + 1));
      track.missed = 0;
      track.strength += 0.15 * (strengthAt(row) - track.strength);
    }
    const fresh = [...peaks.values()].map((row) => ({
      first: strip,
      rows: [row],
      missed: 0,
      strength: strengthAt(row),
    }));
    all.push(...fresh);
    open = [...open.filter(({ rows, missed }) => missed <= Math.min(LONGEST_GAP, rows.length - 1)), ...fresh];
  }
  return all;
}

function longLines(depth: Plane, shortest: number): { rule: Rule; depth: number }[] {
  return tracksOf(lineness(depth))
    .filter(({ rows }) => rows.length * STRIP >= shortest)
    .flatMap(({ first, rows }) => {
      const to = Math.min(depth.width, (first + rows.length + 1) * STRIP);
      const rule = ruleThrough(rows, first, Math.max(0, (first - 1) * STRIP), to);
      const along = [...depthsAlong(depth, rule)];
      const usual = median(along);
      // A row of small letters lines up too, but has gaps in it and ink on either side.
      const [above, below] = [-5, 5].map((step) =>
        depthsAlong(depth, { ...rule, rows: rule.rows.map((row) => row + step) }),
      );
      const isWhole = shareOf(along, (value) => value > 0.35 * usual) > 0.8;
      const isThin =
        quantile(
          above.map((value, at) => Math.max(value, below[at])),
          0.3,
        ) <
        0.25 * usual;
      return isWhole && isThin && usual > PALEST_RULE ? [{ rule, depth: usual }] : [];
    });
}

/** Rules come several together and equally dark. A line on its own may strike out words, so it stays. */
function eraseRules(depth: Plane, shortest: number): void {
  const lines = longLines(depth, shortest);
  const usual = median(lines.map((line) => line.depth));
  const isRuled = lines.length >= 3;
  for (const { rule, depth: own } of lines) {
    const spansPage = rule.rows.length > 0.9 * depth.width;
    if (spansPage || (isRuled && own < 2 * usual)) eraseRule(depth, rule);
  }
}

export function withoutRuling(depth: Plane): Plane {
  const shortest = Math.max(8 * STRIP, Math.max(depth.width, depth.height) / 10);
  const turned = transposed(depth);
  const upright = longLines(turned, shortest);
  // In a low picture a letter's stem may be as long as a margin.
  const margin = (depth.height < 500 ? 0.95 : 0.3) * depth.height;
  const isSquared = upright.length >= 8 && upright.some(({ rule }) => rule.rows.length > margin);
  for (const { rule } of upright) if (isSquared || rule.rows.length > margin) eraseRule(turned, rule);
  const bare = transposed(turned);
  eraseRules(bare, shortest);
  return bare;
}

/** Without a copier's streaks, which run down the whole of a view. */
export function withoutStreaks(depth: Plane): Plane {
  const turned = transposed(depth);
  const streaks = longLines(turned, 0.7 * depth.height);
  for (const { rule } of streaks) eraseRule(turned, rule);
  return streaks.length > 0 ? transposed(turned) : depth;
}
