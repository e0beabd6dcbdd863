import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { SHORT_GAME } from '../../shared/formats/gcg/testing/samples.ts';
import { expectAccessible } from '../harness/browser/accessibility.ts';
import { SCREENS, type Device } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { follow, gamesOn, region, withHistory } from '../harness/browser/history.ts';
import { fromMore, gather } from '../harness/browser/lobby.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';
import { fillWithCopies, playEveryKind } from '../harness/history.ts';
import { overWifi } from '../harness/host-process.ts';

const news = ({ page }: Device) => page.getByRole('group', { name: 'Replay' }).getByRole('status');

async function setDay(device: Device, end: 'From' | 'To', day: string): Promise<void> {
  await device.press(/^When: /);
  await device.page.getByLabel(end, { exact: true }).fill(day);
  await device.confirm('Done');
}

test('a house’s games are found, replayed, added up, exported and deleted @long', async ({ host, device }) => {
  const { links } = await withHistory(await host('serve'), playEveryKind, (folder) => fillWithCopies(folder, 23));
  const laptop = await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Olga');
  const phone = await (await device(SCREENS.phone)).arrive(overWifi(links.joinUrl), 'Bo');
  const { page } = laptop;

  await test.step('by page, person, game and date', async () => {
    await phone.press('History');
    await expect(gamesOn(phone)).toHaveCount(20);
    await expect(phone.button(/^Delete/)).toHaveCount(0);
    await phone.press('Older');
    await expect(gamesOn(phone)).toHaveCount(3);
    await phone.choose('Person', 'Bo');
    await phone.choose('Game', 'Scrabble');
    await expect(gamesOn(phone)).toHaveText(Array<RegExp>(6).fill(/^\s*Scrabble.*Bo/s));
    await setDay(phone, 'From', '2026-01-05');
    await expect(gamesOn(phone)).toHaveText([/Zoë.*Ann.*Bo/s]);
    await expectAccessible(phone, 'the list of games');
    await setDay(phone, 'To', '2026-01-05');
    await expect(region(phone, 'Games')).toHaveText('No games fit.');
  });

  await test.step('Scrabble, move by move', async () => {
    await setDay(phone, 'To', '');
    await follow(phone, /^Scrabble/);
    const board = new Scrabble(phone);
    await expect(phone.page.getByRole('columnheader', { name: 'Final' })).toBeVisible();
    await expectAccessible(phone, 'a replay of Scrabble');
    await phone.press('To the start');
    await expect.poll(board.board).toEqual([]);
    await phone.press('Next move');
    const [, word] = /played (\w+) for/.exec(await news(phone).innerText())!;
    expect((await board.board()).map(({ face }) => face).join('')).toBe(word);
    await expect(phone.page.getByRole('img', { name: /^From the rack \S{7}$/ })).toBeVisible();
    await phone.press('All games');
    await expect(gamesOn(phone)).toHaveCount(1);
  });

  await test.step('a grid as it grew, and an evening round by round', async () => {
    await laptop.press('History');
    await follow(laptop, /^Bananagrams: Solitaire/);
    const grid = page.getByRole('listitem', { name: 'Ann' });
    await expect(grid).toContainText('36 laid, 0 in hand');
    await expectAccessible(laptop, 'a replay of Bananagrams');
    await page.keyboard.press('Shift+ArrowLeft');
    await expect(grid).toContainText('0 laid, 21 in hand');
    await laptop.press('Play');
    await expect(grid.getByRole('img')).toHaveAccessibleName(/^A grid of [1-9]/);
    await page.getByRole('slider').press('End');
    await expect(grid.getByRole('img')).toHaveAccessibleName('A grid of 36 tiles');

    await page.goBack();
    await follow(laptop, /^Bananagrams companion/);
    await laptop.press('Previous round');
    await expect(news(laptop)).toHaveText('Round 2: Ann wins');
    await expect(page.getByRole('group', { name: 'Rounds won' })).toHaveText(/Ann\s*1.*Bo\s*0.*Zoë\s*1/s);
    await expectAccessible(laptop, 'a replay of an evening');
  });

  await test.step('an opened record, which the owner then deletes', async () => {
    await page.goto(links.url);
    const choosing = page.waitForEvent('filechooser');
    await fromMore(laptop, /^Open a game record/);
    await (await choosing).setFiles({ name: 'short.gcg', mimeType: 'text/plain', buffer: Buffer.from(SHORT_GAME) });
    await page.waitForURL(/table/);
    await page.goto(`${links.url}history`);
    await follow(laptop, /^Scrabble record Bo Baker won.*opened from a file/);
    await page.getByRole('slider').fill('2');
    await expect(news(laptop)).toContainText('no good, so it comes off');
    await laptop.press(/^Delete/);
    await laptop.confirm('Delete');
    await expect(gamesOn(laptop).first()).toContainText('Bananagrams companion');
  });

  await test.step('a person’s figures, before and after a game is deleted', async () => {
    await follow(phone, 'People');
    await expect(phone.page.getByRole('list', { name: 'People' }).getByRole('link')).toHaveCount(4);
    await expectAccessible(phone, 'the people in history');
    await follow(phone, /^Bo /);
    const figures = phone.page.getByRole('group', { name: 'Scrabble on a real board' }).getByRole('definition');
    await expect(figures).toHaveText(['3', '3', '100%', '93', '31.0', '0']);
    await phone.page.getByText('As a table').click();
    await expect(region(phone, 'Progress').getByRole('row')).toHaveCount(1 + 9);
    await expect(region(phone, 'Progress').getByRole('img')).toHaveAccessibleName(/The last 9 scores run from 93 to/);
    await expectAccessible(phone, 'a person’s page');

    await laptop.choose('Game', 'Scrabble scorekeeper');
    await expect(gamesOn(laptop)).toHaveCount(3);
    await laptop
      .button(/^Delete/)
      .first()
      .click();
    await laptop.confirm('Delete');
    await expect(gamesOn(laptop)).toHaveCount(2);
    await phone.page.reload();
    await expect(figures.first()).toHaveText('2');
    await phone.page.getByText(/^\d more$/).click();
    await expect(region(phone, 'Head to head')).toContainText(/Ann Scrabble on a real board\s*Ahead 2, behind 0/);
  });

  await test.step('the results as CSV, and a record that leads to its game', async () => {
    const saving = page.waitForEvent('download');
    await laptop.press('Save all results as CSV');
    const rows = readFileSync(await (await saving).path(), 'utf8').split('\r\n');
    expect(rows.filter((row) => row.includes('"scorekeeper",,,1,"Bo",,"won",1,93,'))).toHaveLength(2);

    await follow(laptop, 'Hall of fame');
    const quickest = region(laptop, 'Best times: Solitaire, 36 tiles').getByRole('link').first();
    const [time] = /\d+:\d\d\.\d/.exec(await quickest.innerText())!;
    await expectAccessible(laptop, 'the hall of fame');
    await quickest.click();
    await expect(page.getByText(`Finished in ${time}`)).toBeVisible();
  });

  await test.step('that game’s grid is saved as a picture', async () => {
    await laptop.press('Open the result');
    const saving = page.waitForEvent('download');
    await laptop.press(/picture/i);
    expect(PNG.sync.read(readFileSync(await (await saving).path())).width).toBeGreaterThan(0);
  });
});

test('a lone game is resumed from history, sets a best score, and with a hint is kept apart', async ({
  host,
  device,
}) => {
  const { links } = await host('serve', '--seed', '1');
  const laptop = await (await device(SCREENS.laptop)).arrive(links.ownerUrl, '<b>Zoë</b>');
  const { page } = laptop;
  const zoe = new Scrabble(laptop);
  const result = page.getByRole('dialog', { name: 'Game over' });
  const passOut = async () => {
    await zoe.pass();
    await expect(zoe.status).toContainText('passed');
    await zoe.pass();
  };

  await gather('Scrabble', laptop);
  await page.getByRole('radio', { name: /^Family/ }).check();
  await laptop.press('Start');
  await expect(zoe.rackTiles).toHaveCount(7);
  const play = (await zoe.think())!;
  await zoe.play(play);
  const rack = await zoe.rack();

  await page.goto(`${links.url}history`);
  await follow(laptop, /^Scrabble Unfinished/);
  await expect(news(laptop)).toHaveText(`<b>Zoë</b> played ${play.word} for ${play.score}.`);
  await expect(page.getByRole('img', { name: /^From the rack/ })).toHaveCount(0);
  await laptop.press(/^Resume/);
  await expect.poll(async () => (await zoe.rack()).sort()).toEqual(rack.sort());
  await passOut();
  await expect(result).toContainText('The best score so far');
  await laptop.press('The sums');
  const best = await result.getByRole('cell').last().innerText();

  await laptop.confirm('Rematch');
  await laptop.press('Start');
  await expect(zoe.player('<b>Zoë</b>')).toContainText(new RegExp(`${best.replace('−', '[−-]')} to beat`));
  await laptop.press('Hint');
  await expect(zoe.player('<b>Zoë</b>')).toContainText('1 hint');
  await passOut();
  await expect(result).toContainText('The best assisted score so far');

  await page.goto(`${links.url}history/fame`);
  const games = region(laptop, 'Best games: Scrabble alone').getByRole('link');
  await expect(games).toHaveText([new RegExp(`<b>Zoë</b>.*\\s${best}\\s*$`, 's')]);
  await laptop.press('Assisted');
  await expect(games).toHaveText([/\s−\d+\s*$/]);
});
