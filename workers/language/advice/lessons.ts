// The teacher's marks, as the learner takes them.
import type { GivenMark } from '../../../src/domain/written/suggestion';
import { isReadable } from './certainty';
import type { Point } from './kernel';
import type { Example } from './learner';
import type { Scale } from './scale';

/** Learning takes time in the square of this, and later marks add little. */
const MOST_EXAMPLES = 2000;

/** The latest mark for a wording, and whether the teacher gave it the same one every time. */
export interface Ruling extends GivenMark {
  unanimous: boolean;
}

export interface Lessons {
  rulings: Map<string, Ruling>;
  examples: Example[];
  given: Set<number>;
}

export function lessonsOf(marks: GivenMark[], points: Point[], scale: Scale): Lessons {
  const rulings = new Map<string, Ruling>();
  for (const mark of marks) {
    const { wording } = points[mark.answer];
    const earlier = rulings.get(wording);
    rulings.set(wording, {
      ...mark,
      unanimous: !earlier || (earlier.unanimous && earlier.points === mark.points),
    });
  }
  const examples = [...rulings.values()]
    .map((ruling) => ({ point: points[ruling.answer], level: scale.levelOf(ruling.points) }))
    .filter(({ point: { reading } }) => isReadable(reading) && reading.evidence.flag !== 'blank')
    .slice(0, MOST_EXAMPLES);
  return { rulings, examples, given: new Set(examples.map(({ level }) => scale.marks[level])) };
}
