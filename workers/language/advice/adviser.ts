import type {
  Advice,
  BestMethods,
  GivenMark,
  Reading,
  Suggestion,
} from '../../../src/domain/written/suggestion';
import type { Task } from '../../../src/domain/written/task';
import type { AdviserApi } from '../../../src/domain/written/workers';
import { share, sum } from '../text/counts';
import { taskWords } from '../text/task-words';
import { bestByHand, choosableFeatures, shareByHand } from './by-hand';
import { mayBeSure } from './certainty';
import { ClassAnswers } from './class-answers';
import { kernelOf, likeness, type Point, pointOf } from './kernel';
import { Learner } from './learner';
import { type Lessons, lessonsOf } from './lessons';
import { RELATED } from './neighbours';
import { priorQuality } from './prior';
import { Scale } from './scale';
import { type Fusion, passes, settingOf, toolsOf, WEIGHTS, type Weights } from './weights';
import { wordingOf } from './wording';

const TAUGHT_FROM = 3;

/** A suggestion, and the chance that its mark is the teacher's. */
export interface Estimate extends Suggestion {
  chance: number;
}

/** A suggestion depends on the question, the teacher's marks and the answer's own text, and on nothing else. */
export class Adviser implements AdviserApi {
  private readonly fusion: Fusion;
  private readonly scale: Scale;
  private readonly learner: Learner;
  private readonly answers: ClassAnswers;
  private readonly pointOf: (reading: Reading) => Point;
  private readonly mayBeSure: ReturnType<typeof mayBeSure>;
  private readonly modelAnswers: Map<string, number>;

  constructor(
    private readonly task: Task,
    readings: Reading[],
    private readonly weights: Weights = WEIGHTS,
  ) {
    const tools = readings.some((reading) => toolsOf(reading) === 'models') ? 'models' : 'words';
    const { read } = taskWords(task);
    this.fusion = weights.fusions[settingOf(task, tools)];
    this.scale = new Scale(task, this.fusion.span);
    this.learner = new Learner(this.scale, kernelOf(weights.kernels[tools]));
    this.pointOf = (reading) =>
      pointOf(
        reading,
        read(reading.restated ?? reading.text),
        priorQuality(task, this.scale, reading, weights),
      );
    this.answers = new ClassAnswers(readings, this.pointOf);
    this.mayBeSure = mayBeSure(task);
    this.modelAnswers = new Map(task.modelAnswers.map(({ text, points }) => [wordingOf(text), points]));
  }

  groups(): number[][] {
    const facts = ({ details, prior, reading: { evidence } }: Point): string =>
      [details, this.scale.middle(prior), evidence.flag, evidence.ideas?.map(({ found }) => found)].join();
    return this.answers.groups((a, b) => facts(a) === facts(b));
  }

  advise(marks: GivenMark[]): Advice {
    const estimates = this.estimates(marks);
    return { suggestions: estimates, askOrder: this.askOrder(estimates, marks) };
  }

  estimates(marks: GivenMark[]): Estimate[] {
    const lessons = this.learn(marks);
    const { points, wordings, wordingOf: places } = this.answers;
    const rulings = wordings.map(({ point }) => lessons.rulings.get(point.wording));
    const nearest = wordings.map(({ neighbours }, place) => {
      const ruling = rulings[place] ?? rulings[neighbours.find(({ index }) => rulings[index])?.index ?? -1];
      return ruling && { answer: ruling.answer, points: ruling.points };
    });
    const known = new Map<Point, Estimate>();
    return points.map((point, answer) => {
      const estimate = known.get(point) ?? {
        ...this.estimate(point, lessons),
        nearest: nearest[places[answer]],
      };
      known.set(point, estimate);
      return estimate;
    });
  }

  tryAnswer(reading: Reading, marks: GivenMark[]): Suggestion {
    const lessons = this.learn(marks);
    const point = this.pointOf(reading);
    // With nothing to learn from, the class's answers may not even show whether the models are in use.
    if (lessons.examples.length === 0 && !lessons.rulings.has(point.wording))
      return new Adviser(this.task, [reading], this.weights).estimates([])[0];
    const [nearest] = [...lessons.rulings.values()]
      .map(({ answer, points }) => ({ answer, points, alike: likeness(point, this.answers.points[answer]) }))
      .filter(({ alike }) => alike >= RELATED)
      .sort((a, b) => b.alike - a.alike);
    return {
      ...this.estimate(point, lessons),
      nearest: nearest && { answer: nearest.answer, points: nearest.points },
    };
  }

  bestMethods(marks: GivenMark[]): BestMethods {
    const steps = this.learner.learn(this.learn(marks).examples);
    const marked = steps.map(({ point, level }) => ({ reading: point.reading, level }));
    return {
      ...bestByHand(this.task, this.scale, marked),
      learnedAgreement: share([...steps], ({ before, level }) => this.scale.middle(before.mean) === level),
    };
  }

  private learn(marks: GivenMark[]): Lessons {
    const lessons = lessonsOf(marks, this.answers.points, this.scale);
    this.learner.learn(lessons.examples);
    return lessons;
  }

  private stated(score: number, isAgreed: boolean): Estimate {
    const mark = this.scale.marks[this.scale.levelOf(score)];
    const sure = isAgreed && mark === score;
    return { score, mark, sure, chance: sure ? 1 : 0.5 };
  }

  private estimate(point: Point, { rulings, given, examples }: Lessons): Estimate {
    const { reading, wording } = point;
    const ruling = rulings.get(wording);
    if (ruling) return this.stated(ruling.points, ruling.unanimous);
    if (reading.evidence.flag === 'blank') return this.stated(0, true);
    const stated = (reading.features.grammar ?? 1) === 1 ? this.modelAnswers.get(wording) : undefined;
    if (stated !== undefined) return this.stated(Math.min(stated, this.task.points), true);

    if (this.task.methods.mode === 'by-hand') {
      const score = this.task.points * shareByHand(choosableFeatures(reading), this.task.methods);
      return this.stated(score, false);
    }
    const { marks } = this.scale;
    const belief = this.learner.belief(point);
    const chances = this.scale.chances(belief);
    const level = this.scale.middle(belief.mean);
    const { taught, untaught } = this.fusion.sureFrom;
    const trusted = this.mayBeSure(reading, marks[level], given);
    return {
      score: Math.min(this.task.points, sum(chances.map((chance, index) => chance * marks[index]))),
      mark: marks[level],
      sure:
        trusted && passes(examples.length >= TAUGHT_FROM ? taught : untaught, marks[level], chances[level]),
      chance: chances[level],
    };
  }

  /** A mark teaches most where the suggestion is doubtful, and so are those of many like answers. */
  private askOrder(estimates: Estimate[], marks: GivenMark[]): number[] {
    const { wordings, wordingOf: places } = this.answers;
    const doubts = wordings.map(({ answers }) => answers.length * (1 - estimates[answers[0]].chance));
    const worth = wordings.map(({ neighbours, answers }, place) => {
      let around = 0;
      for (const other of neighbours) around += doubts[other.index] * other.reach;
      return doubts[place] + (around * doubts[place]) / answers.length;
    });
    const marked = new Set(marks.map(({ answer }) => answer));
    return [...estimates.keys()]
      .filter((answer) => !marked.has(answer))
      .sort((a, b) => worth[places[b]] - worth[places[a]] || places[a] - places[b]);
  }
}
