// Whether an answer gets the same mark from its photo as from its text.
import type { Driver } from '../drive/driver';
import { MARKING_PACKS, markRows, withPacks } from '../drive/marking';
import { quantityLines } from '../drive/quantities';
import { type BenchOptions, percent, table } from '../report';
import { publicRows, UNSEEN_QUESTIONS } from '../short-answers/sets';
import { Random } from '../simulator/random';
import { attemptOf, hardPhotos, runSheets } from './sheets';

const LINE = /\S.{0,47}(?=\s|$)/g;
const UNITS = ['m', 'cm', 'kg', 'g', 's', 'N', 'J', 'm/s', 'km/h', 'V', 'mL', 'W'];

interface Exam {
  name: string;
  answers: string[];
  /** A mark for the text that stands for each answer. */
  mark(driver: Driver, texts: string[]): Promise<unknown[]>;
}

const linesOf = (text: string): string[] => text.match(LINE) ?? [];

function shortAnswers(name: string, file: string, count: number): Exam {
  const fitting = publicRows(file).filter(
    ({ answer }) => /^[ -~]+$/.test(answer) && [1, 2].includes(linesOf(answer).length),
  );
  const rows = Array.from(
    { length: count },
    (_, index) => fitting[Math.floor((index * fitting.length) / count)],
  );
  return {
    name,
    answers: rows.map(({ answer }) => linesOf(answer).join('\n')),
    mark: async (driver, texts) =>
      (
        await markRows(
          driver,
          rows.map((row, index) => ({ ...row, answer: texts[index].replaceAll('\n', ' ') })),
        )
      ).map(({ mark }) => mark),
  };
}

/** Two in three are right. The rest have a digit wrong, or the point in another place. */
function quantities(count: number, random: Random): Exam {
  const pairs = Array.from({ length: count }, () => {
    const [digits, places, unit] = [11 + random.below(980), random.below(3), random.pick(UNITS)];
    const written = (value: number, shift: number): string => `${value / 10 ** shift} ${unit}`;
    const slip = random.pick([written(digits + 10, places), written(digits, places + 1)]);
    return {
      expected: written(digits, places),
      answer: random.chance(2 / 3) ? written(digits, places) : slip,
    };
  });
  return {
    name: 'Made-up quantities',
    answers: pairs.map(({ answer }) => answer),
    mark: async (driver, texts) =>
      (
        await quantityLines(
          driver,
          pairs.map(({ expected }, id) => ({ id, lang: 'en', text: texts[id], expected })),
        )
      ).map(({ match }) => match),
  };
}

export function marksFromPhotos({ seed, count = 28 }: BenchOptions): Promise<string> {
  const exams = [
    shortAnswers('Powergrading', 'powergrading.all', count),
    shortAnswers('SciEntsBank, unseen questions', UNSEEN_QUESTIONS, count),
    quantities(count, new Random(seed)),
  ];
  return withPacks(
    async (driver) => {
      const rows: (string | number)[][] = [];
      for (const [place, { name, answers, mark }] of exams.entries()) {
        const left = answers.values();
        const trials = await runSheets(driver, {
          name: `marks-${count}`,
          seed: seed * 10 + place,
          boxes: Array(7).fill(2),
          conditions: hardPhotos,
          reads: true,
          async write() {
            const answer = left.next().value;
            return answer === undefined ? undefined : { answer, truth: answer };
          },
        });
        const attempts = trials.map(attemptOf);
        const [typed, read] = [
          await mark(driver, answers),
          await mark(
            driver,
            attempts.map(({ text }) => text),
          ),
        ];
        const outcomes = attempts
          .map(({ sure }, index) => ({ sure, agrees: typed[index] === read[index] }))
          .filter((_, index) => trials[index].found);
        const share = (test: (outcome: (typeof outcomes)[number]) => boolean): string =>
          percent(outcomes.filter(test).length / outcomes.length);
        rows.push([
          name,
          outcomes.length,
          share(({ agrees }) => agrees),
          share(({ sure }) => sure),
          outcomes.filter(({ sure, agrees }) => sure && !agrees).length,
        ]);
      }
      return table(['Answers', 'Count', 'Same mark', 'Transcript sure', 'Sure, with another mark'], rows);
    },
    [...MARKING_PACKS, 'handwriting'],
  );
}
