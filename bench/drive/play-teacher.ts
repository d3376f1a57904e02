import type { Advice, GivenMark } from '../../src/domain/written/suggestion';

/** Marks whichever answer is asked for, until that share of them is marked. */
export async function playTeacher(
  advise: (marks: GivenMark[]) => Advice | Promise<Advice>,
  truth: number[],
  looks: number,
): Promise<GivenMark[]> {
  const marks: GivenMark[] = [];
  // Without the margin, 0.29 of 100 would be 28.
  while (marks.length < Math.floor(looks * truth.length + 1e-9)) {
    const [answer] = (await advise(marks)).askOrder;
    marks.push({ answer, points: truth[answer] });
  }
  return marks;
}
