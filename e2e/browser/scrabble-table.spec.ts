import { expectAccessible } from '../harness/browser/accessibility.ts';
import { SCREENS } from '../harness/browser/device.ts';
import { expect, longStep, test } from '../harness/browser/fixtures.ts';
import { addPlayer, gather, setRules, setSeat } from '../harness/browser/lobby.ts';
import { phony } from '../harness/browser/plays.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';
import { overWifi } from '../harness/host-process.ts';

test('two share a laptop behind a curtain, with a third on a phone', async ({ host, device }) => {
  const { links } = await host('serve', '--seed', '1');
  const laptop = await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann');
  const phone = await (await device(SCREENS.phone)).arrive(overWifi(links.joinUrl), 'Bo');
  const [shared, bo] = [new Scrabble(laptop), new Scrabble(phone)];
  const racksSent: unknown[] = [];
  laptop.page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => racksSent.push(JSON.parse(String(payload)).table?.game?.rack)),
  );

  await gather('Scrabble', laptop, phone);
  await addPlayer(laptop, 'Cy');
  await setRules(laptop, { 'Who starts': 'Cy' });
  await laptop.press('Start');
  await expect(laptop.page.getByRole('region', { name: 'Curtain' })).toContainText('Pass to Cy');
  await laptop.page.reload();
  await expect(laptop.button('I’m Cy: show my tiles')).toBeVisible();
  await expectAccessible(laptop, 'the curtain');
  expect(racksSent).toContain(null);
  expect(racksSent.filter(Boolean)).toEqual([]);

  await laptop.press('I’m Cy: show my tiles');
  await expect(shared.rackTiles).toHaveCount(7);
  await shared.play((await shared.think())!);
  await expect(shared.rackTiles).toHaveCount(0);

  await laptop.press('I’m Ann: show my tiles');
  await expect(shared.rackTiles).toHaveCount(7);
  const annsRack = await shared.rack();
  await shared.pass();
  await expect(laptop.page.getByRole('region', { name: 'Curtain' })).toContainText('The tiles are hidden');

  await laptop.press('I’m Ann: show my tiles');
  await expect.poll(shared.rack).toEqual(annsRack);
  await bo.pass();
  await expect(laptop.page.getByRole('region', { name: 'Curtain' })).toContainText('Pass to Cy');
  await expect(shared.rackTiles).toHaveCount(0);

  await longStep('Cy moves to a tablet, and Ann needs the curtain no more', async () => {
    const tablet = await (await device(SCREENS.tablet)).arrive(overWifi(links.joinUrl), 'Cy');
    await tablet.press(/^Watch: Scrabble/);
    await tablet.press('One of these is me');
    await expectAccessible(tablet, 'a watcher’s claim');
    await tablet.confirm('This is me: Cy');
    await laptop.press('Give the seat');
    await expect.poll(shared.rack).toEqual(annsRack);
  });
});

test('set-up survives a change of game with options on their way, and a double click removes one player', async ({
  host,
  device,
}) => {
  const house = await host();
  const laptop = await (await device(SCREENS.laptop)).arrive(house.links.ownerUrl, 'Ann');
  await gather('Scrabble', laptop);
  for (const name of ['Bo', 'Cy']) await addPlayer(laptop, name);
  await laptop.button('Remove Bo').dblclick({ delay: 80 });

  await house.kill();
  await laptop.choose('Game', 'Bananagrams');
  await laptop.page.getByRole('radio', { name: /^Family/ }).check();
  await house.start();
  await expect(laptop.page.getByRole('radio', { name: /^Classic Race/ })).toBeChecked();
  await expect(laptop.page.getByRole('region', { name: 'Players' }).getByRole('listitem')).toContainText(['Ann', 'Cy']);
});

test('a move is taken back only by consent, and a resignation ends a game of two', async ({ host, device }) => {
  const { links } = await host('serve', '--seed', '1');
  const ann = new Scrabble(await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann'));
  const bo = new Scrabble(await (await device(SCREENS.phone)).arrive(overWifi(links.joinUrl), 'Bo'));
  await gather('Scrabble', ann.device, bo.device);
  await ann.device.press('Start');
  await expect(ann.rackTiles).toHaveCount(7);
  const rack = await ann.rack();
  await ann.play((await ann.think())!);

  await ann.device.fromMenu('Take back');
  await expect(bo.device.page.getByText('Ann asks to take back their last move.')).toBeVisible();
  await expectAccessible(bo.device, 'a vote');
  await bo.device.press('No');
  await expect(ann.device.notice).toHaveText('Bo said no.');
  expect(await ann.board()).toHaveLength(7);

  await ann.device.fromMenu('Take back');
  await bo.device.press('Agree');
  await expect(ann.status).toContainText('Your turn');
  expect([await ann.board(), (await ann.rack()).sort()]).toEqual([[], rack.sort()]);

  await ann.device.fromMenu('Resign');
  await ann.device.confirm('Resign');
  await expect(bo.device.page.getByRole('dialog', { name: 'Bo wins' })).toContainText('resigned');
});

test('pause, reload every page, restart the host: the clocks have not moved', async ({ host, device }) => {
  const house = await host('serve', '--seed', '1');
  const laptop = await (await device(SCREENS.laptop)).arrive(house.links.ownerUrl, 'Ann');
  const phone = await (await device(SCREENS.phone)).arrive(overWifi(house.links.joinUrl), 'Bo');
  await gather('Scrabble', laptop, phone);
  await laptop.page.getByRole('radio', { name: /^Club/ }).check();
  await laptop.press('Start');
  await expect(phone.page.getByRole('timer')).toHaveText([/^24:5\d$/, '25:00']);

  await phone.fromMenu('Pause');
  await expect(laptop.page.getByRole('region', { name: 'Paused' })).toContainText('Bo paused the game.');
  await expect(phone.page.getByRole('region', { name: 'Paused' })).toContainText('The game waits until you are ready.');
  await expect(new Scrabble(laptop).rackTiles).toHaveCount(0);
  await laptop.press('Unseen tiles');
  await expectAccessible(laptop, 'a pause, and the unseen tiles');
  const clocks = await laptop.page.getByRole('timer').allTextContents();
  await house.kill();
  await house.start();
  for (const { page } of [laptop, phone]) {
    await page.reload();
    await expect(page.getByRole('timer')).toHaveText(clocks);
  }

  await laptop.press('Resume');
  await expect(phone.page.getByRole('timer').first()).not.toHaveText(clocks[0]!);
});

test('one seat has its words checked and another a timer, which sends its tiles home @long', async ({
  host,
  device,
}) => {
  const { links } = await host('serve', '--seed', '1');
  const ann = new Scrabble(await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann'));
  const bo = new Scrabble(await (await device(SCREENS.laptop)).arrive(links.joinUrl, 'Bo'));
  await gather('Scrabble', ann.device, bo.device);
  await setSeat(ann.device, 'Ann', { 'Wrong words': 'Are caught: try again' });
  await setSeat(ann.device, 'Bo', { Timer: '15 seconds a turn' });
  await expectAccessible(ann.device, 'Scrabble’s set-up');
  await ann.device.press('Start');

  await expect(ann.rackTiles).toHaveCount(7);
  await ann.device.page.keyboard.type('mbr\n');
  await expect(ann.device.notice).toHaveText('MBR is not in the word list.');
  await ann.device.press('Recall');
  await bo.device.drag(bo.rackTiles.first(), bo.square('A1'));
  await ann.play((await ann.think())!);

  await expect(bo.player('Bo').getByRole('timer')).toBeVisible();
  await expect(bo.device.button('Challenge')).toBeHidden();
  await expect(ann.status).toContainText('Bo ran out of time.', { timeout: 40_000 });
  await expect(bo.rackTiles).toHaveCount(7);
  await expect(ann.device.page.getByRole('timer')).toHaveCount(0);
});

test('one person plays alone, leaves, and continues after a restart', async ({ host, device }) => {
  const house = await host('--seed', '2');
  const ann = new Scrabble(await (await device(SCREENS.laptop)).arrive(house.links.ownerUrl, 'Ann'));
  await gather('Scrabble', ann.device);
  await ann.device.press('Start');
  await expect(ann.rackTiles).toHaveCount(7);
  await ann.play((await ann.think())!);
  const board = await ann.board();
  await ann.device.fromMenu('Home');

  await house.kill();
  await house.start();
  await ann.device.page.goto(house.links.url);
  await ann.device.press('Continue: Scrabble with Ann');
  await expect.poll(ann.board).toEqual(board);
  await ann.type(phony(board, await ann.rack()));
  await ann.device.page.keyboard.press('Enter');
  await expect(ann.device.notice).toContainText('not in the word list');
});

test('odd names are shown as typed, and stay in their boxes', async ({ host, device }) => {
  const names = ['<b>Zoë</b>', '=1+1', 'W'.repeat(40), '漢'.repeat(40)];
  const { links } = await host('serve');
  const phone = await (
    await device({ ...SCREENS.phone, viewport: { width: 320, height: 568 } })
  ).arrive(links.joinUrl, names[0]!);
  const { page } = phone;
  const overflow = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('li, button, h1, h2, p, th')]
        .filter((part) => part.getBoundingClientRect().right > innerWidth || document.body.scrollWidth > innerWidth)
        .map((part) => part.textContent),
    );

  await gather('Scrabble', phone);
  for (const name of names.slice(1)) await addPlayer(phone, name);
  await setRules(phone, { 'Who starts': names[2]! });
  expect(await overflow()).toEqual([]);

  await phone.press('Start');
  for (const name of names) await expect(new Scrabble(phone).player(name)).toContainText(name);
  expect(await overflow()).toEqual([]);

  await phone.fromMenu('End game');
  await phone.press('Agree');
  for (const name of names) await expect(page.getByRole('dialog')).toContainText(name);
  expect(await overflow()).toEqual([]);
  await phone.confirm('The sums');
  for (const name of names) await expect(page.getByRole('rowheader').filter({ hasText: name })).toBeVisible();
  expect(await overflow()).toEqual([]);

  await phone.confirm('Home');
  await expect(page.getByRole('region', { name: 'Finished' })).toContainText(names[0]!);
  expect(await overflow()).toEqual([]);
  await expect(page.locator('b')).toHaveCount(0);
});
