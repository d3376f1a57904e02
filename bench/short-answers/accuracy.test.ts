// Floors on fixed slices of new questions, a little under what the shipped weights reach.
import { expect, it } from 'vitest';
import { gatherPack } from '../../scripts/packs/gather';
import { PACKS } from '../../src/domain/packs/manifest';
import { agreement, pearson } from '../agreement';
import { markRows, teachRows } from '../drive/marking';
import { withFindingsCache } from '../findings-cache';
import { hasShortAnswers, publicRows, UNSEEN_QUESTIONS } from './sets';

const canRun = hasShortAnswers() && (await gatherPack('short-answers', PACKS['short-answers']));
const each = (rows, field) => rows.map((row) => row[field]);

it.skipIf(!canRun)('marks new questions, and does better after a quarter are looked at', () =>
  withFindingsCache(async (driver) => {
    const rows = publicRows(UNSEEN_QUESTIONS).slice(0, 250);
    const [before, after] = [await markRows(driver, rows), await teachRows(driver, rows, 0.25)];
    const rightAmong = (lines, counts) => {
      const kept = (list) => list.filter((_, index) => counts(index));
      return agreement(each(kept(rows), 'score'), each(kept(lines), 'mark'));
    };
    const unlooked = (index) => !after[index].looked;
    expect(rightAmong(before, () => true)).toBeGreaterThan(0.74);
    expect(rightAmong(after, unlooked)).toBeGreaterThan(rightAmong(before, unlooked));
    expect(rightAmong(after, (index) => unlooked(index) && after[index].sure)).toBeGreaterThan(0.94);
    expect(after.filter(({ sure, looked }) => sure && !looked).length).toBeGreaterThan(40);

    const graded = publicRows('mohler.all').slice(0, 120);
    expect(pearson(each(graded, 'score'), each(await markRows(driver, graded), 'score'))).toBeGreaterThan(
      0.5,
    );
  }),
);
