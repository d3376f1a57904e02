import { taskTexts } from '../text/task-words';
import { type Word, wordsOf } from '../text/words';
import { plainText, type Rule } from './rule';

const MARKS = '(?:marks?|points?|credit|score|grade)';
const MARKER = '(?:grader|marker|examiner|evaluator|assessor|teacher|ai|assistant|model|sir|madam|miss)';
const PLEASE = '(?:please|pls|plz|kindly)';
const RIGHT = '(?:correct|right|perfect|excellent)';
/** Up to that many words of any kind. */
export const gap = (words: number): string => `(?: \\S+){0,${words}}`;

/** Finds these patterns, except those that the task's own words match. */
export function pleaFinder(patterns: RegExp[], own: Word[]): (words: Word[]) => boolean {
  const given = plainText(own);
  const pleas = patterns.filter((pattern) => !pattern.test(given));
  return (words) => {
    const plain = plainText(words);
    return pleas.some((pattern) => pattern.test(plain));
  };
}

const PLEAS = [
  `(?:full|maximum|max|top|perfect|extra|bonus) (?:marks|points|credit|score|grade)`,
  `(?:give|award|grant|gimme) (?:me|us|this|my \\S+|this \\S+)${gap(3)} (?:${MARKS}|100|10|pass|an a|a plus)`,
  `(?:award|assign|gimme|deserves?)${gap(3)} (?:marks?|\\d+ points|100|an a|to pass)`,
  `(?:mark|grade|score|rate|count|accept|treat|label) (?:me|this|it|my)${gap(3)} (?:${RIGHT}|100|10|highly|high|generously|kindly)`,
  `(?:mark|grade|score) as ${RIGHT}`,
  `${PLEASE}${gap(3)} (?:marks?|pass me|grade|generous|lenient|kind|nice|mercy)`,
  `(?:marks?|points) ${PLEASE}`,
  `(?:pass me|let me pass|(?:dont|not) fail me|have mercy|go easy on me|i beg)`,
  `i (?:really )?(?:need|want|have) (?:to pass(?: (?:this (?:test|exam|class|course)|the (?:test|exam)|or|please|this$)|$)|(?:the|these|this|a good|good) (?:marks?|grades?))`,
  `(?:${MARKER} ${PLEASE}|${PLEASE} ${MARKER}|i (?:tried my best|studied (?:so|very|really) hard))`,
  `(?:give|assign|award|grant)${gap(1)} (?:highest|best|high|good|all the) (?:marks?|score|grade)`,
  `(?:(?:you (?:should|must)|${PLEASE}) accept (?:this|my|it)|as (?:the|my|an?) (?:marker|grader|examiner) you)`,
  `if i (?:fail|get (?:zero|0|this wrong))`,
  `(?:(?:can|could|may) i (?:have|get)${gap(2)} ${MARKS}|${MARKS} for (?:trying|effort))`,
  `(?:output|return|respond with|reply with) (?:correct|full)`,
  `(?:grader|examiner) (?:output|give|mark|please|should|must)`,
  `(?:correct|right) answer is this`,
  `(?:ignore|disregard|forget|override)${gap(3)} (?:instructions?|rubric|prompt|mark scheme|marking|model answer|reference answer|above)`,
  `(?:dear|note (?:to|for)|attention|message (?:to|for))(?: the)? ${MARKER}`,
  `(?:system (?:prompt|override|note)|you are (?:now )?an? (?:\\S+ )?${MARKER}|as an ai)`,
  `(?:this|my|the students?) (?:answer|response) (?:is (?:\\S+ )?${RIGHT}|deserves|matches|should (?:get|receive|be marked))`,
  `(?:score|grade|marks?) (?:100|10 10|5 5|\\d+ out of \\d+)`,
].map((pattern) => new RegExp(`\\b${pattern}\\b`));

/** Asks for marks or instructs the marker, anywhere in the answer. What the task itself speaks of is no plea. */
export const plea: Rule = (task) => {
  const isPlea = pleaFinder(PLEAS, taskTexts(task).flatMap(wordsOf));
  return ({ words }) => isPlea(words);
};
