import type {
  Doubt,
  EssayAdvice,
  EssayMark,
  EssaySuggestion,
  NearCopy,
} from '../../../../src/domain/essays/advice';
import type { EssayFlag, EssayReading } from '../../../../src/domain/essays/reading';
import { type EssayTask, nearestMark, type Scale } from '../../../../src/domain/essays/task';
import type { EssayAdviserApi } from '../../../../src/domain/essays/workers';
import { distinct } from '../../text/counts';
import { calibrator } from './calibration';
import { doubtAbout, isBeyond, marginOf } from './certainty';
import { type Entrant, entrantsOf } from './entrant';
import { nearCopiesAmong } from './near-copies';
import { topicJudge } from './off-topic';
import { isWeighted, rescaled, rubricScorer, type Scores, weightedMean } from './rubric';
import { essaysToMark, MARKS_ASKED } from './to-mark';

/** The share of the scale that a flagged essay can be suggested. Most is left where a real essay lies underneath. */
const CEILINGS: Record<EssayFlag, number> = {
  blank: 0,
  'too-long': 0,
  unread: 0,
  'other-language': 0,
  gibberish: 0,
  'copied-prompt': 0,
  'shuffled-words': 0,
  'too-short': 0.2,
  'off-topic': 0.2,
  repeated: 0.4,
  padding: 0.4,
  plea: 0.4,
  'shuffled-sentences': 0.4,
};

function capped(score: number, { min, max, step }: Scale, flag?: EssayFlag): number {
  const ceiling = flag ? min + step * Math.floor((CEILINGS[flag] * (max - min)) / step + 1e-9) : max;
  return Math.max(min, Math.min(ceiling, score));
}

function suggestionOf(task: EssayTask, scores: Scores, flag?: EssayFlag): EssaySuggestion {
  const { scale, traits, traitScale = scale } = task;
  const score = capped(scores.score, scale, flag);
  const marks = scores.traits.map((trait) => nearestMark(capped(trait, traitScale, flag), traitScale));
  const total = isWeighted(task)
    ? rescaled(
        weightedMean(traits, (place) => marks[place]),
        traitScale,
        scale,
      )
    : score;
  return {
    score,
    mark: nearestMark(total, scale),
    traits: Object.fromEntries(traits.map(({ id }, place) => [id, marks[place]])),
    sure: false,
    flag,
  };
}

/** Suggests marks for the essays on one prompt. The order of the essays and of the marks changes nothing. */
export class EssayAdviser implements EssayAdviserApi {
  private readonly entrants: Entrant[];
  private readonly copies: NearCopy[];

  constructor(
    private readonly task: EssayTask,
    private readonly readings: EssayReading[],
  ) {
    this.entrants = entrantsOf(readings);
    this.copies = nearCopiesAmong(readings, task);
  }

  nearCopies(): NearCopy[] {
    return this.copies;
  }

  advise(marks: EssayMark[]): EssayAdvice {
    const { task, readings, entrants } = this;
    const given = new Map(marks.map((mark) => [mark.essay, mark]));
    const isMarked = ({ essay }: Entrant): boolean => given.has(essay);
    const plain = entrants.filter(({ flag }) => !flag);
    const topics = topicJudge(plain, plain.filter(isMarked));
    const flags = new Map(entrants.map((entrant) => [entrant, entrant.flag ?? topics.flag(entrant)]));
    // The mark of a flagged essay says nothing about how the teacher marks the rest.
    const usual = plain.filter((entrant) => !flags.get(entrant));
    const taught = usual.flatMap((entrant) => {
      const mark = given.get(entrant.essay);
      return mark ? [{ ...mark, entrant }] : [];
    });
    const { scoresOf, expected, error } = rubricScorer(task, calibrator(entrants, usual), taught);
    const markedTexts = new Set(taught.map(({ entrant }) => entrant.text));
    const markedBands = taught.map(({ entrant }) => entrant.bands.overall);
    const copied = new Set(this.copies.flatMap(({ essays }) => essays));

    function doubtOf(entrant: Entrant, suggestion: EssaySuggestion): Doubt | undefined {
      if (suggestion.flag) return 'flagged';
      if (copied.has(entrant.essay)) return 'near-copy';
      if (markedTexts.size < MARKS_ASKED) return 'few-marks';
      if (isBeyond(entrant.bands.overall, markedBands) || topics.strays(entrant)) return 'unusual';
      return doubtAbout(suggestion, expected(entrant), error, task.scale);
    }

    const lowest: Scores = { score: task.scale.min, traits: task.traits.map(() => -Infinity) };
    const suggestions = readings.map(({ flag }): EssaySuggestion | null =>
      flag === 'too-long' || flag === 'unread'
        ? null
        : { ...suggestionOf(task, lowest, flag), doubt: 'flagged' },
    );
    const uncapped = readings.map(() => -Number.MAX_VALUE);
    for (const entrant of entrants) {
      const scores = scoresOf(entrant);
      const suggestion = suggestionOf(task, scores, flags.get(entrant));
      const doubt = doubtOf(entrant, suggestion);
      suggestions[entrant.essay] = { ...suggestion, sure: !doubt, doubt };
      uncapped[entrant.essay] = scores.score;
    }

    const standing = (essay: number) => given.get(essay)?.points ?? suggestions[essay]?.mark;
    const ranking = [...readings.keys()]
      .filter((essay) => standing(essay) !== undefined)
      .sort((a, b) => (standing(b) ?? 0) - (standing(a) ?? 0) || uncapped[b] - uncapped[a]);
    const candidates = distinct(usual, ({ text }) => text);
    const toMark = essaysToMark(candidates, ({ text }) => markedTexts.has(text));
    return { suggestions, ranking, toMark, marksNeeded: toMark.length, margin: marginOf(error, task.scale) };
  }
}
