import { Driver } from '../drive/driver';
import { type BenchOptions, table } from '../report';
import { greyOf, samplesOf } from './sets';
import { type BoxTrial, hardPhotos, runSheets } from './sheets';

const KINDS = ['Empty', 'One character', 'A number or a word', 'A real line'] as const;
type Kind = (typeof KINDS)[number];
const CHARACTERS = [...'1170234569acexilA'];
const SHORT = ['-3.5', '0.25 m', '11', 'no', 'ice', '9.8 m/s', '1/2'];
const STATES = ['empty', 'written', 'unclear'] as const;

/** Three in four boxes are written in, until `count` are. */
export function boxTrials(driver: Driver, seed: number, count: number): Promise<BoxTrial<Kind>[]> {
  const lines = samplesOf('iam-train');
  let written = 0;
  return runSheets<Kind>(driver, {
    name: 'empty',
    seed,
    boxes: [1, 1, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 1, 1, 1],
    conditions: hardPhotos,
    reads: false,
    async write(_, random) {
      if (written === count) return undefined;
      if (random.chance(1 / 4)) return { truth: 'Empty' };
      written++;
      const truth = random.pick(KINDS.slice(1));
      if (truth === 'A real line') return { truth, answer: [await greyOf(random.pick(lines).path)] };
      return { truth, answer: random.pick(truth === 'One character' ? CHARACTERS : SHORT) };
    },
  });
}

export async function emptyBoxes({ seed, count = 2100, verbose }: BenchOptions): Promise<string> {
  const trials = await Driver.during((driver) => boxTrials(driver, seed, count));
  const rows = KINDS.map((kind) => {
    const states = trials.filter(({ truth }) => truth === kind).map(({ found }) => found?.state);
    return [
      kind,
      states.length,
      ...[...STATES, undefined].map((state) => states.filter((other) => other === state).length),
    ];
  });
  const slips = trials.filter(
    ({ truth, found }) => verbose && found && found.state !== (truth === 'Empty' ? 'empty' : 'written'),
  );
  return [
    table(
      ['The box holds', 'Boxes', 'Called empty', 'Called written', 'Needs a look', 'Photo refused'],
      rows,
    ),
    ...slips.map(
      ({ photo, name, truth, found, conditions }) =>
        `${photo} ${name}: ${truth}, ${JSON.stringify(found)}; ${conditions.join(', ')}`,
    ),
  ].join('\n');
}
