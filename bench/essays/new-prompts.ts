// The prompts that nothing was trained on, with no marks and with the ten that the app asks for.
import { mean } from 'simple-statistics';
import { bandWidth } from '../../workers/language/essays/advice/first-guess';
import { quadraticKappa } from '../agreement';
import type { Driver } from '../drive/driver';
import { essayClassesOf } from '../drive/essay-rows';
import { withFindingsCache } from '../findings-cache';
import { type BenchOptions, percent, table } from '../report';
import { Random } from '../simulator/random';
import { kappaOf, marked } from './accuracy';
import { shuffled } from './altered';
import { LEFT_OUT, type PublicEssay, publicEssays } from './sets';

const CLASS_SIZE = 40;
const CLASSES = 100;

/** Figures on the essays that the teacher did not mark, over classes drawn from these rows. */
export async function afterTenMarks(driver: Driver, rows: PublicEssay[], classCount: number, random: Random) {
  const [{ task, essays }] = essayClassesOf(rows);
  const classes = Array.from({ length: classCount }, () =>
    shuffled([...rows.keys()], random).slice(0, CLASS_SIZE),
  );
  const results = await driver.call('teachEssays', [], {
    task,
    essays,
    classes,
    truth: rows.map(({ score }) => score),
  });
  const sure = results.filter((result) => result.sure);
  const band = Math.max(task.scale.step, bandWidth(task.scale));
  return {
    kappa: quadraticKappa(
      results.map(({ truth }) => truth),
      results.map(({ mark }) => mark),
    ),
    sure: sure.length / results.length,
    near: sure.filter(({ truth, mark }) => Math.abs(truth - mark) <= band).length / sure.length,
  };
}

export function newPrompts({ seed, count = CLASSES }: BenchOptions): Promise<string> {
  return withFindingsCache(async (driver) => {
    const found: number[][] = [];
    for (const [corpus, prompt] of LEFT_OUT) {
      const rows = publicEssays(corpus, 'test').filter((row) => row.prompt_id === prompt);
      const { kappa, sure, near } = await afterTenMarks(driver, rows, count, new Random(seed));
      found.push([rows.length, kappaOf(await marked(driver, rows)), kappa, sure, near]);
    }
    const cells = (title: string, [essays, before, after, sure, near]: number[]) => [
      title,
      Math.round(essays),
      before.toFixed(3),
      after.toFixed(3),
      percent(sure),
      percent(near),
    ];
    return table(
      ['Prompt', 'Essays', 'QWK, no marks', 'QWK, ten marks', 'Sure', 'Of those, within one band'],
      [
        ...found.map((figures, at) => cells(LEFT_OUT[at].join(' '), figures)),
        cells(
          '**Mean**',
          found[0].map((_, column) => mean(found.map((figures) => figures[column]))),
        ),
      ],
    );
  });
}
