import type { Point } from '../../../src/domain/sheet/layout';
import { type Grey, sample } from '../image/grey';
import { paperBrightness, shadowsStraightened, shadowsWidened } from '../image/lighting';
import { CELL_PIXELS, type Survey, WIDEST_MARK } from './survey';

/** The light on the page, in the survey's pixels. */
export interface Light extends Pick<Survey, 'step' | 'toPixels'> {
  /** How bright bare paper is, at the least. Never 0. */
  paperAt(x: number, y: number): number;
  isOnShadowEdge(x: number, y: number): boolean;
}

function isEvenAround(paper: Grey, { x, y }: Point): boolean {
  const corners = [-8, 8].flatMap((down) => [-8, 8].map((across) => sample(paper, x + across, y + down)));
  return Math.min(...corners) > 0.9 * Math.max(...corners);
}

/** `centres` are the bubbles', in the layout. Shadows take work to trace, and most pages have none on them. */
export function lightOf({ view, paper, step, toPixels, width }: Survey, centres: Point[]): Light {
  if (centres.every((centre) => isEvenAround(paper, toPixels(centre)))) {
    return { step, toPixels, paperAt: (x, y) => sample(paper, x, y) + 0.01, isOnShadowEdge: () => false };
  }
  const darkest = paperBrightness(view, WIDEST_MARK, true);
  const brightest = shadowsStraightened(darkest, 0.75 * CELL_PIXELS);
  const safe = shadowsWidened(brightest);
  const neighbours = [0, -1, 1, -width, width];
  return {
    step,
    toPixels,
    paperAt: (x, y) => sample(safe, x, y) + 0.01,
    isOnShadowEdge(x, y) {
      let [least, most] = [255, 0];
      for (const neighbour of neighbours) {
        const at = Math.floor(y) * width + Math.floor(x) + neighbour;
        least = Math.min(least, darkest.data[at]);
        most = Math.max(most, brightest.data[at]);
      }
      return least < 0.88 * most - 2;
    },
  };
}
