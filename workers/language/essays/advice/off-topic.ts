import { median } from 'simple-statistics';
import type { EssayFlag, Topic } from '../../../../src/domain/essays/reading';
import { dot } from '../../vectors';
import { addTerms, cosine, dotTerms, TERM_PLACES } from '../terms';
import type { Entrant } from './entrant';

const FEWEST_PEERS = 6;
const FEWEST_WORDS = 40;
/** Peers whose likeness to the rest is below this chose their own subjects. */
const ONE_SUBJECT = 0.3;
/** As shares of what is usual among the peers. */
const FAR = {
  fromSetSubject: { likeness: 0.32, onPrompt: 0.45 },
  fromOpenSubject: { likeness: 0.2, onPrompt: 0.35 },
  part: { likeness: 0.12, onPrompt: 0.25 },
};
const HARDLY_ON_PROMPT = 0.003;

/**
 * Says whether an essay, or a third of it, is about something else than the prompt and its peers. The peers are the
 * marked essays once there are enough, since the teacher has then shown what an answer looks like.
 */
export function topicFlagger(all: Entrant[], marked: Entrant[]): (entrant: Entrant) => EssayFlag | undefined {
  const isTaught = marked.length >= FEWEST_PEERS;
  const peers = new Set(isTaught ? marked : all);
  const total = new Float32Array(TERM_PLACES);
  for (const { profile } of peers) addTerms(total, profile.topic.stems, 1);
  const squaredLength = dot(total, total);

  /** The cosine with the peers together, the essay itself left out. */
  function likeness({ stems }: Topic, entrant: Entrant): number {
    if (!peers.has(entrant)) return dotTerms(stems, total) / Math.sqrt(squaredLength || 1);
    const own = entrant.profile.topic.stems;
    const rest = squaredLength - 2 * dotTerms(own, total) + 1;
    return (dotTerms(stems, total) - cosine(stems, own)) / Math.sqrt(Math.max(1, rest));
  }
  const usual = (measure: (peer: Entrant) => number): number =>
    peers.size > 0 ? median([...peers].map(measure)) : 0;
  const usualLikeness = usual((peer) => likeness(peer.profile.topic, peer));
  const usualOnPrompt = usual((peer) => peer.profile.topic.onPrompt);
  const haveOneSubject = peers.size >= FEWEST_PEERS && usualLikeness >= ONE_SUBJECT;
  const promptTells = !isTaught || usualOnPrompt > 3 * HARDLY_ON_PROMPT;

  return (entrant) => {
    const { topic, partTopics, hasSetSubject } = entrant.profile;
    const isFar = (part: Topic, limits: typeof FAR.part): boolean =>
      haveOneSubject &&
      part.onPrompt <= limits.onPrompt * usualOnPrompt &&
      likeness(part, entrant) < limits.likeness * usualLikeness;
    if (entrant.words < FEWEST_WORDS) return undefined;
    const ignoresPrompt = hasSetSubject && promptTells && topic.onPrompt < HARDLY_ON_PROMPT;
    if (ignoresPrompt || isFar(topic, hasSetSubject ? FAR.fromSetSubject : FAR.fromOpenSubject))
      return 'off-topic';
    return hasSetSubject && partTopics.some((part) => isFar(part, FAR.part)) ? 'padding' : undefined;
  };
}
