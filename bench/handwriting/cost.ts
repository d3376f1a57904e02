// The time that reading takes, and the room that crops take.
import { mean, sum } from 'simple-statistics';
import { answerBoxes } from '../../src/domain/sheet/writing';
import { Driver, Refusal } from '../drive/driver';
import { withHandwriting } from '../drive/marking';
import { peerLines } from '../peer-command';
import { type BenchOptions, median, table } from '../report';
import { Printout, photograph } from '../simulator';
import { PENS } from '../simulator/conditions';
import { greyOf, samplesOf } from './sets';
import { cachedPhoto, sheetWith } from './sheets';

/** The peer takes rows `{ file }`, and its last line of output is the milliseconds that it took, start-up aside. */
export function handwritingSpeed({ peer, rounds, count = 6 }: BenchOptions): Promise<string> {
  if (peer && !peer.includes('{input}'))
    throw new Refusal('--peer needs {input} where the list of lines goes.');
  const files = samplesOf('iam-eval', count).map(({ path }) => path);
  return withHandwriting(async (driver) => {
    const [ours, theirs]: number[][] = [[], []];
    for (let round = 0; round < rounds; round++) {
      ours.push(sum((await driver.handwriting(files)).map(({ ms }) => ms)));
      if (peer)
        theirs.push(
          Number(
            peerLines(
              peer,
              files.map((file) => ({ file })),
            ).at(-1),
          ),
        );
    }
    const rate = (times: number[]): string => ((1000 * files.length) / median(times)).toFixed(2);
    const against = peer ? [rate(theirs), `${(median(theirs) / median(ours)).toFixed(1)}×`] : ['', ''];
    return table(
      ['Lines', 'Chalkmark, a second', 'Peer, a second', 'Times faster'],
      [[files.length, rate(ours), ...against]],
    );
  });
}

const PAGES: [title: string, bubbled: number, boxes: number[]][] = [
  ['20 bubbled questions', 20, []],
  ['10 bubbled, 5 answers of 2 lines', 10, [2, 2, 2, 2, 2]],
  ['An essay of 20 lines', 0, [20]],
];

/** Every line of every box is full of real writing, in each pen in turn. */
export function bytesKept({ seed }: BenchOptions): Promise<string> {
  const lines = samplesOf('iam-train', 400).values();
  return Driver.during(async (driver) => {
    const rows: string[][] = [];
    for (const [title, bubbled, boxes] of PAGES) {
      const layout = sheetWith(boxes, bubbled);
      const printout = await Printout.of(layout);
      const photos: string[] = [];
      for (const [index, pen] of PENS.entries()) {
        const written = answerBoxes(layout.pages[0]).map(async ({ name, lines: count }) => [
          name,
          await Promise.all(Array.from({ length: count }, () => greyOf(lines.next().value?.path ?? ''))),
        ]);
        const answers = Object.fromEntries(await Promise.all(written));
        const shot = async () =>
          (await photograph(printout, { seed: seed + index, conditions: [pen, '12 MP'], answers })).jpeg;
        photos.push(await cachedPhoto(`bytes-${seed}-${bubbled}-${index}`, shot));
      }
      const found = await driver.call('boxes', photos, { layout, reads: false });
      const crops = mean(found.map((line) => sum(Object.values(line.boxes).map(({ bytes }) => bytes))));
      const picture = mean(found.map(({ pictureBytes }) => pictureBytes));
      rows.push([
        title,
        ...[crops, picture, crops + picture].map((bytes) => (bytes / 1000).toFixed(0)),
        mean(found.map(({ ms }) => ms)).toFixed(0),
      ]);
    }
    const pages = samplesOf('student-photo-pages', 8).map(({ path }) => path);
    const kept = (mean((await driver.handwriting(pages)).map(({ bytes }) => bytes)) / 1000).toFixed(0);
    rows.push(['Ordinary paper: real photos of up to 1,280 pixels', '', kept, kept, '']);
    return table(['Page', 'Crops (KB)', 'Page picture (KB)', 'Kept (KB)', 'Scan (ms)'], rows);
  });
}
