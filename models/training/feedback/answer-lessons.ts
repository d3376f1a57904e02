import { readFileSync } from 'node:fs';
import CRC32 from 'crc-32';
import { readRows } from '../../../bench/public-data';
import { exampleTask } from '../../../workers/language/example-task';
import { answerBrief, markingPrompt } from '../../../workers/language/feedback/answer-brief';
import { type Brief, plainly } from '../../../workers/language/feedback/brief';
import { contentWords, stemsOf, wordsOf } from '../../../workers/language/text/words';
import { clauseFrom, type Lesson, lengthOf, sample, unstopped, withoutLeadIn } from './phrases';

export interface Marked {
  source: string;
  question: string;
  references: string[];
  answer: string;
  share: number;
}

/** A line of model-written.jsonl. `of` is the CRC of the question and the answer; the pairs are offsets. */
interface Label {
  of: number;
  quote: [number, number];
  lead?: string;
  advice?: [number, number];
}

const LABEL_REPEATS = 3;
const SHORT_KEY = 4;
const NO_STATEMENT = /^(yes|no|so|to|because|by|any|\w)\b(?! [a-z])|^(to|so|because|by|any) /i;

function briefOf({ question, references, answer, share }: Marked): Brief | null {
  return answerBrief({ task: exampleTask(question, references), text: answer, points: share });
}

const stemsIn = (text: string): Set<string> => new Set(stemsOf(contentWords(wordsOf(text))));
const overlap = (a: string, b: string): number =>
  [...stemsIn(a)].filter((stem) => stemsIn(b).has(stem)).length;
const sentencesIn = (text: string): string[] => text.split(/(?<=[.!?]) /);
const nearestTo = (wanted: string, texts: string[]): string | undefined =>
  texts.toSorted((a, b) => overlap(b, wanted) - overlap(a, wanted))[0];

/** All of it, or as many of its first sentences as are short enough. */
function statementOf(key: string): string | undefined {
  const starts = sentencesIn(key).map((_, at, all) => all.slice(0, at + 1).join(' '));
  const fitting = starts.findLast((each) => lengthOf(each) <= 28);
  return fitting && unstopped(fitting);
}

function quoteOf(answer: string, key: string): string | undefined {
  const text = plainly(answer);
  if (lengthOf(text) <= 3) return unstopped(text);
  const starts = text.split(/(?<=[.!?;:] | because )/).map((_, at, all) => all.slice(at).join(''));
  return nearestTo(
    key,
    starts.flatMap((start) => clauseFrom(withoutLeadIn(start), 3, 14) ?? []),
  );
}

function replyTo(brief: Brief, quote: string, advice: string): string {
  if (brief.kind === 'part') return `"${quote}" is a good start. ${advice}.`;
  if (brief.kind === 'none') return `Look again at "${quote}". ${advice}.`;
  const isShort = lengthOf(brief.teacher) <= SHORT_KEY;
  const unsaid = stemsIn(brief.teacher).size - overlap(brief.teacher, brief.pupil);
  const statement = unsaid >= (isShort ? 1 : 2) && statementOf(brief.teacher);
  const comparison = statement ? ` Compare the model answer: ${statement}.` : '';
  return `Well done: "${quote}" ${isShort ? 'is right' : 'shows that you understand'}.${comparison}`;
}

function labelledLessons(marked: Marked[]): Lesson[] {
  const byDigest = new Map(marked.map((each) => [CRC32.str(each.question + each.answer) >>> 0, each]));
  const lines = readFileSync(new URL('model-written.jsonl', import.meta.url), 'utf8');
  return lines
    .trim()
    .split('\n')
    .flatMap((line) => {
      const { of, quote, lead = '', advice = [0, 0] }: Label = JSON.parse(line);
      const example = byDigest.get(of);
      if (!example) return [];
      const stated = plainly(example.references[0].slice(...advice));
      // The second is as a key idea comes: alone, and only if it is missing.
      const isIdea = example.share > 0 && /^(Add that|Also mention)$/.test(lead);
      const variants = [
        ...Array(LABEL_REPEATS).fill(example),
        isIdea && { ...example, references: [stated] },
      ];
      return variants.flatMap((variant) => {
        const brief = variant && briefOf(variant);
        const quoted = plainly(example.answer.slice(...quote));
        return brief ? { brief, reply: replyTo(brief, quoted, `${lead} ${stated}`) } : [];
      });
    });
}

/** `remark` is what a marker wrote, which shows the sentence of the model answer that was missed. */
function builtLesson(example: Marked, remark?: string): Lesson[] {
  const brief = briefOf(example);
  const quote = brief && quoteOf(example.answer, brief.teacher);
  if (!brief || !quote) return [];
  const missed = remark && nearestTo(remark, sentencesIn(brief.teacher));
  const statement = statementOf(missed || brief.teacher);
  if (!statement || (brief.kind === 'part' && !(missed && overlap(missed, remark) >= 2))) return [];
  const isSentence =
    lengthOf(statement) > SHORT_KEY && (example.source === 'beetle' || /^[A-Z].*\.$/.test(brief.teacher));
  const correction = isSentence && !NO_STATEMENT.test(statement) ? 'In fact,' : 'The answer is';
  const lead = brief.kind === 'part' ? 'Be more exact:' : correction;
  return [{ brief, reply: replyTo(brief, quote, `${lead} ${statement}`) }];
}

/** Wrong options stand for wrong answers, for the sake of many different model answers. */
function fromChoices(): Marked[] {
  type Row = { question: string; correct: string; wrong: string[] };
  return readRows<Row>('short-answers/aux_arc.train.jsonl.gz').map(({ question, correct, wrong }, at) => ({
    source: 'arc',
    question,
    references: [correct],
    ...(at % 6 === 0 ? { answer: correct.toLowerCase(), share: 1 } : { answer: wrong[0], share: 0 }),
  }));
}

export function answerLessons(marked: Marked[]): Lesson[] {
  const saf = readRows<{ answer: string; feedback: string }>('short-answers/saf_en.train.jsonl.gz');
  const remarks = new Map(saf.map(({ answer, feedback }) => [answer, feedback]));
  const from = (wanted: string, count: number): Lesson[] => {
    const examples = wanted === 'arc' ? fromChoices() : marked.filter(({ source }) => source === wanted);
    const remarkOn = ({ answer, share }: Marked) => (share < 1 ? remarks.get(answer) : undefined);
    return sample(examples, 3 * count)
      .flatMap((example) => builtLesson(example, remarkOn(example)))
      .slice(0, count);
  };
  const counts = { 'model-written': 450, scientsbank: 650, beetle: 120, saf_en: 300, arc: 500 };
  return [
    ...labelledLessons(marked),
    ...Object.entries(counts).flatMap(([name, count]) => from(name, count)),
  ];
}

/** So that the model goes on answering yes or no. */
export function markingLessons(marked: Marked[], count: number): { prompt: string; reply: string }[] {
  const short = marked.filter(({ source }) => ['scientsbank', 'model-written'].includes(source));
  return sample(short, count).map(({ question, references, answer, share }) => ({
    prompt: markingPrompt(exampleTask(question, references), answer),
    reply: share === 1 ? 'yes' : 'no',
  }));
}
