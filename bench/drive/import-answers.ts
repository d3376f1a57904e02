import strings from '../../src/app/locales/en/test/answers.json';
import { InputError } from '../../src/domain/input-error';
import { answerRows, describeColumn, guessAnswersMapping, strayCell } from '../../src/formats/answers';
import { readAnswerSheets } from '../../src/formats/answers/table';

/** What a test with no questions and no class list would take from the file. */
export async function importAnswers(file: File): Promise<object[]> {
  const [{ rows }] = await readAnswerSheets(file);
  const mapping = guessAnswersMapping(rows);
  const stray = strayCell(rows, mapping);
  if (stray) throw stray;
  const questions = mapping.answerColumns.map((column, index) => {
    const { text, title } = describeColumn(rows, mapping, column);
    return text || title || String(index + 1);
  });
  const people = answerRows(rows, mapping, (line) => strings.import.row.replace('{{line}}', String(line)));
  const lines = people
    .filter(({ isSuperseded }) => !isSuperseded)
    .flatMap(({ name, number, answers }) =>
      answers.map((answer, index) => ({
        pupil: name || number,
        number,
        question: questions[index],
        position: index + 1,
        answer,
      })),
    );
  if (lines.length === 0 || people.every(({ isEmpty }) => isEmpty)) throw new InputError('input:noAnswers');
  return lines;
}
