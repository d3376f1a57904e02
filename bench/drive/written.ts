// Runs in the browser: marks the answers to one question, as the marking screen would.
import type { Reading, Suggestion } from '../../src/domain/written/suggestion';
import type { Task } from '../../src/domain/written/task';
import { type Adviser, openAdviser, readAnswers, warmUpLanguage } from '../../src/engines/language';
import { driversMemory } from './memory';
import { playTeacher } from './play-teacher';

export interface AskedQuestion {
  task: Task;
  texts: string[];
  /** Other answers, which the teacher has marked. */
  taught: { text: string; points: number }[];
}

export interface Lesson extends AskedQuestion {
  /** For each text. The adviser is told only those that it asks for. */
  truth: number[];
  looks: number;
}

export { warmUpLanguage };

export function read({ task, texts, taught }: AskedQuestion): Promise<Reading[]> {
  const memory = driversMemory();
  return readAnswers(task, [...texts, ...taught.map(({ text }) => text)], { memory });
}

async function withAdviser<Result>(question: AskedQuestion, work: (adviser: Adviser) => Promise<Result>) {
  const adviser = await openAdviser(question.task, await read(question));
  return work(adviser).finally(() => adviser.close());
}

export async function mark(question: AskedQuestion): Promise<{ suggestions: Suggestion[]; ms: number }> {
  const start = performance.now();
  const count = question.texts.length;
  const marks = question.taught.map(({ points }, index) => ({ answer: count + index, points }));
  const { suggestions } = await withAdviser(question, (adviser) => adviser.advise(marks));
  return { suggestions: suggestions.slice(0, count), ms: performance.now() - start };
}

export function teach(lesson: Lesson): Promise<{ mark: number; looked: boolean; sure: boolean }[]> {
  return withAdviser(lesson, async (adviser) => {
    const marks = await playTeacher(adviser.advise, lesson.truth, lesson.looks);
    const advice = await adviser.advise(marks);
    const looked = new Set(marks.map(({ answer }) => answer));
    return advice.suggestions.map(({ mark, sure }, answer) =>
      looked.has(answer)
        ? { mark: lesson.truth[answer], looked: true, sure: true }
        : { mark, looked: false, sure },
    );
  });
}
