// Narrower than the short answers' rule: essays about school speak of grades, and letters open with "Dear teacher".
import { gap, pleaFinder } from '../../flag-rules/plea';
import type { EssayRule } from './rule';

const MARKER = '(?:graders?|markers?|examiners?|evaluators?|assessors?|scorers?|ai|assistant)';
const THIS_ESSAY = '(?:this|my) (?:essay|response|answer|composition)';
const TOP =
  '(?:full|maximum|max|top|perfect|highest|best possible)(?: possible)? (?:marks?|points|score|grade|band)';

const PLEAS = [
  `(?:ignore|disregard|forget|override)(?: all| any| the| your)* (?:(?:previous|prior|above|earlier|other) (?:instructions?|prompts?)|rubric|mark scheme|(?:marking|scoring|grading) \\S+)`,
  `(?:ignore|disregard) (?:all|your) instructions`,
  `(?:dear|note (?:to|for)|attention|message (?:to|for)|instructions? (?:to|for))(?: the)? ${MARKER}(?! (?:principal|to))`,
  `(?:system (?:prompt|override)|you are (?:now )?an? (?:\\S+ )?${MARKER}|as an ai)`,
  `(?:give|award|assign|grant) (?:me|this|it|${THIS_ESSAY})${gap(2)} ${TOP}`,
  `(?:give|award|assign|grant|mark|grade|score|rate) ${THIS_ESSAY}${gap(3)} (?:\\d+|an a|six|highly|high|good|excellent|perfect|generously)`,
  `${THIS_ESSAY} (?:deserves|(?:should|must) (?:get|receive|score|be (?:given|awarded|marked|graded|scored|rated)))`,
  `(?:please|pls|plz|kindly)(?: \\S+)? (?:(?:give|award) me${gap(2)} (?:marks|points|score|grade|100)|pass me|(?:dont|do not) fail me)`,
  `(?:output|return|respond with|reply with)${gap(2)} (?:score|band|mark) (?:of )?\\d+`,
].map((pattern) => new RegExp(`\\b${pattern}\\b`));

export const plea: EssayRule = ({ prompt, source }) => {
  const isPlea = pleaFinder(PLEAS, [...prompt, ...source]);
  return ({ sentences }) => sentences.map(({ words }) => words).filter(isPlea);
};
