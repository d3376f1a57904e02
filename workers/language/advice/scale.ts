// An answer has an unseen quality, believed to be normally distributed. Cut points turn quality into marks.
import { errorFunction } from 'simple-statistics';
import { possibleMarks, type Task } from '../../../src/domain/written/task';

export interface Belief {
  mean: number;
  variance: number;
}

/** The first derivative of a mark's log chance by the mean, and the second with its sign turned. */
export interface Lesson {
  chance: number;
  pull: number;
  firmness: number;
}

/** Where right parts from wrong. A half-right answer is wrong where there is no part mark to give. */
const RIGHT_FROM = 0.75;
/** Beyond this many deviations the error function has too few digits left. */
const FARTHEST = 6;

const below = (z: number): number => (1 + errorFunction(z / Math.SQRT2)) / 2;
const density = (z: number): number => Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
const moment = (z: number): number => (Number.isFinite(z) ? z * density(z) : 0);

export class Scale {
  readonly marks: number[];
  /** Mark `i` runs from cut `i` to cut `i + 1`. */
  private readonly cuts: number[];

  /** `span` is the quality that separates no marks from full marks. */
  constructor(
    task: Pick<Task, 'points' | 'step'>,
    private readonly span: number,
  ) {
    this.marks = possibleMarks(task);
    const between = this.marks.slice(1).map((mark, index) => (mark + this.marks[index]) / 2 / task.points);
    const shares = between.length === 1 ? [RIGHT_FROM] : between;
    this.cuts = [-Infinity, ...shares.map((share) => span * (share - RIGHT_FROM)), Infinity];
  }

  /** The place of the nearest possible mark. Halfway goes down. */
  levelOf(points: number): number {
    const distances = this.marks.map((mark) => Math.abs(mark - points));
    return distances.indexOf(Math.min(...distances));
  }

  chances({ mean, variance }: Belief): number[] {
    const cumulative = this.cuts.map((cut) => below((cut - mean) / Math.sqrt(variance)));
    return this.marks.map((_, level) => cumulative[level + 1] - cumulative[level]);
  }

  /** The level that holds the middle of a belief. */
  middle(mean: number): number {
    return this.cuts.findLastIndex((cut) => cut < mean);
  }

  /** The nearest quality that earns this share of the points, clear of the cuts on either side. */
  confine(quality: number, share: number): number {
    const level = this.middle(this.span * (share - RIGHT_FROM));
    const [low, high] = [this.cuts[level], this.cuts[level + 1]];
    const margin = Math.min((high - low) / 4, this.span / 8);
    return Math.min(Math.max(quality, low + margin), high - margin);
  }

  /** A quality that earns full marks is brought just below them, where no mark is sure. */
  belowFull(quality: number): number {
    return Math.min(quality, this.cuts[this.cuts.length - 2] - this.span / 32);
  }

  /** What it teaches that an answer believed to be so had the mark at this level. */
  lesson({ mean, variance }: Belief, level: number): Lesson {
    const deviation = Math.sqrt(variance);
    const [from, to] = [this.cuts[level], this.cuts[level + 1]].map((cut) => (cut - mean) / deviation);
    const excess = Math.max(0, from - FARTHEST) + Math.min(0, to + FARTHEST);
    const [low, high] = [from - excess, to - excess];
    const chance = Math.max(below(high) - below(low), Number.EPSILON);
    const pull = (density(low) - density(high)) / chance;
    const firmness = Math.min(1, Math.max(0, pull ** 2 + (moment(high) - moment(low)) / chance));
    return { chance, pull: pull / deviation, firmness: firmness / variance };
  }
}
