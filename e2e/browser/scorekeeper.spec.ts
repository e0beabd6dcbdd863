import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { PNG } from 'pngjs';
import { keyOf, step } from '../../shared/grid/grid.ts';
import { parseCoordinate } from '../../shared/scrabble/board.ts';
import { expectAccessible } from '../harness/browser/accessibility.ts';
import { SCREENS, type Device } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { enter, fromMore, keepScore } from '../harness/browser/lobby.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';
import { overWifi } from '../harness/host-process.ts';

const REAL_GAME = fileURLToPath(new URL('../../../shared/records/given/game-005.gcg', import.meta.url));

const RECORD = `#player1 ann <b>Zoë</b>
#player2 bo =1+1
>ann: AEGJORT 8G JOG +22 22
>bo: AEINSTU J8 SAT +17 17
>ann: AEEIRRT G8 .EER +13 35
#note <i>JEERS</i> was there
>bo: EINORUV - +0 17
>ann: AIT (AIT) -3 32
>bo: EINORUV (EINORUV) -10 7
#description Club night
`;

async function saved(device: Device, button: string): Promise<Buffer> {
  const [download] = await Promise.all([device.page.waitForEvent('download'), device.confirm(button)]);
  return readFileSync(await download.path());
}

/** What somebody at the board would type for each move: the square and the whole word, or the key for an exchange. */
function keysFor(record: string): { keys: string; letters: number }[] {
  const board = new Map<string, string>();
  return [...record.matchAll(/^>\S+ [A-Z?]+ (\S+)(?: ([A-Za-z.]+))? \+/gm)].map(([, square, word]) => {
    if (!word) return { keys: '=\n', letters: 0 };
    const at = parseCoordinate(square!)!;
    const typed = [...word].map((letter, index) => {
      const key = keyOf(step(at, at.direction, index));
      if (letter === '.') return board.get(key);
      board.set(key, letter.toLowerCase());
      return letter === letter.toUpperCase() ? letter.toLowerCase() : `?${letter}`;
    });
    return { keys: `${square!.toLowerCase()}${typed.join('')}\n`, letters: word.length };
  });
}

test('a real game is entered by keyboard alone, and reaches its recorded score @long', async ({ host, device }) => {
  test.skip(!existsSync(REAL_GAME), 'the recorded games are not beside this checkout');
  const { links } = await host();
  const laptop = await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'North');
  const { page } = laptop;
  await keepScore(laptop, 'South', { 'Tiles left at the end': 'Count double for the finisher' });

  const moves = keysFor(readFileSync(REAL_GAME, 'utf8'));
  for (const [number, { keys }] of moves.entries()) await enter(laptop, number + 1, keys);
  await expect(page.getByRole('status', { name: 'What will be entered' })).toContainText('That looks like the end.');
  const extraKeys = moves.reduce((total, { keys, letters }) => total + keys.length - letters, 0);
  expect(extraKeys / moves.length).toBeLessThanOrEqual(4);

  await page.keyboard.press('Enter');
  await expect(page.getByRole('textbox', { name: 'South’s tiles' })).toHaveValue('Q');
  await page.keyboard.press('Enter');
  const result = page.getByRole('dialog', { name: 'North wins' });
  await laptop.press('The sums');
  await expect(result.getByRole('cell')).toHaveText(['459', '+20', '479', '468', '+0', '468']);
});

test('bare scores, a corrected third turn and a challenge, with a display and a phone following @long', async ({
  host,
  device,
}) => {
  const { links } = await host('serve');
  const laptop = await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann');
  const phone = await (await device(SCREENS.phone)).arrive(overWifi(links.joinUrl), 'Bo');
  const tv = await device({ viewport: { width: 960, height: 540 } });
  await tv.page.goto(links.joinUrl.replace('#', 'display#'));
  await keepScore(laptop, 'Bo', { Timer: '25 minutes a game' });
  await phone.press(/^\w+: Scrabble scorekeeper/);
  const { keyboard } = laptop.page;
  const preview = laptop.page.getByRole('status', { name: 'What will be entered' });
  const scoresAre = async (ann: number, bo: number) => {
    for (const screen of [laptop, phone, tv].map((one) => new Scrabble(one))) {
      await expect(screen.score('Ann')).toHaveText(String(ann));
      await expect(screen.score('Bo')).toHaveText(String(bo));
    }
  };

  await test.step('the clock is passed in the middle of typing', async () => {
    await keyboard.press('Space');
    await expect(laptop.button('Ann is done')).toBeVisible();
    await keyboard.type('8g j');
    await keyboard.press('Tab');
    await expect(tv.page.getByRole('heading')).toHaveText('Bo’s turn');
    await keyboard.type('og\n');
    await scoresAre(22, 0);
  });

  await test.step('a word alone is placed by its score, and a bare score leaves a gap', async () => {
    await keyboard.type('sat');
    await expect(laptop.page.getByRole('group', { name: 'Places where it fits' })).toBeVisible();
    await keyboard.type(' 17');
    await laptop.tap(new Scrabble(laptop).square('J10'));
    await expect(preview).toContainText('SAT 5 + JOGS 12 = 17');
    await expectAccessible(laptop, 'the scorekeeper');
    await keyboard.press('Enter');
    await enter(laptop, 3, '31\n');
    await scoresAre(53, 17);
    await expect(tv.page.getByText('This board is incomplete: turn 3 has only a score.')).toBeVisible();
    await expectAccessible(tv, 'the scorekeeper’s display');
  });

  await test.step('two devices enter the same turn, and it counts once', async () => {
    await phone.press('With the board');
    await phone.press('Number pad');
    await expect(phone.page.getByRole('textbox', { name: 'Turn 4, Bo' })).toHaveAttribute('inputmode', 'numeric');
    await phone.page.keyboard.type('19');
    await keyboard.type('18\n');
    await scoresAre(53, 35);
    await phone.press('Enter');
    await expect(phone.notice).toHaveText('That turn has just been entered on another device.');
    await keyboard.type('-\n');
    await expect(laptop.page.getByRole('textbox', { name: 'Turn 6, Bo' })).toBeVisible();
    await scoresAre(53, 35);
  });

  await test.step('the third turn is corrected in place, and its word filled in', async () => {
    await laptop.press('Turn 3');
    await keyboard.type('13\n');
    await scoresAre(35, 35);
    await laptop.press('Turn 3');
    await keyboard.type('g8 jeer');
    await expect(preview).toContainText('JEER 12');
    await keyboard.type(' 12\n');
    await scoresAre(34, 35);
    await expect(new Scrabble(tv).square('G11')).toHaveAccessibleName('G11, R');
    await laptop.press('Turn 3');
    await keyboard.type('14');
    await expect(preview).toContainText('JEER stays on the board.');
    await keyboard.press('Enter');
    await scoresAre(36, 35);
    await expect(new Scrabble(tv).square('G11')).toHaveAccessibleName('G11, R');
    await keyboard.press('Control+z');
    await scoresAre(34, 35);
  });

  await test.step('a second Z is a warning that can be overruled, and its word is challenged off', async () => {
    await keyboard.type('11g rzz\n');
    await expect(preview).toContainText('The set has no more of Z.');
    await laptop.pressKeyAgain('Enter');
    await scoresAre(34, 56);
    await keyboard.type('!');
    await expectAccessible(laptop, 'a challenge');
    await laptop.confirm('Judge');
    for (const { page } of [laptop, phone, tv])
      await expect(page.getByRole('status', { name: 'Verdict' })).toContainText('Not valid');
    await expect(laptop.button('Start Ann’s clock')).toBeVisible();
    await expectAccessible(phone, 'a verdict over the board');
    await scoresAre(34, 35);

    await laptop.press('Overrule');
    await expect(tv.page.getByRole('status', { name: 'Verdict' })).toHaveText(/^\s*Valid(?!.*list)/s);
    await expect(laptop.page.getByRole('list', { name: 'Moves' })).toContainText('Overruled by the table.');
    await laptop.press('Overrule');
    await scoresAre(34, 35);
  });

  await test.step('a clock is corrected, and runs into overtime', async () => {
    await laptop.fromMenu('Corrections');
    await laptop.page.getByRole('textbox', { name: 'Ann’s time left' }).fill('0:01');
    await laptop.confirm('Done');
    await laptop.press('Start Ann’s clock');
    await expect(tv.page.getByRole('timer').first()).toHaveText(/−0:\d\d/);
  });

  await test.step('End game stops the clock as it is pressed, and says so if it is cancelled', async () => {
    await laptop.press('End game');
    await phone.button('Start Ann’s clock').waitFor();
    await laptop.confirm('Close');
    await expect(laptop.notice).toContainText('The clock is stopped.');
  });

  await test.step('the leftover letters and the overtime give the sums', async () => {
    const whoWentOut = phone.page.getByRole('combobox', { name: 'Who went out' }).locator(':checked');
    await phone.press('End game');
    await phone.page.getByRole('textbox', { name: 'Ann’s tiles' }).fill('q?');
    await expect(whoWentOut).toHaveText('Bo');
    await phone.page.getByRole('textbox', { name: 'Bo’s tiles' }).fill('ae');
    await expect(whoWentOut).toHaveText('Nobody');
    await expectAccessible(phone, 'the leftover tiles');
    await phone.confirm('Work out the result');
    await expect(tv.page.getByRole('heading', { level: 1 })).toHaveText('Bo wins');
    await expect(tv.page.getByRole('cell')).toHaveText(['35', '−2', '+0', '33', '34', '−10', '−10', '14']);
  });
});

test('nothing typed is lost, and a correction never lands on another turn', async ({ host, device }) => {
  const house = await host('serve');
  const laptop = await (await device(SCREENS.laptop)).arrive(house.links.ownerUrl, 'Ann');
  const phone = await (await device(SCREENS.phone)).arrive(overWifi(house.links.joinUrl), 'Bo');
  await keepScore(laptop, 'Bo', {});
  await phone.press(/^\w+: Scrabble scorekeeper/);
  const { keyboard } = laptop.page;
  const line = laptop.page.getByRole('textbox', { name: /^Turn/ });
  const sheet = laptop.page.getByRole('list', { name: 'Moves' }).getByRole('strong');

  await enter(laptop, 1, '2#2\n');
  await expect(line).toHaveValue('2#2');
  await keyboard.press('Escape');
  await house.kill();
  await keyboard.type('10\n20\n');
  await expect(laptop.notice).toContainText('has not reached the host yet');
  await house.start();
  await enter(laptop, 2, '\n');
  await enter(laptop, 3, '30\n');
  await expect(sheet).toHaveText(['+30', '+20', '+10']);

  await phone.press('With the board');
  await laptop.press('Turn 2');
  await phone.press('Turn 1');
  await expect(phone.page.getByRole('textbox', { name: 'Turn 1, Ann' })).toBeInViewport();
  await phone.press('Remove');
  await expect(sheet).toHaveText(['+30', '+20']);
  await keyboard.type('22\n');
  await expect(laptop.notice).toContainText('changed on another device');
  await expect(sheet).toHaveText(['+30', '+20']);

  await test.step('whoever alone has no tiles left went out, and still did when the tiles are corrected', async () => {
    const sums = laptop.page.getByRole('dialog', { name: 'Ann wins' }).getByRole('cell');
    await laptop.press('End game');
    await laptop.page.getByRole('textbox', { name: 'Bo’s tiles' }).fill('q');
    await keyboard.press('Enter');
    await laptop.press('The sums');
    await expect(sums).toHaveText(['30', '+10', '40', '20', '−10', '10']);
    await laptop.confirm('Close');
    await laptop.press('Leftovers');
    await laptop.page.getByRole('textbox', { name: 'Bo’s tiles' }).fill('qi');
    await keyboard.press('Enter');
    await laptop.press('Result and record');
    await laptop.press('The sums');
    await expect(sums).toHaveText(['30', '+11', '41', '20', '−11', '9']);
  });

  await test.step('a turn that was left out goes in after the end, and the sums follow', async () => {
    await laptop.confirm('Close');
    await laptop.press('First turn');
    await laptop.press('Insert before');
    await expect(line).toHaveAccessibleName('Turn 1, Ann');
    await keyboard.type('5\n');
    await expect(sheet).toHaveText(['+30', '+20', '+5']);
    await expect(new Scrabble(laptop).score('Ann')).toHaveText('46');
  });
});

test('the line takes sums, signs and blanks, and the sheet keeps up', async ({ host, device }) => {
  const laptop = await (await device(SCREENS.laptop)).arrive((await host()).links.ownerUrl, 'Ann');
  await keepScore(laptop, 'Bo', { Timer: '25 minutes a game' });
  const { page } = laptop;
  const totals = page.getByRole('list', { name: 'Scores' }).getByRole('strong');

  await test.step('places that differ only in their blank say which tile it is', async () => {
    await enter(laptop, 1, '8h tote 6');
    const places = page.getByRole('group', { name: 'Places where it fits' }).getByRole('button');
    await expect(places).toHaveText([/blank 1st T/, /blank O/, /blank 2nd T/, /blank E/]);
    await page.keyboard.press('Enter');
  });

  await test.step('a sum, the bingo button, a penalty and a counted exchange', async () => {
    await enter(laptop, 2, '24+50\n');
    await enter(laptop, 3, '20');
    await laptop.press('Bingo +50');
    await page.keyboard.press('Enter');
    await enter(laptop, 4, '-5\n');
    await enter(laptop, 5, '=3\n');
    await expect(page.getByRole('list', { name: 'Moves' })).toContainText('Exchanged 3 tiles');
    await expect(totals).toHaveText(['76', '69']);
  });

  await test.step('the line takes typing after a challenge is called off', async () => {
    await enter(laptop, 6, '20\n');
    await enter(laptop, 7, '!');
    await page.getByRole('dialog', { name: 'Challenge' }).waitFor();
    await page.keyboard.press('Escape');
    await page.keyboard.type('1\n');
    await expect(totals).toHaveText(['96', '70']);
  });

  await test.step('Corrections stays open for the second player’s points', async () => {
    await laptop.fromMenu('Corrections');
    await page.getByRole('textbox', { name: 'Points to Ann' }).fill('-6');
    await page.getByRole('textbox', { name: 'Points to Bo' }).fill('10');
    await laptop.confirm('Done');
    await expect(totals).toHaveText(['90', '80']);
  });

  await test.step('after a correction the sheet scrolls back to the latest turn', async () => {
    await laptop.press('Turn 1');
    await expect(laptop.button('Turn 9')).not.toBeInViewport();
    await page.keyboard.type('8\n');
    await expect(laptop.button('Turn 9')).toBeInViewport();
  });

  await test.step('the pad takes a keyboard too', async () => {
    await laptop.press('Scores only');
    await enter(laptop, 10, '12+3\n');
    await expect(totals).toHaveText(['107', '80']);
    await page.keyboard.type('jog');
    await expect(page.getByRole('status', { name: 'The word’s score' })).toHaveText('8 + 1 + 2 = 11');
  });
});

test('a record opens with its slip pointed out, and is stepped through, reviewed and kept', async ({
  host,
  device,
}) => {
  const { links } = await host();
  const laptop = await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann');
  const { page } = laptop;
  const board = new Scrabble(laptop);

  const [picker] = await Promise.all([page.waitForEvent('filechooser'), fromMore(laptop, 'Open a game record (GCG)')]);
  await picker.setFiles({
    name: 'torn.gcg',
    mimeType: 'text/plain',
    buffer: Buffer.from(RECORD.replace('J8 SAT', 'SAT')),
  });
  await expect(laptop.notice).toContainText('torn.gcg, line 4');

  const dataTransfer = await page.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], 'club.gcg'));
    return dropped;
  }, RECORD);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(page.getByRole('note')).toContainText('Line 5 of the record gives a score of 13, but it comes to 12.');
  expect(await board.board()).toHaveLength(9);
  await expect(page.getByRole('region', { name: 'About this record' })).toHaveText('Club night');
  await expect(page.getByRole('listitem').filter({ hasText: 'G8' })).toContainText('<i>JEERS</i> was there');
  await laptop.press('First turn');
  await expect.poll(board.board).toHaveLength(3);
  await expect(page.getByRole('list', { name: 'Scores' }).getByRole('strong')).toHaveText(['22', '0']);
  await page.keyboard.press('ArrowDown');
  await expect.poll(board.board).toHaveLength(6);
  await laptop.press('Next turn');
  await expect.poll(board.board).toHaveLength(9);
  await expectAccessible(laptop, 'a turn of an opened record');

  await laptop.press('Result and record');
  expect(String(await saved(laptop, 'Save as GCG'))).toMatch(/<b>Zoë<\/b>.*=1\+1.*8G JOG \+22 22/s);
  expect(PNG.sync.read(await saved(laptop, 'Picture')).width).toBe(1280);

  await page.evaluate(() => (window.print = () => undefined));
  await laptop.confirm('Score sheet');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('columnheader')).toHaveText(['<b>Zoë</b>', '=1+1']);
  await expect(page.getByRole('row').nth(1)).toHaveText(/8G JOG\s*22\s*22\s*J8 SAT\s*17\s*17/);
  await page.emulateMedia({ media: 'screen' });

  await laptop.confirm('Review the game');
  await expect(page.getByText(/(Best|Good|Inaccuracy|Mistake|Blunder) 8G JOG/)).toBeVisible();
});

test('confirming a record’s leftovers keeps its time penalty, and a double click removes one turn', async ({
  host,
  device,
}) => {
  const laptop = await (await device(SCREENS.laptop)).arrive((await host()).links.ownerUrl, 'Ann');
  const { page } = laptop;
  const totals = page.getByRole('list', { name: 'Scores' }).getByRole('strong');
  const moves = ['>ann: GJO 8G JOG +22 22', '>bo: S 8G ...S +12 12', '>bo: (X) +16 28', '>bo: (time) -10 18'];
  const buffer = Buffer.from(['#player1 ann Ann', '#player2 bo Bo', ...moves].join('\n'));
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), fromMore(laptop, 'Open a game record (GCG)')]);
  await picker.setFiles({ name: 'late.gcg', mimeType: 'text/plain', buffer });

  await laptop.press('Leftovers');
  await laptop.confirm('Work out the result');
  await expect(page.getByRole('dialog', { name: 'Tiles left over' })).toBeHidden();
  await expect(totals).toHaveText(['22', '18']);

  await laptop.fromMenu('Play on');
  await laptop.press('Turn 2');
  await laptop.button('Remove').dblclick();
  await enter(laptop, 2, '9\n');
  await expect(totals).toHaveText(['22', '9']);
});
