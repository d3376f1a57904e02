import type { Point } from '../../../src/domain/sheet/layout';
import { distance } from '../geometry/placement';
import { type Grey, padded, reduced, resized, sample } from '../image/grey';
import { evenlyLit, paperBrightness } from '../image/lighting';
import { correlation, mean } from '../numbers';
import { type Blob, findBlobs } from './blobs';

const SPOKES = 24;
const STEPS = 14;
/** Spokes reach past the marker, since the bare paper round it is part of its look. */
const REACH = 1.2;
const LEAST_LIKENESS = 0.6;
const SMALLEST_RADIUS = 4.5;

export interface Marker extends Point {
  radius: number;
  /** Correlation with the model, up to 1. */
  likeness: number;
}

export interface MarkerModel {
  /** Brightness along each spoke, from the centre outwards. */
  spokes: Float32Array;
  /** The mean of the spokes. */
  profile: Float32Array;
  round: boolean;
  /** The marker's radius over that of each of its concentric parts: any one of them can give it away. */
  parts: number[];
}

const DIRECTIONS = Array.from({ length: SPOKES }, (_, spoke) => (2 * Math.PI * spoke) / SPOKES).map(
  (angle) => ({
    x: Math.cos(angle),
    y: Math.sin(angle),
  }),
);

function addSpoke(
  image: Grey,
  blob: Blob,
  growth: number,
  spoke: number,
  into: Float32Array,
  start: number,
): void {
  const { x, y } = DIRECTIONS[spoke];
  const length = (growth * REACH) / STEPS;
  const stepX = (blob.xx * x + blob.xy * y) * length;
  const stepY = (blob.xy * x + blob.yy * y) * length;
  for (let step = 0; step < STEPS; step++) {
    into[start + step] += sample(image, blob.x + stepX * (step + 0.5), blob.y + stepY * (step + 0.5));
  }
}

function spokesOf(image: Grey, blob: Blob, growth: number): Float32Array {
  const spokes = new Float32Array(SPOKES * STEPS);
  for (let spoke = 0; spoke < SPOKES; spoke++) addSpoke(image, blob, growth, spoke, spokes, spoke * STEPS);
  return spokes;
}

export function modelOf(brightness: (radius: number) => number, parts: number[]): MarkerModel {
  const profile = Float32Array.from({ length: STEPS }, (_, step) =>
    brightness(((step + 0.5) * REACH) / STEPS),
  );
  const spokes = Float32Array.from({ length: SPOKES * STEPS }, (_, index) => profile[index % STEPS]);
  return { spokes, profile, round: true, parts };
}

/** `tight` shows one marker, cropped close. */
export function modelFromPicture(tight: Grey): MarkerModel {
  const radius = 32;
  const picture = padded(resized(tight, { width: 2 * radius, height: 2 * radius }), radius / 2);
  const centre = { x: picture.width / 2, y: picture.height / 2 };
  const concentric = findBlobs(picture, picture.width)
    .filter((blob) => distance(blob, centre) < radius / 4)
    .sort((a, b) => b.radius - a.radius);
  const whole = concentric[0] ?? { ...centre, radius, xx: radius, xy: 0, yy: radius };
  const spokes = spokesOf(picture, whole, 1);
  const profile = Float32Array.from({ length: STEPS }, (_, step) =>
    mean(spokes.filter((_, index) => index % STEPS === step)),
  );
  const round =
    correlation(
      spokes,
      spokes.map((_, index) => profile[index % STEPS]),
    ) > 0.95;
  return {
    spokes,
    profile,
    round,
    parts: [1, ...concentric.slice(1).map((blob) => whole.radius / blob.radius)],
  };
}

const glance = new Float32Array(STEPS);

function likenessOf(image: Grey, blob: Blob, growth: number, model: MarkerModel): number {
  glance.fill(0);
  for (let spoke = 1; spoke < SPOKES; spoke += SPOKES / 3) addSpoke(image, blob, growth, spoke, glance, 0);
  if (correlation(glance, model.profile) < 0.45) return 0;
  const spokes = spokesOf(image, blob, growth);
  const turns = Array.from({ length: model.round ? 1 : SPOKES }, (_, turn) => turn * STEPS);
  return Math.max(...turns.map((offset) => correlation(spokes, model.spokes, offset)));
}

/** Copies of the marker at any size, turn and tilt, the best first. The search is made at up to `longest` pixels. */
export function findMarkers(photo: Grey, model: MarkerModel, longest: number): Marker[] {
  const { image, factor } = reduced(photo, longest);
  const side = Math.max(image.width, image.height);
  const even = evenlyLit(image, paperBrightness(image, side / 20));
  const found: Marker[] = [];
  for (const blob of findBlobs(even, Math.max(9, side / 60))) {
    for (const growth of model.parts) {
      const radius = blob.radius * growth;
      if (radius < SMALLEST_RADIUS || radius > side / 12) continue;
      const likeness = likenessOf(even, blob, growth, model);
      if (likeness > LEAST_LIKENESS)
        found.push({ x: blob.x * factor, y: blob.y * factor, radius: radius * factor, likeness });
    }
  }
  const distinct: Marker[] = [];
  for (const marker of found.sort((a, b) => b.likeness - a.likeness)) {
    if (distinct.every((better) => distance(marker, better) > better.radius)) distinct.push(marker);
  }
  return distinct;
}
