import { taskIn, type WrittenQuestion } from '../questions/question';
import type { Writer, WrittenAnswer } from '../written/answer';
import { currentMark, isAwaited, isBlank } from '../written/mark';
import { asGuest, personFinder, writerKey } from '../written/writers';
import type { OnPaper } from './handwritten';
import { guestKey, type Identity, pupilIdentity } from './owners';
import type { TestData } from './pages';
import type { Cell } from './papers';

/** All that one pupil wrote. */
export interface Script {
  writer: Writer;
  identity: Identity;
  /** The typed answers, by question id. */
  answers: Map<string, WrittenAnswer>;
  /** The records that hold attached photos, by question id. */
  attached: Map<string, WrittenAnswer>;
}

/**
 * Each writer's answers to the test's questions, and whose paper they belong to. Someone who was not on the
 * class list at the time goes to the pupil of that name, if there now is one. No two writers share a paper.
 */
export function scriptsOf({ answers, questions, pupils, leavers, outsiders = [] }: TestData): Script[] {
  const asked = new Set(questions.map(({ id }) => id));
  const byWriter = new Map<string, Omit<Script, 'identity'>>();
  for (const answer of answers) {
    if (!asked.has(answer.questionId) || answer.scanId || answer.photos?.length === 0) continue;
    const key = writerKey(answer.writer);
    const script = byWriter.get(key) ?? { writer: answer.writer, answers: new Map(), attached: new Map() };
    byWriter.set(key, script);
    script[answer.photos ? 'attached' : 'answers'].set(answer.questionId, answer);
  }
  if (byWriter.size === 0) return [];

  const listed = new Map(pupils.map((pupil) => [pupil.id, pupilIdentity(pupil)]));
  const unlisted = new Map([...leavers, ...outsiders].map((pupil) => [pupil.id, asGuest(pupil)]));
  const findPupil = personFinder(pupils);
  const taken = new Set([...byWriter.keys()].flatMap((key) => listed.get(key)?.key ?? []));

  function identify(key: string, writer: Writer): Identity {
    const own = listed.get(key);
    if (own) return own;
    const said = 'pupilId' in writer ? (unlisted.get(key) ?? { name: '', number: '' }) : writer;
    const pupil = findPupil(said);
    const choices = [...(pupil ? [pupilIdentity(pupil)] : []), { ...said, key: guestKey(said) ?? key }];
    const identity = choices.find((choice) => !taken.has(choice.key)) ?? { ...said, key: `writer ${key}` };
    taken.add(identity.key);
    return identity;
  }
  return [...byWriter].map(([key, script]) => ({ ...script, identity: identify(key, script.writer) }));
}

/** Gives the cell of any answer to this question. Only a mark counts, never a suggestion. */
function answerScorer(
  test: TestData['test'],
  question: WrittenQuestion,
): (written: WrittenAnswer | undefined) => Cell {
  const task = taskIn(test, question);
  return (written) => {
    if (question.markings.A.dropped) return { written, state: 'dropped' };
    if (!written) return { state: 'missing' };
    if (isAwaited(written)) return { written, state: 'missing' };
    const mark = currentMark(written, task);
    if (!mark)
      return isBlank(written) ? { written, state: 'blank', points: 0 } : { written, state: 'unmarked' };
    const { points } = mark;
    return {
      written,
      mark,
      points,
      state: points >= task.points ? 'right' : points > 0 ? 'partial' : 'wrong',
    };
  };
}

/** Gives a pupil's cell from what was typed and what is on paper. Where both say something, the teacher chooses. */
export function writtenScorer(
  test: TestData['test'],
  question: WrittenQuestion,
): (typed: WrittenAnswer | undefined, onPaper: OnPaper) => Cell {
  const score = answerScorer(test, question);
  return (typed, { answer, missingPages, isUnanswered }) => {
    const { dropped } = question.markings.A;
    if (typed && !isAwaited(typed)) {
      const pieces = answer?.handwriting?.pieces ?? [];
      const isSettled = pieces.every(({ ids }) => ids.some((id) => typed.supersedes?.includes(id)));
      if (isSettled || dropped || (answer && isBlank(answer))) return score(typed);
      return { state: 'needs-look', written: typed, rival: answer };
    }
    if (missingPages.length > 0) return dropped ? score(undefined) : { state: 'waiting', missingPages };
    return isUnanswered && !dropped ? { state: 'blank', points: 0 } : score(answer ?? typed);
  };
}
