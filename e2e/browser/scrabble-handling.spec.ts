import type { Square } from '../../shared/grid/grid.ts';
import { expectAccessible } from '../harness/browser/accessibility.ts';
import { middleOf, type Device } from '../harness/browser/device.ts';
import { expect } from '../harness/browser/fixtures.ts';
import { gather, gatherWithBo } from '../harness/browser/lobby.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';
import { test, type Screen } from '../harness/browser/seeded-house.ts';

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

/** With this seed Ann starts, holding A B D L M R and a blank. */
const game = test.extend<{
  annOn(screen: Screen): Promise<Scrabble>;
  pair(first: Screen, second?: Screen): Promise<[Scrabble, Scrabble]>;
}>({
  annOn: async ({ arrive, joinUrl }, use) => {
    await use(async (screen) => {
      const ann = new Scrabble(await arrive('Ann', screen));
      await gatherWithBo('Scrabble', ann.device, joinUrl);
      await ann.device.press('Start');
      await expect(ann.rackTiles).toHaveCount(7);
      return ann;
    });
  },
  pair: async ({ arrive }, use) => {
    await use(async (first, second = 'laptop') => {
      const ann = await arrive('Ann', first);
      const bo = await arrive('Bo', second);
      await gather('Scrabble', ann, bo);
      await ann.press('Start');
      const players = [new Scrabble(ann), new Scrabble(bo)] as const;
      for (const { rackTiles } of players) await expect(rackTiles).toHaveCount(7);
      return [...players];
    });
  },
});

async function chooseLetters(device: Device, letters: string): Promise<void> {
  await device.fromMenu('More');
  await device.choose('Letters', letters);
  await device.confirm('Close');
}

game('an opponent plays onto squares where I am trying tiles out: the same seven come back', async ({ pair }) => {
  const [ann, bo] = await pair('laptop', 'phone');
  const rack = await bo.rack();
  await bo.device.drag(bo.tile(rack[0]!), bo.square('H8'));
  await bo.device.drag(bo.tile(rack[3]!), bo.square('K8'));
  await expect(bo.rackTiles).toHaveCount(5);
  await ann.play((await ann.think())!);
  await expect.poll(bo.rack).toEqual(rack);
  expect(await bo.board()).toEqual(await ann.board());
});

game(
  'the rack can be reordered off turn, and a move by the opponent ends neither the order nor a drag',
  async ({ pair }) => {
    const [ann, bo] = await pair('laptop');
    const [first, ...others] = await bo.rack();
    await bo.device.drag(bo.rackTiles.first(), bo.rackTiles.nth(4));
    const reordered = others.toSpliced(4, 0, first!);
    await expect.poll(bo.rack).toEqual(reordered);

    await bo.device.down(bo.rackTiles.last());
    await bo.device.carryTo(bo.square('B2'));
    await ann.play((await ann.think())!);
    await expect(bo.status).toContainText('Your turn');
    await bo.device.up();
    await expect(bo.square('B2')).toHaveAccessibleName(`B2, ${reordered.at(-1)}`);
    await bo.device.press('Recall');
    expect(await bo.rack()).toEqual(reordered);

    await bo.device.press('Sort');
    expect(await bo.rack()).toEqual(reordered.toSorted());
  },
);

game('typing into each edge and corner, then clicking and Backspace, loses no tile @long', async ({ annOn }) => {
  const ann = await annOn('laptop');
  const { keyboard } = ann.device.page;
  const rack = await ann.rack();
  const places = [0, 13, 14].flatMap((row) => [0, 13, 14].map((col): Square => ({ row, col })));
  for (const [place, down] of places.flatMap((square) => [false, true].map((way) => [square, way] as const))) {
    await ann.device.tap(ann.square(place));
    if (down) await keyboard.press('Space');
    await keyboard.type('ramb');
    const room = Math.min(15 - (down ? place.row : place.col), 4);
    expect([(await ann.board()).length, (await ann.rack()).length]).toEqual([room, 7 - room]);

    await ann.device.tap(ann.square('H8'));
    for (let presses = 0; presses < 5; presses++) await keyboard.press('Backspace');
    expect([await ann.board(), await ann.rack()]).toEqual([[], rack]);
    await keyboard.press('Escape');
  }
});

game('a letter that I lack uses the blank; Shift forces it, and Caps Lock does not', async ({ annOn }) => {
  const ann = await annOn('laptop');
  const { keyboard } = ann.device.page;
  await keyboard.type('z');
  await expect(ann.square('H8')).toHaveAccessibleName('H8, blank Z');
  await keyboard.type('q');
  await expect(ann.device.notice).toHaveText('You have no Q.');
  await keyboard.press('Backspace');
  await keyboard.press('Shift+R');
  await expect(ann.square('H8')).toHaveAccessibleName('H8, blank R');
  await keyboard.press('Escape');
  // A capital with no Shift held is what Caps Lock sends.
  await keyboard.press('R');
  await keyboard.press('ArrowDown');
  await keyboard.press('A');
  expect(await ann.board()).toEqual([
    { row: 7, col: 7, face: 'R', blank: false },
    { row: 8, col: 8, face: 'A', blank: false },
  ]);
  await keyboard.press('Enter');
  await expect(ann.device.notice).toHaveText('Your tiles must lie in one row or one column.');
});

game('a blank is named on screen on a tablet, and again when it is moved', async ({ annOn }) => {
  const ann = await annOn('tablet');
  await ann.device.drag(ann.tile('?'), ann.square('H8'));
  await expectAccessible(ann.device, 'the blank’s picker');
  await ann.device.confirm('Q');
  await expect(ann.square('H8')).toHaveAccessibleName('H8, blank Q');
  await ann.device.drag(ann.square('H8'), ann.square('J8'));
  await ann.device.confirm('U');
  expect(await ann.board()).toEqual([{ row: 7, col: 9, face: 'U', blank: true }]);

  await ann.device.tap(ann.square('J8'));
  await ann.device.tap(ann.tile('?'));
  await ann.device.tap(ann.square('H8'));
  await ann.device.confirm('Close');
  await expect(ann.rackTiles).toHaveCount(7);
});

game('a drop on my own tile swaps; a cancelled touch or a drop outside sends a tile home', async ({ annOn }) => {
  const ann = await annOn('phone');
  const faces = async () => (await ann.board()).map(({ face }) => face).join('');
  await ann.device.drag(ann.tile('M'), ann.square('H8'));
  await ann.device.drag(ann.tile('A'), ann.square('I8'));
  await expect(ann.status).toContainText('MA 8 = (3+1)×2');
  await ann.device.drag(ann.square('H8'), ann.square('I8'));
  await expect.poll(faces).toBe('AM');
  await ann.device.drag(ann.tile('D'), ann.square('I8'));
  await expect.poll(faces).toBe('AD');

  await ann.device.down(ann.tile('B'));
  await ann.device.carryTo(ann.square('J8'));
  await ann.device.touches('touchCancel', []);
  await ann.device.drag(ann.square('I8'), ann.player('Bo'));
  await expect.poll(faces).toBe('A');
  await expect(ann.rackTiles).toHaveCount(6);
});

game(
  'a drag that starts just inside or outside the board neither scrolls, zooms nor reloads the page',
  async ({ annOn }) => {
    const ann = await annOn('phone');
    const { device } = ann;
    const state = () => device.page.evaluate(() => [scrollX, scrollY, visualViewport!.scale, performance.timeOrigin]);
    const before = await state();
    const board = (await device.page.getByRole('grid', { name: 'Board' }).boundingBox())!;
    const star = await middleOf(ann.square('H8'));
    for (const y of [board.y - 5, board.y + 5, board.y + board.height - 5, board.y + board.height + 5]) {
      for (const by of [-160, 160]) {
        await device.down({ x: star.x, y });
        await device.moveTo({ x: star.x + 10, y: y + by }, 6);
        await device.up();
      }
    }
    await device.pinch({ x: star.x, y: board.y + board.height + 20 }, 40, 240);
    expect(await state()).toEqual(before);
    expect(await middleOf(ann.square('H8'))).toEqual(star);
  },
);

game(
  'a pinch zooms the board, a drag pans it, tiles still land true, and a button shows it whole',
  async ({ annOn }) => {
    const ann = await annOn('phone');
    const width = async () => (await middleOf(ann.square('I8'))).x - (await middleOf(ann.square('H8'))).x;
    const whole = await width();
    const star = await middleOf(ann.square('H8'));
    await ann.device.pinch(star, 80, 160);
    expect(await width()).toBeCloseTo(2 * whole, 0);

    await ann.device.down(star);
    await ann.device.moveTo({ x: star.x - 60, y: star.y });
    await ann.device.up();
    expect((await middleOf(ann.square('H8'))).x).toBeCloseTo(star.x - 60, -1);
    await ann.device.drag(ann.tile('M'), ann.square('J7'));
    await expect(ann.square('J7')).toHaveAccessibleName('J7, M');

    await ann.device.press('Show the whole board');
    await expect.poll(width).toBeCloseTo(whole, 0);
  },
);

for (const letters of ['Usual', 'Large'])
  game(
    `${letters} letters: board, rack and Play all show on small screens, and every target is 44 px`,
    async ({ annOn }) => {
      const ann = await annOn('phone');
      const { page } = ann.device;
      await chooseLetters(ann.device, letters);
      for (const [width, height] of [
        [320, 568],
        [320, 460],
        [360, 640],
        [390, 664],
        [568, 320],
        [844, 390],
        // A laptop at 200% zoom.
        [640, 400],
      ] as const) {
        await page.setViewportSize({ width, height });
        for (const part of [
          ann.square('A1'),
          ann.square('O15'),
          ann.rackTiles.first(),
          ann.rackTiles.last(),
          ann.device.button('Play'),
        ]) {
          await expect(part).toBeInViewport({ ratio: 0.99 });
        }
        const smallest = await page
          .getByRole('button')
          .evaluateAll((buttons) =>
            Math.min(
              ...buttons.map((button) => button.getBoundingClientRect()).flatMap((box) => [box.width, box.height]),
            ),
          );
        expect(smallest, `at ${width} by ${height}`).toBeGreaterThanOrEqual(43.9);
      }
    },
  );

game(
  'with large letters a phone closes in on where a word is begun, and shows the whole board after @long',
  async ({ annOn }) => {
    const ann = await annOn('phone');
    await chooseLetters(ann.device, 'Large');
    const star = await middleOf(ann.square('H8'));
    const squareSize = async () => (await ann.square('H8').boundingBox())!.width;
    const whole = await squareSize();
    await ann.tap((await ann.think())!);
    // A long word is kept in sight, so the squares may be smaller than where it began.
    await expect.poll(squareSize).toBeGreaterThan(1.25 * whole);
    await ann.device.press(/^Play \d/);
    await expect(ann.square('A1')).toBeInViewport({ ratio: 0.99 });
    expect(await middleOf(ann.square('H8'))).toEqual(star);

    // At a new address a browser has none of its settings.
    await ann.device.page.evaluate(() => {
      for (const key of Object.keys(localStorage)) if (key.endsWith('preferences')) localStorage.removeItem(key);
    });
    await ann.device.page.reload();
    await expect(ann.device.page.locator('html')).toHaveAttribute('data-large-letters');
  },
);

game('the tap that lays a blank does not also pick its letter', async ({ annOn }) => {
  const ann = await annOn('phone');
  await ann.device.tap(ann.tile('?'));
  await ann.device.tap(ann.square('E10'));
  await ann.device.confirm('Q');
  await expect(ann.square('E10')).toHaveAccessibleName('E10, blank Q');
});
