// A Gaussian process over the answers' quality, with the fusion as its prior mean. Each mark updates it by
// assumed-density filtering, at a cost of one comparison for each answer.
import { dot } from '../vectors';
import type { Kernel, Point } from './kernel';
import type { Belief, Lesson, Scale } from './scale';

export interface Example {
  point: Point;
  level: number;
}

interface Step extends Example, Lesson {
  /** The belief just before the mark was known. */
  before: Belief;
  /** How much each earlier step had already explained of this answer. */
  explained: Float64Array;
  previous?: Step;
}

export class Learner {
  private steps: Step[] = [];
  /** Each answer's covariance with each step's answer, as it stood at that step. */
  private readonly covariances = new WeakMap<Point, { values: number[]; through?: Step }>();

  constructor(
    private readonly scale: Scale,
    private readonly kernel: Kernel,
  ) {}

  /** Keeps the work done for as many of the first examples as are unchanged. */
  learn(examples: Example[]): readonly Step[] {
    const changed = this.steps.findIndex(
      ({ point, level }, index) => examples[index]?.point !== point || examples[index].level !== level,
    );
    if (changed >= 0) this.steps.length = changed;
    for (const example of examples.slice(this.steps.length)) {
      const before = this.belief(example.point);
      const covariances = this.covariancesOf(example.point);
      const explained = Float64Array.from(covariances, (value, index) => value * this.steps[index].firmness);
      this.steps.push({
        ...example,
        ...this.scale.lesson(before, example.level),
        before,
        explained,
        previous: this.steps.at(-1),
      });
    }
    return this.steps;
  }

  belief(point: Point): Belief {
    const belief = { mean: point.prior, variance: 1 };
    const covariances = this.covariancesOf(point);
    for (let index = 0; index < covariances.length; index++) {
      belief.mean += covariances[index] * this.steps[index].pull;
      belief.variance -= covariances[index] ** 2 * this.steps[index].firmness;
    }
    return belief;
  }

  private covariancesOf(point: Point): number[] {
    const known = this.covariances.get(point) ?? { values: [] };
    const { values } = known;
    values.length = this.stillValid(known.through);
    for (const step of this.steps.slice(values.length))
      values.push(this.kernel(point, step.point) - dot(step.explained, values));
    this.covariances.set(point, { values, through: this.steps.at(-1) });
    return values;
  }

  /** How many steps are left of those that led up to `last`, which may since have been undone. */
  private stillValid(last?: Step): number {
    let step = last;
    while (step && this.steps[step.explained.length] !== step) step = step.previous;
    return step ? step.explained.length + 1 : 0;
  }
}
