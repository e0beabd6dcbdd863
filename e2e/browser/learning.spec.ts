import type { Locator } from '@playwright/test';
import { expectAccessible, ScreenReaderUser } from '../harness/browser/accessibility.ts';
import { Bananagrams } from '../harness/browser/bananagrams.ts';
import { SCREENS, type Device } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { addPlayer, setRules, setSeat } from '../harness/browser/lobby.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';
import { overWifi } from '../harness/host-process.ts';

const coachOf = ({ page }: Device): Locator => page.getByRole('status', { name: 'Coach' });

test('the Scrabble lesson is won by keyboard and mouse, and leads to a real game and its rules', async ({
  host,
  device,
}) => {
  const { links } = await host();
  const laptop = await device(SCREENS.laptop);
  const keys = await ScreenReaderUser.at(laptop);
  await laptop.arrive(links.ownerUrl, 'Ann');
  const [ann, coach, { keyboard }] = [new Scrabble(laptop), coachOf(laptop), laptop.page];
  await keys.press('How to play');
  await laptop.page.getByText('The usual rules of Scrabble').click();
  await expectAccessible(laptop, 'the way in to the lessons');
  await keys.press('Learn Scrabble');

  await test.step('another word is turned away kindly, and the right one scores', async () => {
    await expect(coach).toContainText('Lay HOME');
    await keyboard.type('hum\n');
    await expect(laptop.notice).toContainText('For this lesson, play HOME');
    await keys.keys('Backspace', 'Backspace', 'o', 'm', 'e', 'Enter');
    await expect(ann.score('Ann')).toHaveText('18');
  });

  await test.step('two words at once, and a blank', async () => {
    await expect(coach).toContainText('Lay SUN');
    await laptop.page.reload();
    await expect(coach).toContainText('Lay SUN down from L8');
    await expectAccessible(laptop, 'the Scrabble lesson');
    await laptop.tap(ann.square('L8'));
    await keyboard.type(' sun\n');
    await expect(coach).toContainText('Make NEW from the N of SUN, with your blank on M10');
    await laptop.drag(ann.tile('?'), ann.square('M10'));
    await laptop.confirm('E');
    await laptop.drag(ann.tile('W'), ann.square('N10'));
    await laptop.press('Play 13');
  });

  await test.step('a challenge, and all seven to go out', async () => {
    await expect(coach).toContainText('has played FLOOB');
    await ann.challenge();
    await expect(coach).toContainText('FLOOB is gone. Now lay WINNERS across from D11');
    await laptop.tap(ann.square('D11'));
    await keyboard.type('winners\n');
    await expect(coach).toContainText('You won!');
    await expect(ann.status).toContainText('Ann wins');
    await expect(laptop.button('Play a real game')).toBeFocused();
  });

  await test.step('a real table’s rules are its own', async () => {
    await laptop.pressKeyAgain('Enter');
    await addPlayer(laptop, '<b>Zoë</b>');
    await setRules(laptop, { 'A failed challenge': 'Gives the player 5' });
    await setSeat(laptop, '<b>Zoë</b>', { Timer: '30 seconds a turn' });
    await laptop.press('Start');
    await laptop.fromMenu('Rules');
    const rules = laptop.page.getByRole('dialog', { name: 'The rules at this table' }).getByRole('listitem');
    await expect(rules.filter({ hasText: 'This table’s choice' })).toContainText([
      'the play earns 5 more points',
      'For <b>Zoë</b>: a turn may last 30 seconds',
    ]);
    await expectAccessible(laptop, 'the rules');
    await keyboard.press('Escape');
    await laptop.fromMenu('Keys');
    await expect(laptop.page.getByRole('dialog', { name: 'Keys' })).toContainText('Lay a blank as that letter');
  });
});

test('the Bananagrams lesson is won by touch, and can be skipped @long', async ({ host, device }) => {
  const { links } = await host('serve');
  const phone = await (await device(SCREENS.phone)).arrive(overWifi(links.joinUrl), 'Bo');
  const [bo, coach] = [new Bananagrams(phone, 'dragging'), coachOf(phone)];
  const spelt = (faces: string, row: number, col: number, [down, across] = [0, 1]) =>
    [...faces].map((face, index) => ({ face, row: row + index * down!, col: col + index * across! }));
  // The engine brings zod, which tries to compile code unless it is told not to. Chromium blocks that without a word.
  const blocked = await phone.page.evaluateHandle(() => {
    const directives: string[] = [];
    document.addEventListener('securitypolicyviolation', (event) => directives.push(event.violatedDirective));
    return directives;
  });
  await phone.press('How to play');
  await phone.press('Learn Bananagrams');
  await bo.waitForSplit();
  expect(await blocked.jsonValue()).toEqual([]);
  await expectAccessible(phone, 'the Bananagrams lesson');

  await test.step('a grid of one’s own will do, once its words are good', async () => {
    await bo.lay(spelt('COATW', 0, -2));
    await phone.press('Peel');
    await expect(phone.notice).toContainText('Mend COATW first');
    await phone.drag(await bo.spot({ row: 0, col: 2 }), await bo.spot({ row: 1, col: -1 }));
    await phone.press('Peel');
  });

  await test.step('the Q is dumped, and the rest fit', async () => {
    await expect(coach).toContainText('A Q, and no U');
    await phone.page.reload();
    await expect(coach).toContainText('A Q, and no U');
    expect(await bo.words()).toEqual(['COAT', 'OW']);
    await phone.press('Fit to view');
    await phone.drag(bo.inHand('Q'), phone.button('Dump'));
    await expect(coach).toContainText('Fit them in');
    await bo.lay(spelt('SEE', 0, 2, [1, 0]));
    await phone.press('Bananas');
    await expect(bo.result).toContainText('Bo wins');
    await expect(coach).toContainText('You won!');
    await expectAccessible(phone, 'the end of a lesson');
  });

  await test.step('a skipped lesson leaves no game behind', async () => {
    await phone.press('Learn more');
    await phone.press('Learn Scrabble');
    await phone.press('Skip the lesson');
    await expect(phone.page.getByRole('heading', { name: 'New game' })).toBeVisible();
    await expect(phone.page.getByRole('region', { name: /Your games|Finished/ })).toHaveCount(0);
  });
});
