import { readFileSync } from 'node:fs';
import { expectAccessible } from '../harness/browser/accessibility.ts';
import { tour } from '../harness/browser/desktop-tour.ts';
import { SCREENS } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { fromMore } from '../harness/browser/lobby.ts';

test('the tour of the desktop app, in a browser, and then a problem is reported', async ({ host, device }) => {
  const house = await host('--seed', '1');
  const laptop = await device(SCREENS.laptop);
  const { page } = laptop;
  let isRunning = true;

  await tour({
    async open() {
      if (!isRunning) await house.start();
      await page.goto(house.links.ownerUrl);
      return page;
    },
    async openRecord(owner, path) {
      const [picker] = await Promise.all([
        page.waitForEvent('filechooser'),
        fromMore(owner, 'Open a game record (GCG)'),
      ]);
      await picker.setFiles(path);
    },
    async quit() {
      await page.goto('about:blank');
      await house.kill('SIGTERM');
      isRunning = false;
    },
  });

  await page.goto(house.links.url);
  await fromMore(laptop, 'Report a problem');
  const report = page.getByRole('group', { name: 'The report' });
  await expect(report).toContainText(/Versions.*Self-test.*ok +page.*Network check.*End of the log.*Started/s);
  await expectAccessible(laptop, 'the problem report');
  const [saved] = await Promise.all([page.waitForEvent('download'), laptop.press('Save the report')]);
  expect(saved.suggestedFilename()).toMatch(/^tilehouse-report-[\d-]+\.txt$/);
  expect(readFileSync(await saved.path(), 'utf8')).toBe(await report.textContent());
});
