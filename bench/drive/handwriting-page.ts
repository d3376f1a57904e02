// Runs in the browser: cuts and reads handwriting, as the scanning and marking screens would.
import type { Crop, CropState } from '../../src/domain/handwriting/crop';
import type { PageRefusal, Transcript } from '../../src/domain/handwriting/transcript';
import type { SheetLayout } from '../../src/domain/sheet/layout';
import { HANDWRITING_POOL_SIZE, readCrop, warmUpHandwriting } from '../../src/engines/handwriting';
import { cutPage, readPhoto, warmUpVision } from '../../src/engines/vision';
import { chosenFiles, timedInLanes } from './lanes';

export interface WritingLine extends Transcript {
  cause?: PageRefusal | 'missing-file' | 'no-pack';
  /** Of the crop that would be kept. */
  bytes: number;
  ms: number;
}

export interface BoxesLine {
  /** Empty if the photo was refused. */
  boxes: Record<string, CropState & { bytes: number; transcript?: Transcript | null }>;
  pictureBytes: number;
  ms: number;
}

const UNREAD = { text: '', doubtful: [], sure: false, bytes: 0 };

export async function handwriting(): Promise<WritingLine[]> {
  await Promise.all([warmUpVision(), warmUpHandwriting()]);
  return timedInLanes(
    chosenFiles(),
    HANDWRITING_POOL_SIZE + 1,
    async (file): Promise<Omit<WritingLine, 'ms'>> => {
      const crop = await cutPage(file);
      if (typeof crop === 'string') return { ...UNREAD, cause: crop };
      const bytes = crop.picture.bytes.byteLength;
      const transcript = await readCrop(crop).catch(() => undefined);
      if (!transcript) return { ...UNREAD, bytes, cause: transcript === null ? 'no-pack' : 'crashed' };
      return { ...transcript, bytes };
    },
  );
}

export async function boxes({
  layout,
  reads,
}: {
  layout: SheetLayout;
  reads: boolean;
}): Promise<BoxesLine[]> {
  const lineOf = async ([name, crop]: [string, Crop]) => {
    const { picture, ...state } = crop;
    const transcript = reads && name !== 'name' ? await readCrop(crop) : undefined;
    return [name, { ...state, bytes: picture.bytes.byteLength, transcript }];
  };
  await warmUpVision();
  return timedInLanes(chosenFiles(), HANDWRITING_POOL_SIZE, async (file): Promise<Omit<BoxesLine, 'ms'>> => {
    const result = await readPhoto(file, [layout]);
    if (result.status === 'refused') return { boxes: {}, pictureBytes: 0 };
    const found = await Promise.all(Object.entries(result.crops).map(lineOf));
    return { boxes: Object.fromEntries(found), pictureBytes: result.picture.bytes.byteLength };
  });
}
