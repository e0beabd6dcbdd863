import { usageOf } from '../../electron/host/words/lists.ts';
import { dailyPuzzles } from '../../shared/bots/puzzles/daily.ts';
import { lexiconOf } from '../../shared/words/lexicon.ts';
import { expectAccessible } from '../harness/browser/accessibility.ts';
import { Bananagrams } from '../harness/browser/bananagrams.ts';
import { SCREENS, type Device } from '../harness/browser/device.ts';
import { expect, longStep, test } from '../harness/browser/fixtures.ts';
import { ENGLISH } from '../harness/browser/plays.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';
import { HostProcess } from '../harness/host-process.ts';

const DATE = '2027-06-15';

let house: HostProcess;
test.beforeEach(async () => {
  // The host's clock is moved to noon on one day, so that the puzzles are always the same and midnight never comes.
  const shift = new Date(`${DATE}T12:00`).getTime() - Date.now();
  const env = { NODE_OPTIONS: `--import=data:text/javascript,const{now}=Date;Date.now=()=>now()+${shift}` };
  house = await new HostProcess(['serve'], { env }).start();
});
test.afterEach(() => house.close());

const card = ({ page }: Device, name: string) => page.getByRole('article', { name });
const state = ({ page }: Device) => page.getByRole('status', { name: 'State of the puzzle' });
const result = ({ page }: Device) => page.getByRole('region', { name: 'Result' });

test('two people solve both of today’s puzzles, and see how the other did only afterwards', async ({ device }) => {
  const { scrabble, bananagrams } = dailyPuzzles(DATE, lexiconOf(ENGLISH, usageOf('english')))!;
  const { tiles, at, score, word } = scrabble.best;
  const best = { tiles: [...tiles], direction: at.direction, word, score, good: true };
  const crossword = bananagrams.solution.flatMap((play) => play.tiles);

  const laptop = await (await device(SCREENS.laptop)).arrive(house.links.ownerUrl, 'Ann');
  const phone = await (await device(SCREENS.phone)).arrive(house.links.joinUrl, 'Bo');
  for (const each of [laptop, phone]) await each.press(/^Today’s puzzles/);

  await test.step('Ann misses, takes a hint, and types the best play', async () => {
    const ann = new Scrabble(laptop);
    await laptop.press('Play', card(laptop, 'Top score'));
    await expect(state(laptop)).toHaveText(`Find the play worth ${score}.`);
    await laptop.tap(ann.square('H8'));
    await expect(laptop.page.getByRole('dialog', { name: /^Meaning/ })).toContainText('In Tilehouse English');
    await laptop.confirm('Close');
    const lesser = (await ann.think((play) => play.good && play.score < score))!;
    await ann.play(lesser);
    await expect(state(laptop)).toContainText(`scores ${lesser.score}. The best is ${score}.`);
    await laptop.press('Hint (3)');
    await expect(laptop.page.getByText('through the lit square')).toBeVisible();
    await expectAccessible(laptop, 'the Scrabble puzzle');
    await ann.play(best);
    await expect(result(laptop)).toContainText(`${word} scores ${score}.`);
  });

  await longStep('Bo drags it, through a reload, and shares his result', async () => {
    const bo = new Scrabble(phone);
    await expect(card(phone, 'Top score').getByRole('listitem')).toHaveText(/Ann\s+Finish it to see how they did/);
    await expectAccessible(phone, 'the day’s puzzles');
    await phone.press('Play', card(phone, 'Top score'));
    await bo.drag({ ...best, tiles: tiles.slice(0, 1) });
    await phone.page.reload();
    await expect(bo.rackTiles).toHaveCount(6);
    await phone.press('Recall');
    await bo.play(best, 'tap');
    await expect(result(phone).getByRole('listitem')).toHaveText([/Bo\s+First try/, /Ann\s+2 tries · 1 hint/]);
    await expect(result(phone).getByRole('img', { name: '1-day streak' })).toBeVisible();

    await phone.page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
    await phone.press('Share');
    await expect(phone.notice).toContainText('Copied.');
    await expect(phone.page.getByRole('textbox', { name: 'Your result' })).toHaveValue(/\nFirst try\n🟩🟩🟩🟩🟩$/);
  });

  await test.step('Ann is told of a bad word, and then makes a crossword', async () => {
    const ann = new Bananagrams(laptop);
    await laptop.press('Next: All 21');
    await ann.waitForSplit();
    const nonsense = bananagrams.tiles.toSorted().join('');
    await laptop.typeLetters(nonsense);
    await laptop.page.keyboard.press('Enter');
    await expect(state(laptop)).toHaveText(`${nonsense} is not in the word list.`);
    await laptop.page.reload();
    await expect.poll(ann.marks).toEqual([`${nonsense} is not in the list`]);
    await expectAccessible(laptop, 'the Bananagrams puzzle');
    for (const key of ['Control+a', 'Backspace']) await laptop.page.keyboard.press(key);
    await ann.lay(crossword.map((tile) => ({ ...tile, row: tile.row - 7, col: tile.col - 7 })));
    await laptop.press('Bananas');
    await expect(result(laptop).getByRole('listitem')).toHaveText([/Ann\s+2 tries · \d+:\d\d/]);
  });

  await longStep('Bo lays out his hints and drags the rest, while the host restarts', async () => {
    const bo = new Bananagrams(phone, 'dragging');
    await phone.press('Next: All 21');
    const hints = Math.min(3, bananagrams.solution.length - 1);
    for (let left = hints; left > 0; left--) await phone.press(`Hint (${left})`);
    await expect(phone.button('Hint (0)')).toBeVisible();
    await phone.press('Lay it out');
    const laid = await bo.grid();
    const [down, across] = [crossword[0]!.row, crossword[0]!.col + 2];
    await bo.lay(
      crossword.slice(laid.length).map((tile) => ({ ...tile, row: tile.row - down, col: tile.col - across })),
    );
    await house.kill();
    await phone.press('Bananas');
    await house.start();
    await expect(result(phone).getByRole('listitem')).toHaveText([/Ann/, /Bo\s+First try · [23] hints/]);
    await phone.press('Done');
    await phone.press('Home');
    await expect(phone.button(/^Today’s puzzles Both done/)).toBeVisible();
  });
});
