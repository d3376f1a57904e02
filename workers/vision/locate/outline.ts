import { distance, type Quad, scaled } from '../geometry/placement';
import { fromMat, type Grey, reduced, toMat } from '../image/grey';
import { cv, type Mat, type Own, squareKernel, withOpenCv } from '../opencv';
import { edgeSupport, sharpened } from './edges';
import { quadsInMask, quadsOfLines } from './quads';

const SEARCH_SIZE = 520;
const LEAST_SUPPORT = 0.6;
const GUESSES_A_METHOD = 3;

const LOGARITHM = Uint8Array.from({ length: 256 }, (_, value) => 88 * Math.log(1 + value / 15));

function brighterThan(plain: Grey, share: number, own: Own): Mat {
  const [picture, mask] = [toMat(plain, own), own(new cv.Mat())];
  const level = cv.threshold(picture, mask, 0, 255, cv.THRESH_BINARY | cv.THRESH_OTSU);
  cv.threshold(picture, mask, level * share, 255, cv.THRESH_BINARY);
  return mask;
}

/** On a logarithmic scale, where an edge is as strong in shadow as in the light. */
function edgesOf(plain: Grey, strength: number, own: Own): Mat {
  const edges = own(new cv.Mat());
  cv.Canny(
    toMat({ ...plain, data: plain.data.map((value) => LOGARITHM[value]) }, own),
    edges,
    strength / 2,
    strength,
  );
  return edges;
}

function joined(edges: Mat, own: Own): Mat {
  cv.dilate(edges, edges, squareKernel(3, own));
  return edges;
}

/** A shadow, a pale desk or a patterned one defeats any one of these. */
const METHODS: ((plain: Grey, own: Own) => Quad[])[] = [
  (plain, own) => quadsInMask(brighterThan(plain, 1, own), own),
  (plain, own) => quadsInMask(brighterThan(plain, 0.55, own), own),
  (plain, own) => quadsOfLines(edgesOf(plain, 50, own), own),
  (plain, own) => quadsInMask(joined(edgesOf(plain, 16, own), own), own),
];

function withoutPrint(image: Grey): Grey {
  return withOpenCv((own) => {
    const plain = toMat(image, own);
    cv.morphologyEx(plain, plain, cv.MORPH_CLOSE, squareKernel(5, own));
    cv.blur(plain, plain, new cv.Size(3, 3));
    return fromMat(plain);
  });
}

/** Guesses at the paper's corners, the likeliest first. Each costs work, so take only as many as needed. */
export function* pageOutlines(photo: Grey): Generator<Quad> {
  const { image, factor } = reduced(photo, SEARCH_SIZE);
  const plain = withoutPrint(image);
  const tried: Quad[] = [];
  for (const method of METHODS) {
    let guesses = 0;
    for (const rough of withOpenCv((own) => method(plain, own))) {
      if (edgeSupport(plain, rough) < LEAST_SUPPORT / 3) continue;
      const quad = sharpened(
        photo,
        rough.map((corner) => scaled(corner, factor)),
      );
      if (
        edgeSupport(
          plain,
          quad.map((corner) => scaled(corner, 1 / factor)),
        ) < LEAST_SUPPORT
      )
        continue;
      if (
        !tried.some((other) => other.every((corner, index) => distance(corner, quad[index]) < 4 * factor))
      ) {
        tried.push(quad);
        yield quad;
      }
      if (++guesses === GUESSES_A_METHOD) break;
    }
  }
}
