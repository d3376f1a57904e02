import type { Crop, CropPicture, CutOptions } from '../handwriting/crop';
import type { PageRefusal } from '../handwriting/transcript';
import type { SplitWriting } from '../handwriting/workers';
import type { Point, SheetLayout } from './layout';

export const PHOTO_LIMITS = { megabytes: 50, megapixels: 110 } as const;

export type UnusableFile = 'empty-file' | 'not-a-picture' | 'heic' | 'too-large' | 'too-small';

export type RefusalCause =
  | UnusableFile
  | 'too-dark'
  | 'blurred'
  | 'no-sheet'
  | 'other-test'
  | 'part-missing'
  | 'code-unreadable'
  | 'several-sheets'
  | 'does-not-fit'
  | 'which-way-up'
  | 'crashed';

export interface FieldReading {
  /** The values of the marked bubbles, in the layout's order. A best guess when `doubtful`. */
  marked: string[];
  doubtful: boolean;
  /** Where the field lies on the straightened picture, less where the layout has it, in layout units. */
  shift: Point;
}

export interface PageReading {
  layoutId: string;
  /** From 1. */
  page: number;
  /** The serial number, from 1, of a pre-named sheet. */
  seat?: number;
  fields: Record<string, FieldReading>;
}

/** Covers the layout from (0, 0) to (width, height). */
export interface StraightenedPicture {
  bytes: ArrayBuffer;
  type: string;
}

export type ScanResult =
  /** `crops` goes by the writing box's name. */
  | { status: 'read'; reading: PageReading; picture: StraightenedPicture; crops: Record<string, Crop> }
  | { status: 'refused'; cause: RefusalCause };

export interface OutputValue {
  name: string;
  value: string;
  doubtful: boolean;
}

/** The layout's outputs that lie on the page these fields came from. */
export function outputValues(
  layout: SheetLayout,
  fields: Record<string, Pick<FieldReading, 'marked' | 'doubtful'>>,
): OutputValue[] {
  return layout.outputs
    .filter(({ parts }) => parts.every(({ field }) => Object.hasOwn(fields, field)))
    .map(({ name, parts }) => ({
      name,
      value: parts.map(({ field, empty }) => fields[field].marked.join('') || empty).join(''),
      doubtful: parts.some(({ field }) => fields[field].doubtful),
    }));
}

/** What the vision worker offers. */
export interface VisionApi {
  ready(): Promise<void>;
  read(photo: Blob, layouts: SheetLayout[], options?: CutOptions): Promise<ScanResult>;
  cutPage(photo: Blob): Promise<Crop | PageRefusal>;
  splitLines(picture: CropPicture, upsideDown: boolean): Promise<SplitWriting>;
}
