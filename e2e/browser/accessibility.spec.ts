import { PNG } from 'pngjs';
import { expectAccessible, ScreenReaderUser } from '../harness/browser/accessibility.ts';
import { Bananagrams } from '../harness/browser/bananagrams.ts';
import { SCREENS, type Device } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { gather } from '../harness/browser/lobby.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';
import { overWifi } from '../harness/host-process.ts';

test('Scrabble by keyboard and ear alone', async ({ host, device }) => {
  const { links } = await host('serve', '--seed', '1');
  const ann = await ScreenReaderUser.at(await device(SCREENS.laptop));
  const { page } = ann.device;
  const screen = new Scrabble(ann.device);
  const board = page.getByRole('grid', { name: 'Board' });
  const bo = new Scrabble(await (await device(SCREENS.laptop)).arrive(links.joinUrl, 'Bo'));

  await ann.device.arrive(links.ownerUrl, 'Ann');
  await ann.press('New game of Scrabble');
  await bo.device.press(/^Join: Scrabble/);
  await page.getByRole('listitem', { name: 'Bo' }).waitFor();
  await ann.press('Start');
  await ann.hears('Ann won the draw. The first word covers the star. Your turn.');
  await ann.hears(/^Your tiles: ((\w|blank), ){6}(\w|blank)\.$/);
  await expect(board).toBeFocused();

  await test.step('she finds a square, and plays', async () => {
    await ann.keys('ArrowDown', 'ArrowLeft', 'r', 'a', 'm');
    await ann.hears('RAM for 10.');
    await ann.keys('Enter');
    await ann.hears('Ann played RAM across from G8 for 10.');
    await ann.hears('Bo’s turn.');
    await ann.hears(/^New on your rack: \w+, \w+, \w+\.$/);
  });

  await test.step('she hears the answer, and asks how things stand', async () => {
    const play = (await bo.think())!;
    await bo.play(play);
    await ann.hears(new RegExp(`^Bo played ${play.word} ${play.direction} from [A-O]\\d+.* for ${play.score}\\.$`));
    await ann.hears('Your turn.');
    await ann.keys('2', '3', 'ArrowDown');
    await ann.hears(new RegExp(`^\\d words: .*${play.word} ${play.direction} from`));
    await ann.hears(`Ann 10. Bo ${play.score}. ${100 - 14 - 3 - play.tiles.length} in the bag. Your turn.`);
    await expect(board).toHaveAttribute('aria-activedescendant', (await screen.square('H8').getAttribute('id'))!);
    await expect(screen.square('H8')).toHaveAccessibleDescription(/^in \w*RAM\w* across.*, arrow across$/);
  });

  await test.step('Tab goes from the board to the rack, and a laid tile hands the focus back', async () => {
    await ann.keys('Tab', 'Tab', 'Tab', 'ArrowRight');
    await expect(screen.rackTiles.nth(1)).toBeFocused();
    await expect(screen.tile('B')).toHaveAccessibleDescription('3 points');
    await ann.tabTo(board);
    await ann.keys('Escape');
    await ann.tabTo(screen.rackTiles.first());
    await ann.keys('Enter');
    // A screen reader on a phone presses a square with no pointer.
    await screen.square('A1').dispatchEvent('click');
    await expect(screen.rackTiles).toHaveCount(6);
    await expect(board).toBeFocused();
    await ann.keys('Escape');
  });

  await test.step('she exchanges, and resigns', async () => {
    await ann.press('Exchange');
    await ann.press('All');
    await expectAccessible(ann.device, 'the exchange');
    await ann.press('Exchange 7 tiles');
    await ann.hears('Ann exchanged 7 tiles.');
    await ann.press('Menu');
    await expectAccessible(ann.device, 'the menu');
    await ann.press('More');
    await expectAccessible(ann.device, 'the rest of the menu');
    await ann.press('Resign');
    await expectAccessible(ann.device, 'a question');
    await ann.press('Resign');
    await expect(page.getByRole('dialog', { name: 'Bo wins' })).toBeFocused();
  });
});

test('Bananagrams by keyboard and ear alone, with motion reduced', async ({ host, device }) => {
  const { links } = await host('serve', '--seed', '1');
  const ann = await ScreenReaderUser.at(await device({ ...SCREENS.laptop, reducedMotion: 'reduce' }));
  const { page } = await ann.device.arrive(links.ownerUrl, 'Ann');
  const screen = new Bananagrams(ann.device);
  const bo = new Bananagrams(await (await device(SCREENS.laptop)).arrive(links.joinUrl, 'Bo'));
  await gather('Bananagrams', bo.device, ann.device);
  await ann.press('Start');
  const hand = (await ann.hears(/^You drew (\w, ){20}\w\.$/)).match(/\b[A-Z]\b/g)!;
  const row = hand.join('');
  await expect(screen.table).toBeFocused();

  await test.step('she lays her tiles, feels her way along them, and peels', async () => {
    await ann.keys(...row.toLowerCase());
    await ann.hears('Ready to peel.');
    await ann.keys('ArrowLeft');
    await ann.hears(`${hand.at(-1)}, in ${row} across, row 0, column 20, arrow across.`);
    // As a screen reader on a phone would.
    await ann.device.button('Move down').dispatchEvent('click');
    await ann.hears(`Empty, below ${hand.at(-1)}, row 1, column 20, arrow across.`);
    await ann.keys('Enter');
    await ann.hears(/^You drew \w\.$/);
  });

  await test.step('a rival’s peel is told, and can be seen though nothing moves', async () => {
    await expect.poll(bo.hand).toHaveLength(22);
    await bo.buildNonsense();
    await bo.device.press('Peel');
    const news = page.getByRole('status', { name: 'News' }).getByText('Bo peeled');
    await expect(news).toHaveCSS('opacity', '1');
    await ann.hears(/^You drew \w\.$/);
    const moving = await page.evaluate(() =>
      document
        .getAnimations()
        .flatMap(({ effect }) => (effect as KeyframeEffect).getKeyframes())
        .flatMap(Object.keys)
        .filter((property) => /transform|translate|scale|rotate/.test(property)),
    );
    expect(moving).toEqual([]);
  });

  await test.step('she dumps a tile from the hand, and asks how things stand', async () => {
    await ann.keys('Escape');
    await ann.tabTo(screen.tray.getByRole('button').first());
    await ann.keys('ArrowRight', 'Enter');
    await ann.hears(/^\w chosen\.$/);
    await ann.keys('Control+d');
    await ann.hears(/^You drew \w, \w, \w\.$/);
    await ann.keys('1', '2', '3');
    await ann.hears(/^4 in hand: /);
    await ann.hears(`1 word: ${row} across from row 0, column 0.`);
    await ann.hears('96 in the bunch. Bo has 1 in hand. Ann has 4 in hand.');
  });
});

test('the scorekeeper by keyboard and ear alone, with clocks', async ({ host, device }) => {
  const { links } = await host();
  const ann = await ScreenReaderUser.at(await device(SCREENS.laptop));
  const { page } = await ann.device.arrive(links.ownerUrl, 'Ann');
  await ann.press('Scrabble scorekeeper');
  await ann.tabTo(page.getByRole('textbox', { name: 'Add a player by name' }));
  await ann.keys('B', 'o', 'Enter');
  await page.getByRole('listitem', { name: 'Bo' }).waitFor();
  await ann.tabTo(page.getByRole('radio', { name: /^Classic/ }));
  await ann.keys('ArrowDown');
  await expectAccessible(ann.device, 'the scorekeeper’s set-up');
  await ann.press('Start');

  await expect(page.getByRole('textbox', { name: 'Turn 1, Ann' })).toBeFocused();
  await ann.keys('Tab');
  await ann.hears('Ann’s clock runs.');
  await page.keyboard.type('8g jog\n');
  await ann.hears('Ann played JOG across from G8 for 22.');
  await ann.hears(/^Ann 22, with \d\d:\d\d left\. Bo 0, with \d\d:\d\d left\.$/);

  await ann.keys('Escape');
  await ann.press('Challenge');
  await ann.hears('Valid: JOG. It is in the list.');
  await ann.press('OK');
  await expect(page.getByRole('textbox', { name: /^Turn/ })).toBeFocused();

  await ann.keys('Escape');
  await ann.press('Menu');
  await ann.press('Corrections');
  await expectAccessible(ann.device, 'the corrections');
});

test('axe finds nothing on the way in', async ({ host, device }) => {
  const { links } = await host('serve');
  const phone = await device(SCREENS.phone);
  await phone.page.goto(overWifi(links.url));
  await phone.page.getByRole('textbox').waitFor();
  await expectAccessible(phone, 'the question of the house code');

  const laptop = await device(SCREENS.laptop);
  await laptop.page.goto(links.ownerUrl);
  await laptop.page.getByRole('textbox').waitFor();
  await expectAccessible(laptop, 'the welcome');
  await laptop.arrive(links.url, 'Ann');
  await gather('Scrabble', laptop);
  await laptop.press('Start');
  await laptop.fromMenu('Keys');
  await laptop.page.getByRole('dialog').getByText('Backspace').first().waitFor();
  await expectAccessible(laptop, 'the keys');
  await laptop.confirm('Close');
  await laptop.fromMenu('Home');
  await laptop.button(/^Continue/).waitFor();
  await expectAccessible(laptop, 'the home screen');
  await laptop.press('Settings');
  await expectAccessible(laptop, 'the settings');
});

/** A square's colour as it is drawn, clear of its label. */
async function colourOf({ page }: Device, square: string): Promise<number[]> {
  const { x, y, width } = (await page.getByRole('gridcell', { name: square }).first().boundingBox())!;
  const clip = { x: x + width / 2, y: y + width * 0.88, width: 1, height: 1 };
  return [...PNG.sync.read(await page.screenshot({ clip })).data.subarray(0, 3)];
}

test('the five kinds of square stay apart in each kind of colour blindness', async ({ host, device }) => {
  const laptop = await (await device(SCREENS.laptop)).arrive((await host()).links.ownerUrl, 'Ann');
  await gather('Scrabble', laptop);
  await laptop.press('Start');
  const eyes = await laptop.page.context().newCDPSession(laptop.page);

  for (const type of ['protanopia', 'deuteranopia', 'tritanopia'] as const) {
    await eyes.send('Emulation.setEmulatedVisionDeficiency', { type });
    const colours: number[][] = [];
    for (const square of ['B15', 'D15, double letter', 'F14, triple letter', 'B14, double word', 'A15, triple word'])
      colours.push(await colourOf(laptop, square));
    const gaps = colours.flatMap((one, index) =>
      colours.slice(index + 1).map((other) => Math.hypot(...one.map((part, channel) => part - other[channel]!))),
    );
    expect(Math.min(...gaps), type).toBeGreaterThan(50);
  }
});
