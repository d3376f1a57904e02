import type { StoredRecord } from '../record';
import type { Methods } from './methods';

/** The settings that an earlier question had, and its text. */
export interface PastSettings {
  text: string;
  methods: Methods;
}

export type ImportedSettings = PastSettings & StoredRecord;

/** The cosine below which two questions have too little in common to share settings. */
const LEAST_LIKENESS = 0.25;
/** Every question has these, and a teacher's first few questions are too few to show it. */
const ASKING_WORDS = new Set(
  `a an and are as at be by can define describe did do does explain for from give how in is it list name of on one or
  state that the this three to two was we were what when where which who why with you your`.split(/\s+/),
);

function wordsOf(text: string): Set<string> {
  const segments = new Intl.Segmenter(undefined, { granularity: 'word' }).segment(text.toLowerCase());
  const words = [...segments].filter(({ isWordLike, segment }) => isWordLike && !ASKING_WORDS.has(segment));
  return new Set(words.map(({ segment }) => segment.replace(/(?<=...)s$/, '')));
}

/** By the cosine of their words, in which rare ones count more. Of two as alike, the later in `history` wins. */
export function mostSimilar(text: string, history: PastSettings[]): PastSettings | undefined {
  const wanted = wordsOf(text);
  const known = history.map((past) => wordsOf(past.text));
  const uses = new Map<string, number>();
  for (const words of [wanted, ...known]) for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);
  const weight = (words: Iterable<string>): number =>
    [...words].reduce(
      (sum, word) => sum + (1 + Math.log((known.length + 2) / (1 + (uses.get(word) ?? 0)))) ** 2,
      0,
    );

  const own = weight(wanted);
  let best: { past?: PastSettings; likeness: number } = { likeness: LEAST_LIKENESS };
  for (const [index, words] of known.entries()) {
    const likeness = weight([...words].filter((word) => wanted.has(word))) / Math.sqrt(own * weight(words));
    if (likeness >= best.likeness) best = { past: history[index], likeness };
  }
  return best.past;
}

export function sameMethods(a: Methods, b: Methods): boolean {
  const flat = ({ weights, ...rest }: Methods): string =>
    JSON.stringify([Object.entries(rest).sort(), Object.entries(weights).sort()]);
  return flat(a) === flat(b);
}

/** Each question's settings once, in the place where they last stood. */
export function withoutRepeats(history: PastSettings[]): PastSettings[] {
  const byText = new Map<string, PastSettings[]>();
  return history
    .toReversed()
    .filter((past) => {
      const seen = byText.get(past.text) ?? [];
      if (seen.some(({ methods }) => sameMethods(methods, past.methods))) return false;
      byText.set(past.text, [...seen, past]);
      return true;
    })
    .reverse();
}
