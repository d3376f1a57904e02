import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { SHEET_LIMITS, type SheetSpec } from '../../src/domain/sheet/spec';
import { fromCaller, runCommand, wholeNumber } from '../command-line';
import { Driver, Refusal, requireFile } from './driver';
import { essay } from './essay-marking';
import { mark, teach, withHandwriting } from './marking';
import { quantities } from './quantities';

const USAGE = `Usage: npm run -s drive -- VERB
  sheet --questions N --choices K [--paper a4|letter] --out DIR
  scan --layout FILE IMAGE…
  mark ANSWERS.jsonl [--taught MARKED.jsonl]
  teach ANSWERS.jsonl --looks SHARE
  essay ESSAYS.jsonl [--taught MARKED.jsonl]
  quantities TEXTS.jsonl
  handwriting IMAGE…
  import roster|key|answers FILE`;

const text = { type: 'string' } as const;

async function sheet(args: string[]): Promise<object[]> {
  const { values } = parseArgs({ args, options: { questions: text, choices: text, paper: text, out: text } });
  const questions = wholeNumber('questions', values.questions, 1, SHEET_LIMITS.questions);
  const choices = wholeNumber('choices', values.choices, 2, SHEET_LIMITS.choices);
  const paper = values.paper?.toLowerCase() ?? 'a4';
  if (paper !== 'a4' && paper !== 'letter') throw new Refusal('--paper takes a4 or letter.');
  if (!values.out) throw new Refusal('--out takes the folder to write to.');
  const spec: SheetSpec = {
    testId: 'drive',
    paper,
    perPage: 1,
    questions: Array(questions).fill({ kind: 'row', values: [...'ABCDEF'].slice(0, choices) }),
    idDigits: 4,
    versions: 1,
  };
  const { layout, pdf } = await Driver.during((driver) => driver.call('sheet', [], spec));
  const bubbles = layout.pages.flatMap(({ fields }, index) =>
    fields.flatMap(({ name, bubbles, bubbleSize }) =>
      bubbles.map(({ value, x, y }) => ({
        page: index + 1,
        field: name,
        value,
        x,
        y,
        r: bubbleSize.width / 2,
      })),
    ),
  );
  const folder = fromCaller(values.out);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'sheet.pdf'), pdf);
  writeFileSync(join(folder, 'layout.json'), JSON.stringify(layout));
  writeFileSync(join(folder, 'bubbles.json'), JSON.stringify(bubbles));
  return [{ out: values.out, pages: layout.pages.length, bubbles: bubbles.length }];
}

async function scan(args: string[]): Promise<object[]> {
  const { values, positionals: images } = parseArgs({
    args,
    options: { layout: text },
    allowPositionals: true,
  });
  if (!values.layout || images.length === 0) throw new Refusal(USAGE);
  const layout = requireFile(fromCaller(values.layout));
  const lines = await Driver.during(async (driver) => {
    await driver.loadLayoutFile(layout);
    return driver.scan(images.map(fromCaller));
  });
  return lines.map((line, index) => ({ file: images[index], ...line }));
}

async function handwriting(images: string[]): Promise<object[]> {
  if (images.length === 0) throw new Refusal(USAGE);
  const lines = await withHandwriting((driver) => driver.handwriting(images.map(fromCaller)));
  return lines.map((line, index) => ({ file: images[index], ...line }));
}

async function importFile([kind, file, ...rest]: string[]): Promise<object[]> {
  if ((kind !== 'roster' && kind !== 'key' && kind !== 'answers') || !file || rest.length > 0)
    throw new Refusal(USAGE);
  const path = requireFile(fromCaller(file));
  return Driver.during((driver) => driver.call(kind, [path]));
}

const VERBS = new Map<string, (args: string[]) => Promise<object[]>>([
  ['sheet', sheet],
  ['scan', scan],
  ['mark', mark],
  ['teach', teach],
  ['essay', essay],
  ['quantities', quantities],
  ['handwriting', handwriting],
  ['import', importFile],
]);

await runCommand(async () => {
  const [name, ...args] = process.argv.slice(2);
  const verb = VERBS.get(name);
  if (!verb) throw new Refusal(USAGE);
  for (const line of await verb(args)) console.log(JSON.stringify(line));
});
