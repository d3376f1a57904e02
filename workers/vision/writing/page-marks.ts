// Which of the marks on ordinary paper are writing. Lengths are in letter heights.
import { cornersOf } from '../geometry/placement';
import type { Grey } from '../image/grey';
import { offTheDesk } from './desk';
import { isInWord, lettersAmong, strokeLength, strokeWidth, toneAt } from './letters';
import { BOLD, extentOf, letterHeight, type Mark, penDepth } from './marks';
import { contains, gapBetween, grown } from './surroundings';

/** It takes this many to know the pen, and so what else is not writing. */
const FEWEST_LETTERS = 6;
/** How far from other writing each kind of mark may lie and still be part of it. */
const REACH = { letter: 5, small: 2, blot: 0.7 };

/** Without the desk, the page's edge, the binding, and specks and lines that are not among the writing. */
export function writingAmong(all: Mark[], paper: Grey): Mark[] {
  const marks = offTheDesk(all, lettersAmong(all, paper), paper);
  const letters = lettersAmong(marks, paper);
  const height = letterHeight(letters);
  const breadthOf = (mark: Mark): number => Math.min(mark.width, mark.height);
  const isLine = (mark: Mark): boolean =>
    extentOf(mark) > Math.max(6 * height, 0.25 * extentOf(paper)) &&
    strokeLength([mark], paper.width) < 1.6 * extentOf(mark) &&
    (breadthOf(mark) < 0.07 * extentOf(mark) || extentOf(mark) > 0.6 * extentOf(paper));
  const isInside = (mark: Mark): boolean => contains(grown({ x: 0, y: 0, ...paper }, -2), mark);
  // The edge of the page or of a shadow leaves slivers.
  const isSliver = (mark: Mark): boolean => {
    const { x, y, ...size } = grown(mark, 3);
    const tones = cornersOf(size).map((corner) => toneAt(paper, { x: x + corner.x, y: y + corner.y }));
    const isOnEdge = !isInside(mark) || Math.min(...tones) < 0.7 * Math.max(...tones);
    return (
      isOnEdge &&
      extentOf(mark) > Math.max(2.5 * height, 0.03 * extentOf(paper), 40) &&
      !letters.includes(mark) &&
      strokeLength([mark], paper.width) < 1.4 * extentOf(mark)
    );
  };
  if (letters.length < FEWEST_LETTERS) return marks.filter((mark) => !isLine(mark) && !isSliver(mark));

  const [pen, depth] = [strokeWidth(letters, paper.width), penDepth(letters)];
  const isRuleEnd = (mark: Mark): boolean =>
    mark.depth < 0.5 * depth && extentOf(mark) > 3 * height && breadthOf(mark) < 0.5 * height;
  const left = new Map<Mark, keyof typeof REACH>();
  for (const mark of marks) {
    if (mark.depth < 0.2 * depth || isLine(mark) || isSliver(mark) || isRuleEnd(mark)) continue;
    const isLetter =
      isInside(mark) && mark.height > 0.35 * height && mark.height < 3 * height && mark.depth > BOLD * depth;
    left.set(mark, strokeWidth([mark], paper.width) > 2 * pen ? 'blot' : isLetter ? 'letter' : 'small');
  }
  // From the surest letters outwards. Only a letter passes its place on, so that dirt makes no chain.
  const spreading = letters.filter(
    (mark) => (mark.depth > 0.55 * depth || isInWord(mark, letters)) && left.delete(mark),
  );
  const beside: Mark[] = [];
  for (const known of spreading) {
    for (const [mark, kind] of left) {
      if (gapBetween(known, mark) > REACH[kind] * height) continue;
      left.delete(mark);
      (kind === 'letter' ? spreading : beside).push(mark);
    }
  }
  return [...spreading, ...beside];
}
