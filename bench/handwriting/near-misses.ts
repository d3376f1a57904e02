// Whether the recogniser's knowledge of English turns a wrong answer into the right one. The lists are model-written.
import { withHandwriting } from '../drive/marking';
import { type BenchOptions, table } from '../report';
import { attemptOf, goodPhotos, runSheets } from './sheets';

/** What the pupil wrote, then the key. */
const PAIRS = {
  'A misspelling':
    'photosinthesis/photosynthesis evaperation/evaporation oxigen/oxygen nucleas/nucleus gravety/gravity ' +
    'frictoin/friction condensasion/condensation magnit/magnet skeliton/skeleton parlament/parliament ' +
    'recieve/receive seperate/separate becuase/because Febuary/February Egipt/Egypt triangel/triangle ' +
    'molicule/molecule temperture/temperature goverment/government vertabrate/vertebrate',
  'Another word':
    'meiosis/mitosis nitrite/nitrate sulfite/sulfate alkene/alkane ethane/ethene neutron/neuron ' +
    'fission/fusion ileum/ilium dessert/desert effect/affect Austria/Australia Iran/Iraq ' +
    'longitude/latitude stalagmite/stalactite hypotonic/hypertonic anion/onion glycogen/glucagon ' +
    'wether/weather concave/convex mass/moss',
  'Another number':
    '6.8/9.8 9.3/9.8 98/9.8 3.41/3.14 3.15/3.14 31.4/3.14 1946/1945 1967/1066 1429/1492 1779/1776 ' +
    '356/365 368/360 160/180 106/100 278/273 0.6/0.5 0.05/0.5 -40/40 21/27 1600/1000',
};

const plain = (text: string): string => text.toLowerCase().replace(/\s|\.$/g, '');

export function nearMisses({ seed, verbose }: BenchOptions): Promise<string> {
  const left = Object.entries(PAIRS).flatMap(([kind, pairs]) =>
    pairs.split(' ').map((pair) => ({ kind, written: pair.split('/')[0], key: pair.split('/')[1] })),
  );
  return withHandwriting(async (driver) => {
    const trials = await runSheets(driver, {
      name: 'near-misses',
      seed,
      boxes: Array(10).fill(1),
      conditions: goodPhotos,
      reads: true,
      async write() {
        const truth = left.shift();
        return truth && { answer: truth.written, truth };
      },
    });
    const attempts = trials.map(attemptOf);
    if (verbose) for (const attempt of attempts) console.error(JSON.stringify(attempt));
    const rows = Object.keys(PAIRS).map((kind) => {
      const own = attempts.filter(({ truth }) => truth.kind === kind);
      const counts = [own, own.filter(({ sure }) => sure)].flatMap((some) => [
        some.length,
        some.filter(({ truth, text }) => plain(text) === plain(truth.written)).length,
        some.filter(({ truth, text }) => plain(text) === plain(truth.key)).length,
      ]);
      return [kind, ...counts];
    });
    return table(
      [
        'The pupil wrote',
        'Answers',
        'Read as written',
        'Read as the key',
        'Sure',
        'Sure, as written',
        'Sure, as the key',
      ],
      rows,
    );
  });
}
