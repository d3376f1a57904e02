import { finalScore, type Paper } from './papers';

export interface Summary {
  count: number;
  /** These four are percentages. */
  mean: number;
  median: number;
  lowest: number;
  highest: number;
  /** How many pupils scored under 10 %, from 10 to under 20 %, and so on. The last includes 100 %. */
  bands: number[];
}

/** Of the final scores only. Null if there is none. */
export function summarise(papers: Paper[]): Summary | null {
  const percents = papers.flatMap((paper) => finalScore(paper)?.percent ?? []).sort((a, b) => a - b);
  const count = percents.length;
  if (count === 0) return null;
  const bands: number[] = Array(10).fill(0);
  for (const percent of percents) bands[Math.min(9, Math.max(0, Math.floor(percent / 10 + 1e-9)))]++;
  return {
    count,
    mean: percents.reduce((sum, percent) => sum + percent) / count,
    median: (percents[(count - 1) >> 1] + percents[count >> 1]) / 2,
    lowest: percents[0],
    highest: percents[count - 1],
    bands,
  };
}

/**
 * The percentage of the marked answers to a question that are right. Null if none is marked.
 * A written answer counts by its share of the points, since few of them earn all.
 */
export function percentRight(papers: Paper[], questionIndex: number): number | null {
  const marked = papers.map(({ cells }) => cells[questionIndex]).filter((cell) => cell?.points !== undefined);
  const shares = marked.map(({ state, mark }) =>
    mark?.outOf ? mark.points / mark.outOf : Number(state === 'right'),
  );
  return marked.length === 0 ? null : (100 * shares.reduce((sum, share) => sum + share)) / marked.length;
}
