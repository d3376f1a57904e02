import type { Version } from '../questions/question';
import { isDoubtful, marksIn, type Page, versionBubbles, versionOn } from './pages';

export type KeyPage = { page: Page } & ({ version: Version } | { problem: 'which-version' | 'same-page' });

/** The version that each photographed page of a key is for. A guess here would overwrite another version's key. */
export function keyVersions(pages: Page[], versions: number, shown: Version): KeyPage[] {
  const noneSays = pages.every((page) => {
    const { field } = versionBubbles(page.printing);
    return marksIn(page, field).length === 0 && !isDoubtful(page, field);
  });
  const said = pages.map((page) => (noneSays ? shown : versionOn([page], versions)));
  return pages.map((page, index): KeyPage => {
    const version = said[index];
    if (!version) return { page, problem: 'which-version' };
    const hasRival = pages.some(
      (other, at) => at !== index && said[at] === version && other.scan.page === page.scan.page,
    );
    return hasRival ? { page, problem: 'same-page' } : { page, version };
  });
}
