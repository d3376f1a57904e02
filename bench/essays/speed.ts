import { sum } from 'simple-statistics';
import { markEssayRows } from '../drive/essay-marking';
import { withPacks } from '../drive/marking';
import { RACE_HEADINGS, raceWithPeer } from '../peer-command';
import { type BenchOptions, table } from '../report';
import { byPrompt, publicEssays } from './sets';

export function essaySpeed(options: BenchOptions): Promise<string> {
  const classes = byPrompt(publicEssays('asap2', 'test'));
  const rows = classes[1].slice(0, options.count ?? 40);
  return withPacks(async (driver) => {
    const time = async (): Promise<number> => sum((await markEssayRows(driver, rows)).map(({ ms }) => ms));
    const words = Math.round(sum(rows.map(({ essay }) => essay.split(/\s+/).length)) / rows.length);
    return table(
      ['Essays', 'Mean words', ...RACE_HEADINGS],
      [[rows.length, words, ...(await raceWithPeer(rows, time, options))]],
    );
  });
}
