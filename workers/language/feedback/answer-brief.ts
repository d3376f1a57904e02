import type { AnswerRequest } from '../../../src/domain/written/generated';
import { fullAnswers, type Task } from '../../../src/domain/written/task';
import { proseOf } from '../essays/prose';
import { flagger } from '../flags';
import { summarise } from '../signals/summary';
import { RELEVANCE } from '../signals/summary/relevance';
import { share } from '../text/counts';
import { isInEnglish, taskWords } from '../text/task-words';
import { contentWords, stemsOf, type Word, wordsOf } from '../text/words';
import { type Brief, clipped, plainly } from './brief';

const ANSWER_WORDS = 40;
const KEY_WORDS = 45;
const MOST_MISSING = 8;
const MOST_IDEAS = 2;

/** The model answer that the pupil came nearest to, and the words of any text that their answer lacks. */
function compared(task: Task, answer: string) {
  const present = new Set(stemsOf(taskWords(task).read(answer)));
  const missingFrom = (text: string): Word[] =>
    contentWords(wordsOf(text)).filter(({ stem }) => !present.has(stem));
  const found = (text: string): number => share(contentWords(wordsOf(text)), ({ stem }) => present.has(stem));
  const [nearest = ''] = fullAnswers(task).toSorted((a, b) => found(b) - found(a));
  return { nearest, missingFrom };
}

/** Of a long model answer, the one whole sentence that bears most on `query`. */
function shortKey(key: string, query: string): string {
  const { words, sentences } = proseOf(key);
  if (words.length <= KEY_WORDS) return key;
  const whole = sentences.filter((each) => each.words.length >= 5 && each.words.length <= KEY_WORDS);
  const relevance = RELEVANCE.bm25(
    whole.map((each) => each.words),
    wordsOf(query),
  );
  const best = whole[relevance.indexOf(Math.max(...relevance))];
  return best ? key.slice(best.start, best.end) : '';
}

/** Null where the built comment is all that can truly be said. */
export function answerBrief({ task, text, points, grounds }: AnswerRequest): Brief | null {
  if (task.quantity || grounds?.wrongQuantities || !isInEnglish(task) || flagger(task)(text)) return null;
  const kind = points >= task.points ? 'full' : points > 0 ? 'part' : 'none';
  const { nearest, missingFrom } = compared(task, text);
  const knowsIdeas = kind === 'part' && task.keyIdeas.length > 0 && grounds?.found.length;
  const key = knowsIdeas ? grounds.missing.slice(0, MOST_IDEAS).join('. ') : nearest;
  if (!key) return null;

  const wanted = missingFrom(key).map((word) => word.text);
  const shown = clipped(shortKey(plainly(key), kind === 'part' ? wanted.join(' ') : text));
  const missing = missingFrom(shown);
  // It has every word, so what cost it marks is not in the model answer.
  if (!shown || (kind === 'part' && missing.length === 0)) return null;
  const named = [...new Set(missing.map((word) => word.text))].slice(0, MOST_MISSING).join(' ') || '-';
  const pupil = clipped(summarise(text, key, 'bm25', ANSWER_WORDS));
  return {
    kind,
    prompt: `Comment, ${kind} marks. Pupil: ${pupil} Key: ${shown} Missing: ${named}`,
    pupil: text,
    teacher: shown,
    endsWith: kind === 'full' ? undefined : 'answer',
    names: task.text.match(/\b[A-Z][a-z]+/g) ?? [],
    lacks: kind === 'none' ? undefined : stemsOf(missing),
  };
}

const QUESTION_WORDS = 30;

/** Asks the model whether the answer is right, with no marked answer to go by. */
export function markingPrompt(task: Task, answer: string): string {
  const { nearest } = compared(task, answer);
  const question = clipped(task.text).split(' ').slice(-QUESTION_WORDS).join(' ');
  const key = nearest && ` Reference answer: ${clipped(summarise(nearest, answer, 'bm25', KEY_WORDS))}`;
  const pupil = clipped(summarise(answer, nearest || task.text, 'bm25', ANSWER_WORDS));
  return `Question: ${question}${key} Student answer: ${pupil} Is the student answer correct?`;
}
