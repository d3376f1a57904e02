// Floors on a fixed slice of a prompt that nothing was trained on, a little under what the shipped weights reach.
import { expect, it } from 'vitest';
import { withFindingsCache } from '../findings-cache';
import { Random } from '../simulator/random';
import { kappaOf, marked } from './accuracy';
import { afterTenMarks } from './new-prompts';
import { hasEssays, publicEssays } from './sets';

it.skipIf(!hasEssays())('marks essays on a new prompt, and is sure only after the teacher’s marks', () =>
  withFindingsCache(async (driver) => {
    const rows = publicEssays('asap-aes', 'val')
      .filter((row) => row.prompt_id === '5')
      .slice(0, 80);
    const untaught = await marked(driver, rows);
    expect(kappaOf(untaught)).toBeGreaterThan(0.65);
    expect(untaught.some(({ line }) => line.sure)).toBe(false);

    const { kappa, sure, near } = await afterTenMarks(driver, rows, 10, new Random(1));
    expect(kappa).toBeGreaterThan(0.68);
    expect(sure).toBeGreaterThan(0.3);
    expect(near).toBeGreaterThan(0.97);
  }),
);
