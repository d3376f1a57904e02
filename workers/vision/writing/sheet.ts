import type { CutOptions } from '../../../src/domain/handwriting/crop';
import type { WritingBox } from '../../../src/domain/sheet/layout';
import { answerBoxes } from '../../../src/domain/sheet/writing';
import type { Located } from '../locate/located';
import { cutBox } from './box';
import type { Cut } from './cut';
import { surroundingsOf } from './surroundings';

export function boxesToCut(
  { layout, pageIndex, seat }: Located,
  { alwaysName }: CutOptions = {},
): WritingBox[] {
  const page = layout.pages[pageIndex];
  const wantsName = !seat && (alwaysName || layout.pages.some((any) => answerBoxes(any).length > 0));
  return [...page.writingBoxes.filter(({ name }) => wantsName && name === 'name'), ...answerBoxes(page)];
}

/** `photo` is the one that the page was located in, at that size or any other. */
export function cutFromSheet({ layout, pageIndex, page }: Located, box: WritingBox, photo = page.photo): Cut {
  const [across, down] = [photo.width / page.photo.width, photo.height / page.photo.height];
  const place: typeof page.place = (point) => {
    const { x, y } = page.place(point);
    return { x: x * across, y: y * down };
  };
  return cutBox(photo, place, box, surroundingsOf(layout, pageIndex, box));
}
