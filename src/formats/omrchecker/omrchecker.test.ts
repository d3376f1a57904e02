import sharp from 'sharp';
import { expect, test } from 'vitest';
import messages from '../../app/locales/en/template.json';
import { outputValues } from '../../domain/sheet/reading';
import { readOmrCheckerTemplate } from '.';

const block = {
  fieldType: 'QTYPE_MCQ4',
  origin: [100, 200],
  bubblesGap: 30,
  labelsGap: 40.5,
  fieldLabels: ['q1..3'],
};
const template = (changes) => ({
  pageDimensions: [800, 1000],
  bubbleDimensions: [20, 10],
  fieldBlocks: { block },
  ...changes,
});
const withBlock = (changes) => template({ fieldBlocks: { block: { ...block, ...changes } } });
const read = (json, ...others) =>
  readOmrCheckerTemplate([
    new File([typeof json === 'string' ? json : JSON.stringify(json)], 'template.json'),
    ...others,
  ]);

test('an origin is the top left corner of the first bubble, and gaps are pitches', async () => {
  const { pages } = await read(template({}));
  expect(pages[0].fields[2].bubbles[1]).toEqual({ value: 'B', x: 140, y: 286 });
});

test('digits run downwards, and right-to-left values keep their places', async () => {
  const digits = await read(withBlock({ fieldType: 'QTYPE_INT_FROM_1' }));
  expect(digits.pages[0].fields[1].bubbles[9]).toEqual({ value: '0', x: 150.5, y: 475 });
  const reversed = await read(withBlock({ fieldType: 'QTYPE_MCQ4_RTL' }));
  expect(reversed.pages[0].fields[0].bubbles[0]).toMatchObject({ value: 'D', x: 110 });
});

test('joined labels replace their parts, blanks give the empty value, and columns sort by text and number', async () => {
  const layout = await read({
    ...withBlock({ fieldLabels: ['q10', 'q9', 'r1...2'] }),
    emptyValue: '-',
    customLabels: { Roll: ['r1..2'] },
  });
  const marks = { q9: ['A', 'C'], q10: [], r1: [], r2: ['B'] };
  const fields = Object.fromEntries(
    Object.entries(marks).map(([name, marked]) => [name, { marked, doubtful: name === 'r2' }]),
  );
  expect(outputValues(layout, fields)).toEqual([
    { name: 'Roll', value: '-B', doubtful: true },
    { name: 'q9', value: 'AC', doubtful: false },
    { name: 'q10', value: '-', doubtful: false },
  ]);
});

test('the last step that moves the page locates it, and its picture is found by name in any case', async () => {
  const picture = await sharp({ create: { width: 20, height: 20, channels: 3, background: 'black' } })
    .png()
    .toBuffer();
  const preProcessors = [
    { name: 'CropPage' },
    { name: 'CropOnMarkers', options: { relativePath: 'art/dot.png' } },
    { name: 'Levels', options: {} },
  ];
  const { locator } = await read(template({ preProcessors }), new File([picture], 'DOT.PNG'));
  expect(locator).toEqual({ kind: 'markers', image: new Uint8Array(picture) });
});

test('a file saved by Notepad reads the same', async () => {
  expect(await read(`\ufeff${JSON.stringify(template({}), null, 2).replaceAll('\n', '\r\n')}`)).toEqual(
    await read(template({})),
  );
});

test.each([
  ['notJson', '{"pageDimensions": '],
  ['badValue', template({ pageDimensions: [800] })],
  ['oldDialect', { Dimensions: [1, 1] }],
  ['devDialect', { templateDimensions: [1, 1] }],
  ['unknownFieldType', withBlock({ fieldType: 'QTYPE_MED' })],
  ['noFieldType', withBlock({ fieldType: undefined })],
  ['unknownStep', template({ preProcessors: [{ name: 'CropOnDots' }] })],
  ['noFields', template({ fieldBlocks: {} })],
  ['badRange', withBlock({ fieldLabels: ['q5..2'] })],
  ['repeatedLabel', withBlock({ fieldLabels: ['q1..3', 'q2'] })],
  ['unknownLabel', template({ outputColumns: ['q1..4'] })],
  ['offPage', withBlock({ fieldLabels: ['q1..30'] })],
  ['tooManyBubbles', withBlock({ fieldLabels: ['q1..999999999'] })],
  [
    'missingImage',
    template({ preProcessors: [{ name: 'FeatureBasedAlignment', options: { reference: 'blank.png' } }] }),
  ],
])('refuses with %s', async (cause, json) => {
  await expect(read(json)).rejects.toMatchObject({ key: `template:${cause}` });
  expect(messages).toHaveProperty(cause);
});
