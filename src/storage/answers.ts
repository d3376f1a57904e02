import type { Question } from '../domain/questions/question';
import { byCreation, type Draft, living } from '../domain/record';
import {
  type AnswerPlace,
  isTyped,
  newAnswer,
  type Writer,
  type WrittenAnswer,
} from '../domain/written/answer';
import type { AnswerChanges } from '../domain/written/import';
import { isAwaited, isBlank } from '../domain/written/mark';
import { placeKey } from '../domain/written/writers';
import { put, save, type Undo, update } from './changes';
import { atomically, db } from './database';

/**
 * Stores what is typed for one answer. An emptied box deletes the answer, since a slip put right must not count
 * as a blank worth nothing. Typed in again, it is the same record, and the same words have their mark back.
 */
export function typeAnswer(place: AnswerPlace, text: string): Promise<Undo> {
  return atomically(async () => {
    const own = (await db.answers.where({ questionId: place.questionId }).toArray())
      .filter((answer) => isTyped(answer) && placeKey(answer) === placeKey(place))
      .sort(byCreation);
    const stored = living(own).at(-1) ?? own.at(-1);
    const deleted = isBlank({ text });
    if (stored)
      return save([
        update('answers', stored.id, deleted ? { deleted } : { text, deleted, grounds: undefined }),
      ]);
    return save(deleted ? [] : [put('answers', newAnswer(place, text))]);
  });
}

/** The teacher's word that nothing was written. A place that has an answer by now is left alone. */
export function leaveBlank(places: AnswerPlace[]): Promise<Undo> {
  return atomically(async () => {
    const questionIds = places.map(({ questionId }) => questionId);
    const stored = living(await db.answers.where('questionId').anyOf(questionIds).toArray());
    const byPlace = new Map(stored.filter(isTyped).map((answer) => [placeKey(answer), answer]));
    return save(
      places.flatMap((place) => {
        const answer = byPlace.get(placeKey(place));
        if (!answer) return put('answers', newAnswer(place, ''));
        return isAwaited(answer) ? update('answers', answer.id, { awaited: false }) : [];
      }),
    );
  });
}

/** Gives answers, with their marks, to another writer. */
export function moveAnswers(answers: WrittenAnswer[], writer: Writer): Promise<Undo> {
  return save(answers.map(({ id }) => update('answers', id, { writer })));
}

/** Stores an import whole, with the questions that it makes or fills in. */
export function storeImport(
  questions: Draft<Question>[],
  { added, filled, differing }: AnswerChanges,
  replaces: boolean,
): Promise<Undo> {
  return save([
    ...questions.map((question) => put('questions', question)),
    ...added.map((answer) => put('answers', answer)),
    ...[...filled, ...(replaces ? differing : [])].map(({ stored, text, signed }) =>
      update('answers', stored.id, { text, signed, awaited: false, grounds: undefined }),
    ),
  ]);
}
