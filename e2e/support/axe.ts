import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const ABOUT_COLOUR = ['color-contrast', 'link-in-text-block'];

/** Fails the test, but lets it go on, if axe finds anything against WCAG 2.2 AA on the screen, dark or light. */
export async function expectAccessible({ page }: { page: Page }, screen: string): Promise<void> {
  // The two looks differ only in colour, so the other rules run once.
  const dark = await findings(page, 'dark', (axe) => axe.withRules(ABOUT_COLOUR));
  const light = await findings(page, 'light', (axe) => axe.withTags(WCAG_22_AA));
  expect.soft([...light, ...dark], `What axe finds on ${screen}`).toEqual([]);
}

async function findings(page: Page, look: 'light' | 'dark', choose: (axe: AxeBuilder) => AxeBuilder) {
  await page.emulateMedia({ colorScheme: look });
  await expect(page.locator('html')).toHaveAttribute('data-theme', look);
  await page.evaluate(settle);
  // axe gives no verdict on text over a picture, so the wood's grain is taken off, and its colour left.
  await page.evaluate(() => (document.body.style.backgroundImage = 'none'));

  // There are no frames, and the legacy mode saves opening a second page for each run.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await choose(axe).analyze();
  await page.evaluate(() => (document.body.style.backgroundImage = ''));
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${look}, ${id}: ${html.slice(0, 200)}\n${failureSummary}`),
  );
}

/** Text that is still fading in would be judged by the colour that it has half-way. */
function settle(): void {
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}
