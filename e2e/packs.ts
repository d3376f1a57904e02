import { expect, type Locator, type Page, test } from '@playwright/test';
import { builtPacks } from '../scripts/packs/built';
import strings from '../src/app/locales/en/packs.json' with { type: 'json' };
import type { PackName } from '../src/domain/packs/manifest';

export function skipWithoutPack(name: PackName): void {
  test.skip(!builtPacks().includes(name), `The pack "${name}" is not in this build`);
}

export const packCard = (page: Page, name: PackName): Locator =>
  page.getByRole('region', { name: strings.about[name].title });

/** Installs it in Settings and comes back to the same screen. Skips the test if the build lacks it. */
export async function installPack(page: Page, name: PackName): Promise<void> {
  skipWithoutPack(name);
  await page.getByRole('navigation').getByRole('link', { name: 'Settings' }).click();
  const card = packCard(page, name);
  await card.getByRole('button', { name: /^Download/ }).click();
  await expect(card.getByText('Installed', { exact: true })).toBeVisible({ timeout: 150_000 });
  await page.goBack();
}
