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
/** Too common among real essays for a flag, but enough to ask for a look. */
const STRAYING = { whole: { likeness: 0.6, onPrompt: 0.8 }, part: { likeness: 0.3, onPrompt: 0.5 } };
const HARDLY_ON_PROMPT = 0.003;

export interface TopicJudge {
  flag(entrant: Entrant): EssayFlag | undefined;
  strays(entrant: Entrant): boolean;
}

/**
 * Says whether an essay, or a third of it, is about something else than the prompt and its peers. The peers are the
 * marked essays once there are enough, since the teacher has then shown what an answer looks like.
 */
export function topicJudge(all: Entrant[], marked: Entrant[]): TopicJudge {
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

  const isFar = (entrant: Entrant, topics: Topic[], limits: typeof FAR.part): boolean =>
    haveOneSubject &&
    topics.some(
      (topic) =>
        topic.onPrompt <= limits.onPrompt * usualOnPrompt &&
        likeness(topic, entrant) < limits.likeness * usualLikeness,
    );

  return {
    flag(entrant) {
      const { topic, partTopics, hasSetSubject } = entrant.profile;
      if (entrant.words < FEWEST_WORDS) return undefined;
      const ignoresPrompt = hasSetSubject && promptTells && topic.onPrompt < HARDLY_ON_PROMPT;
      if (ignoresPrompt || isFar(entrant, [topic], hasSetSubject ? FAR.fromSetSubject : FAR.fromOpenSubject))
        return 'off-topic';
      return hasSetSubject && isFar(entrant, partTopics, FAR.part) ? 'padding' : undefined;
    },
    strays: (entrant) =>
      isFar(entrant, [entrant.profile.topic], STRAYING.whole) ||
      isFar(entrant, entrant.profile.partTopics, STRAYING.part),
  };
}
