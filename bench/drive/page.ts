// Runs in the browser, as a second entry of the production build. It works on the files in the page's input.
import captions from '../../src/app/locales/en/sheet.json';
import { InputError } from '../../src/domain/input-error';
import type { PackName } from '../../src/domain/packs/manifest';
import type { PackStatus } from '../../src/domain/packs/status';
import { UNKNOWN_NOTATION } from '../../src/domain/quantities/notation';
import type { SheetLayout } from '../../src/domain/sheet/layout';
import { outputValues, type RefusalCause } from '../../src/domain/sheet/reading';
import type { SheetSpec } from '../../src/domain/sheet/spec';
import type { QuantityText } from '../../src/domain/written/workers';
import { readPhoto, VISION_POOL_SIZE, warmUpVision } from '../../src/engines/vision';
import * as comments from './comments';
import * as essays from './essays';
import * as handwriting from './handwriting-page';
import { chosenFiles, timedInLanes } from './lanes';
import * as written from './written';

export interface ScanLine {
  status: 'read' | 'refused';
  cause?: RefusalCause | 'missing-file';
  fields: Record<string, string>;
  doubtful: string[];
  page?: number;
  seat?: number;
  ms: number;
}

const layouts: SheetLayout[] = [];

export interface ScanOptions {
  /** How many photos are read at once. */
  lanes?: number;
  /** For each photo, what loading its layout returned. Without it, all have the layout loaded last. */
  layoutOf?: number[];
}

async function scanOne(photo: File, layout: SheetLayout): Promise<Omit<ScanLine, 'ms'>> {
  const result = await readPhoto(photo, [layout]);
  if (result.status === 'refused') return { ...result, fields: {}, doubtful: [] };
  const { fields, page, seat } = result.reading;
  const outputs = outputValues(layout, fields);
  return {
    status: 'read',
    fields: Object.fromEntries(outputs.map(({ name, value }) => [name, value])),
    doubtful: outputs.filter(({ doubtful }) => doubtful).map(({ name }) => name),
    page,
    seat,
  };
}

const verbs = {
  ...written,
  ...essays,
  ...handwriting,
  ...comments,

  async installPacks(names: PackName[]): Promise<PackStatus[]> {
    return (await import('../../src/engines/packs')).installPacks(names);
  },

  async sheet(spec: SheetSpec): Promise<{ layout: SheetLayout; pdf: Uint8Array }> {
    const { buildLayout } = await import('../../src/domain/sheet/build-layout');
    const { writeSheetPdf } = await import('../../src/formats/sheet-pdf');
    const built = buildLayout(spec);
    const pdf = await writeSheetPdf(built, [{ title: 'Answer sheet', captions }]);
    return { layout: built, pdf: new Uint8Array(await pdf.arrayBuffer()) };
  },

  async loadLayout(json: string): Promise<number> {
    return layouts.push(JSON.parse(json)) - 1;
  },

  async templateImages(): Promise<string[]> {
    const { templateImageNames } = await import('../../src/formats/omrchecker');
    return templateImageNames(await chosenFiles()[0].text());
  },

  async loadTemplate(): Promise<number> {
    const { readOmrCheckerTemplate } = await import('../../src/formats/omrchecker');
    const [template, ...images] = chosenFiles();
    return layouts.push(await readOmrCheckerTemplate([new File([template], 'template.json'), ...images])) - 1;
  },

  async scan({ lanes, layoutOf }: ScanOptions): Promise<ScanLine[]> {
    await warmUpVision();
    return timedInLanes(chosenFiles(), lanes ?? VISION_POOL_SIZE, (photo, index) =>
      scanOne(photo, layouts[layoutOf?.[index] ?? layouts.length - 1]),
    );
  },

  /** The milliseconds that the browser takes just to decode the files, one after another. */
  async decode(): Promise<number> {
    const start = performance.now();
    for (const photo of chosenFiles()) (await createImageBitmap(photo)).close();
    return performance.now() - start;
  },

  async quantities({ texts, byRulesAlone }: { texts: QuantityText[]; byRulesAlone: boolean }) {
    const { findQuantities } = await import('../../src/engines/language');
    await findQuantities(
      Array(3).fill({ text: 'It is 5 in long.', notation: UNKNOWN_NOTATION }),
      byRulesAlone,
    );
    const start = performance.now();
    const found = await findQuantities(texts, byRulesAlone);
    return { found, ms: performance.now() - start };
  },

  async roster(): Promise<object[]> {
    const { readTable } = await import('../../src/formats/table');
    const { guessRosterMapping, rosterFromRows } = await import('../../src/formats/roster');
    const [{ rows }] = await readTable(chosenFiles()[0]);
    const pupils = rosterFromRows(rows, guessRosterMapping(rows));
    if (pupils.length === 0) throw new InputError('input:noPupils');
    return pupils;
  },

  async key(): Promise<object[]> {
    const { readKeyFile } = await import('../../src/formats/key');
    return (await readKeyFile(chosenFiles()[0])).map(({ version, question, answers, points = 1 }) => ({
      version,
      question,
      answers,
      points,
    }));
  },

  async answers(): Promise<object[]> {
    return (await import('./import-answers')).importAnswers(chosenFiles()[0]);
  },
};

export type Verbs = typeof verbs;
export type Reply = { value: unknown } | { refusal: Pick<InputError, 'key' | 'values'> };

declare global {
  function drive(verb: keyof Verbs, argument: unknown): Promise<Reply>;
}

globalThis.drive = async (verb, argument) => {
  try {
    return { value: await verbs[verb](argument as never) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: { key: error.key, values: error.values } };
    throw error;
  }
};
