import fc from 'fast-check';
import { expect, test } from 'vitest';
import { speller } from './misspelling';
import { negatedWords } from './negation';
import { sentencesOf } from './sentences';
import { fold, stemsOf, wordsOf } from './words';

const stems = (text: string) => stemsOf(wordsOf(text));

test.each([
  ['Évaporated', 'evaporating'],
  ['vapour, litres and fertiliser', 'vapor liters and fertilizer'],
  ['two', '2.0'],
  ['1,000 cm', '1000cm'],
  ['H₂O', 'h2o'],
  ['don’t', 'dont'],
  ['melts.Then', 'melts then'],
  ['−4', '-4'],
])('%s has the stems of %s', (a, b) => expect(stems(a)).toEqual(stems(b)));

test.each([
  ['-5', '5'],
  ['1.5', '15'],
  ['10', '100'],
  ['four', 'for'],
])('%s is not %s', (a, b) => expect(stems(a)).not.toEqual(stems(b)));

test('a script without spaces is cut into words', () => {
  expect(wordsOf('植物需要阳光').map(({ text }) => text)).toEqual(['植物', '需要', '阳光']);
});

test('offsets lead back to each word, in order', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom(' ', "it's", '12cm', '-3.5', '水的'),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join('');
      let previousEnd = 0;
      for (const word of wordsOf(text)) {
        expect(word.start).toBeGreaterThanOrEqual(previousEnd);
        expect(fold(text.slice(word.start, word.end))).toBe(word.text);
        previousEnd = word.end;
      }
    }),
    { seed: 1 },
  );
});

test('a sentence ends without a capital after it, and not at a decimal point', () => {
  const text = 'it is 1.5 volts. so it lights\nthe end';
  expect(sentencesOf(text, wordsOf(text)).map(({ start, end }) => text.slice(start, end).trim())).toEqual([
    'it is 1.5 volts.',
    'so it lights',
    'the end',
  ]);
});

test('a negation reaches to the end of its clause', () => {
  const text = "It doesn't melt but it burns, not only here";
  expect([...negatedWords(text, wordsOf(text))].map((word) => word.text)).toEqual(['melt']);
});

const isTakenFor = (written: string, term: string) =>
  speller(wordsOf(term))(wordsOf(written)[0]).stem === stems(term)[0];

test.each([
  'fotosinthesis photosynthesis',
  'evaperates evaporation',
  'clorofil chlorophyll',
  'oxigen oxygen',
  'presure pressure',
  'mitocondria mitochondria',
  'disolved dissolves',
  'ligth light',
  'condensashun condensation',
  'nitrogem nitrogen',
  'nucleous nucleus',
  'mitoses mitosis',
  'seperate separated',
])('%s is a misspelling', (pair) => {
  const [written, term] = pair.split(' ');
  expect(isTakenFor(written, term)).toBe(true);
});

test.each([
  'conductor conduction',
  'convection conduction',
  'hypotonic hypertonic',
  'mitosis meiosis',
  'miosis mitosis',
  'sulphite sulphate',
  'alkane alkene',
  'lactose lactase',
  'endothermic exothermic',
  'abiotic biotic',
  'reflection refraction',
  'stalactite stalagmite',
  'ureter urethra',
  'nucleotide nucleoside',
  'adenine adenosine',
  'lysosome liposome',
  'glucagon glycogen',
  'ethane methane',
  'neutron neuron',
  'proton photon',
  'anode cathode',
  'insoluble soluble',
  'Austria Australia',
  'Zambia Gambia',
  'XVIII XVII',
  '1914 1918',
  'CO CO2',
])('%s are two terms', (pair) => {
  const [a, b] = pair.split(' ');
  expect([isTakenFor(a, b), isTakenFor(b, a)]).toEqual([false, false]);
});
