// The answers to one question, arranged once so that each mark costs little.
import type { Reading } from '../../../src/domain/written/suggestion';
import type { Point } from './kernel';
import { groupAlike, type Neighbour, neighboursOf } from './neighbours';

/** The answers that share a wording. */
export interface Wording {
  answers: number[];
  point: Point;
  neighbours: Neighbour[];
}

export class ClassAnswers {
  /** One for each answer. Equal texts share theirs. */
  readonly points: Point[];
  readonly wordings: Wording[];
  /** Each answer's place in `wordings`. */
  readonly wordingOf: number[] = [];

  constructor(readings: Reading[], pointOf: (reading: Reading) => Point) {
    const byText = new Map<string, Point>();
    const byWording = new Map<string, number[]>();
    this.points = readings.map((reading, answer) => {
      const point = byText.get(reading.text) ?? pointOf(reading);
      byText.set(reading.text, point);
      const answers = byWording.get(point.wording) ?? [];
      answers.push(answer);
      byWording.set(point.wording, answers);
      return point;
    });
    const lists = [...byWording.values()];
    const firsts = lists.map(([first]) => this.points[first]);
    const neighbours = neighboursOf(firsts);
    this.wordings = lists.map((answers, index) => {
      for (const answer of answers) this.wordingOf[answer] = index;
      return { answers, point: firsts[index], neighbours: neighbours[index] };
    });
  }

  groups(agree: (a: Point, b: Point) => boolean): number[][] {
    return groupAlike(this.wordings, agree).map((group) =>
      group.flatMap((index) => this.wordings[index].answers),
    );
  }
}
