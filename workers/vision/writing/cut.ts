import type { Crop, CropPicture, CropState } from '../../../src/domain/handwriting/crop';
import { encode } from '../image/encode';
import type { Grey } from '../image/grey';

/** A crop before its picture is encoded. */
export interface Cut extends Pick<CropPicture, 'scale' | 'linePitch' | 'lines' | 'speckled'> {
  verdict: CropState;
  image: Grey;
}

const WEBP_QUALITY = 0.6;

export async function cropOf({ verdict, image, ...measures }: Cut): Promise<Crop> {
  // A single line is small, and has not been cleaned, so every grey may count.
  const file = await encode(image, measures.lines === 1 ? 'image/png' : 'image/webp', WEBP_QUALITY);
  return { ...verdict, picture: { ...file, ...measures, width: image.width, height: image.height } };
}
