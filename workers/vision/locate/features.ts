import type { Point } from '../../../src/domain/sheet/layout';
import { distance, fitFlatPage, type Match, type Placement } from '../geometry/placement';
import { fromMat, type Grey, toMat } from '../image/grey';
import { cv, withOpenCv } from '../opencv';

const MOST_FEATURES = 2500;
/** A match counts only if the next best is this much further: bubbles and rulings all look alike. */
const RATIO = 0.8;
const FEWEST_AGREEING = 10;

export interface Features {
  points: Point[];
  descriptors: Grey;
}

/** ORB keypoints, with their places multiplied by `factor`. */
export function featuresOf(image: Grey, factor: number): Features {
  return withOpenCv((own) => {
    const keypoints = own(new cv.KeyPointVector());
    const descriptors = own(new cv.Mat());
    own(new cv.ORB(MOST_FEATURES, 1.2, 5)).detectAndCompute(
      toMat(image, own),
      own(new cv.Mat()),
      keypoints,
      descriptors,
    );
    const points = Array.from({ length: keypoints.size() }, (_, index) => {
      const { x, y } = keypoints.get(index).pt;
      return { x: (x + 0.5) * factor, y: (y + 0.5) * factor };
    });
    return { points, descriptors: fromMat(descriptors) };
  });
}

export function placeByFeatures(model: Features, photo: Features, tolerance: number): Placement | undefined {
  if (Math.min(model.points.length, photo.points.length) < FEWEST_AGREEING) return undefined;
  const matches = withOpenCv((own) => {
    const nearest = own(new cv.DMatchVectorVector());
    const [wanted, seen] = [model, photo].map(({ descriptors }) => toMat(descriptors, own));
    own(new cv.BFMatcher(cv.NORM_HAMMING, false)).knnMatch(seen, wanted, nearest, 2);
    return Array.from({ length: nearest.size() }, (_, index): Match[] => {
      const pair = own(nearest.get(index));
      const [best, next] = [pair.get(0), pair.get(1)];
      return best.distance < RATIO * next.distance
        ? [{ layout: model.points[best.trainIdx], photo: photo.points[index] }]
        : [];
    }).flat();
  });
  const place = fitFlatPage(matches, tolerance);
  const agreeing = place && matches.filter((match) => distance(place(match.layout), match.photo) < tolerance);
  return agreeing && agreeing.length >= FEWEST_AGREEING ? place : undefined;
}
