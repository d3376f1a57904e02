import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const LAPTOP = { width: 1366, height: 768 };
const PHONE = { width: 360, height: 740 };
const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
/** Set to a folder to keep a picture of every screen. */
const { CHALKMARK_SCREENSHOTS } = process.env;

/** The screen passes axe in both themes and fits a phone. */
export async function checkLooks(page: Page, name: string): Promise<void> {
  const looks = [
    [LAPTOP, 'light'],
    [PHONE, 'dark'],
    ...(CHALKMARK_SCREENSHOTS
      ? ([
          [PHONE, 'light'],
          [LAPTOP, 'dark'],
        ] as const)
      : []),
  ] as const;
  for (const [viewport, colorScheme] of looks) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    if (CHALKMARK_SCREENSHOTS)
      await page.screenshot({
        path: `${CHALKMARK_SCREENSHOTS}/${name}-${viewport.width}-${colorScheme}.png`,
      });
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(WCAG).analyze();
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    expect.soft(found, `${name}, ${colorScheme}`).toEqual([]);
    expect
      .soft(await page.evaluate(() => document.documentElement.scrollWidth), name)
      .toBeLessThanOrEqual(viewport.width);
  }
  await page.setViewportSize(LAPTOP);
}
