import { readFileSync } from 'node:fs';
import { expectAccessible } from '../harness/browser/accessibility.ts';
import { SCREENS, type Device } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { follow, gamesOn, region, withHistory } from '../harness/browser/history.ts';
import { fromMore, gather } from '../harness/browser/lobby.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';
import { classic } from '../harness/scrabble-moves.ts';

async function offer(device: Device, name: string, buffer: Buffer): Promise<void> {
  const choosing = device.page.waitForEvent('filechooser');
  await device.press('Restore a backup');
  await (await choosing).setFiles({ name, buffer, mimeType: 'application/octet-stream' });
}

/** The list of games and Ann's page, as they read. */
async function historyOn(device: Device, url: string): Promise<string[]> {
  await device.page.goto(`${url}history`);
  const games = await region(device, 'Games').innerText();
  await follow(device, 'People');
  await follow(device, /^Ann /);
  await region(device, 'Head to head').waitFor();
  return [games, await device.page.getByRole('main').innerText()];
}

test('a house is backed up on one machine and restored on another, with leave @long', async ({ host, device }) => {
  const old = await withHistory(await host('serve'), (builder) => {
    builder.keepScore(['Ann', 'Bo'], ['8G JOG', '8J S', 31]);
    builder.keepScore(['Bo', 'Ann'], [40, 17]);
    builder.start('scrabble', ['Ann'], classic());
  });
  const laptop = await (await device(SCREENS.laptop)).arrive(old.links.ownerUrl, 'Ann');
  const { page } = laptop;
  await fromMore(laptop, 'Backup');
  const saving = page.waitForEvent('download');
  await laptop.press('Save a backup');
  expect((await saving).suggestedFilename()).toMatch(/^tilehouse-\d{4}-\d\d-\d\d\.tilehouse$/);
  const backup = readFileSync(await (await saving).path());
  const history = await historyOn(laptop, old.links.url);

  const { links } = await host('serve');
  await laptop.arrive(links.ownerUrl, 'Ann');
  await gather('Scrabble', laptop);
  await laptop.press('Start');
  await expect(new Scrabble(laptop).rackTiles).toHaveCount(7);
  await page.goto(`${links.url}house/backup`);
  const status = region(laptop, 'Backup').getByRole('status');

  await test.step('a wrong file, a damaged one and a change of mind change nothing', async () => {
    await offer(laptop, 'shopping.txt', Buffer.from('eggs\nmilk\n'));
    await expect(status).toHaveText('shopping.txt: This is not a Tilehouse backup. Nothing has changed.');
    await offer(laptop, 'half.tilehouse', backup.subarray(0, backup.length / 2));
    await expect(status).toHaveText('half.tilehouse: This backup is damaged: it is cut short. Nothing has changed.');
    await expectAccessible(laptop, 'the backup page');
    await offer(laptop, 'old.tilehouse', backup);
    const dialog = page.getByRole('dialog', { name: 'Replace this house?' });
    await expect(dialog.getByRole('row', { name: 'Games' }).getByRole('cell')).toHaveText(['1', '3']);
    await expectAccessible(laptop, 'the question before a restore');
    await laptop.confirm('Cancel');
    await expect(status).toBeEmpty();
    await page.goto(`${links.url}history`);
    await expect(gamesOn(laptop)).toHaveCount(1);
  });

  await page.goto(`${links.url}house/backup`);
  await offer(laptop, 'old.tilehouse', backup);
  await laptop.confirm('Replace');
  await expect(status).toHaveText(/restored, with 3 games, 2 people.*as it was is backed up in .*before-restore-/);
  expect(await historyOn(laptop, links.url)).toEqual(history);

  await test.step('the unfinished game goes on', async () => {
    await follow(laptop, 'Games');
    await laptop.press(/^Resume/);
    await laptop.press('One of these is me');
    await laptop.press('This is me: Ann');
    await laptop.press('Give the seat');
    const ann = new Scrabble(laptop);
    await expect(ann.rackTiles).toHaveCount(7);
    await ann.play((await ann.think())!);
  });
});
