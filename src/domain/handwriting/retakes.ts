import { distance } from 'fastest-levenshtein';
import { sameText } from '../written/mark';
import { isShort } from './trust';
import { type CropFacts, legibilityOf, type Piece } from './writing';

/** Two readings of the same long text differ by less than this share of its letters. */
const MOST_MISREAD = 0.2;

/** Whether two crops may show the same writing, by how many millimetres it covers. An unclear one says nothing. */
export function coverAlike(a: CropFacts, b: CropFacts): boolean {
  if (a.state === 'unclear' || b.state === 'unclear') return true;
  if (a.state !== b.state) return false;
  return (['width', 'height'] as const).every((side) => {
    const [first, second] = [a[side] / a.scale, b[side] / b.scale];
    return Math.abs(first - second) <= 3 + 0.03 * first;
  });
}

function readDifferently(earlier: Piece, later: Piece): boolean {
  const [then, now] = [earlier.transcript, later.transcript];
  if (!then || !now || earlier.correction) return false;
  if ([earlier, later].some((piece) => legibilityOf(piece) === 'unreadable')) return false;
  if (isShort(then.text) || (then.sure && now.sure)) return !sameText(then.text, now.text);
  return distance(then.text, now.text) > MOST_MISREAD * then.text.length;
}

/** Whether what the teacher made of one photo's box holds for another's. A box that was unclear showed too little. */
export function showsSameWriting(earlier: Piece, later: Piece): boolean {
  return (
    earlier.crop.state === 'written' &&
    coverAlike(earlier.crop, later.crop) &&
    !readDifferently(earlier, later)
  );
}
