import { gcgOf } from '../../shared/formats/gcg/testing/samples.ts';
import { expectAccessible } from '../harness/browser/accessibility.ts';
import { SCREENS } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { fromMore } from '../harness/browser/lobby.ts';

const UNFINISHED = gcgOf('#player3 cy Cy', '>al: AEGJOST 8G JOG +22 22', '>al: (challenge) +5 27');

test('an unfinished record is reviewed, printed, and saved with a warning', async ({ host, device }) => {
  const { links } = await host();
  const phone = await (await device(SCREENS.phone)).arrive(links.ownerUrl, 'Ann');
  const { page } = phone;
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), fromMore(phone, 'Open a game record (GCG)')]);
  await picker.setFiles({ name: 'three.gcg', mimeType: 'text/plain', buffer: Buffer.from(UNFINISHED) });

  await phone.press('Review the game');
  await expect(page.getByText(/(Best|Good|Inaccuracy|Mistake|Blunder) 8G JOG/)).toBeVisible();
  await expect(page.getByText('Only a game of two has a chance to win')).toBeVisible();
  await phone.press('Back to the game');

  await Promise.all([page.waitForEvent('download'), phone.fromMenu('Save as GCG')]);
  await expect(page.getByRole('group', { name: 'Keep this game' }).getByRole('alert')).toContainText(
    'Other programs may refuse this file: it is not a game of two players.',
  );
  await expectAccessible(phone, 'a warning about a saved record');

  await page.evaluate(() => (window.print = () => undefined));
  await phone.confirm('Score sheet');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('row').nth(1)).toHaveText(/8G JOG, with challenge bonus \+5\s*27\s*27/);
});
