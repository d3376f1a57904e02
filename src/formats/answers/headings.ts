import { QUESTION_WORD } from '../key-answers';
import { type HeadingKind, headingKind, isPlainNameHeading } from '../roster-headings';
import { headingWords, westernDigits } from '../table-text';

/** Tests a heading's words for being, as a whole, one of the comma-separated phrases. */
function oneOf(phrases: string): (words: string) => boolean {
  const known = new Set(phrases.split(',').map(headingWords));
  return (words) => known.has(words);
}

const isEmail = oneOf(
  `email, e mail, email address, e mail address, email id, username, user name, login, correo, correo electrónico,
  dirección de correo, dirección de correo electrónico, nombre de usuario, adresse e mail, adresse de courriel,
  adresse de messagerie, courriel, nom d’utilisateur, e mail adresse, nutzername, endereço de e mail, alamat email`,
);
export const isSubmissionHeading = oneOf(
  `timestamp, start time, completion time, last modified time, state, started on, started, completed, time taken,
  duration, submitted, attempt, marca temporal, horodateur, zeitstempel, carimbo de data hora, cap waktu,
  hora de inicio, hora de finalización, heure de début, heure de fin, startzeit, fertigstellungszeit,
  comenzado el, finalizado, tiempo requerido, commencé le, terminé, temps utilisé, begonnen, beendet, verbrauchte zeit`,
);
/** A teacher's own table may have one of these too. */
export const isEverydayHeading = oneOf('state, started, completed, duration, submitted, attempt');
const isAboutMarks = oneOf(
  `score, scores, points, point, pts, mark, marks, marked, grade, total, total score, total points, total marks, percent,
  out of, feedback, quiz feedback, comment, comments, remarks, puntuación, puntuación total, puntos, calificación,
  note, score total, punkte, punktzahl, bewertung, pontuação, nota, skor, nilai`,
);
const isAboutPupil = oneOf(
  `status, class, class name, form, stream, section, group, groups, school, institution, department, date, time, language,
  version, photo, estado, état, classe, clase, klasse, turma, kelas, grupo`,
);
export const isResponseHeading = oneOf('response, answer, respuesta, réponse, antwort, resposta, jawaban');
export const isQuestionHeading = oneOf('question, pregunta, frage, questão, pertanyaan');
export const isModelAnswerHeading = oneOf(
  `right answer, correct answer, model answer, answer key, key, mark scheme, respuesta correcta, bonne réponse,
  réponse correcte, richtige antwort, resposta correta, resposta certa`,
);

const NUMBER_KINDS: (HeadingKind | undefined)[] = ['pupilNumber', 'id', 'serial'];
const COURTESIES = /\b(what is|what|please|enter|write|type|your|here)\b/g;
const FILLERS = /^(of|the|de|del|d|l|class|exam|school|card|user|sis|address|\p{L})$/u;
const QUESTION_NUMBER = new RegExp(
  `^(?:(?:${QUESTION_WORD}|response|answer|qn|ques|soal)[ ._#]*(\\d+)(?![.,]?\\w)[ .:)–-]*|(\\d+)(?:[.:)] +|[.:)]?$))`,
  'i',
);
/** Longer headings are questions. */
const LONGEST_LABEL = 60;

export type AboutPupil = HeadingKind | 'email';

/**
 * What a column says about the pupil or the submission; undefined if it may be a question. Every word has to
 * fit, since "Name a mammal" and "Number of legs" are questions.
 */
export function pupilHeading(heading: string): AboutPupil | undefined {
  // A form may explain what it wants: "Full name (as in the register)".
  const [, explained] = /^([^()]+)\([^()]+\)[ :*]*$/.exec(heading) ?? [];
  const meant = explained && pupilHeading(explained.trim());
  if (meant && /name|pupilNumber/i.test(meant)) return meant;
  if (heading.length > LONGEST_LABEL) return undefined;
  // Microsoft Forms calls the second column of one title "Name2".
  const words = headingWords(heading.replace(/(?<=\p{L}{3})\d$/u, ''))
    .replace(COURTESIES, '')
    .trim()
    .replace(/ +/g, ' ');
  if (isEmail(words)) return 'email';
  // Moodle's "Grade/10.00" ends in the most that can be earned.
  if (isSubmissionHeading(words) || isAboutPupil(words) || isAboutMarks(words.replace(/( \d+)+$/, '')))
    return 'other';
  const kind = /\d/.test(words) ? undefined : headingKind(words);
  if (!kind) return undefined;
  if (/name/i.test(kind)) return isPlainNameHeading(words) ? kind : undefined;
  const isKnown = (word: string): boolean => FILLERS.test(word) || headingKind(word) !== undefined;
  const isQuestion = heading.includes('?') && !/\byour\b/i.test(heading);
  return words.split(' ').every(isKnown) && !isQuestion ? kind : undefined;
}

export function isNumberKind(kind: AboutPupil | undefined): boolean {
  return kind !== 'email' && NUMBER_KINDS.includes(kind);
}

/** "Q3. Why?" is question 3, with the text "Why?". */
export function splitTitle(title: string): { number?: number; text: string } {
  const match = QUESTION_NUMBER.exec(westernDigits(title));
  const text = title.slice(match?.[0].length);
  return {
    number: match ? Number(match[1] ?? match[2]) : undefined,
    text: isResponseHeading(headingWords(text)) ? '' : text,
  };
}

/** Whether the column holds the score or feedback of another: "Why? [Score]", "Points - Why?", "Q3 marks". */
export function isBesideQuestion(heading: string, headings: ReadonlySet<string>): boolean {
  const [, before, bracketed] = /^(.*?) ?[[(]([^[\]()]+)[\])]$/s.exec(heading) ?? [];
  if (bracketed && (isAboutMarks(headingWords(bracketed)) || (heading.endsWith(']') && headings.has(before))))
    return true;
  const [, prefix, after] = /^(\p{L}+) [-–] (.*)$/su.exec(heading) ?? [];
  if (prefix && (isAboutMarks(headingWords(prefix)) || headings.has(after))) return true;
  const [, stem, last = ''] = /^(.*)[ _](\p{L}+)$/su.exec(heading) ?? [];
  if (headings.has(stem) && isAboutMarks(headingWords(last))) return true;
  return isAboutMarks(
    headingWords(heading)
      .replace(new RegExp(`${QUESTION_WORD} ?\\d+`), '')
      .trim(),
  );
}
