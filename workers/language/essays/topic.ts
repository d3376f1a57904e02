// What an essay, or its assignment, is about.
import type { Topic } from '../../../src/domain/essays/reading';
import type { Assignment } from '../../../src/domain/essays/workers';
import { share } from '../text/counts';
import { isStopWord, stemOf, stemsOf, type Word, wordsOf } from '../text/words';
import { bagOf, hashOf } from './terms';

/** Pupils use these whatever they write about. */
const EVERYDAY = `able actually after again agree allow almost along already although always amount anyone anything around
ask away back bad become before believe benefit best better between big bring cant care case certain chance change choice
close conclusion day didnt different doesnt dont down due during easier easily easy either else end enjoy enough especially
even ever every everyday everyone everything example experience fact far feel few finally find first found free fun gave
give good great hand happen happy hard help high hope however huge idea imagine important information instead isnt issue
keep kind knew know last lastly later lead learn least leave less let life likely little live long look lot love main matter
maybe mean mind more most name need never new next no not nothing off often old once one opinion order others out over own
part past people person place point possible probably problem put rather real really reason right same say second see seem
show shouldnt side simple simply someone something sometimes start stay stop stuff support sure taken talk tell thing think
third though thought three time today told took true try turn two type under understand up use want wasnt went whats
whether whole without wont work world wouldnt wrong year yes yet youre yourself`;
/** These tell the pupil how to write, not what about. */
const DIRECTIONS = `answer appropriate argue argument article author base below check claim clear compose composition
convince create describe detail develop discuss disagree edit essay evaluate evidence excerpt explain explanatory express
follow grammar include introduction letter mark minute multiparagraph paragraph passage persuade persuasive plan position
provide punctuation question read relevant response revise sentence space specific spelling state statement story text topic
view word write writer written`;

const OPEN_PROMPT =
  /\b((a|your|own|true|short) (story|poem|narrative)|a time\b|an? (\w+ )?(day|person|place|event|experience|occasion|journey|topic|book)\b|(of|from) your (own )?(choice|life)|your favou?rite|choose (a|an|one|any)\b|(begin|start|end)(s|ing|ning)? with)/i;
const FEWEST_KEY_STEMS = 5;
const SOURCE_KEY_WORDS = 15;

const stemsIn = (list: string): Set<string> => new Set(list.split(/\s+/).map(stemOf));
const [everyday, directions] = [stemsIn(EVERYDAY), stemsIn(DIRECTIONS)];

const isTopical = ({ text, stem }: Word): boolean =>
  /^\p{L}{3,}$/u.test(text) && !isStopWord(text) && !everyday.has(stem) && !directions.has(stem);

/** The uses of each stem. */
export function commonestFirst(words: Word[]): Word[][] {
  const uses = new Map<string, Word[]>(words.map(({ stem }) => [stem, []]));
  for (const word of words) uses.get(word.stem)?.push(word);
  return [...uses.values()].sort((a, b) => b.length - a.length);
}

/** The assignment, as the essays are compared with it. */
export interface Subject {
  prompt: Word[];
  source: Word[];
  /** The stems that name the prompt's subject. */
  keyStems: Set<string>;
  /** An essay that has none of those is about something else. */
  isSet: boolean;
  /** The stems of every word that the teacher supplied. */
  given: Set<string>;
}

export function subjectOf(assignment: Assignment): Subject {
  const [prompt, source] = [wordsOf(assignment.prompt), wordsOf(assignment.source)];
  const ofSource = commonestFirst(source.filter(isTopical)).slice(0, SOURCE_KEY_WORDS);
  const keyStems = new Set(stemsOf([...prompt.filter(isTopical), ...ofSource.map(([word]) => word)]));
  return {
    prompt,
    source,
    keyStems,
    isSet: keyStems.size >= FEWEST_KEY_STEMS && !OPEN_PROMPT.test(assignment.prompt),
    given: new Set(stemsOf([...prompt, ...source])),
  };
}

export function topicOf(words: Word[], { keyStems }: Subject): Topic {
  return {
    stems: bagOf(words.filter(isTopical).map(({ stem }) => hashOf(stem))),
    onPrompt: share(words, ({ stem }) => keyStems.has(stem)),
  };
}
