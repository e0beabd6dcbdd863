import { act, bananagramsOn, layOut } from '../harness/bananagrams-moves.ts';
import { expectAccessible } from '../harness/browser/accessibility.ts';
import { Bananagrams } from '../harness/browser/bananagrams.ts';
import { middleOf, SCREENS } from '../harness/browser/device.ts';
import { expect } from '../harness/browser/fixtures.ts';
import { chooseWay, gather, gatherWithBo, setRules } from '../harness/browser/lobby.ts';
import { test, type Screen } from '../harness/browser/seeded-house.ts';
import type { SocketClient } from '../harness/clients.ts';

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

const race = test.extend<{
  /** A Classic game that has begun. */
  annOn(screen: Screen): Promise<{ ann: Bananagrams; bo: SocketClient }>;
  /** A Classic game that is gathered, and not yet started. */
  pair(first: Screen, second?: Screen): Promise<[Bananagrams, Bananagrams]>;
}>({
  annOn: async ({ arrive, joinUrl }, use) => {
    await use(async (screen) => {
      const ann = await arrive('Ann', screen);
      const bo = await gatherWithBo('Bananagrams', ann, joinUrl);
      const racer = new Bananagrams(ann, screen === 'laptop' ? 'typing' : 'dragging');
      await split(racer);
      return { ann: racer, bo };
    });
  },
  pair: async ({ arrive }, use) => {
    await use(async (first, second = 'laptop') => {
      const ann = await arrive('Ann', first);
      const bo = await arrive('Bo', second);
      await gather('Bananagrams', ann, bo);
      return [new Bananagrams(ann, first === 'laptop' ? 'typing' : 'dragging'), new Bananagrams(bo)];
    });
  },
});

async function split(...players: Bananagrams[]): Promise<void> {
  await players[0]!.device.press('Start');
  for (const player of players) await player.waitForSplit();
}

/** The hand's first three tiles across from the middle, and its fourth under the first. */
async function layCorner(player: Bananagrams) {
  const squares = [0, 1, 2].map((col) => ({ row: 0, col })).concat({ row: 1, col: 0 });
  const tiles = (await player.hand()).slice(0, 4).map((face, index) => ({ face, ...squares[index]! }));
  await player.lay(tiles);
  return tiles;
}

const squaresOf = async (player: Bananagrams) => (await player.grid()).map(({ row, col }) => `${row},${col}`).join(' ');

race('Classic: a tab that is hidden at Split has its tiles on return @long', async ({ pair }) => {
  const [ann, bo] = await pair('phone');
  await ann.device.setHidden(true);
  const tab = await ann.device.page.context().newCDPSession(ann.device.page);
  await tab.send('Page.setWebLifecycleState', { state: 'frozen' });
  await split(bo);
  await tab.send('Page.setWebLifecycleState', { state: 'active' });
  await ann.device.setHidden(false);
  await ann.waitForSplit();
  expect(await ann.hand()).toHaveLength(21);
});

race('Classic: a peel arrives in mid-drag; the drag goes on, and no tile in hand shifts', async ({ annOn }) => {
  const { ann, bo } = await annOn('phone');
  const places = () =>
    ann.tray
      .getByRole('button')
      .evaluateAll((tiles) => tiles.map((tile) => JSON.stringify(tile.getBoundingClientRect())));
  const [first] = await ann.hand();
  const target = await ann.spot({ row: -1, col: 1 });
  await middleOf(ann.tray.getByRole('button').last());
  const before = await places();
  await ann.device.down(ann.tray.getByRole('button').first());
  await ann.device.carryTo(target);

  // Four peels, which take the hand into a new row.
  for (let peels = 1; peels <= 4; peels++) {
    await bo.must(act(bo, layOut(bo)!));
    await bo.must(act(bo, { type: 'peel', peels: bananagramsOn(bo).peels }));
  }
  await expect.poll(ann.hand).toHaveLength(25);
  await expect(ann.device.page.getByRole('status', { name: 'News' })).toHaveText('Bo peeled');
  await expect.poll(async () => (await places()).slice(0, 21)).toEqual(before);
  await ann.device.up();
  await expect.poll(ann.grid).toEqual([{ face: first, row: -1, col: 1 }]);
});

race('Classic: someone else reloads, and nothing changes for me @long', async ({ pair }) => {
  const [ann, bo] = await pair('laptop');
  await split(ann, bo);
  const tiles = await layCorner(ann);
  await layCorner(bo);
  const [hand, bosHand, bosGrid, middle] = [
    await ann.hand(),
    await bo.hand(),
    await bo.grid(),
    await ann.spot(tiles[0]!),
  ];
  await bo.device.page.reload();
  await expect.poll(bo.grid).toEqual(bosGrid);
  expect(await bo.hand()).toEqual(bosHand);
  expect([await ann.hand(), await ann.grid(), await ann.spot(tiles[0]!)]).toEqual([hand, tiles, middle]);
});

race('Classic: a move shows at once, and stays put until the host has caught up', async ({ host, device }) => {
  const house = await host('serve', '--seed', '1');
  const ann = new Bananagrams(await (await device(SCREENS.laptop)).arrive(house.links.ownerUrl, 'Ann'));
  const bo = new Bananagrams(await (await device(SCREENS.laptop)).arrive(house.links.joinUrl, 'Bo'));
  await gather('Bananagrams', ann.device, bo.device);
  await split(ann, bo);

  await house.kill();
  const tiles = await layCorner(ann);
  expect(await ann.grid()).toEqual(tiles);
  const removals = await ann.table.evaluateHandle((table) => {
    const seen: string[] = [];
    const note = (node: Node) =>
      node instanceof Element && node.ariaLabel?.includes(', row') && seen.push(node.ariaLabel);
    new MutationObserver((changes) => changes.forEach(({ removedNodes }) => removedNodes.forEach(note))).observe(
      table,
      { childList: true, subtree: true },
    );
    return seen;
  });
  await house.start();
  await expect(bo.player('Ann')).toContainText('17 in hand');
  await expect(ann.player('Ann')).toContainText('17 in hand');
  expect([await ann.grid(), await removals.jsonValue()]).toEqual([tiles, []]);
});

race('Classic: by mouse and keys, a box is chosen, moved, flipped, returned, undone and redone', async ({ annOn }) => {
  const { ann } = await annOn('laptop');
  const { keyboard, mouse } = ann.device.page;
  const tiles = await layCorner(ann);
  const [across] = await ann.words();

  await keyboard.down('Shift');
  await ann.device.drag(await ann.spot({ row: -1, col: -1 }), await ann.spot({ row: 0, col: 3 }));
  await keyboard.up('Shift');
  await expect(ann.device.page.getByRole('toolbar', { name: '3 chosen' })).toBeVisible();
  await ann.device.drag(await ann.spot({ row: 0, col: 1 }), await ann.spot({ row: -2, col: 3 }));
  await keyboard.press('ArrowRight');
  expect(await squaresOf(ann)).toBe('-2,3 -2,4 -2,5 1,0');
  await keyboard.press('Space');
  expect([await squaresOf(ann), await ann.words()]).toEqual(['-2,3 -1,3 0,3 1,0', [across]]);
  await keyboard.press('Backspace');
  expect([await squaresOf(ann), (await ann.hand()).length]).toEqual(['1,0', 20]);

  for (let steps = 0; steps < 4; steps++) await keyboard.press('Control+z');
  expect(await ann.grid()).toEqual(tiles);
  await keyboard.press('Control+y');
  expect(await squaresOf(ann)).toBe('-2,2 -2,3 -2,4 1,0');

  const size = await ann.squareSize();
  const under = await ann.spot({ row: 1, col: 0 });
  await mouse.move(under.x, under.y);
  await mouse.wheel(0, 300);
  await expect.poll(() => ann.squareSize()).toBeLessThan(size * 0.7);
  expect((await ann.spot({ row: 1, col: 0 })).x).toBeCloseTo(under.x, 0);

  await ann.device.press('Sort');
  expect(await ann.hand()).toEqual((await ann.hand()).sort());
});

race(
  'Classic: by touch, a word is held and moved, a box flipped, and the table pinched, panned and fitted',
  async ({ annOn }) => {
    const { ann } = await annOn('phone');
    const { device } = ann;
    const tiles = await layCorner(ann);

    await device.down(await ann.spot({ row: 0, col: 1 }));
    await expect(ann.device.page.getByRole('toolbar', { name: '3 chosen' })).toBeVisible();
    await device.carryTo(await ann.spot({ row: -2, col: 1 }));
    await device.up();
    expect(await squaresOf(ann)).toBe('-2,0 -2,1 -2,2 1,0');
    await device.press('Undo');
    expect(await ann.grid()).toEqual(tiles);

    await device.press('Select');
    await device.down(await ann.spot({ row: -1, col: -1 }));
    await device.moveTo(await ann.spot({ row: 2, col: 3 }));
    await device.up();
    await device.press('Flip');
    await expectAccessible(device, 'Bananagrams on a phone');
    expect(await squaresOf(ann)).toBe('0,0 0,1 1,0 2,0');
    await device.press('Done');

    const [face] = await ann.hand();
    await device.tap(ann.inHand(face!));
    await device.tap(await ann.spot({ row: 2, col: 1 }));
    expect(await ann.grid()).toContainEqual({ face, row: 2, col: 1 });

    const [size, grid] = [await ann.squareSize(), await ann.grid()];
    await device.pinch(await ann.spot({ row: 0, col: 0.5 }), 40, 80);
    expect([await ann.squareSize(), await ann.grid()]).toEqual([expect.closeTo(2 * size, 0), grid]);
    const bare = await ann.spot({ row: -2, col: 2 });
    await device.down(bare);
    await device.moveTo({ x: 5, y: bare.y });
    await device.up();
    await expect(ann.device.page.getByRole('img', { name: /out of sight, left/ })).toBeVisible();
    await device.press('Fit to view');
    await expect(ann.device.page.getByRole('img', { name: /out of sight/ })).toHaveCount(0);
  },
);

race('Classic: Peel says why not, one tap places a last tile, and bad words can bar a peel @long', async ({ pair }) => {
  const [ann, bo] = await pair('laptop');
  await setRules(ann.device, { 'Words are judged': 'At each peel' });
  await split(ann, bo);
  const hand = await ann.hand();
  await ann.lay(hand.slice(1).map((face, col) => ({ face, row: 0, col })));
  await ann.device.press('Fit to view');

  await ann.device.tap(await ann.spot({ row: 2, col: 3 }));
  expect(await ann.grid()).toContainEqual({ face: hand[0], row: 2, col: 3 });
  await ann.device.button('Peel').click({ force: true });
  await expect(ann.device.notice).toHaveText('Your tiles must all join up in one crossword.');

  await ann.device.drag(await ann.spot({ row: 2, col: 3 }), await ann.spot({ row: 0, col: -1 }));
  await ann.device.press('Peel');
  await expect(ann.device.notice).toHaveText(`${hand.join('')} is not in the word list.`);
  expect(await bo.hand()).toHaveLength(21);
});

race('No peeling: the table accepts a word that the list lacks @long', async ({ pair }) => {
  const [ann, bo] = await pair('laptop', 'phone');
  await chooseWay(ann.device, 'No peeling');
  await split(ann, bo);
  const word = await ann.buildNonsense();
  await ann.device.press('Bananas');
  await ann.device.press(`Ask to accept ${word}`);
  await expectAccessible(bo.device, 'an inspection');
  await bo.device.press('Agree');
  await expect(bo.result).toContainText('Ann wins');
});

test('Cooperative: with words marked live, a chosen word shows its meaning', async ({ host, device }) => {
  const { links } = await host('--seed', '1');
  const phone = await (await device(SCREENS.phone)).arrive(links.ownerUrl, 'Ann');
  const ann = new Bananagrams(phone);
  await gather('Bananagrams', phone);
  await chooseWay(phone, 'Cooperative');
  await setRules(phone, { 'Words are judged': 'As you build' });
  await phone.press('Start');
  await ann.waitForSplit();
  await phone.typeLetters('cat');
  await phone.tap(await ann.spot({ row: 0, col: 1 }));
  await phone.press('Meaning');
  await expect(phone.page.getByRole('dialog', { name: 'Meaning' })).toContainText('feline');
});
