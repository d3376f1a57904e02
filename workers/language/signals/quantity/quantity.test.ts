import { describe, expect, it } from 'vitest';
import { notationOf, UNKNOWN_NOTATION } from '../../../../src/domain/quantities/notation';
import { shortAnswer } from '../../../../src/domain/questions/short-answer';
import type { Task } from '../../../../src/domain/written/task';
import { emptyBrowserStorage } from '../../../runtime/testing';
import { Adviser } from '../../advice/adviser';
import { language } from '../../read';

emptyBrowserStorage();

function taskOf(text: string, ...models: string[]): Task {
  const modelAnswers = models.map((model) => ({ text: model, points: null }));
  return {
    ...shortAnswer.task({ ...shortAnswer.initial, text, modelAnswers }, 1),
    notation: notationOf('en'),
  };
}

const read = async (task: Task, ...texts: string[]) =>
  (
    await language.read(
      task,
      texts.map((text) => ({ text })),
    )
  ).map(({ reading }) => reading);

async function faults(task: Task, answer: string): Promise<string> {
  const [{ evidence }] = await read(task, answer);
  const { compared = [], missing = [], doubt } = evidence.quantities ?? {};
  const wrong = compared
    .filter(({ difference }) => difference)
    .map(({ wrote, expected }) => `${wrote} for ${expected}`);
  return [...wrong, ...missing.map((text) => `no ${text}`), ...(doubt ? [doubt] : [])].join('; ');
}

const DENSITY = taskOf('What is the density of water?', 'The density of water is 1000 kg/m³.');
const FORCE = taskOf('A 2 kg cart accelerates at 3 m/s². Find the force.', 'F = ma = 2 kg × 3 m/s² = 6 N');
const WATER = taskOf('When does water change state?', 'It freezes at 0 °C and boils at 100 °C.');
const GRAVITY = taskOf('What is g?', 'About 9.81 m/s² downwards');
const SPIDER = taskOf('How many legs has a spider?', 'A spider has eight legs');

describe('the quantity signal', () => {
  it.each([
    [DENSITY, 'It is 1 g cm⁻³', ''],
    [DENSITY, 'It is 1 g/cm3', ''],
    [DENSITY, 'It is 997 kg/m3', ''],
    [DENSITY, 'It is 1000 kg/m3 at 250 °C', 'other-number'],
    [DENSITY, 'It is 100 kg/m³', '100 kg/m³ for 1000 kg/m³'],
    [DENSITY, 'It is 1000 g/m³', '1000 g/m³ for 1000 kg/m³'],
    [DENSITY, 'It is 1000 kg', '1000 kg for 1000 kg/m³'],
    [DENSITY, 'It is 1000', '1000 for 1000 kg/m³'],
    [DENSITY, '1000 kg/m³ or 100 kg/m³', 'other-number'],
    [DENSITY, 'It is not 1000 kg/m³', 'no 1000 kg/m³'],
    [DENSITY, 'Its mass over its volume', 'no 1000 kg/m³'],
    [FORCE, 'six newtons', ''],
    [FORCE, '2 x 3 = 6 N', ''],
    [FORCE, 'The 2000 g cart needs 6 N', ''],
    [FORCE, 'The 20 kg cart needs 6 N', 'other-number'],
    [FORCE, 'F = 2 kg × 3 m/s² = 5 N', '5 N for 6 N'],
    [FORCE, 'It is 2 kg and goes at 3 m/s²', 'no 6 N'],
    [WATER, 'It boils at 373 K and freezes at 32 °F', ''],
    [WATER, 'It freezes at 10 °C and boils at 100 °C', '10 °C for 0 °C'],
    [WATER, 'It boils at 0 °C and freezes at 100 °C', '0 °C for 100 °C; 100 °C for 0 °C'],
    [GRAVITY, '9.8 N/kg', ''],
    [GRAVITY, '10 m/s2', ''],
    [GRAVITY, '8.9 m/s2', '8.9 m/s2 for 9.81 m/s²'],
    [SPIDER, 'Each one has 8', ''],
    [SPIDER, 'It has six legs', 'six for eight'],
    [taskOf('When did the war end?', 'It ended in 1945'), 'It ended in 1946', '1946 for 1945'],
    [taskOf('Write 2 km in metres.', '2000 m'), '2 km', 'no 2000 m'],
    [taskOf('Which is heavier, 2 kg or 500 g?', '2 kg is heavier'), '500 g is heavier', 'other-number'],
    [taskOf('Hydrogen to oxygen?', 'The ratio is 2:1'), 'It is 1:2', 'other-number'],
    [taskOf('How long is a term?', 'six (6) years'), '4 years', '4 years for (6) years'],
    [taskOf('How much warmer?', 'It rose by 15 °C'), 'It went up by 15 K', ''],
    [taskOf('What can we hear?', 'From 20 Hz to 20 kHz'), '20-20000 Hz', ''],
    [
      taskOf('What can we hear?', 'From 20 Hz to 20 kHz'),
      '20 Hz to 2 kHz',
      '20 Hz to 2 kHz for 20 Hz to 20 kHz',
    ],
    [taskOf('Where is the gap?', 'At terminal 4'), 'At terminal 5', 'other-number'],
    [taskOf('Body temperature?', '37 °C', 'From 36 to 38 °C'), '36.5 °C', ''],
    [{ ...DENSITY, notation: UNKNOWN_NOTATION }, '1.000 kg/m³', 'separator'],
  ])('case %#', async (task, answer, expected) => {
    expect(await faults(task, answer)).toBe(expected);
  });

  it.each([
    ['It is the third planet', 'It is the 3rd planet', 'It is the fourth planet'],
    ['It was on 15/08/1947', 'On 15/08/1947', 'It was on 15/08/1950'],
    ['It arrives at 3:45 pm', 'At 3:45pm', 'It arrives at 4:45 pm'],
    ['It forms Mg2+ ions', 'Mg²⁺ forms', 'It forms Mg3+ ions'],
    ['Glucose is C6H12O6', 'C₆H₁₂O₆', 'Glucose is C6H10O6'],
    ['It was Henry VIII', 'King Henry VIII', 'It was Henry VII'],
    ['The current is doubled', 'It is twice as big', 'The current is halved'],
    ['The line is y = 2x + 3', 'y=2x+3', 'The line is y = 3x + 2'],
    ['The ratio is 3:1', 'It is 3 to 1', 'The ratio is 1:1'],
    ['It has 6 protons and 8 neutrons', '8 neutrons, 6 protons', 'It has 6 protons and 6 neutrons'],
    ['It has 46 chromosomes', 'There are 46', 'It has 46 pairs of chromosomes'],
    ['The point is (2, 5)', 'At (2, 5)', 'The point is (5, 2)'],
    ['It is four times as large', '4 times as large', 'It is twice as large'],
    ['It ended in 1945', 'In 1945', 'It ended after 1945'],
    ['It began in 753 BC', 'In 753 BC', 'It began in 753 AD'],
  ])('doubts another number in “%s”', async (model, right, wrong) => {
    const task = taskOf('What do you know?', model);
    expect(await faults(task, right)).toBe('');
    expect(await faults(task, wrong)).not.toBe('');
  });

  it('keeps the sure full mark for an equivalent unit, and takes it from a wrong quantity', async () => {
    const task = taskOf('What was the dose?', 'The dose was 5 mg.');
    const readings = await read(
      task,
      ...['5 mg', '0.005 g', '5 Mg', '50 mg'].map((dose) => `The dose was ${dose}.`),
    );
    const { suggestions } = new Adviser(task, readings).advise([{ answer: 0, points: 1 }]);
    expect(suggestions.map(({ mark, sure }) => sure && mark === 1)).toEqual([true, true, false, false]);
  });

  it('marks keywords in the pupil’s own text, though others read it restated', async () => {
    const text = 'one gram per cubic centimetre is the density';
    const [{ evidence }] = await read(taskOf('Tell me about water.', 'Its density is 1000 kg/m³'), text);
    const spans = evidence.keywords?.find((keyword) => keyword.text === 'density')?.spans;
    expect(spans?.map(({ start, end }) => text.slice(start, end))).toEqual(['density']);
  });
});
