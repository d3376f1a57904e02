// An answer's quality before the teacher has marked any.
import type { Flag, Reading } from '../../../src/domain/written/suggestion';
import type { Task } from '../../../src/domain/written/task';
import { sum } from '../text/counts';
import type { Scale } from './scale';
import { applyDense, type Dense, settingOf, toolsOf, type Weights } from './weights';

const WORTHLESS: (Flag | undefined)[] = ['blank', 'no-attempt', 'copied-question', 'gibberish'];

export function withJoint({ features }: Reading, joint: Dense): Record<string, number> {
  return 'siamese.minilm' in features ? { ...features, joint: applyDense(joint, features) } : features;
}

/** The share that the teacher's own rules give, if any applies: key ideas, or a model answer for part marks. */
function statedShare({ features, evidence }: Reading): number | undefined {
  if (WORTHLESS.includes(evidence.flag)) return 0;
  const part = features['part.words'] ?? features['part.model'];
  const ideas = features['ideas.model'] ?? features['ideas.words'];
  return part ?? ideas;
}

export function priorQuality(task: Task, scale: Scale, reading: Reading, weights: Weights): number {
  const fused = applyDense(
    weights.fusions[settingOf(task, toolsOf(reading))],
    withJoint(reading, weights.joint),
  );
  const stated = statedShare(reading);
  const confined = stated === undefined ? fused : scale.confine(fused, stated);
  const quality = reading.features['quantity.contradicted'] ? scale.belowFull(confined) : confined;
  const { grammar = 1 } = reading.features;
  if (grammar === 1) return quality;
  const lost = ((1 - grammar) * task.methods.weights.grammar) / sum(Object.values(task.methods.weights));
  const earned = scale.marks[scale.middle(quality)] / task.points;
  return Math.min(quality, scale.confine(quality, earned * (1 - lost)));
}
