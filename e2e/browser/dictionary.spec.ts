import type { Locator } from '@playwright/test';
import { expectAccessible } from '../harness/browser/accessibility.ts';
import { Bananagrams } from '../harness/browser/bananagrams.ts';
import { SCREENS, type Device } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { addComputer, chooseWay, gather, setRules, setSeat } from '../harness/browser/lobby.ts';
import { ENGLISH } from '../harness/browser/plays.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';
import { overWifi } from '../harness/host-process.ts';

const sheetOf = ({ page }: Device): Locator => page.getByRole('dialog', { name: /^Meaning/ });
const answerOn = ({ page }: Device): Locator => page.getByRole('region', { name: 'Answer' });

async function lookUp({ page }: Device, field: string, text: string): Promise<void> {
  await page.getByRole('textbox', { name: field }).fill(text);
  await page.keyboard.press('Enter');
}

/** The sheet says that the word is good, and is closed again. */
async function expectSheetFor(device: Device, word: string): Promise<void> {
  await expect(sheetOf(device).getByRole('article', { name: word, exact: true })).toContainText('In Tilehouse English');
  await device.confirm('Close');
}

test('the dictionary page finds words, anagrams and patterns, in any list', async ({ host, device }) => {
  const { links } = await host('serve');
  const phone = await (await device(SCREENS.phone)).arrive(overWifi(links.joinUrl), 'Ann');
  const answer = answerOn(phone);
  await phone.press('Dictionary');

  await test.step('an inflection leads to its stem', async () => {
    await lookUp(phone, 'A word', 'mice');
    await expect(answer).toContainText(/In Tilehouse English\s*plural of\s*MOUSE.*small rodents/s);
    await expectAccessible(phone, 'the dictionary');
    await phone.press('MOUSE');
    await expect(sheetOf(phone)).toContainText('computer screen');
    await phone.confirm('Close');
  });

  await test.step('it says when a word is bad, has no meaning, or cannot be spelt', async () => {
    await lookUp(phone, 'A word', 'floob');
    await expect(answer).toContainText('Not in Tilehouse English');
    await lookUp(phone, 'A word', 'zoetic');
    await expect(answer).toContainText('no meaning for it, but it is good to play');
    await lookUp(phone, 'A word', '<b>');
    await expect(answer).toContainText('“<” is not one of this list’s tiles.');
  });

  await test.step('anagrams show which letter the blank is', async () => {
    await phone.press('Anagrams');
    await lookUp(phone, 'Your tiles', 'qzi?');
    await expect(answer.getByRole('region', { name: '4 tiles' }).getByRole('button')).toHaveText(['QUIZ']);
    await expectAccessible(phone, 'anagrams');
    await phone.press('QUIZ, blank U');
    await expectSheetFor(phone, 'QUIZ');
  });

  await test.step('the two-letter words have their meanings beside them', async () => {
    await phone.press('Two letters');
    await expect(answer.getByRole('listitem')).toHaveCount(127);
    await expect(phone.button(/^QI /)).toContainText('life force');
    await expectAccessible(phone, 'the two-letter words');
  });

  await test.step('a Spanish pattern counts RR as one tile', async () => {
    await phone.choose('Word list', 'Tilehouse Spanish');
    await phone.press('Pattern');
    await lookUp(phone, 'A pattern', 'pe?o');
    await phone.press('PERRO');
    await expect(sheetOf(phone)).toContainText(/In Tilehouse Spanish.*only for English words/s);
    await expectAccessible(phone, 'the sheet of meanings');
  });
});

test('a word is tapped on the board and in the review, and is shut to a seat that may not', async ({
  host,
  device,
}) => {
  const { links } = await host('serve', '--seed', '1');
  const laptop = await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann');
  const phone = await (await device(SCREENS.phone)).arrive(overWifi(links.joinUrl), 'Bo');
  const [ann, bo] = [new Scrabble(laptop), new Scrabble(phone)];
  await gather('Scrabble', laptop, phone);
  await setRules(laptop, { 'Who starts': 'Ann' });
  await setSeat(laptop, 'Bo', { Dictionary: 'Open: tap a word for its meaning' });
  await laptop.press('Start');
  await expect(ann.rackTiles).toHaveCount(7);
  const play = (await ann.think())!;
  const word = play.tiles.map(({ face }) => face).join('');
  await ann.play(play);

  await test.step('Bo may tap it', async () => {
    await expect(bo.status).toContainText('Your turn');
    await phone.tap(bo.square('H8'));
    await expectSheetFor(phone, word);
  });

  const otherTab = await laptop.page.context().newPage();
  await test.step('Ann is told why she may not, at the table and in another tab', async () => {
    await laptop.tap(ann.square('H8'));
    await laptop.page.keyboard.press('?');
    await expect(sheetOf(laptop)).toContainText('You are playing a game that allows no look-ups');
    await laptop.confirm('Close');
    await otherTab.goto(`${links.url.replace(/\/$/, '')}/dictionary`);
    await expect(otherTab.getByRole('region', { name: 'Answer' })).toContainText('The dictionary is shut');
    await expect(otherTab.getByRole('textbox')).toHaveCount(0);
    await expectAccessible({ page: otherTab }, 'the shut dictionary');
  });

  await test.step('it opens for her when the game is over', async () => {
    await phone.fromMenu('Resign');
    await phone.confirm('Resign');
    await expect(otherTab.getByRole('textbox', { name: 'A word' })).toBeVisible();
    await laptop.page.bringToFront();
    await laptop.confirm('Review the game');
    await laptop.press(`Meaning of ${word}`);
    await expectSheetFor(laptop, word);
  });
});

test('a word is tapped in an inspection and in a verdict @long', async ({ host, device }) => {
  const { links } = await host('--seed', '1');
  const laptop = await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann');
  const ann = new Bananagrams(laptop);

  await test.step('the judge’s verdict', async () => {
    await laptop.press('Word judge');
    await lookUp(laptop, 'Words to judge', 'swam zo');
    await laptop.press('Meaning of SWAM');
    await expect(sheetOf(laptop)).toContainText(/past tense of\s*SWIM/);
    await laptop.page.keyboard.press('Escape');
    await expect(laptop.button('Meaning of SWAM')).toBeFocused();
    await laptop.press('Home');
  });

  await test.step('a rotten banana’s good words', async () => {
    await gather('Bananagrams', laptop);
    await chooseWay(laptop, 'No peeling');
    await addComputer(laptop, 'Gentle');
    await setRules(laptop, { 'Words are judged': 'As you build' });
    await setSeat(laptop, 'Ann', { 'Tiles dealt': '11 tiles' });
    await laptop.press('Start');
    await ann.waitForSplit();
    expect(await ann.build(ENGLISH, 1)).toBe(true);
    await expect.poll(ann.hand).toHaveLength(1);

    // Below the bottom row, where it spoils the word that it ends and no other.
    const [[face], grid] = [await ann.hand(), await ann.grid()];
    const column = (col: number) => grid.filter((tile) => tile.col === col).map((tile) => tile.face);
    const spoilt = grid.findLast(({ row, col }) => row === grid.at(-1)!.row && !ENGLISH.has([...column(col), face!]))!;
    await ann.lay([{ face: face!, row: spoilt.row + 1, col: spoilt.col }]);
    await laptop.press('Bananas');
    await laptop.button('It’s rotten').waitFor();

    const good = laptop.button(/^Meaning of /).first();
    const word = (await good.getAttribute('aria-label'))!.replace('Meaning of ', '');
    await good.click();
    await expectSheetFor(laptop, word);
  });
});
