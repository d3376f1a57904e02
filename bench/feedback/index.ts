// How many generated comments pass the check, how long they take, and how a fixed fifty were rated.
import { join } from 'node:path';
import crc from 'crc-32';
import * as v from 'valibot';
import { ROOT } from '../../scripts/build';
import { SECTIONS, type Section } from '../../src/domain/written/essay-comments';
import type { CommentRequest, Written } from '../../src/domain/written/generated';
import { exampleTask } from '../../workers/language/example-task';
import { distinct, tally } from '../../workers/language/text/counts';
import type { Driver } from '../drive/driver';
import { readJsonLines } from '../drive/json-lines';
import { withPacks } from '../drive/marking';
import { type Corpus, publicEssays } from '../essays/sets';
import { type BenchOptions, percent, table } from '../report';
import { NEW_QUESTIONS, publicRows } from '../short-answers/sets';

const CORPORA: Corpus[] = ['asap2', 'persuade2', 'asap-aes', 'ellipse'];
const ANSWERS_A_SET = 25;
const ESSAYS_FOR_AN_ANSWER = 0.4;
const RATED_A_SET = 5;

/** Model-labelled. `comment` is the CRC of the rated text, so that a rating never stands for another. */
const RATING = v.object({ id: v.string(), comment: v.number(), true: v.boolean(), useful: v.boolean() });

interface Asked {
  id: string;
  section?: Section;
  request: CommentRequest;
}

type Outcome = Asked & { written: Written };
type Shown = Asked & { text: string };

function answersOf(file: string, count: number, seed: number): Asked[] {
  const rows = publicRows(file).sort((a, b) => crc.str(`${a.id}`) - crc.str(`${b.id}`));
  return rows
    .slice(seed * count, (seed + 1) * count)
    .map(({ id, question, references, answer, score, max_score }) => {
      const task = exampleTask(question, references.map(String), { points: max_score });
      return { id: `${id}`, request: { task, text: answer, points: score } };
    });
}

async function essaysOf(driver: Driver, corpus: Corpus, count: number, seed: number): Promise<Asked[]> {
  const asked: Asked[] = [];
  for (const row of publicEssays(corpus, 'test').slice(seed * count, (seed + 1) * count)) {
    // ELLIPSE gives only its prompts' titles.
    const task = exampleTask(row.prompt || row.prompt_id.replaceAll('-', ' '), []);
    const scale = { min: row.min_score, max: row.max_score, step: 0.5 };
    const parts = await driver.call('essayRequests', [], { task, text: row.essay, mark: row.score, scale });
    asked.push(...parts.map((part) => ({ id: `${row.id}`, ...part })));
  }
  return asked;
}

const shownOf = (outcomes: Outcome[]): Shown[] =>
  outcomes.flatMap(({ written, ...asked }) => ('text' in written ? { ...asked, ...written } : []));

/** The first texts that have a comment. Essays give one each, the sections taking turns. */
function toRate(shown: Shown[]): Shown[] {
  return distinct(shown, ({ id }) => id)
    .slice(0, RATED_A_SET)
    .map(
      (first, at) =>
        shown.find(({ id, section }) => id === first.id && section === SECTIONS[at % 3]) ?? first,
    );
}

function describe({ id, request, text }: Shown): string {
  const { task } = request;
  const about =
    'kind' in request
      ? [request.kind, task.text, request.text]
      : [`${request.points} of ${task.points}`, task.text, task.modelAnswers[0].text, request.text];
  return [`${id} (${crc.str(text)})`, ...about, `→ ${text}`].join('\n');
}

export function commentBenchmark({ count = ANSWERS_A_SET, seed, verbose }: BenchOptions): Promise<string> {
  const ratings = readJsonLines(join(ROOT, 'bench/feedback/ratings.jsonl'), RATING);
  return withPacks(
    async (driver) => {
      const answers = Object.values(NEW_QUESTIONS).map((file) => answersOf(file, count, seed));
      const essays: Asked[][] = [];
      for (const corpus of CORPORA)
        essays.push(await essaysOf(driver, corpus, Math.ceil(count * ESSAYS_FOR_AN_ANSWER), seed));
      const write = (asked: Asked[]) =>
        driver.call(
          'comments',
          [],
          asked.map(({ request }) => request),
        );
      const loading = await write(answers[0].slice(0, 2));

      const [rows, notes]: [(string | number)[][], string[]] = [[], []];
      for (const [title, sets] of Object.entries({ 'Short answers': answers, Essays: essays })) {
        const { written, ms } = await write(sets.flat());
        const outcomes = sets.flat().map((asked, at) => ({ ...asked, written: written[at] }));
        const shown = shownOf(outcomes);
        const faults = tally(written, (each) => ('fault' in each ? each.fault : 'passed'));
        const generated = written.length - (faults.get('nothing-to-add') ?? 0);
        const texts = distinct(outcomes, ({ id }) => id).length;
        const sample = sets.flatMap((set) =>
          toRate(shown.filter(({ request }) => set.some((each) => each.request === request))),
        );
        const rated = sample.flatMap(
          ({ id, text }) => ratings.find((each) => each.id === id && each.comment === crc.str(text)) ?? [],
        );
        const ratedAs = (quality: 'true' | 'useful') =>
          `${rated.filter((each) => each[quality]).length} of ${rated.length}`;
        const seconds = [generated, texts].map((items) => (ms / 1000 / items).toFixed(2));
        rows.push([
          title,
          texts,
          generated,
          percent(shown.length / generated),
          ratedAs('true'),
          ratedAs('useful'),
          ...seconds,
        ]);
        const sections = tally(
          distinct(shown, ({ id, section }) => id + section),
          ({ section }) => `with one on ${section ?? 'it'}`,
        );
        notes.push(`${title}: ${[...faults, ...sections].map((entry) => entry.join(' ')).join(', ')}.`);
        if (verbose) notes.push(...sample.map(describe));
      }
      const header = [
        '',
        'Texts',
        'Generated',
        'Passed the check',
        'True',
        'Useful',
        'Seconds a comment',
        'Seconds a text',
      ];
      return [
        table(header, rows),
        `The first two comments, with loading: ${(loading.ms / 1000).toFixed(1)} s.`,
        ...notes,
      ].join('\n\n');
    },
    ['feedback', 'essays'],
  );
}
