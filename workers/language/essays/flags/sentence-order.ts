import { plainText } from '../../flag-rules/rule';
import { sum } from '../../text/counts';
import type { Sentence } from '../../text/sentences';
import { contentWords, stemsOf } from '../../text/words';
import type { EssayRule } from './rule';

const FEWEST_SENTENCES = 10;
const MOST_SENTENCES = 150;
/** Openings that have their place in an essay, in the order of those places. */
const SIGNPOSTS = [
  /^dear\b/,
  /^(first(ly)?|(the|my) first reason|to (begin|start))\b/,
  /^(second(ly)?|(the|my) second reason)\b/,
  /^(third(ly)?|lastly|(the|my) (third|last|final) reason)\b/,
  /^(in conclusion|to conclude|to sum|in summary|all in all)\b/,
  /^(sincerely|yours (truly|faithfully|sincerely))\b/,
];

/** How many signposts stand after one that should follow them. A kind that recurs belongs to several lists. */
function misplacedSignposts(sentences: Sentence[]): Sentence[] {
  const openings = sentences.map(({ words }) => plainText(words.slice(0, 4)));
  const places = SIGNPOSTS.flatMap((signpost) => {
    const found = openings.flatMap((opening, at) => (signpost.test(opening) ? [at] : []));
    return found.length === 1 ? found : [];
  });
  const disordered = places.filter((place, at) => places.slice(0, at).some((earlier) => earlier > place));
  const isAstray = (opening: string, at: number): boolean =>
    (SIGNPOSTS[0].test(opening) && at > 0.3 * openings.length) ||
    (SIGNPOSTS.slice(-2).some((closing) => closing.test(opening)) && at < 0.4 * openings.length);
  return sentences.filter((_, at) => disordered.includes(at) || isAstray(openings[at], at));
}

/** How much more near sentences share their rarer words than any two do, in standard errors. */
function cohesion(sentences: Sentence[]): number {
  const bags = sentences.map(({ words }) => new Set(stemsOf(contentWords(words))));
  const holders = new Map<string, number>();
  for (const bag of bags) for (const stem of bag) holders.set(stem, (holders.get(stem) ?? 0) + 1);
  const pairs = bags.flatMap((bag, at) =>
    bags.slice(0, at).map((other, before) => ({
      isNear: at - before <= 2,
      shared:
        sum([...bag].map((stem) => (other.has(stem) ? 1 / (holders.get(stem) ?? 1) : 0))) /
        Math.sqrt(bag.size * other.size),
    })),
  );
  const mean = (some: typeof pairs): number => sum(some.map(({ shared }) => shared)) / some.length;
  const [near, usual] = [pairs.filter(({ isNear }) => isNear), mean(pairs)];
  const variance = sum(pairs.map(({ shared }) => (shared - usual) ** 2)) / pairs.length;
  return (mean(near) - usual) / Math.sqrt(variance / near.length || 1);
}

/** Weak essays ramble too, so this needs both signs, and misses an essay that has no signposts. */
export const shuffledSentences: EssayRule =
  () =>
  ({ sentences }) => {
    const misplaced = sentences.length < FEWEST_SENTENCES ? [] : misplacedSignposts(sentences);
    const isShuffled =
      misplaced.length > 0 && cohesion(sentences.slice(0, MOST_SENTENCES)) < (misplaced.length > 1 ? 1.5 : 0);
    return isShuffled ? misplaced.map(({ words }) => words) : [];
  };
