import type { Crop } from './crop';
import { CROSSED_OUT, type Span, type Transcript, type TranscriptDoubt } from './transcript';
import type { LineReading, SplitWriting, WrittenLine } from './workers';

/** With less belief in its words than this, a reading is a guess at something that is not writing. */
const LEAST_BELIEF = 0.3;
/** In letter heights. A longer path than this for each character means that ink went unread. */
const MOST_STROKE = 3.5;
/** A speck beside a digit can change the number. */
const POINT_AT_DIGIT = /[.,·'-]\d/;

/** The mean confidence of the words, each counting by its length. 0 where nothing was read. */
export function beliefIn(readings: LineReading[]): number {
  const words = readings.flatMap((reading) => reading.words);
  const total = (weight: (word: (typeof words)[number]) => number): number =>
    words.reduce((sum, word) => sum + (word.end - word.start) * weight(word), 0);
  return (
    total(({ confidence }) => confidence) /
    Math.max(
      1,
      total(() => 1),
    )
  );
}

function leavesInk({ strokes = 0 }: WrittenLine, { text }: LineReading): boolean {
  return (
    text === '' ||
    (!text.includes(CROSSED_OUT) && strokes > MOST_STROKE * (text.replaceAll(' ', '').length + 1))
  );
}

/** `readings` has one for each of the lines. */
export function transcriptOf(
  crop: Crop,
  { lines, doubt: ofInk }: SplitWriting,
  readings: LineReading[],
): Transcript {
  let text = '';
  const doubtful: Span[] = [];
  for (const reading of readings.filter((line) => line.text !== '')) {
    if (text !== '') text += '\n';
    for (const { start, end, sure } of reading.words) {
      const word = reading.text.slice(start, end);
      if (!sure || word.includes(CROSSED_OUT) || (crop.picture.speckled && POINT_AT_DIGIT.test(word)))
        doubtful.push({ start: text.length + start, end: text.length + end });
    }
    text += reading.text;
  }
  const unread = lines.filter((line, index) => leavesInk(line, readings[index])).length;
  const isCrossedOut = text.includes(CROSSED_OUT);
  const isGuess = !isCrossedOut && beliefIn(readings) < LEAST_BELIEF;
  const doubts: (TranscriptDoubt | false | undefined)[] = [
    (crop.state === 'written' || text !== '') &&
      (isGuess || 2 * unread > lines.length || ofInk === 'unreadable') &&
      'unreadable',
    crop.state === 'unclear' && crop.cause,
    isCrossedOut && 'crossed-out',
    unread > 0 ? 'stray-ink' : ofInk,
    (doubtful.length > 0 || readings.some(({ sure }) => !sure)) && 'doubtful-words',
  ];
  const doubt = doubts.find(Boolean);
  return { text, doubtful, sure: !doubt, ...(doubt && { doubt }) };
}
