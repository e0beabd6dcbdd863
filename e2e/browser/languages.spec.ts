import { builtInList } from '../../electron/host/words/lists.ts';
import { gridOf, runsOf } from '../../shared/grid/grid.ts';
import { expectAccessible } from '../harness/browser/accessibility.ts';
import { Bananagrams } from '../harness/browser/bananagrams.ts';
import { SCREENS } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { addComputer, chooseWay, enter, gather, keepScore, setSeat } from '../harness/browser/lobby.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';

/** Spanish, with its tiles of two letters, is the harder case. */
const tagOf = (language: string) => (language === 'spanish' ? '' : ' @long');

// Each word runs across from the star, with its fifth tile on a double letter.
for (const { language, seed, typed, tiles, score } of [
  // From O U N CH P E C: the C is laid, and gives way to CH. (3+1+1+5+2)×2.
  { language: 'spanish', seed: '19', typed: 'pónche', tiles: 'P O N CH E', score: 24 },
  // From U E E S I and two blanks, which stand for O and F. (0+1+1+0+2)×2.
  { language: 'french', seed: '1', typed: 'œufs', tiles: 'O E U F S', score: 8 },
] as const) {
  test(`Scrabble in ${language}, against the computer${tagOf(language)}`, async ({ host, device }) => {
    const { links } = await host('--language', language, '--seed', seed);
    const laptop = await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann');
    const list = builtInList(language);
    const ann = new Scrabble(laptop, list);
    await gather('Scrabble', laptop);
    await addComputer(laptop, 'Expert');
    await laptop.press('Start');
    await expect(ann.rackTiles).toHaveCount(7);

    await laptop.typeLetters(typed);
    expect((await ann.board()).map(({ face }) => face).join(' ')).toBe(tiles);
    await laptop.press(`Play ${score}`);
    await expect(ann.status).toContainText(/Your turn\s*Sprocket played/);

    const before = await ann.board();
    const play = (await ann.think())!;
    await ann.play(play);
    await expect(ann.score('Ann')).toHaveText(String(score + play.score));
    const words = runsOf(gridOf(before)).map((run) => run.map(({ face }) => face));
    expect(words.length).toBeGreaterThan(0);
    expect(words.filter((word) => !list.has(word))).toEqual([]);

    await laptop.fromMenu('End game');
    await laptop.confirm('End it');
    await laptop.confirm('The sums');
    await expect(laptop.page.getByRole('dialog', { name: /wins|share/ })).toContainText(String(score + play.score));
  });
}

test('a Spanish blank can be CH, LL, RR or Ñ, by key or by picker', async ({ host, device }) => {
  const { links } = await host('--language', 'spanish', '--seed', '1');
  const laptop = await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann');
  const ann = new Scrabble(laptop);
  await gather('Scrabble', laptop);
  await addComputer(laptop, 'Expert');
  await laptop.press('Start');
  // She holds C R J L A A and the blank.
  await expect(ann.rackTiles).toHaveCount(7);
  for (const face of ['CH', 'LL', 'RR', 'Ñ']) {
    await laptop.typeLetters(face);
    expect(await ann.board()).toEqual([{ row: 7, col: 7, face, blank: true }]);
    await laptop.page.keyboard.press('Escape');
  }
  await laptop.drag(ann.tile('?'), ann.square('H8'));
  await laptop.confirm('LL');
  await expect(ann.square('H8')).toHaveAccessibleName('H8, blank LL');
});

for (const { language, seed, dealt } of [
  { language: 'spanish', seed: '29', dealt: ['CH', 'Ñ'] },
  { language: 'french', seed: '1', dealt: ['E'] },
] as const) {
  test(`Bananagrams in ${language}, against the computer @long`, async ({ host, device }) => {
    const { links } = await host('--language', language, '--seed', seed);
    const laptop = await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann');
    const ann = new Bananagrams(laptop);
    await gather('Bananagrams', laptop);
    await chooseWay(laptop, 'No peeling');
    await addComputer(laptop, 'Lightning');
    await setSeat(laptop, 'Bolt', { 'Tiles dealt': '30 tiles' });
    await laptop.press('Start');
    await ann.waitForSplit();
    expect(await ann.hand()).toEqual(expect.arrayContaining([...dealt]));

    await laptop.typeLetters('é');
    expect(await ann.grid()).toEqual([{ face: 'E', row: 0, col: 0 }]);
    await laptop.page.keyboard.press('Escape');
    expect(await ann.build(builtInList(language))).toBe(true);
    await expect(ann.player('Bolt')).not.toContainText('30 in hand', { timeout: 40_000 });
    await laptop.press('Bananas');
    await expect(ann.result).toContainText(/Ann wins\s*Bananas! Every word passed the inspection/);
  });
}

for (const { language, first, second, scores, tiles } of [
  // (1+8+1)×2, and 1+8+1+10.
  { language: 'spanish', first: '8h año', second: 'h8 arroz', scores: ['20', '20'], tiles: 'A RR O Z' },
  // (3+1+1+1+2)×2, and 1+1+3.
  { language: 'french', first: '8h cœur', second: 'j8 été', scores: ['16', '5'], tiles: 'E T E' },
]) {
  test(`the scorekeeper in ${language}${tagOf(language)}`, async ({ host, device }) => {
    const { links } = await host('--language', language);
    const laptop = await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann');
    await keepScore(laptop, 'Bo');
    await enter(laptop, 1, `${first}\n`);
    await enter(laptop, 2, `${second}\n`);
    await enter(laptop, 3, '!');
    const verdict = laptop.page.getByRole('status', { name: 'Verdict' });
    await expect(verdict.getByRole('heading')).toHaveText('Valid');
    await expect(verdict.getByRole('listitem')).toHaveText(tiles);
    await expect(laptop.page.getByRole('list', { name: 'Scores' }).getByRole('strong')).toHaveText(scores);
  });
}

test('German tiles keep score with no list, and the table gives its own verdict @long', async ({ host, device }) => {
  const laptop = await (await device(SCREENS.laptop)).arrive((await host()).links.ownerUrl, 'Ann');
  const board = new Scrabble(laptop);
  await keepScore(laptop, 'Bo', { 'Word list': 'German tiles, no word list' });
  await enter(laptop, 1, '8h bär\n');
  // (3+6+1)×2.
  await expect(board.score('Ann')).toHaveText('20');
  await expect(board.square('I8')).toHaveAccessibleName('I8, Ä');
  await laptop.page.keyboard.type('!');
  await laptop.button('Not valid').waitFor();
  await expectAccessible(laptop, 'the table’s own verdict');
  await laptop.confirm('Not valid');
  await expect(board.score('Ann')).toHaveText('0');
});

test('the judge goes by the list that is chosen', async ({ host, device }) => {
  const phone = await (await device(SCREENS.phone)).arrive((await host()).links.ownerUrl, 'Ann');
  await phone.press('Word judge');
  await phone.choose('Word list', 'Tilehouse Spanish');
  await phone.page.getByRole('textbox').fill('chillón');
  await phone.press('Judge');
  await expect(phone.page.getByRole('status', { name: 'Verdict' })).toHaveText(/^\s*Valid\s+CH I LL O N/);
});
