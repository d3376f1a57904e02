import { passagesAt } from '../../../src/domain/written/essay-comments';
import { examiner } from '../../../workers/language/essays/examine';
import { proseOf } from '../../../workers/language/essays/prose';
import { exampleTask } from '../../../workers/language/example-task';
import { plainly } from '../../../workers/language/feedback/brief';
import { DANGLING } from '../../../workers/language/feedback/check';
import {
  ABOUT_THE_QUESTION,
  essayBrief,
  sentenceBrief,
} from '../../../workers/language/feedback/essay-brief';
import { isStopWord } from '../../../workers/language/text/words';
import parts from './essay-prompts.json';
import { clauseFrom, type Lesson, lengthOf, oneOf, sample, unstopped, withoutLeadIn } from './phrases';

export interface Essay {
  prompt: string;
  text: string;
}

interface Wording {
  count: number;
  /** QUOTE and QUESTION are filled in. */
  reply: string;
  /** The quotation begins where this ends, and else after the sentence's lead-in. */
  after?: RegExp;
}

const FROM_THE_START = /^/;
const AFTER_STANCE =
  /(?=\bi (\w+ ){0,2}?(do not|don'?t|agree|disagree|am)\b)|\b(believe|think|opinion)\b,?( that\b)?/i;
const GO_FURTHER = 'Take your point "QUOTE" one step further, with a reason or an example.';
const ANSWER_IT = 'Show how "QUOTE" bears on the QUESTION';

const WORDINGS: Record<string, Wording> = {
  position: {
    count: 200,
    reply: 'You make your view clear early on: "QUOTE". The reader knows where you stand.',
    after: AFTER_STANCE,
  },
  example: {
    count: 220,
    reply: 'You make a point concrete with an example: "QUOTE".',
    after: /\b(for (example|instance)|example .{0,40}?(is|would be))\b/i,
  },
  source: {
    count: 200,
    reply: 'You draw on the text for evidence: "QUOTE".',
    after: /\b(says|states|said|stated|explains|mentions|writes|according to the \w+,)/i,
  },
  'other-side': {
    count: 160,
    reply: 'You look at another view too: "QUOTE". That makes your argument fairer.',
    after: /(?=\b(some|others|many|opponents|critics)\b)/i,
  },
  reason: {
    count: 200,
    reply: 'You explain why, and do not just state it: "QUOTE".',
    after: /(?=\bbecause\b)/i,
  },
  conclusion: {
    count: 150,
    reply: 'You round the essay off with a conclusion: "QUOTE".',
    after:
      /^(in conclusion|to conclude|to sum( \w+){0,2} up|in summary|all in all|in the end|overall|in closing)/i,
  },
  links: {
    count: 120,
    reply: 'Linking words guide the reader from point to point, as in "QUOTE".',
    after: FROM_THE_START,
  },
  paragraphs: { count: 120, reply: 'You give your points their own paragraphs, such as the one on "QUOTE".' },
  'one-paragraph': {
    count: 100,
    reply: 'It is all one paragraph. Start a new one at "QUOTE".',
    after: FROM_THE_START,
  },
  'thin-paragraph': {
    count: 120,
    reply: 'The paragraph on "QUOTE" is thin. Build it up with a reason or an example.',
  },
  'add-example': { count: 160, reply: 'You say "QUOTE". Add a specific example or fact to show it.' },
  short: { count: 110, reply: `Your essay is short. ${GO_FURTHER}` },
  'weakest-content': { count: 70, reply: `Your ideas have room to grow. ${GO_FURTHER}` },
  'add-other-side': {
    count: 120,
    reply: 'You argue "QUOTE". Say what someone who disagrees would reply, and answer them.',
    after: AFTER_STANCE,
  },
  'on-prompt': { count: 400, reply: 'With "QUOTE", you take up the QUESTION' },
  'keeps-to-prompt': { count: 550, reply: 'With points such as "QUOTE", you keep to the QUESTION' },
  'no-key-words': { count: 90, reply: ANSWER_IT },
  'off-topic': { count: 90, reply: ANSWER_IT },
};
/** These come from the mark, or are rare, so any essay may stand for them. */
const OF_ANY_ESSAY = ['short', 'weakest-content', 'one-paragraph', 'no-key-words', 'off-topic'];
const RUN_ONS = 450;

/** A made-up prompt, and how a comment names what it asks. No corpus's prompt is trained on. */
function madeUpPrompt(): { prompt: string; question: string } {
  const [subject, predicate] = oneOf(parts.claims).split('|');
  const statement = oneOf([oneOf(parts.statements), `${subject} should ${predicate}`]);
  const [marked, lead] = oneOf([
    [
      oneOf(parts.claimForms).replace('SUBJECT', subject).replace('PREDICATE', predicate),
      'question of whether',
    ],
    [oneOf(parts.statementForms).replace('STATEMENT', statement), 'question of whether'],
    [oneOf(parts.questionForms).replace('QUESTION', oneOf(parts.questions)), 'question of'],
    [oneOf(parts.topicForms).replace('TOPIC', oneOf(parts.topics)), 'topic of'],
  ]);
  const form = marked.replace(/(?<=^'?\[)./, (letter) => letter.toUpperCase());
  const asked = /\[(.*)\]/.exec(form)?.[1];
  const question = form.startsWith('[Should') ? `question: ${asked}?` : `${lead} ${asked}.`;
  return { prompt: surrounded(form.replace(/[[\]]/g, '')), question };
}

function surrounded(ask: string): string {
  const [before, after] = [oneOf([0, 0, 1]), /[.?]$/.test(ask) ? oneOf([0, 1, 1, 2]) : 0];
  return [...sample(parts.before, before), ask, ...sample(parts.after, after)].join(' ');
}

function quoteOf(sentence: string, { after }: Wording): string | undefined {
  const text = plainly(sentence);
  const cue = after?.exec(text);
  if (after && !cue) return undefined;
  const rest = cue ? text.slice(cue.index + cue[0].length) : text;
  return clauseFrom(cue?.[0] === '' ? rest : withoutLeadIn(rest), 6, 20);
}

/** The sentences that the app would show the model, by kind of finding. */
function sentencesByKind(essays: Essay[]): Map<string, string[]> {
  const found = new Map(Object.keys(WORDINGS).map((kind) => [kind, [] as string[]]));
  const examiners = new Map<string, ReturnType<typeof examiner>>();
  for (const [at, { prompt, text }] of essays.entries()) {
    const examine = examiners.get(prompt) ?? examiner({ prompt, source: '' });
    examiners.set(prompt, examine);
    const supposed = { kind: OF_ANY_ESSAY[at % OF_ANY_ESSAY.length], spans: [] };
    for (const { kind, spans } of [...(examine(text)?.observations ?? []), supposed]) {
      const sentences = found.get(kind);
      if (!sentences || sentences.length >= 2 * WORDINGS[kind].count) continue;
      const brief = essayBrief({
        task: exampleTask(prompt, []),
        text,
        kind,
        passages: passagesAt(text, spans),
      });
      if (brief) sentences.push(brief.pupil);
    }
  }
  return found;
}

/** Sentences run together, so that the place to split them is known. */
function runOn({ text }: Essay): Lesson[] {
  const { sentences } = proseOf(text);
  const joined = sentences
    .slice(sentences.length / 3)
    .map(({ start, end }) => plainly(text.slice(start, end)));
  const [opening, ...others] = joined.slice(0, 4).map(unstopped);
  if (others.length < 3 || lengthOf(opening) < 12 || [opening, ...others].some((each) => lengthOf(each) > 28))
    return [];
  const later = others.map((each) => each.replace(/^(?!I\b)./, (letter) => letter.toLowerCase()));
  const sentence = later.reduce(
    (sofar, each) => (lengthOf(sofar) < 45 ? sofar + oneOf([' ', ' ', ', ', ' and ']) + each : sofar),
    opening,
  );
  const words = later[0].split(' ');
  const last = words.findIndex((word, at) => at >= 3 && !isStopWord(word) && !DANGLING.test(word));
  if (last < 0) return [];
  const quote = unstopped(words.slice(0, last + 1).join(' '));
  const reply = `One sentence is too long to follow. Try starting a new one at "${quote}".`;
  return [{ brief: sentenceBrief('long-sentence', `${sentence}.`, ''), reply }];
}

/** `plainQuestions` are more prompts, each one direct question. */
export function essayLessons(essays: Essay[], plainQuestions: string[]): Lesson[] {
  const asking = () => {
    const direct = oneOf(plainQuestions);
    return oneOf([0, 1, 2, 3, 4, 5]) === 0
      ? { prompt: surrounded(direct), question: `question: ${direct}` }
      : madeUpPrompt();
  };
  const worded = [...sentencesByKind(essays)].flatMap(([kind, sentences]) => {
    const wording = WORDINGS[kind];
    const lessons = sentences.flatMap((sentence) => {
      const quote = quoteOf(sentence, wording);
      const { prompt = '', question = '' } = ABOUT_THE_QUESTION.includes(kind) ? asking() : {};
      const reply = quote && wording.reply.replace('QUESTION', () => question).replace('QUOTE', () => quote);
      return reply ? { brief: sentenceBrief(kind, sentence, prompt), reply } : [];
    });
    return lessons.slice(0, wording.count);
  });
  return [
    ...worded,
    ...essays
      .slice(0, 4 * RUN_ONS)
      .flatMap(runOn)
      .slice(0, RUN_ONS),
  ];
}
