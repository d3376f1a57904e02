import type { EssayRequest } from '../../../src/domain/written/generated';
import { proseOf } from '../essays/prose';
import { plea } from '../flag-rules/plea';
import { plainText } from '../flag-rules/rule';
import type { Sentence } from '../text/sentences';
import { type Brief, clipped } from './brief';

const SENTENCE_WORDS = 70;
const PROMPT_WORDS = 55;
const NEW_POINT =
  /^(second(ly)?|third(ly)?|another|finally|lastly|however|in conclusion|in addition|on the other hand|(my|the) (second|next|last|final))\b/;
const NEW_SENTENCE =
  /^(and |but |so |then |also )*(i|im|you|he|she|it|its|we|they|there|this|these|some|many|people|if|when|but|so|also|for example)\b/;
const ASKS =
  /\?|\b(write|explain|describe|discuss|tell|argue|argument|compare|evaluate|analy[sz]e|imagine|whether|agree)\b/i;

/** Which sentence a comment is about, given them all and those that the built comment points at. */
type Chooser = (all: Sentence[], pointedAt: Sentence[]) => Sentence | undefined;

const isPoint = ({ words }: Sentence): boolean => words.length >= 8 && words.length <= 35;
const first: Chooser = (_, pointedAt) => pointedAt[0];
const afterOpening: Chooser = (_, pointedAt) => pointedAt.slice(1).find(isPoint);
const opening: Chooser = (all) => all.find(isPoint);
const laterPoint: Chooser = (all) => all.slice(all.length / 2).find(isPoint) ?? all.find(isPoint);
const newPoint: Chooser = (all) =>
  all.slice(all.length / 4, -1).find(({ words }) => NEW_POINT.test(plainText(words)));

/** The findings that the model can word. The built comments on single words, such as spellings, say enough. */
const CHOOSERS: Record<string, Chooser> = {
  position: first,
  example: first,
  source: first,
  'other-side': first,
  reason: first,
  conclusion: first,
  links: afterOpening,
  paragraphs: afterOpening,
  'long-sentence': first,
  'one-paragraph': newPoint,
  'thin-paragraph': (_, pointedAt) => pointedAt.find(isPoint),
  'add-example': first,
  'add-other-side': first,
  short: laterPoint,
  'weakest-content': laterPoint,
  'on-prompt': first,
  'keeps-to-prompt': first,
  'no-key-words': opening,
  'off-topic': opening,
};

/** These say what the question asks. */
export const ABOUT_THE_QUESTION = ['on-prompt', 'keeps-to-prompt', 'no-key-words', 'off-topic'];

/** Of a long prompt, the sentences that ask for something come first. */
function shortened(prompt: string): string {
  const all = proseOf(prompt).sentences;
  const sentences = all.filter(({ words }) => !plainText(words).startsWith('for example'));
  const textOf = ({ start, end }: Sentence): string => prompt.slice(start, end);
  const asks = (sentence: Sentence): number => Number(ASKS.test(textOf(sentence)));
  const kept = new Set<Sentence>();
  let room = PROMPT_WORDS;
  for (const sentence of sentences.toSorted((a, b) => asks(b) - asks(a))) {
    if (sentence.words.length > room && kept.size > 0) continue;
    kept.add(sentence);
    room -= sentence.words.length;
  }
  return kept.size === all.length
    ? prompt
    : sentences
        .filter((each) => kept.has(each))
        .map(textOf)
        .join(' ');
}

export function sentenceBrief(kind: string, sentence: string, prompt: string): Brief {
  const isAsked = ABOUT_THE_QUESTION.includes(kind);
  const teacher = isAsked ? clipped(shortened(prompt)) : '';
  const shown = clipped(sentence).split(' ').slice(0, SENTENCE_WORDS).join(' ');
  const about = `Essay, ${kind.replaceAll('-', ' ')}. Pupil: ${shown}${teacher && ` Question: ${teacher}`}`;
  return {
    kind,
    prompt: about,
    pupil: sentence,
    teacher,
    endsWith: isAsked ? 'question' : undefined,
    opening: kind === 'long-sentence' ? NEW_SENTENCE : undefined,
  };
}

/** The model is shown one sentence, and never one that speaks to the marker. */
export function essayBrief({ task, text, kind, passages }: EssayRequest): Brief | null {
  if (!Object.hasOwn(CHOOSERS, kind) || (ABOUT_THE_QUESTION.includes(kind) && !task.text.trim())) return null;
  const prose = proseOf(text);
  const pointedAt = prose.sentences.filter(({ start, end }) =>
    passages.some((passage) => passage.start < end && start < passage.start + passage.text.length),
  );
  // Paragraphs may have been set off by spaces alone.
  if (kind === 'one-paragraph' && /[.!?]( {3,}|\t)/.test(text)) return null;
  const chosen = CHOOSERS[kind](prose.sentences, pointedAt);
  const isMoved = passages.some((passage) => !text.startsWith(passage.text, passage.start));
  if (!chosen || isMoved) return null;
  const sentence = prose.text.slice(chosen.start, chosen.end);
  return plea(task)({ text: sentence, words: chosen.words })
    ? null
    : sentenceBrief(kind, sentence, task.text);
}
