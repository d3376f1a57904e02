import { expose, transfer } from 'comlink';
import type { CutOptions } from '../../src/domain/handwriting/crop';
import type { SheetLayout } from '../../src/domain/sheet/layout';
import type { ScanResult, VisionApi } from '../../src/domain/sheet/reading';
import { cropsOfSheet, cutPage, linesOfCrop } from './crops';
import { decodePicture } from './image/decode';
import { type ImportedSheet, prepareImportedSheet } from './locate/imported-sheet';
import { openCvReady } from './opencv';
import { readSheet } from './read-sheet';
import { straightenedPicture } from './straighten';
import { practiceSheet } from './warm-up';

/** Those of the last photo, since a batch uses the same ones throughout. */
let prepared: ImportedSheet[] = [];

async function prepare(layout: SheetLayout): Promise<ImportedSheet[]> {
  const known = prepared.find((sheet) => sheet.layout.id === layout.id);
  if (known) return [known];
  const picture =
    'image' in layout.locator ? await decodePicture(new Blob([layout.locator.image])) : undefined;
  return typeof picture === 'string' ? [] : [prepareImportedSheet(layout, picture)];
}

/** Finer than our own sheets, and so in need of more of the photo's pixels. */
const isDense = ({ layout, grid }: ImportedSheet): boolean =>
  Math.max(layout.width / grid.cell.width, layout.height / grid.cell.height) > 48;

async function read(file: Blob, layouts: SheetLayout[], options?: CutOptions): Promise<ScanResult> {
  await openCvReady;
  const own = layouts.filter(({ locator }) => locator.kind === 'chalkmark');
  const imported: ImportedSheet[] = [];
  for (const layout of layouts) if (!own.includes(layout)) imported.push(...(await prepare(layout)));
  prepared = imported;
  const photo = await decodePicture(file, imported.some(isDense) ? 2000 : 1500);
  const outcome = typeof photo === 'string' ? photo : readSheet(photo, { own, imported });
  if (typeof outcome === 'string') return { status: 'refused', cause: outcome };
  const picture = await straightenedPicture(outcome.located);
  const crops = await cropsOfSheet(file, outcome.located, options);
  return transfer({ status: 'read', reading: outcome.reading, picture, crops }, [picture.bytes]);
}

async function practise(): Promise<void> {
  const { photo, layouts } = await practiceSheet();
  for (const layout of [...layouts, ...layouts]) await read(photo, [layout]);
}

let practised: Promise<void> | undefined;

expose({
  ready: () => (practised ??= practise()),
  read,
  cutPage,
  splitLines: linesOfCrop,
} satisfies VisionApi);
