import type { Random } from './random';

export const PHOTO_SIZES = {
  '2 MP': { width: 1200, height: 1600, pixelsPerMm: 5.5 },
  '3 MP': { width: 1536, height: 2048, pixelsPerMm: 7 },
  '8 MP': { width: 2448, height: 3264, pixelsPerMm: 10 },
  '12 MP': { width: 3024, height: 4032, pixelsPerMm: 12 },
} as const;

export const PENS = [
  'heavy pencil',
  'light pencil',
  'blue ballpoint',
  'black ballpoint',
  'red ballpoint',
] as const;
export const HABITS = ['ticks', 'crosses', 'overspill', 'partial fills'] as const;
export const LOST_CORNERS = ['thumb on a corner', 'torn corner', 'corner out of frame'] as const;
const COPY_SIZES = ['copied at 85-110 %', 'other paper size'] as const;
const PATTERNS = ['blank sheet', "all A's"] as const;
const SLIPS = ['erasures', 'stray specks', 'double marks', 'blank rows'] as const;
const PHOTO_FAULTS = [
  'any rotation',
  'tilt to 35°',
  'hard shadow',
  'dim light',
  'white desk',
  'curl',
  'photocopy of a photocopy',
  'mild blur',
  'strong JPEG',
] as const;

const HARDSHIPS = [...PHOTO_FAULTS, ...LOST_CORNERS, ...COPY_SIZES, ...HABITS, ...SLIPS, ...PATTERNS];

export type PhotoSize = keyof typeof PHOTO_SIZES;
export type Pen = (typeof PENS)[number];
/** These must be refused. */
export type Ruin = 'heavy blur' | 'half a sheet';
export type Condition = (typeof HARDSHIPS)[number] | Pen | PhotoSize | Ruin;

const SIZE_NAMES = Object.keys(PHOTO_SIZES) as PhotoSize[];
export const ALL_CONDITIONS: Condition[] = [...HARDSHIPS, ...PENS, ...SIZE_NAMES];

export function photoSize(conditions: Condition[]): (typeof PHOTO_SIZES)[PhotoSize] {
  return PHOTO_SIZES[SIZE_NAMES.find((name) => conditions.includes(name)) ?? '3 MP'];
}

/** Every third photo has one hardship alone, each in turn; the others have a random mix of about five. */
export function conditionsFor(index: number, random: Random): Condition[] {
  const oneOf = (group: readonly Condition[], share: number): Condition[] =>
    random.chance(share) ? [random.pick(group)] : [];
  const always = [
    random.pick(PENS),
    random.pick<PhotoSize>(['2 MP', '2 MP', '3 MP', '3 MP', '8 MP', '12 MP']),
  ];
  if (index % 3 === 0) return [HARDSHIPS[(index / 3) % HARDSHIPS.length], ...always];
  return [
    ...PHOTO_FAULTS.filter(() => random.chance(0.3)),
    ...oneOf(LOST_CORNERS, 0.25),
    ...oneOf(COPY_SIZES, 0.35),
    ...oneOf(HABITS, 0.5),
    ...SLIPS.filter(() => random.chance(0.3)),
    ...oneOf(PATTERNS, 0.05),
    ...always,
  ];
}
