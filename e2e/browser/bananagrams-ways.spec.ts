import { expectAccessible } from '../harness/browser/accessibility.ts';
import { Bananagrams } from '../harness/browser/bananagrams.ts';
import { SCREENS } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { addPlayer, chooseWay, gather, setRules, setSeat } from '../harness/browser/lobby.ts';
import { overWifi } from '../harness/host-process.ts';

/** Builds, and dumps a tile whenever the solver sees no way. */
async function build(player: Bananagrams): Promise<void> {
  while (!(await player.build())) {
    const { length } = await player.hand();
    await player.device.drag(player.tray.getByRole('button').first(), player.device.button('Dump'));
    await expect.poll(player.hand).toHaveLength(length + 2);
  }
}

test('Classic: a rotten banana, and then a true winner @long', async ({ host, device }) => {
  const { links } = await host('serve', '--seed', '1');
  const ann = new Bananagrams(await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann'));
  const bo = new Bananagrams(await (await device(SCREENS.laptop)).arrive(overWifi(links.joinUrl), 'Bo'));
  const cy = new Bananagrams(await (await device(SCREENS.phone)).arrive(overWifi(links.joinUrl), 'Cy'));
  await gather('Bananagrams', ann.device, bo.device, cy.device);
  await setSeat(ann.device, 'Cy', { 'Tiles dealt': '15 tiles' });
  await expectAccessible(ann.device, 'Bananagrams’ set-up');
  await ann.device.press('Start');
  await cy.waitForSplit();
  await bo.waitForSplit();
  expect([(await bo.hand()).length, (await cy.hand()).length]).toEqual([21, 15]);
  await bo.device.page.keyboard.press('Enter');
  await expect(bo.device.notice).toHaveText('You still have 21 tiles in hand.');

  await test.step('Bo peels through the bunch with a row of nonsense', async () => {
    await bo.buildNonsense();
    // 144 less the 57 dealt is 87, and each peel takes three.
    for (let peels = 0; peels < 29; peels++) {
      await bo.device.page.keyboard.press('Enter');
      await expect.poll(bo.hand).toHaveLength(1);
      await bo.device.page.keyboard.type((await bo.hand())[0]!);
    }
    await expect.poll(cy.hand).toHaveLength(15 + 29);
    await bo.device.press('Bananas');
  });

  await test.step('everybody sees the inspection, and Bo is out', async () => {
    const [word] = await bo.words();
    for (const { device } of [ann, bo, cy]) {
      await expect(device.page.getByRole('region', { name: 'Inspection' })).toContainText(`${word} is not in the list`);
    }
    await bo.device.press('It’s rotten');
    await expect(ann.player('Bo')).toContainText('out');
    await expect(bo.device.page.getByText('You are out of this game')).toBeVisible();
    await expect(ann.device.page.getByText('50 in bunch')).toBeVisible();
    await expectAccessible(bo.device, 'the race, for someone who is out');
  });

  await test.step('Ann peels on with Cy alone, and wins', async () => {
    await build(ann);
    while (await ann.device.button('Peel').isVisible()) {
      await ann.device.page.keyboard.press('Enter');
      await expect.poll(ann.hand).toHaveLength(1);
      await build(ann);
    }
    await ann.device.press('Bananas');
    for (const { result } of [ann, bo, cy]) {
      await expect(result.getByRole('heading', { level: 1 })).toHaveText('Ann wins');
      await expect(result.getByRole('img', { name: /^A grid/ })).toHaveCount(3);
      await expect(result).toContainText('rotten banana');
      await expect(result).toContainText('Longest:');
    }
  });

  await test.step('a switch of game keeps the seats', async () => {
    await ann.device.press('Play Scrabble');
    await cy.device.press('Join the next game');
    await expect(cy.device.page.getByRole('heading', { level: 1 })).toHaveText('Scrabble');
    await expect(cy.device.page.getByRole('region', { name: 'Players' }).getByRole('listitem')).toContainText([
      'Ann',
      'Bo',
      'Cy',
    ]);
  });
});

test('Equal shares: 72 tiles each, and no peel or dump @long', async ({ host, device }) => {
  const { links } = await host('serve', '--seed', '1');
  const ann = new Bananagrams(await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann'));
  const bo = new Bananagrams(await (await device(SCREENS.phone)).arrive(overWifi(links.joinUrl), 'Bo'));
  await gather('Bananagrams', ann.device, bo.device);
  await chooseWay(ann.device, 'Equal shares');
  await ann.device.press('Start');
  await ann.waitForSplit();
  await bo.waitForSplit();
  expect(await bo.hand()).toHaveLength(72);
  await expect(bo.tray).toBeInViewport({ ratio: 1 });
  await expect(ann.device.button(/Peel|Dump/)).toHaveCount(0);

  expect(await ann.build()).toBe(true);
  await expect(bo.player('Ann')).toContainText('0 in hand');
  await ann.device.page.keyboard.press('Enter');
  await expect(bo.result).toContainText('Ann wins');
  await expect(bo.result.getByRole('img', { name: 'A grid of 72 tiles' })).toBeVisible();
  await expect(bo.result).toContainText('72 unplaced');
  await expectAccessible(bo.device, 'the grids at the end');
});

test('No peeling: won on a phone by touch, after a dump @long', async ({ host, device }) => {
  const { links } = await host('serve', '--seed', '1');
  const ann = new Bananagrams(await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann'));
  const bo = new Bananagrams(await (await device(SCREENS.phone)).arrive(overWifi(links.joinUrl), 'Bo'), 'dragging');
  await gather('Bananagrams', bo.device, ann.device);
  await chooseWay(bo.device, 'No peeling');
  await bo.device.press('Start');
  await bo.waitForSplit();

  await bo.device.drag(bo.tray.getByRole('button').last(), bo.device.button('Dump'));
  await expect.poll(bo.hand).toHaveLength(23);
  await expect(ann.device.page.getByText('100 in bunch')).toBeVisible();
  expect(await ann.hand()).toHaveLength(21);

  await build(bo);
  await bo.device.press('Bananas');
  await expect(ann.result).toContainText('Bo wins');
  const [picture] = await Promise.all([
    ann.device.page.waitForEvent('download'),
    ann.device.press('Save as a picture'),
  ]);
  expect(picture.suggestedFilename()).toBe('bananagrams-1.png');
  await bo.device.press('Rematch');
  await expect(bo.device.page.getByRole('radio', { name: /^No peeling/ })).toBeChecked();
});

test('Solitaire: the stopwatch, peels made for me, records, and the same deal again @long', async ({
  host,
  device,
}) => {
  const { links } = await host('--seed', '1');
  const laptop = await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann');
  const ann = new Bananagrams(laptop);
  await gather('Bananagrams', laptop);
  await chooseWay(laptop, 'Solitaire');
  await setRules(laptop, { Tiles: '36 tiles' });
  await laptop.press('Start');
  await ann.waitForSplit();
  const deal = await ann.hand();

  await test.step('an interruption stops the watch and hides the tiles', async () => {
    await laptop.setHidden(true);
    await expect(laptop.page.getByRole('region', { name: 'Paused' })).toBeVisible();
    expect(await ann.hand()).toEqual([]);
    await laptop.setHidden(false);
    await expect(laptop.button('Resume')).toBeFocused();
    await laptop.page.keyboard.press('Enter');
    await expect.poll(ann.hand).toEqual(deal);
  });

  for (let placed = 21; placed < 36; placed = (await ann.grid()).length + 1) {
    await build(ann);
    await expect.poll(ann.hand).toHaveLength(1);
  }
  await build(ann);
  await expect(ann.result).toContainText(/Bananas!.*Best time.*Fewest words/s);
  const [, time, code] = /(\d+:\d\d\.\d).*Deal ([A-Z]{3}-[A-Z]{3})/s.exec(await ann.result.innerText())!;

  await laptop.press('Same deal again');
  await setRules(laptop, { Rounds: '3 rounds' });
  await expect(laptop.page.getByText(`The tiles will come from deal ${code}.`)).toBeVisible();
  await laptop.press('Start');
  await ann.waitForSplit();
  expect(await ann.hand()).toEqual(deal);
  await expect(laptop.page.getByText(`${time} to beat`)).toBeVisible();

  for (const round of [1, 2, 3]) {
    await expect(laptop.page.getByRole('timer').first()).toContainText(`round ${round} of 3`);
    await ann.waitForSplit();
    await laptop.fromMenu('Give up');
    await laptop.confirm('Give up');
    await expect(laptop.page.getByRole('list', { name: 'Rounds' })).toContainText(`Round ${round}: Gave up`);
    if (round < 3) await laptop.press('Next round');
  }
  await expect(ann.result).toContainText(`Ann’s records for 36 tiles: ${time}`);
  await expect(ann.result).not.toContainText('Best time');
});

test('Cooperative: two devices build one grid, and a held tile is its holder’s', async ({ host, device }) => {
  const { links } = await host('serve', '--seed', '1');
  const ann = new Bananagrams(await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann'));
  const bo = new Bananagrams(await (await device(SCREENS.phone)).arrive(overWifi(links.joinUrl), 'Bo'), 'dragging');
  await gather('Bananagrams', ann.device, bo.device);
  await chooseWay(ann.device, 'Cooperative');
  await setRules(ann.device, { Tiles: '36 tiles' });
  await ann.device.press('Start');
  await bo.waitForSplit();

  await bo.lay([{ face: 'E', row: 0, col: 0 }]);
  await expect.poll(ann.grid).toEqual([{ face: 'E', row: 0, col: 0 }]);
  await bo.device.down(await bo.spot({ row: 0, col: 0 }));
  await bo.device.carryTo(await bo.spot({ row: 1, col: 1 }));
  await expect(ann.table.getByRole('img', { name: 'Held by Bo' })).toBeVisible();
  await ann.device.tap(await ann.spot({ row: 0, col: 0 }));
  await expect(ann.device.notice).toHaveText('Someone else has hold of that tile.');
  await bo.device.up();
  await expect.poll(ann.grid).toEqual([{ face: 'E', row: 1, col: 1 }]);

  await test.step('Undo passes over what a partner has built on', async () => {
    await ann.lay([{ face: 'A', row: 0, col: 0 }]);
    await expect.poll(bo.grid).toHaveLength(2);
    await bo.device.press('Undo');
    await expect(bo.device.notice).toContainText('A move was passed over');
    expect(await bo.words()).toEqual([]);
    expect(await bo.grid()).toHaveLength(2);
  });

  await test.step('the last tile, laid astray, is pointed out', async () => {
    await ann.device.press('Undo');
    expect(await ann.build(undefined, 1)).toBe(true);
    const stray = { face: (await ann.hand())[0]!, row: (await ann.grid())[0]!.row - 9, col: 0 };
    await ann.lay([stray]);
    for (const { holdUp } of [ann, bo])
      await expect(holdUp).toHaveText('1 tile is not joined to the rest. Join it up to win.');
    // The arrow has taken Ann's view up to the stray, and the message keeps off it.
    const [message, tile] = [(await ann.holdUp.boundingBox())!, await ann.spot(stray)];
    expect(message.y).toBeGreaterThan(tile.y);
    await bo.device.press('Find it on the table');
    await expect(bo.table.getByLabel(`${stray.face}, row ${stray.row}, column 0`)).toBeInViewport({ ratio: 1 });
    await ann.device.press('Undo');
  });

  expect(await ann.build()).toBe(true);
  for (const { result } of [ann, bo]) await expect(result).toContainText(/Everyone wins!\s*All 36 tiles/);
});

test('Cooperative: in turns on one device, until the table agrees to stop @long', async ({ host, device }) => {
  const { links } = await host('--seed', '1');
  const tablet = await (await device(SCREENS.tablet)).arrive(links.ownerUrl, 'Ann');
  const both = new Bananagrams(tablet, 'dragging');
  await gather('Bananagrams', tablet);
  await chooseWay(tablet, 'Cooperative');
  await addPlayer(tablet, 'Bo');
  await setRules(tablet, { Building: 'In turns', Hints: 'On, in steps' });
  await tablet.press('Start');
  await both.waitForSplit();
  expect(await both.hand()).toHaveLength(144);

  await expect(both.player('Ann')).toContainText('to play');
  await both.lay([...'AT'].map((face, col) => ({ face, row: 0, col })));
  await tablet.press('End turn');
  await expect(both.player('Bo')).toContainText('to play');
  await tablet.press('Hint');
  await expect(tablet.page.getByRole('status', { name: 'Hint' })).toContainText('There is room here');
  await expectAccessible(tablet, 'Cooperative, with a hint');
  await both.lay([{ face: 'O', row: 1, col: 1 }]);

  await tablet.fromMenu('End game');
  await tablet.press('Agree');
  await expect(both.result).toContainText('You placed 3 of the 144 tiles.');
});
