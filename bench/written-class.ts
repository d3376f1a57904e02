import type { Page } from '@playwright/test';
import { newQuestion } from '../src/domain/questions/question';
import { shortAnswer } from '../src/domain/questions/short-answer';
import { nextStamp, type Stamp } from '../src/domain/record';
import { newTest } from '../src/domain/test';
import { newAnswer } from '../src/domain/written/answer';
import { markingPath } from '../src/ui/paths';
import { Random } from './simulator/random';

const QUESTION = {
  ...shortAnswer.initial,
  text: 'Why does a puddle dry up on a sunny day?',
  modelAnswers: [{ text: 'The sun heats the water, so it evaporates into the air as vapour.', points: null }],
  keyIdeas: [
    { text: 'The sun heats the water', points: 1 },
    { text: 'The water evaporates', points: 1 },
  ],
};

/** Model-written. The first two of the causes and of the effects each earn a point. */
const PHRASES = {
  openings: [
    '',
    'Because',
    'I think',
    'It dries since',
    'My answer is that',
    'We learned that',
    'At noon',
    'Slowly',
  ],
  causes: [
    'the sun heats the water',
    'sunlight warms it',
    'the wind blows',
    'cows drink there',
    'the soil is sandy',
    'the rain stops',
  ],
  links: ['and', 'so', 'and then', 'and after some hours', 'and little by little'],
  effects: [
    'it evaporates',
    'it turns into vapour',
    'it sinks into the ground',
    'it flows to the river',
    'it is gone',
    'it freezes',
  ],
  endings: [
    '',
    'on the road',
    'near our school',
    'in the dry season',
    'like wet clothes',
    'before evening',
    'every time',
    'in the field',
  ],
};

/** Stores a test of one written question in the open app's database. Nearly all of its answers differ. */
export async function storeWrittenClass(
  page: Page,
  count: number,
  seed: number,
): Promise<{ path: string; pointsOf(text: string): number }> {
  const random = new Random(seed);
  let stamp: Stamp | undefined;
  const stored = (draft: object): object => {
    stamp = nextStamp(stamp, 0, 'bench');
    return { ...draft, created: stamp, changed: {}, deleted: false };
  };
  const test = newTest(`${count} answers`, null, 'a4');
  const question = newQuestion(test.id, 1, QUESTION);
  question.markings.A.points = 2;
  const answers = Array.from({ length: count }, (_, index) => {
    const writer = { name: `Pupil ${index + 1}`, number: String(index + 1) };
    const text = Object.values(PHRASES)
      .map((choices) => random.pick(choices))
      .join(' ')
      .trim();
    return newAnswer({ testId: test.id, questionId: question.id, writer }, text);
  });

  await page.evaluate(
    (tables) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('chalkmark');
        opening.onsuccess = () => {
          const writing = opening.result.transaction(Object.keys(tables), 'readwrite');
          for (const [name, rows] of Object.entries(tables))
            for (const row of rows) writing.objectStore(name).add(row);
          writing.oncomplete = () => resolve(opening.result.close());
          writing.onabort = () => reject(writing.error);
        };
      }),
    { tests: [stored(test)], questions: [stored(question)], answers: answers.map(stored) },
  );
  return {
    path: markingPath(test.id, question.id),
    pointsOf: (text) =>
      [PHRASES.causes, PHRASES.effects].filter((phrases) =>
        phrases.slice(0, 2).some((phrase) => text.includes(phrase)),
      ).length,
  };
}
