// All that is found in an essay without a model.
import type { EssayFlag, EssayReading, Profile } from '../../../src/domain/essays/reading';
import type { Assignment } from '../../../src/domain/essays/workers';
import type { Span } from '../../../src/domain/written/suggestion';
import { essayFlagger } from './flags';
import { measuresOf } from './measures';
import { observe } from './observations';
import { partsOf } from './passages';
import { type Prose, proseOf } from './prose';
import { slipsIn } from './slips';
import { termsOf } from './terms';
import { subjectOf, topicOf } from './topic';

/** What these flags point at is left out, so that adding it earns nothing. */
const LEFT_OUT: (EssayFlag | undefined)[] = ['repeated', 'padding', 'plea'];

const SHORTEST_PART = 90;

export interface Examined extends Omit<EssayReading, 'bands' | 'profile'> {
  /** The text that is scored. */
  judged: string;
  /** Its measures are not yet standardised. */
  profile: Profile;
}

/** The signs that close a passage go with it. */
function without(prose: Prose, spans: Span[]): Prose {
  const letters = prose.text.split('');
  for (const { start, end } of spans) {
    const closing = /^\p{P}*/u.exec(prose.text.slice(end, end + 4))?.[0] ?? '';
    letters.fill(' ', start, end + closing.length);
  }
  const rest = proseOf(letters.join(''));
  return rest.words.length > 0 ? rest : prose;
}

/** Gives null for a text with no words. */
export function examiner(assignment: Assignment): (text: string) => Examined | null {
  const subject = subjectOf(assignment);
  const flagOf = essayFlagger(subject);
  return (text) => {
    const whole = proseOf(text);
    if (whole.words.length === 0) return null;
    const { flag, flagged } = flagOf(whole);
    const prose = LEFT_OUT.includes(flag) ? without(whole, flagged) : whole;
    const slips = flag === 'other-language' ? [] : slipsIn(prose, subject);
    const thirds =
      prose.words.length >= 3 * SHORTEST_PART ? partsOf(prose.words, prose.words.length / 3) : [];
    return {
      text,
      judged: prose.text,
      words: whole.words.length,
      sentences: whole.sentences.map(({ start, end }) => ({ start, end })),
      flag,
      flagged,
      slips,
      observations: observe({ ...prose, subject }),
      profile: {
        measures: measuresOf(prose),
        terms: termsOf(prose.text),
        topic: topicOf(prose.words, subject),
        partTopics: thirds.map((third) => topicOf(third, subject)),
        hasSetSubject: subject.isSet,
      },
    };
  };
}
