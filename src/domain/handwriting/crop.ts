/** Why the teacher should look at a box, whatever is read in it. */
export type CropDoubt =
  /** Part of the box lies outside the photo, or under something. */
  | 'cut-off'
  /** A trace that may be pale writing, a rubbed-out answer or dirt. */
  | 'faint'
  /** The writing runs on past what was cut. */
  | 'spills';

export type CropState = { state: 'empty' | 'written' } | { state: 'unclear'; cause: CropDoubt };

/** Grey and evenly lit. Unless the box is empty, it is without the print and trimmed to the writing. */
export interface CropPicture {
  bytes: ArrayBuffer;
  type: string;
  width: number;
  height: number;
  /** Pixels for a millimetre of paper. */
  scale: number;
  /** Pixels from one of the box's rules to the next. */
  linePitch: number;
}

/** What one writing box holds. It is all that is needed to read the box later. */
export type Crop = CropState & { picture: CropPicture };

export interface CutOptions {
  /** Cuts the name box of a sheet that has only bubbles too, which takes a little longer. */
  alwaysName?: boolean;
}
