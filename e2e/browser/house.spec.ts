import { builtInList } from '../../electron/host/words/lists.ts';
import { expectAccessible } from '../harness/browser/accessibility.ts';
import { SCREENS, type Device } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { addPlayer, fromMore, setRules, setSeat } from '../harness/browser/lobby.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';
import { overWifi } from '../harness/host-process.ts';
import { EVERY_PAIR } from '../harness/scrabble-moves.ts';

async function bring({ page }: Device, name: string, buffer: Buffer): Promise<void> {
  const picker = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose a word file' }).click();
  await (await picker).setFiles({ name, mimeType: 'text/plain', buffer });
}

async function judge(device: Device, line: string): Promise<void> {
  await device.page.getByRole('textbox').fill(line);
  await device.page.keyboard.press('Enter');
}

test('the owner imports a list, adds and bans words, and a game outlives its list', async ({ host, device }) => {
  const house = await host('serve', '--seed', '1');
  const laptop = await (await device(SCREENS.laptop)).arrive(house.links.ownerUrl, 'Olga');
  const { page } = laptop;
  const report = page.getByRole('status', { name: 'Report' });
  await fromMore(laptop, 'Word lists');

  await bring(laptop, 'photo.png', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13, 1, 2, 3, 4]));
  await expect(report).toContainText('photo.png holds binary data');
  const rows = EVERY_PAIR.map((pair) => `${pair.toLowerCase()};"two letters; no more"`);
  await bring(laptop, 'Pairs.csv', Buffer.from(['word;definition', ...rows, "don't;", 'aa;'].join('\r\n')));
  const preview = page.getByRole('dialog', { name: 'Does Pairs look right?' });
  await expect(preview).toContainText(/Words: 676\s*Skipped: 2\s*Meanings: 676\s*Repeats left out: 1/);
  await expect(preview).toContainText(`Line 678: don't`);
  await preview.getByRole('radio', { name: 'None' }).check();
  await expect(preview.getByRole('img', { name: 'WORD', exact: true })).toBeVisible();
  await preview.getByRole('radio', { name: '1', exact: true }).check();
  await expect(preview).toContainText('Skipped as a heading: 1');
  await expectAccessible(laptop, 'a word file’s preview');
  await laptop.press('Keep 676 words');
  await expect(report).toHaveText('Pairs is ready: 676 words.');

  await bring(laptop, 'Again.txt', Buffer.from(EVERY_PAIR.join('\n')));
  await expect(page.getByRole('dialog')).toContainText('The house has these same words as Pairs.');
  await laptop.press('Cancel');
  await laptop.choose('New games use', 'Pairs');

  const words = page.getByRole('textbox', { name: 'Words' });
  await words.fill('yeet, b4');
  await laptop.press('Add');
  await expect(laptop.notice).toContainText('only letters that the tiles have');
  await expect(words).toHaveValue('b4');
  await words.fill('zz');
  await laptop.press('Ban');
  await expect(page.getByRole('list', { name: 'Added' })).toHaveText('YEET');
  await expect(page.getByRole('list', { name: 'Banned' })).toHaveText('ZZ');
  await expectAccessible(laptop, 'the word lists');

  await laptop.press('Home');
  await laptop.press(/^Word judge/);
  await judge(laptop, 'yeet qq');
  await expect(page.getByRole('heading', { name: 'Valid', exact: true })).toBeVisible();
  await page.goto(house.links.url);

  await laptop.press('New game of Scrabble');
  await expect(page.getByText('Words: Pairs')).toBeVisible();
  await laptop.press('Start');
  const game = new Scrabble(laptop);
  await expect(game.rackTiles).toHaveCount(7);
  const table = page.url();

  await page.goto(`${house.links.url}house/words`);
  await laptop.press('Delete Pairs');
  await laptop.confirm('Delete');
  await expect(page.getByRole('listitem', { name: 'Pairs' })).toBeHidden();
  await house.kill();
  await house.start();

  await page.goto(table);
  await expect(game.rackTiles).toHaveCount(7);
  const rack = await game.rack();
  const pairs = rack.flatMap((first, index) => rack.slice(index + 1).map((second) => [first, second]));
  const pair = pairs.find((faces) => !faces.includes('?') && !builtInList('english').has(faces))!;
  await laptop.tap(game.square('H8'));
  await page.keyboard.type(`${pair.join('').toLowerCase()}\n`);
  await expect(game.score('Olga')).not.toHaveText('0');
});

test('people are offered by name, keep their helps, and are renamed, merged and deleted @long', async ({
  host,
  device,
}) => {
  const house = await host('serve');
  const laptop = await (await device(SCREENS.laptop)).arrive(house.links.ownerUrl, 'Olga');
  const { page } = laptop;
  await laptop.press('New game of Scrabble');
  for (const name of ['Kit', 'Mum']) await addPlayer(laptop, name);
  await setSeat(laptop, 'Kit', { Colour: 'Teal', Hints: 'On, in steps' });
  await setRules(laptop, { 'Word list': 'Tilehouse French' });
  await expect(page.getByText('Words: Tilehouse French')).toBeVisible();
  await laptop.press('Start');
  await expect(laptop.button('Menu')).toBeVisible();

  const tablet = await device(SCREENS.tablet);
  await tablet.page.goto(overWifi(house.links.joinUrl));
  await expect(tablet.page.getByRole('group', { name: 'Saved names' }).getByRole('button')).toHaveCount(3);
  await expectAccessible(tablet, 'the saved names');
  await tablet.press('Kit');
  await tablet.press('More');
  await tablet.button(/^Open a game record/).waitFor();
  await expect(tablet.button('People')).toBeHidden();
  await tablet.confirm('Close');
  await tablet.press('New game of Scrabble');
  await tablet.press('Options for Kit');
  const seat = tablet.page.getByRole('dialog', { name: 'Kit' });
  await expect(seat.getByRole('radio', { name: 'Teal' })).toBeChecked();
  await expect(tablet.button('Hints: On, in steps', seat)).toBeVisible();
  await tablet.confirm('Done');

  await page.goto(house.links.url);
  await fromMore(laptop, 'People');
  const household = page.getByRole('region', { name: 'The household' }).getByRole('strong');
  await laptop.press('Change Kit');
  await page.getByRole('dialog').getByRole('textbox', { name: 'Name' }).fill('<b>Kitty</b>');
  await expectAccessible(laptop, 'a person');
  await laptop.confirm('Done');
  await expect(tablet.page.getByRole('listitem', { name: '<b>Kitty</b>' })).toBeVisible();

  await laptop.press('Change Mum');
  await laptop.choose('Merge into', 'Olga');
  await laptop.confirm('Merge');
  await expect(page.getByRole('dialog', { name: 'Merge Mum into Olga?' })).toBeVisible();
  await laptop.confirm('Merge');
  await expect(household).toHaveText(['<b>Kitty</b>', 'Olga']);

  await laptop.press('Change Olga');
  await laptop.confirm('Delete');
  await expect(page.getByRole('dialog', { name: 'Delete Olga?' })).toBeVisible();
  await laptop.confirm('Delete');
  await expect(household).toHaveText(['<b>Kitty</b>']);
  await expectAccessible(laptop, 'the people');
  await laptop.press('<b>Kitty</b>’s wins and records');
  await expect(page.getByRole('region', { name: '<b>Kitty</b>' })).toContainText('0 finished games');
});
