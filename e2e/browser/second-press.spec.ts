import type { Locator } from '@playwright/test';
import { Bananagrams } from '../harness/browser/bananagrams.ts';
import { middleOf, SCREENS, type Device, type Point } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { addPlayer, chooseWay, gather, gatherWithBo, setRules, setSeat } from '../harness/browser/lobby.ts';
import { Pad } from '../harness/browser/pad.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';

async function arrive(device: Device, link: string): Promise<Device> {
  await device.page.clock.install();
  return device.arrive(link, 'Ann');
}

/** The page's time stands still meanwhile, so that the presses come in one moment however busy the machine is. */
async function inOneMoment(device: Device, presses: () => Promise<unknown>): Promise<void> {
  const { page } = device;
  await device.waitAMoment();
  const now = await page.evaluate(() => Date.now());
  // With the date fixed, the time to pause at cannot have gone by.
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now);
  await presses();
  await page.clock.runFor(500);
  await page.clock.setSystemTime(now);
  await page.clock.resume();
}

/** The second tap comes once the first has brought up `result`. */
async function doubleTap(device: Device, target: Locator | Point, result: Locator): Promise<void> {
  const at = await middleOf(target);
  await inOneMoment(device, async () => {
    await device.tapAtOnce(at);
    await result.waitFor();
    await device.tapAtOnce({ x: at.x + 3, y: at.y - 3 });
  });
}

async function doubleEnter(device: Device, result: Locator): Promise<void> {
  await inOneMoment(device, async () => {
    await device.page.keyboard.press('Enter');
    await result.waitFor();
    await device.page.keyboard.press('Enter');
  });
}

test('on a shared phone, a double tap shows no rack and answers no dialog', async ({ host, device }) => {
  const phone = await arrive(await device(SCREENS.phone), (await host('--seed', '1')).links.ownerUrl);
  const game = new Scrabble(phone);
  const curtain = phone.page.getByRole('region', { name: 'Curtain' });
  await gather('Scrabble', phone);
  await addPlayer(phone, 'Di');
  await setRules(phone, { 'Who starts': 'Ann' });
  await phone.press('Start');
  await phone.press('I’m Ann: show my tiles');
  await expect(game.rackTiles).toHaveCount(7);

  await test.step('a dialog that opens under the finger stays open', async () => {
    await doubleTap(phone, phone.button('Pass'), phone.page.getByRole('dialog'));
    await phone.confirm('Cancel');
  });

  await test.step('tiles that slide under the finger are laid one after another', async () => {
    await phone.tap(game.square('H8'));
    await inOneMoment(phone, async () => {
      for (let laid = 1; laid <= 3; laid++) {
        await phone.tapAtOnce(await middleOf(game.rackTiles.first()));
        await expect(game.rackTiles).toHaveCount(7 - laid);
      }
    });
  });

  await test.step('Back takes them off, and one tap too many does not begin an exchange', async () => {
    const back = await middleOf(phone.button('Back'));
    await inOneMoment(phone, async () => {
      for (let tap = 1; tap <= 4; tap++) await phone.tapAtOnce(back);
    });
    await expect(game.rackTiles).toHaveCount(7);
    await expect(phone.page.getByRole('dialog')).toHaveCount(0);
  });

  await game.tap((await game.think())!);
  const play = (await phone.button(/^Play \d/).boundingBox())!;
  await doubleTap(phone, { x: play.x + 8, y: play.y + 4 }, curtain);
  // The menu's pause follows whatever else the phone has sent.
  await phone.fromMenu('Pause');
  await phone.button('Resume').waitFor();
  await expect(curtain).toContainText('Pass to Di');
});

test('in Cooperative, a double tap on End turn skips nobody', async ({ host, device }) => {
  const { links } = await host('serve');
  const phone = await arrive(await device(SCREENS.phone), links.ownerUrl);
  const bo = await gatherWithBo('Bananagrams', phone, links.joinUrl);
  await chooseWay(phone, 'Cooperative');
  await setRules(phone, { Building: 'In turns' });
  await phone.press('Start');
  await bo.until(() => bo.view.table?.game?.phase === 'playing');

  const { turn } = bo.view.table!.game;
  await doubleTap(phone, phone.button('End turn'), phone.button('Skip them'));
  // Her pause follows whatever else she has sent.
  await phone.fromMenu('Pause');
  await bo.until(() => bo.view.table?.pause);
  expect(bo.view.table!.game.turn).toMatchObject({ seat: 1, number: turn.number + 1 });
  bo.drop();
});

test('two peels running are both made', async ({ host, device }) => {
  const { links } = await host('serve');
  const laptop = await arrive(await device(SCREENS.laptop), links.ownerUrl);
  const ann = new Bananagrams(laptop);
  const bo = await gatherWithBo('Bananagrams', laptop, links.joinUrl);
  await setSeat(laptop, 'Ann', { 'Tiles dealt': '9 tiles' });
  await laptop.press('Start');
  await ann.waitForSplit();
  await ann.buildNonsense();

  const peel = await middleOf(laptop.button('Peel'));
  const { keyboard } = laptop.page;
  await inOneMoment(laptop, async () => {
    for (const call of [() => laptop.tapAtOnce(peel), () => keyboard.press('Enter')].flatMap((call) => [call, call])) {
      await call();
      await expect.poll(ann.hand).toHaveLength(1);
      await keyboard.type((await ann.hand())[0]!);
      await expect.poll(ann.hand).toHaveLength(0);
    }
  });
  expect(await ann.grid()).toHaveLength(9 + 4);
  bo.drop();
});

test('the scorekeeper counts a double press once, and takes quick keys as they come', async ({ host, device }) => {
  const phone = await arrive(await device(SCREENS.phone), (await host()).links.ownerUrl);
  const pad = await new Pad(phone).start('Bo', 'Cy');
  const { page } = phone;
  const turn = (name: string) => page.getByRole('textbox', { name: `Turn ${name}` });

  await test.step('the same digit twice, and two scores running', async () => {
    const [one, enter] = [await middleOf(phone.button('1', pad.keypad)), await middleOf(phone.button('Enter'))];
    await inOneMoment(phone, async () => {
      for (const next of ['2, Bo', '3, Cy']) {
        for (const key of [one, one, enter]) await phone.tapAtOnce(key);
        await turn(next).waitFor();
      }
    });
    await expect(pad.totals).toHaveText(['11', '11', '0']);
  });

  await test.step('Pass passes one player', async () => {
    await doubleTap(phone, phone.button('Pass'), turn('4, Ann'));
    await pad.score(4, '5');
    await expect(pad.totals).toHaveText(['16', '11', '0']);
  });

  await test.step('Remove removes a turn, and enters no exchange', async () => {
    await phone.press('With the board');
    await phone.press('Turn 4');
    await doubleTap(phone, phone.button('Remove'), phone.button('Undo removing turn 4'));
    await turn('4, Ann').fill('7');
    await page.keyboard.press('Enter');
    await expect(pad.totals).toHaveText(['18', '11', '0']);
  });

  await test.step('two quick Enters overrule no warning, and nor does one that is held', async () => {
    const warning = page.getByText('press Enter again');
    await turn('5, Bo').fill('8g zzz');
    await doubleEnter(phone, warning);
    await expect(warning).toBeVisible();
    await page.keyboard.press('Escape');

    await turn('5, Bo').fill('8g zzz');
    await page.keyboard.down('Enter');
    await warning.waitFor();
    await page.clock.runFor(500);
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await expect(warning).toBeVisible();
    await page.keyboard.press('Enter');
    await expect(pad.totals).toHaveText(['18', '71', '0']);
  });
});

test('with real tiles, "No doubts" twice passes one grid', async ({ host, device }) => {
  const laptop = await arrive(await device(SCREENS.laptop), (await host()).links.ownerUrl);
  const inspecting = (name: string) => laptop.page.getByText(`Inspect ${name}’s grid`);
  await laptop.press('Bananagrams companion');
  for (const name of ['Bo', 'Cy']) {
    await laptop.page.getByRole('textbox', { name: 'Add a player by name' }).fill(name);
    await laptop.page.keyboard.press('Enter');
    await laptop.page.getByRole('listitem', { name }).waitFor();
  }
  for (const button of ['Start', 'Count down', 'Bananas!', 'Several at once', 'Ann', 'Bo', 'Cy', 'Inspect them']) {
    await laptop.press(button);
  }
  await inspecting('Ann').waitFor();

  await doubleTap(laptop, laptop.button('No doubts'), inspecting('Bo'));
  await doubleEnter(laptop, inspecting('Cy'));
  await laptop.press('Undo');
  await expect(inspecting('Bo')).toBeVisible();
});
