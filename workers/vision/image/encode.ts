import type { StraightenedPicture } from '../../../src/domain/sheet/reading';
import type { Grey } from './grey';

const OPAQUE_GREYS = Int32Array.from({ length: 256 }, (_, value) => 0xff000000 | (value * 0x010101));

// Kept from sheet to sheet: getting fresh memory took longer than the encoding.
let pixels = new Int32Array();
let canvas: OffscreenCanvas | undefined;

function coloured({ data, width }: Grey): ImageData {
  if (pixels.length < data.length) pixels = new Int32Array(data.length);
  const target = pixels;
  for (let index = 0; index < data.length; index++) target[index] = OPAQUE_GREYS[data[index]];
  return new ImageData(new Uint8ClampedArray(target.buffer, 0, data.length * 4), width);
}

/** A browser that cannot write the type, as Safari cannot WebP, gives a JPEG. */
export async function encode(image: Grey, type: string, quality: number): Promise<StraightenedPicture> {
  if (canvas?.width !== image.width || canvas.height !== image.height)
    canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d', { alpha: false, willReadFrequently: true })?.putImageData(coloured(image), 0, 0);
  const file = await canvas.convertToBlob({ type, quality });
  if (file.type !== type && type !== 'image/jpeg') return encode(image, 'image/jpeg', quality);
  return { bytes: await file.arrayBuffer(), type: file.type };
}
