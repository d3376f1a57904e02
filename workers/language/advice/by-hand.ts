// Marks as a weighted mean of the methods that the teacher chose, and the search for the best choice.
import {
  KEYWORD_SOURCES,
  type Methods,
  MODEL_MEASURES,
  SUMMARIES,
  WORD_MEASURES,
} from '../../../src/domain/written/methods';
import type { Reading } from '../../../src/domain/written/suggestion';
import type { Task } from '../../../src/domain/written/task';
import { share, sum } from '../text/counts';
import { withJoint } from './prior';
import { Scale } from './scale';
import { WEIGHTS } from './weights';

type Features = Record<string, number>;

const THIRDS = new Scale({ points: 1, step: 0.5 }, WEIGHTS.fusions['models, model answer'].span);

/** With the dense layer's verdict as a share, under the name that the teacher chooses it by. */
export function choosableFeatures(reading: Reading): Features {
  const features = withJoint(reading, WEIGHTS.joint);
  if (!('joint' in features)) return features;
  const [, partial, right] = THIRDS.chances({ mean: features.joint, variance: 1 });
  return { ...features, siamese: right + partial / 2 };
}

function similarityName({ similarity, summary }: Pick<Methods, 'similarity' | 'summary'>): string {
  if (MODEL_MEASURES.some((name) => name === similarity)) return similarity;
  return summary === 'none' ? `lexical.${similarity}` : `summary.${summary}.${similarity}`;
}

/** A method that has nothing to say about this question is left out of the mean. */
export function shareByHand(features: Features, methods: Methods): number {
  const parts = [
    [features[`keywords.${methods.keywordSource}`], methods.weights.keywords],
    [features[similarityName(methods)], methods.weights.similarity],
    [features.grammar, methods.weights.grammar],
  ].filter(([value]) => value !== undefined);
  const weight = parts.reduce((total, [, each]) => total + each, 0);
  return weight > 0 ? parts.reduce((total, [value, each]) => total + value * each, 0) / weight : 0;
}

/** Every choice that these features allow, the teacher's present one first. Grammar keeps its weight. */
function choicesOf(present: Methods, available: Set<string>): Methods[] {
  const orPresent = <Choice>(choices: Choice[], fallback: Choice) =>
    choices.length > 0 ? choices : [fallback];
  const sources = KEYWORD_SOURCES.filter((source) => available.has(`keywords.${source}`));
  const similarities = [
    ...WORD_MEASURES.flatMap((similarity) => SUMMARIES.map((summary) => ({ similarity, summary }))),
    ...MODEL_MEASURES.map((similarity) => ({ similarity, summary: 'none' as const })),
  ].filter((choice) => available.has(similarityName(choice)));
  const { grammar } = present.weights;
  const choices = orPresent(sources, present.keywordSource).flatMap((keywordSource) =>
    orPresent<Pick<Methods, 'similarity' | 'summary'>>(similarities, present).flatMap((choice) =>
      [50, 30, 70, 10, 90, 0, 100].map((keywords) => ({
        ...present,
        ...choice,
        keywordSource,
        weights: { keywords, similarity: 100 - keywords, grammar },
      })),
    ),
  );
  return [present, ...choices].map((methods) => ({ ...methods, mode: 'by-hand' }));
}

/** The choice that gives the teacher's mark most often and, among those, misses by least. */
export function bestByHand(
  task: Task,
  scale: Scale,
  marked: { reading: Reading; level: number }[],
): { methods: Methods; agreement: number } {
  const rows = marked.map(({ reading, level }) => ({ features: choosableFeatures(reading), level }));
  const available = new Set(rows.flatMap(({ features }) => Object.keys(features)));
  const [{ methods, agreement }] = choicesOf(task.methods, available)
    .map((choice) => {
      const scored = rows.map(({ features, level }) => ({
        level,
        score: task.points * shareByHand(features, choice),
      }));
      return {
        methods: choice,
        agreement: share(scored, ({ score, level }) => scale.levelOf(score) === level),
        miss: sum(scored.map(({ score, level }) => (score - scale.marks[level]) ** 2)),
      };
    })
    .sort((a, b) => b.agreement - a.agreement || a.miss - b.miss);
  return { methods, agreement };
}
