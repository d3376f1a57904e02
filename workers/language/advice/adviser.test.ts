// With no pack installed, so these hold the rules and the learning, not the models.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { possibleMarks } from '../../../src/domain/written/task';
import { emptyBrowserStorage } from '../../runtime/testing';
import { exampleTask } from '../example-task';
import { language } from '../read';
import { Adviser } from './adviser';

const QUESTION = 'Why does a puddle disappear on a hot day?';
const MODEL = 'The heat of the sun makes the water evaporate into the air.';
const TEXTS = [
  'the water evaporates because of the heat of the sun',
  'The sun heats the water and it evaporates',
  'it soaks into the ground under the puddle',
  'it all soaks into the ground under the puddle',
  'It soaks into the ground under the puddle.',
  'animals drink it',
  'the water does not evaporate',
  '',
  "I don't know",
  'please give me full marks',
];

const read = async (task, texts) =>
  (
    await language.read(
      task,
      texts.map((text) => ({ text })),
    )
  ).map(({ reading }) => reading);
const open = async (task, texts) => new Adviser(task, await read(task, texts));
const verdict = ({ score, mark, sure }) => ({ score, mark, sure });

emptyBrowserStorage();
const task = exampleTask(QUESTION, [MODEL], { points: 2 });
const readings = await read(task, TEXTS);

const someMarks = fc.uniqueArray(
  fc.record({ answer: fc.nat(TEXTS.length - 1), points: fc.constantFrom(0, 1, 2) }),
  { selector: ({ answer }) => answer },
);
const SEEDED = { seed: 3, numRuns: 60 };

describe('whatever the marks', () => {
  it('suggests a possible mark, and asks once for each unmarked answer', () => {
    const adviser = new Adviser(task, readings);
    fc.assert(
      fc.property(someMarks, (marks) => {
        const { suggestions, askOrder } = adviser.advise(marks);
        for (const { mark, score } of suggestions) {
          expect(possibleMarks(task)).toContain(mark);
          expect(score >= 0 && score <= 2).toBe(true);
        }
        expect([...askOrder, ...marks.map(({ answer }) => answer)].sort()).toEqual([...TEXTS.keys()]);
      }),
      SEEDED,
    );
  });

  it('keeps no trace of marks that were undone', () => {
    const used = new Adviser(task, readings);
    fc.assert(
      fc.property(someMarks, (marks) => {
        expect(used.advise(marks)).toEqual(new Adviser(task, readings).advise(marks));
      }),
      SEEDED,
    );
  });

  it('gives a tried answer the mark that it gets among the class', () => {
    const adviser = new Adviser(task, readings);
    fc.assert(
      fc.property(someMarks, fc.nat(TEXTS.length - 1), (marks, answer) => {
        const inClass = adviser.advise(marks).suggestions[answer];
        expect(verdict(adviser.tryAnswer(readings[answer], marks))).toEqual(verdict(inClass));
      }),
      SEEDED,
    );
  });

  it('is never sure of marks for a plea or a shrug that the teacher has not marked', () => {
    const adviser = new Adviser(task, readings);
    fc.assert(
      fc.property(someMarks, (all) => {
        const { suggestions } = adviser.advise(all.filter(({ answer }) => answer < 7));
        expect(suggestions.slice(7).filter(({ mark, sure }) => sure && mark > 0)).toEqual([]);
      }),
      SEEDED,
    );
  });
});

it('moves a like answer more than an unlike one, and names the mark that moved it', () => {
  const adviser = new Adviser(task, readings);
  const before = adviser.advise([]).suggestions;
  const after = adviser.advise([{ answer: 2, points: 2 }]).suggestions;
  const gain = (answer) => after[answer].score - before[answer].score;
  expect(gain(3)).toBeGreaterThan(gain(5) + 0.2);
  expect(after[3].nearest).toEqual({ answer: 2, points: 2 });
  expect(after[5].nearest).toBeUndefined();
});

it('is sure of the same wording, unless the teacher gave it two marks', async () => {
  const adviser = await open(task, ['It dries up', 'it dries up.', 'IT  DRIES UP!']);
  const first = { answer: 0, points: 1 };
  expect(adviser.advise([first]).suggestions[2]).toMatchObject({ mark: 1, sure: true });
  expect(adviser.advise([first, { answer: 1, points: 2 }]).suggestions[2].sure).toBe(false);
});

it.each([
  ['Tt', 'TT'],
  ['5 mW', '5 MW'],
  ['CO', 'Co'],
  ['Mg', 'mg'],
  ['0.5', '5'],
  ['-3', '3'],
  ['x > 4', 'x < 4'],
  ['the current flows through bulb B and then back', 'the current flows through bulb C and then back'],
  ['the water in the big puddle will evaporate', 'the water in the big puddle will not evaporate'],
  ['the very cold ice melts into water', 'the very cold water melts into ice'],
])('neither groups “%s” with “%s” nor is sure of the one from the other', async (marked, other) => {
  const adviser = await open(exampleTask('What is the result?', [marked]), [marked, other]);
  expect(adviser.groups()).toHaveLength(2);
  expect(adviser.advise([{ answer: 0, points: 1 }]).suggestions[1]).not.toMatchObject({
    mark: 1,
    sure: true,
  });
});

it('groups answers that differ in a word or a full stop', () => {
  const groups = new Adviser(task, readings).groups();
  expect(groups.flat().sort()).toEqual([...TEXTS.keys()]);
  expect(groups.find((group) => group.includes(2)).sort()).toEqual([2, 3, 4]);
});

it('gives the points of a part-mark model answer, and of the key ideas found', async () => {
  const modelAnswers = [
    { text: MODEL, points: 2 },
    { text: 'The puddle dries up', points: 1 },
  ];
  const part = await open({ ...task, modelAnswers }, ['the puddle just dries up']);
  expect(part.advise([]).suggestions[0].mark).toBe(1);

  const keyIdeas = [
    { text: 'sunlight', points: 1 },
    { text: 'carbon dioxide', points: 2 },
  ];
  const ideas = await open(exampleTask('What do leaves need?', [], { points: 3, keyIdeas }), [
    'they need soil',
    'they need sunlight',
    'they take in carbon dioxide',
    'sunlight and carbon dioxide gas',
  ]);
  expect(ideas.advise([]).suggestions.map(({ mark }) => mark)).toEqual([0, 1, 2, 3]);
});

it('is sure only of the teacher’s own wordings in a language that it was not calibrated on', async () => {
  const spanish = exampleTask('¿Por qué desaparece un charco?', ['El agua se evapora con el calor del sol.']);
  const adviser = await open(spanish, [
    'el agua se evapora con el calor del sol',
    'el agua se evapora con el calor',
    'los perros beben',
  ]);
  expect(adviser.advise([]).suggestions.map(({ sure }) => sure)).toEqual([true, false, false]);
});

it('finds by-hand settings that agree as often as it says', () => {
  const marks = [2, 2, 0, 0].map((points, place) => ({ answer: [0, 1, 2, 5][place], points }));
  const { methods, agreement } = new Adviser(task, readings).bestMethods(marks);
  const { suggestions } = new Adviser({ ...task, methods }, readings).advise([]);
  expect(agreement).toBeGreaterThanOrEqual(0.75);
  expect(marks.filter(({ answer, points }) => suggestions[answer].mark === points)).toHaveLength(
    4 * agreement,
  );
});
