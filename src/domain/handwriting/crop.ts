/** Why the teacher should look at a box, whatever is read in it. */
export type CropDoubt =
  /** Part of the box lies outside the photo, or under something. */
  | 'cut-off'
  /** A trace that may be pale writing, a rubbed-out answer or dirt. */
  | 'faint'
  /** The writing runs on past what was cut. */
  | 'spills';

export type CropState = { state: 'empty' | 'written' } | { state: 'unclear'; cause: CropDoubt };

/** Grey. A box's writing is evenly lit, without the print, and trimmed; a box with none is shown as it was photographed. */
export interface CropPicture {
  bytes: ArrayBuffer;
  type: string;
  width: number;
  height: number;
  /** Pixels for a millimetre of paper. On ordinary paper it is a guess. */
  scale: number;
  /** Pixels from one of the box's rules to the next. */
  linePitch: number;
  /** 0 for a picture that is only to be looked at, 1 for a single line as it was given, `uncut` for a whole photo. */
  lines?: 0 | 1 | 'uncut';
  /** The paper is dirty, as from a copier, so a speck may pass for a decimal point. */
  speckled?: true;
}

/** What one writing box holds. It is all that is needed to read the box later. */
export type Crop = CropState & { picture: CropPicture };

export interface CutOptions {
  /** Cuts the name box of a sheet that has only bubbles too, which takes a little longer. */
  alwaysName?: boolean;
}
