import { expect, it } from 'vitest';
import { firstScreenFiles, gzippedBytes, offlineFiles } from './download-size';

it('keeps the first screen within 200 KB and the offline app within 6 MB, without the drive page or a pack', async () => {
  const [firstScreen, offline] = [await firstScreenFiles(), await offlineFiles()];
  expect(firstScreen).toContainEqual(expect.stringMatching(/^assets\/.*\.js$/));
  expect(offline).toEqual(expect.arrayContaining(firstScreen));
  expect(offline.filter((file) => file.includes('drive') || file.startsWith('packs/'))).toEqual([]);
  expect(gzippedBytes(firstScreen)).toBeLessThanOrEqual(200_000);
  expect(gzippedBytes(offline)).toBeLessThanOrEqual(6_000_000);
});
