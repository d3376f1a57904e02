// Reads the answers to a quantity question. No model takes part.
import { judge, type Verdict } from '../../../src/domain/quantities/judge';
import { readKey } from '../../../src/domain/quantities/key';
import { UNKNOWN_NOTATION } from '../../../src/domain/quantities/notation';
import type { QuantityEvidence } from '../../../src/domain/quantities/reasons';
import { toSi } from '../../../src/domain/quantities/units/unit';
import type { Reading } from '../../../src/domain/written/suggestion';
import type { QuantityRules, Task } from '../../../src/domain/written/task';

export function quantityReader(task: Task, rules: QuantityRules): (text: string) => Reading {
  const { notation = UNKNOWN_NOTATION } = task;
  const key = readKey(rules.key, rules.tolerance, notation);
  const points: Record<Verdict, number> = {
    right: task.points,
    'no-unit': rules.needsUnit ? rules.numberPoints : task.points,
    'wrong-unit': rules.numberPoints,
    wrong: 0,
  };
  const reading = (
    text: string,
    earned: number,
    quantities: QuantityEvidence,
    restated?: string,
  ): Reading => ({
    text,
    restated,
    features: { points: earned },
    vectors: {},
    evidence: { quantities },
  });
  return (text) => {
    const nothing = { compared: [], missing: [] };
    if (text.trim() === '') return reading(text, 0, nothing);
    if ('cause' in key) return reading(text, 0, { ...nothing, doubt: 'no-key' });
    const { verdict, doubt, quantity, difference } = judge(
      key,
      text,
      `${task.text}\n${task.context}`,
      notation,
    );
    if (!quantity || (verdict === 'wrong' && !difference)) return reading(text, 0, { ...nothing, doubt });
    const wrote = text.slice(quantity.start, quantity.end);
    const compared = [
      { wrote, expected: key.text, difference: points[verdict] < task.points ? difference : undefined },
    ];
    const result =
      verdict === 'right'
        ? key.text
        : `${toSi(quantity.value, quantity.unit)} ${quantity.unit.si} ${verdict}`;
    return reading(text, points[verdict], { ...nothing, compared, doubt }, doubt ? undefined : result);
  };
}
