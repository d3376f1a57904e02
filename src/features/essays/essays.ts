// The essays to one question as the screen sees them: what is stored, joined with what was read and advised.

import type { Doubt, EssayAdvice, EssaySuggestion, NearCopy } from '../../domain/essays/advice';
import type { EssayFlag, EssayReading } from '../../domain/essays/reading';
import { type EssayTask, nearestMark, TRAITS } from '../../domain/essays/task';
import { isLegible, isVerbatim } from '../../domain/handwriting/trust';
import { scaleOf, type TraitMarks, weightedMark } from '../../domain/questions/essay/rubric';
import type { WrittenAnswer, WrittenMark } from '../../domain/written/answer';
import type { Entry } from '../../domain/written/piles';
import type { Span } from '../../domain/written/suggestion';
import type { Task } from '../../domain/written/task';

export interface Suggested {
  mark: number;
  /** By the rubric's ids or, without a rubric, by the traits' names. None for a trait that the teacher alone marks. */
  traits: TraitMarks;
  sure: boolean;
  doubt?: Doubt | 'still-reading' | 'own-trait' | 'misread';
}

/** Another essay with much of the same wording. */
export interface Copy {
  id: string;
  share: number;
  own: Span[];
  theirs: Span[];
}

export interface Essay {
  id: string;
  /** Its place in the order of arrival, which names it while names are hidden. */
  index: number;
  answer: WrittenAnswer;
  mark: WrittenMark | null;
  reading?: EssayReading;
  suggestion?: Suggested;
  flag?: EssayFlag;
  copies: Copy[];
  /** It was accepted unseen, and is no longer near what the teacher's marks point to. */
  isOutgrown: boolean;
}

/** Advice, and the answers as they were when it was given. Its indexes are into them. */
export interface Advised extends EssayAdvice {
  answers: Pick<WrittenAnswer, 'id' | 'text'>[];
  nearCopies: NearCopy[];
}

export interface RankedClass {
  /** The best first, and last those with neither mark nor suggestion. */
  essays: Essay[];
  /** Those to mark before any other, in order. None in a class so small that they would be all there is. */
  first: Essay[];
  /** Whether the advice is about every essay. Until then nothing is sure. */
  isWhole: boolean;
}

/** Without a rubric the usual traits are asked for with no weight, so that they only describe the essay. */
export function engineTask(task: Task): EssayTask {
  const rubric = task.rubric ?? [];
  return {
    prompt: task.text,
    source: task.context,
    scale: scaleOf(task),
    traits:
      rubric.length > 0
        ? rubric.map(({ id, measure, weight }) => ({ id, measure: measure ?? 'overall', weight }))
        : TRAITS.map((measure) => ({ id: measure, measure, weight: 0 })),
  };
}

/** The mark shown is the one that the traits shown come to, so that accepting it stores what was seen. */
function suggested(advised: EssaySuggestion, task: Task, isWhole: boolean): Suggested {
  const rubric = task.rubric ?? [];
  const byHand = rubric.filter(({ measure }) => !measure).map(({ id }) => id);
  const traits = Object.fromEntries(
    Object.entries(advised.traits)
      .filter(([id]) => !byHand.includes(id))
      .map(([id, score]) => [id, nearestMark(score, scaleOf(task))]),
  );
  const mark = weightedMark(traits, rubric, task) ?? advised.mark;
  const doubt = !isWhole
    ? 'still-reading'
    : byHand.length > 0
      ? 'own-trait'
      : (advised.doubt ?? (mark === advised.mark ? undefined : 'between-marks'));
  return { mark, traits, doubt, sure: advised.sure && !doubt };
}

export function rankClass(
  entries: Entry[],
  task: Task,
  readings: ReadonlyMap<string, EssayReading>,
  advised?: Advised,
): RankedClass {
  const essays = entries.map(({ index, answer, mark }): Essay => {
    const reading = isLegible(answer) ? readings.get(answer.text) : undefined;
    return {
      id: answer.id,
      index,
      answer,
      mark,
      reading,
      flag: reading?.flag,
      copies: [],
      isOutgrown: false,
    };
  });
  const legible = essays.filter(({ answer }) => isLegible(answer)).length;
  if (!advised || legible === 0) return { essays, first: [], isWhole: legible === 0 };

  const byId = new Map(essays.map((essay) => [essay.id, essay]));
  // Advice on a text that has been rewritten since is no advice.
  const known = advised.answers.map(({ id, text }) =>
    byId.get(id)?.answer.text === text ? byId.get(id) : undefined,
  );
  const isWhole = known.filter(Boolean).length === legible;
  known.forEach((essay, at) => {
    const suggestion = advised.suggestions[at];
    if (!essay || !suggestion) return;
    essay.suggestion = suggested(suggestion, task, isWhole);
    if (!isVerbatim(essay.answer)) Object.assign(essay.suggestion, { sure: false, doubt: 'misread' });
    essay.flag = suggestion.flag;
    essay.isOutgrown =
      isWhole &&
      essay.mark?.source === 'accepted' &&
      Math.abs(essay.mark.points - essay.suggestion.mark) > advised.margin;
  });
  for (const { essays: pair, share, passages } of advised.nearCopies) {
    const [a, b] = pair.map((at) => known[at]);
    if (!a || !b) continue;
    a.copies.push({ id: b.id, share, own: passages[0], theirs: passages[1] });
    b.copies.push({ id: a.id, share, own: passages[1], theirs: passages[0] });
  }

  const among = (indexes: number[]): Essay[] => indexes.flatMap((at) => known[at] ?? []);
  const toMark = isWhole ? among(advised.toMark).filter(({ mark }) => !mark) : [];
  const leavesAny = essays.some(
    (essay) => essay.suggestion && !essay.mark && !essay.flag && !toMark.includes(essay),
  );
  const pointsOf = ({ mark, suggestion }: Essay): number => mark?.points ?? suggestion?.mark ?? -1;
  return {
    // The adviser knows no accepted marks, so its order only settles ties.
    essays: [...new Set([...among(advised.ranking), ...essays])].sort((a, b) => pointsOf(b) - pointsOf(a)),
    first: leavesAny ? toMark : [],
    isWhole,
  };
}

export const isSure = ({ mark, suggestion }: Essay): boolean => !mark && suggestion?.sure === true;

/** One to mark first, or else the next along the strip that needs a look, or else a sure one. */
export function nextEssay({ essays, first }: RankedClass, current?: Essay): Essay | undefined {
  const at = current ? essays.indexOf(current) : -1;
  const open = [...essays.slice(at + 1), ...essays.slice(0, Math.max(0, at))].filter(({ mark }) => !mark);
  return first.find((essay) => essay !== current) ?? open.find((essay) => !isSure(essay)) ?? open[0];
}
