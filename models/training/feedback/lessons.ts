// Writes lessons.jsonl from the answers and essays in the given folder, and the words that the check allows.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/build';
import { checked, type OwnWords } from '../../../workers/language/feedback/check';
import { tally } from '../../../workers/language/text/counts';
import { wordsOf } from '../../../workers/language/text/words';
import { answerLessons, type Marked, markingLessons } from './answer-lessons';
import { type Essay, essayLessons } from './essay-lessons';
import type { Lesson } from './phrases';

const MARKING_LESSONS = 800;
const FEWEST_USES = 4;

const folder = process.argv[2];
const rowsOf = <Row>(name: string): Row[] =>
  readFileSync(join(folder, name), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function ownWordsOf(lessons: Lesson[]): string[] {
  const own = lessons.flatMap(({ brief, reply }) => {
    const teachers = new Set(wordsOf(brief.teacher).map(({ text }) => text));
    return wordsOf(reply.replace(/"[^"]*"/g, ' ')).filter(({ text }) => !teachers.has(text));
  });
  const uses = [...tally(own, ({ text }) => text)];
  return uses.flatMap(([word, count]) => (count >= FEWEST_USES ? word : [])).sort();
}

const marked = rowsOf<Marked>('answers.jsonl').filter(({ source }) => source !== 'asap_sas');
const questions = marked.filter(({ source }) => source === 'model-written').map(({ question }) => question);
const direct = [...new Set(questions)].filter((question) =>
  /^(Why|How|What|Which|Is|Should) [^.?']+\?$/.test(question),
);
const drafts = [...answerLessons(marked), ...essayLessons(rowsOf<Essay>('essays.jsonl'), direct)];

const kinds = [...new Set(drafts.map(({ brief }) => brief.kind))];
const ofKind = (lessons: Lesson[], kind: string): Lesson[] =>
  lessons.filter(({ brief }) => brief.kind === kind);
const ownWords: OwnWords = Object.fromEntries(kinds.map((kind) => [kind, ownWordsOf(ofKind(drafts, kind))]));
// The model is taught nothing that the app would refuse to show.
const kept = drafts.filter(({ brief, reply }) => 'text' in checked(reply, brief, ownWords));
for (const kind of kinds)
  console.log(`${kind}: ${ofKind(kept, kind).length} of ${ofKind(drafts, kind).length}`);

const lessons = [
  ...kept.map(({ brief, reply }) => ({ prompt: brief.prompt, reply })),
  ...markingLessons(marked, MARKING_LESSONS),
];
writeFileSync(join(folder, 'lessons.jsonl'), lessons.map((each) => `${JSON.stringify(each)}\n`).join(''));
writeFileSync(join(ROOT, 'workers/language/feedback/own-words.json'), JSON.stringify(ownWords));
