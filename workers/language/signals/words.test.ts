import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import synonyms from '../../../scripts/packs/synonyms';
import type { Span } from '../../../src/domain/written/suggestion';
import type { Task } from '../../../src/domain/written/task';
import { exampleTask } from '../example-task';
import { wordsOf } from '../text/words';
import { keywordsSignal } from './keywords';
import { extractKeywords } from './keywords/extract';
import { lexicalSignal } from './lexical';
import { jaccard, levenshtein, profileOf } from './lexical/measures';
import type { Signal } from './signal';
import { summarise, summarySignal } from './summary';

const QUESTION = 'How does a green plant make its food?';
const MODEL = 'A green plant uses sunlight to turn carbon dioxide and water into glucose.';
const PLANTS = exampleTask(QUESTION, [MODEL]);
const CHATTER = 'My uncle keeps goats behind the market and sells them on Fridays. ';
const keywords = keywordsSignal(synonyms);

async function read(signal: Signal, task: Task, answer: string) {
  const reader = await signal(task);
  if (!reader) throw new Error('The signal has nothing to say');
  return reader(answer);
}

const quoted = (text: string, spans: Span[] = []) => spans.map(({ start, end }) => text.slice(start, end));

describe('keywords', () => {
  test.each(['tf-idf', 'counts', 'nouns', 'rake', 'yake'])(
    '%s prefers what the question does not give away',
    async (source) => {
      const score = async (answer: string) =>
        (await read(keywords, exampleTask(QUESTION, [MODEL], { methods: { keywordCount: 3 } }), answer))
          .features[`keywords.${source}`];
      expect(await score(MODEL)).toBe(1);
      expect(await score('a green plant')).toBeLessThan(0.5);
    },
  );

  test('RAKE finds phrases, and nouns leave out verbs', () => {
    const text = 'The red blood cells carry it to the muscles, and they quickly absorb the oxygen.';
    expect(extractKeywords(text, 'rake', 1, () => 1)).toEqual(['red blood cells']);
    expect(extractKeywords(text, 'nouns', 9, () => 1)).toEqual(['blood', 'cells', 'muscles', 'oxygen']);
  });

  test("the teacher's own are shown, and matched through misspellings", async () => {
    const answer = 'It takes in carbon dioxyde and makes glucoes';
    const task = { ...PLANTS, keywords: ['carbon dioxide', 'glucose', 'water', 'carbon monoxide'] };
    const { evidence } = await read(keywords, task, answer);
    expect(evidence?.keywords?.map(({ found, spans }) => [found, ...quoted(answer, spans)])).toEqual([
      [true, 'carbon dioxyde'],
      [true, 'glucoes'],
      [false],
      [false],
    ]);
  });

  test('synonyms are loaded and matched only when asked for', async () => {
    const load = vi.fn(synonyms);
    const score = async (on: boolean, answer: string) => {
      const task = exampleTask('', [], { keywords: ['big', 'fast'], methods: { synonyms: on } });
      return (await read(keywordsSignal(load), task, answer)).features['keywords.own'];
    };
    expect(await score(false, 'large and rapid')).toBe(0);
    expect(load).not.toHaveBeenCalled();
    expect(await score(true, 'large and rapid')).toBe(1);
    expect(await score(true, 'small and slow')).toBe(0);
  });

  test.each([
    ['the water evaporates', 'Water evaperated in the sun', true],
    ['the water evaporates', 'the water does not evaporate', false],
    ['the water evaporates', 'no water evaporates', false],
    ['the water evaporates', 'it does not freeze, the water evaporates', true],
    ['the water evaporates', 'No the water evaporates', true],
    ['no light enters', 'light cannot enter', true],
    ['no light enters', 'light enters', false],
    ['the bulb does not light', 'the bulb lights', false],
    ['the bulb does not light', 'the bulb wont light', true],
    ['water boils at 100 degrees', 'water boils at 90 degrees', false],
    ['the cell is hypotonic', 'the cell is hypertonic', false],
  ])('the idea "%s" in "%s": %s', async (idea, answer, found) => {
    const task = exampleTask('What happens?', [], { points: 2, keyIdeas: [{ text: idea, points: 1 }] });
    const { features, evidence } = await read(keywords, task, answer);
    expect([evidence?.ideas?.[0].found, features['ideas.words']]).toEqual([found, found ? 0.5 : 0]);
    expect(evidence?.ideas?.[0].spans).not.toEqual([]);
  });
});

describe('lexical', () => {
  test('the measures', () => {
    const profile = (text: string) => profileOf(wordsOf(text));
    expect(levenshtein(profile('kitten'), profile('sitting'))).toBeCloseTo(4 / 7);
    expect(jaccard(profile('the cats and dogs'), profile('a cat or a hen'))).toBeCloseTo(1 / 3);
  });

  test('compares with the model answer that fits, and not with one worth part marks', async () => {
    const task = exampleTask('Why?', ['It is heavier.', 'It has more mass.']);
    task.modelAnswers.push({ text: 'It is big', points: 0.5 });
    const { features } = await read(lexicalSignal, task, 'it has more mass');
    for (const name of ['levenshtein', 'jaccard', 'tf-idf', 'recall', 'bigrams', 'negation'])
      expect(features[`lexical.${name}`]).toBeCloseTo(1);
    expect((await read(lexicalSignal, task, 'It is big')).features['lexical.jaccard']).toBe(0);
    expect((await read(lexicalSignal, task, "it isn't heavier")).features['lexical.negation']).toBe(0);
  });

  test('needs no model answer to count words', async () => {
    const { features } = await read(
      lexicalSignal,
      exampleTask(QUESTION, []),
      'The plant needs food and light',
    );
    expect(features).toEqual({ 'lexical.words': 4 / 14, 'lexical.fresh': 0.5 });
  });
});

describe.each(['cosine', 'bm25', 'bm25l'] as const)('a summary by %s', (method) => {
  const point = 'Sunlight turns water and carbon dioxide into glucose.';
  const long = `${CHATTER.repeat(400)}${point} ${CHATTER.repeat(400)}`;

  test('keeps the sentence that matters, and a short answer whole', () => {
    expect(summarise(long, MODEL, method, 15)).toBe(point);
    expect(summarise(` ${point}`, 'goats', method, 15)).toBe(` ${point}`);
  });

  test('fits an answer with no full stops', () => {
    const summary = summarise(long.replaceAll('.', ''), MODEL, method, 40);
    expect(summary).toContain('carbon dioxide');
    expect(wordsOf(summary).length).toBeLessThanOrEqual(40);
  });

  test('brings a long answer closer to the model answer', async () => {
    const whole = (await read(lexicalSignal, PLANTS, long)).features['lexical.tf-idf'];
    expect((await read(summarySignal, PLANTS, long)).features[`summary.${method}.tf-idf`]).toBeGreaterThan(
      3 * whole,
    );
  });
});

test('any question gives every answer the same features, from 0 to 1, whatever was read before', async () => {
  const word = fc.oneof(
    fc.constantFrom(...MODEL.split(' '), 'not', '-', '12'),
    fc.string({ unit: 'grapheme' }),
  );
  const text = fc.array(word, { maxLength: 50 }).map((words) => words.join(' '));
  const texts = fc.array(
    text.filter((one) => one.trim() !== ''),
    { maxLength: 2 },
  );
  await fc.assert(
    fc.asyncProperty(text, texts, texts, text, text, async (question, models, own, answer, other) => {
      const task = exampleTask(question, models, {
        keywords: own,
        keyIdeas: own.map((idea) => ({ text: idea, points: 1 })),
      });
      for (const signal of [keywords, lexicalSignal, summarySignal]) {
        const reader = await signal(task);
        if (!reader) continue;
        const first = await reader(answer);
        expect(Object.keys((await reader(other)).features)).toEqual(Object.keys(first.features));
        expect(await reader(answer)).toEqual(first);
        expect(Object.values(first.features).filter((value) => !(value >= 0 && value <= 1))).toEqual([]);
      }
    }),
    { seed: 1 },
  );
});
