import { expectAccessible } from '../harness/browser/accessibility.ts';
import { Bananagrams } from '../harness/browser/bananagrams.ts';
import { SCREENS, type Device } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { addComputer, chooseWay, gather, gatherWithBo, setRules, setSeat } from '../harness/browser/lobby.ts';
import { phony } from '../harness/browser/plays.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';
import { overWifi } from '../harness/host-process.ts';
import { openingPlay, scrabbleOn } from '../harness/scrabble-moves.ts';

const questionOn = ({ page }: Device) => page.getByRole('region', { name: 'A question for the table' });

test('Scrabble: a word that the list lacks is voted in, and the house remembers', async ({ host, device }) => {
  const { links } = await host('serve', '--seed', '1');
  const ann = new Scrabble(await (await device(SCREENS.phone)).arrive(overWifi(links.joinUrl), 'Ann'));
  const bo = new Scrabble(await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Bo'));
  const tv = await device({ viewport: { width: 960, height: 540 } });
  await tv.page.goto(links.joinUrl.replace('#', 'display#'));
  await gather('Scrabble', ann.device, bo.device);
  await ann.device.page.getByRole('radio', { name: /^Family/ }).check();
  await ann.device.press('Start');
  await expect(ann.rackTiles).toHaveCount(7);
  await ann.device.page.keyboard.type('blarm\n');
  await expect(ann.status).toContainText('BLARM is not in the word list.');

  await test.step('the table says no', async () => {
    await ann.device.press('Add word');
    await expectAccessible(ann.device, 'the offer of a word');
    await ann.device.confirm('For this game');
    await expect(questionOn(bo.device)).toContainText('Ann asks to allow BLARM in this game.');
    await bo.device.press('No');
    await expect(ann.device.notice).toHaveText('Bo said no.');
    await expect(bo.device.page.getByText('Bo said no.')).toHaveCount(0);
    await ann.device.press('Play 24');
    await expect(ann.device.notice).toHaveText('BLARM is not in the word list.');
  });

  await test.step('and then yes, with the TV following', async () => {
    await ann.device.press('Add word');
    await ann.device.confirm('For good');
    await expect(tv.page.getByRole('status')).toHaveText(
      /Ann asks to allow BLARM in this house, for good.\s+Waiting for Bo/,
    );
    await expectAccessible(tv, 'Scrabble’s display');
    await bo.device.press('Agree');
    await expect(ann.device.notice).toHaveText('BLARM now counts as a word.');
    await ann.device.press('Play 24');
    await expect(bo.status).toContainText('Ann played BLARM for 24.');
  });

  await bo.device.page.keyboard.press('ArrowRight');
  await bo.device.page.keyboard.press('?');
  await expect(
    bo.device.page.getByRole('dialog', { name: 'Meaning' }).getByRole('img', { name: 'BLARM' }),
  ).toBeVisible();
  await bo.device.confirm('Close');

  await bo.device.fromMenu('Home');
  await bo.device.press('Word judge');
  await bo.device.page.getByRole('textbox', { name: 'Words to judge' }).pressSequentially('blarm\n');
  await expect(bo.device.page.getByRole('status', { name: 'Verdict' }).getByRole('heading')).toHaveText('Valid');
});

test('on a small phone, a bad word leaves Challenge in reach, and its vote the board in sight', async ({
  host,
  device,
}) => {
  const { links } = await host('serve', '--seed', '1');
  const phone = await device({ ...SCREENS.phone, viewport: { width: 360, height: 640 } });
  const ann = new Scrabble(await phone.arrive(links.joinUrl, 'Ann'));
  const bo = await gatherWithBo('Scrabble', phone, links.joinUrl);
  await setRules(phone, { 'Who starts': 'Bo' });
  await setSeat(phone, 'Ann', { 'Wrong words': 'Are caught: try again' });
  await phone.press('Start');
  await bo.until(() => bo.view.table?.game && scrabbleOn(bo).rack);
  await bo.must(openingPlay(bo));
  await expect.poll(ann.board).toHaveLength(2);

  await test.step('after a tap on the board, keys go to it and not to the last button', async () => {
    await phone.button('Menu').focus();
    await phone.tap(ann.square('A1'));
    await expect(phone.button('Menu')).not.toBeFocused();
  });

  await ann.tap(phony(await ann.board(), await ann.rack()));
  for (const name of ['Add word', 'Challenge']) await expect(phone.button(name)).toBeInViewport({ ratio: 1 });
  await phone.press('Show the whole board');
  await phone.press('Add word');
  await phone.confirm('For good');
  await expect(phone.page.getByRole('dialog')).toBeHidden();
  const banner = (await questionOn(phone).boundingBox())!;
  expect(banner.y + banner.height).toBeLessThanOrEqual((await ann.square('A1').boundingBox())!.y);
  bo.drop();
});

test('Bananagrams: a word that holds up a peel is voted in, and the peel goes through @long', async ({
  host,
  device,
}) => {
  const { links } = await host('serve', '--seed', '1');
  const ann = new Bananagrams(await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann'));
  const bo = new Bananagrams(await (await device(SCREENS.phone)).arrive(overWifi(links.joinUrl), 'Bo'));
  const tv = await device({ viewport: { width: 960, height: 540 } });
  await tv.page.goto(links.joinUrl.replace('#', 'display#'));
  await gather('Bananagrams', ann.device, bo.device);
  await setRules(ann.device, { 'Words are judged': 'At each peel' });
  await ann.device.press('Start');
  await ann.waitForSplit();
  const word = await ann.buildNonsense();
  await ann.device.press('Peel');

  await ann.device.press('Add word');
  await ann.device.confirm('For this game');
  await expect(questionOn(bo.device)).toContainText(`Ann asks to allow ${word} in this game.`);
  await expect(tv.page.getByRole('status')).toContainText(word);
  await expectAccessible(tv, 'Bananagrams’ display');
  await bo.device.press('Agree');
  await expect(ann.device.button('Add word')).toBeHidden();
  await ann.device.press('Peel');
  await expect.poll(bo.hand).toHaveLength(22);
});

test('Bananagrams: a word under inspection is added for good, and the call wins @long', async ({ host, device }) => {
  const { links } = await host('--seed', '1');
  const ann = new Bananagrams(await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann'));
  await gather('Bananagrams', ann.device);
  await chooseWay(ann.device, 'No peeling');
  await addComputer(ann.device, 'Steady');
  await ann.device.press('Start');
  await ann.waitForSplit();
  await ann.buildNonsense();
  await ann.device.press('Bananas');
  await ann.device.press('Add it for good');
  await expect(ann.result).toContainText('Ann wins');
});
