import { expectAccessible } from '../harness/browser/accessibility.ts';
import { middleOf, SCREENS, type Device } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { enter, keepScore } from '../harness/browser/lobby.ts';
import { overWifi } from '../harness/host-process.ts';

const half = ({ page }: Device, name: string) => page.getByRole('region', { name, exact: true });
const timeOf = (device: Device, name: string) => half(device, name).getByRole('timer');
const verdictOn = ({ page }: Device) => page.getByRole('status', { name: 'Verdict' });

/** A tap on a player's own half, once it means what is named. */
async function tapHalf(device: Device, name: string, meaning = `${name} is done`): Promise<void> {
  await device.press(meaning, half(device, name));
}

async function expectRunning(device: Device, name: string): Promise<void> {
  await expect(device.button(`${name} is done`, half(device, name))).toBeEnabled();
}

async function setTimeLeft(device: Device, name: string, time: string): Promise<void> {
  await device.press('Correct the clock');
  await expect(device.page.getByText('Tap to start')).toBeVisible();
  await device.page.getByRole('textbox', { name: `${name}’s time left` }).fill(time);
  await device.confirm('Done');
  await expect(timeOf(device, name)).toHaveText(time.replace('-', '−'));
}

test('a club game, with a phone as the clock and a laptop as the sheet, ends in overtime @long', async ({
  host,
  device,
}) => {
  const { links } = await host('serve');
  const laptop = await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann');
  const phone = await (await device(SCREENS.phone)).arrive(overWifi(links.joinUrl), 'Bo');
  const tv = await device({ viewport: { width: 960, height: 540 } });
  await tv.page.goto(links.joinUrl.replace('#', 'display#'));
  await keepScore(laptop, 'Bo', {
    Timer: '25 minutes a game',
    'Ten minutes over': 'Forfeits the game',
    'A failed challenge': 'Gives the player 5',
    'Tiles left at the end': 'Count double for the finisher',
  });
  await phone.press(/^\w+: Scrabble scorekeeper/);
  await phone.press('Clock');
  await expect(timeOf(phone, 'Bo')).toHaveText('25:00');

  await test.step('a double tap passes the clock once', async () => {
    await tapHalf(phone, 'Bo', 'Start Ann’s clock');
    await expectRunning(phone, 'Ann');
    const anns = await middleOf(half(phone, 'Ann'));
    await phone.tap(anns);
    await phone.tapAtOnce(anns);
    await enter(laptop, 1, '8g jog\n');
    await expect(half(phone, 'Ann')).toContainText('22 points');
    await expectRunning(phone, 'Bo');
    await expectAccessible(phone, 'the clock');
  });

  await test.step('a challenge of a play that is not on the sheet yet stops the clock, and is overruled', async () => {
    await tapHalf(phone, 'Bo');
    await expectRunning(phone, 'Ann');
    await phone.press('Challenge');
    await expect(laptop.button('Start Ann’s clock')).toBeVisible();
    await phone.page.getByRole('textbox', { name: 'Every word of the play' }).fill('zqat');
    await phone.confirm('Judge');
    await expect(verdictOn(phone)).toContainText('Not valid');
    await phone.confirm('OK');

    // With its score, it goes on the sheet and the verdict counts.
    await phone.press('Challenge');
    await phone.page.getByRole('textbox', { name: 'Every word of the play' }).fill('zqat');
    await phone.page.getByRole('textbox', { name: 'Bo’s score for it' }).fill('25');
    await phone.confirm('Judge');
    await expect(verdictOn(tv)).toContainText('Not valid');
    await laptop.press('Overrule');
    for (const { page } of [laptop, phone, tv])
      await expect(page.getByText('Overruled by the table', { exact: true })).toBeVisible();
    await phone.press('OK');
    await expect(half(phone, 'Bo')).toContainText('30 points');
    await tapHalf(phone, 'Ann', 'Start Ann’s clock');
  });

  await test.step('a clock that disagrees with the sheet says so, and one tap mends it', async () => {
    await tapHalf(phone, 'Ann');
    await tapHalf(phone, 'Bo');
    await expectRunning(phone, 'Ann');
    await enter(laptop, 3, '31\n');
    for (const { page } of [laptop, phone])
      await expect(page.getByText('The clock is with Ann, but the sheet says it is Bo’s turn.')).toBeVisible();
    await phone.press('Give it to Bo');
    await expect(laptop.button('Bo is done')).toBeVisible();
    await expect(laptop.button('Give it to Bo')).toBeHidden();
  });

  await test.step('Bo runs into overtime', async () => {
    await setTimeLeft(phone, 'Bo', '0:01');
    await tapHalf(phone, 'Bo', 'Start Bo’s clock');
    await expect(half(phone, 'Bo')).toContainText(/−0:\d\d.*Overtime: −10 points.*Forfeit at −10:00/s);
    await tapHalf(phone, 'Bo');
    await expectRunning(phone, 'Ann');
    await enter(laptop, 4, '40\n');
    await expect(half(phone, 'Bo')).toContainText('70 points');
  });

  await test.step('End game stops the clock while the leftovers are counted', async () => {
    await phone.press('End game');
    await expect(laptop.button('Start Ann’s clock')).toBeVisible();
    await phone.page.getByRole('textbox', { name: 'Bo’s tiles' }).fill('k');
    await phone.confirm('Work out the result');
    const sums = laptop.page.getByRole('dialog', { name: 'Ann wins' }).getByRole('cell');
    await laptop.press('The sums');
    await expect(sums).toHaveText(['53', '+10', '+0', '63', '70', '+0', '−10', '60']);
  });
});

test('the clock with no sheet is passed by key, outlives a reload, and leaves no game', async ({ host, device }) => {
  const { links } = await host();
  const laptop = await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann');
  const { page } = laptop;
  // The clock reads the time of day, which moves only when it is told to.
  const atSecond = (second: number) => page.clock.setFixedTime(1_800_000_000_000 + second * 1000);
  await atSecond(0);

  for (const button of ['Game clock', '3 minutes a game', '3 players']) await laptop.press(button);
  await page.getByRole('textbox', { name: 'Name of player 1' }).fill('Ann');
  await expectAccessible(laptop, 'the choice of a clock');
  await laptop.press('Set the clock');
  await laptop.press('Start');
  await atSecond(20);
  // Two presses for one turn count once.
  for (const key of ['Space', 'Tab']) await page.keyboard.press(key);
  await expectRunning(laptop, 'Player 2');

  await page.reload();
  await atSecond(215);
  await expect(page.getByRole('timer')).toHaveText(['2:40', '−0:15', '3:00']);
  await page.keyboard.press('Tab');
  await expectRunning(laptop, 'Player 3');

  // Tab is taken, so Escape leads to the buttons.
  for (const key of ['Escape', 'Tab', 'Enter']) await page.keyboard.press(key);
  await atSecond(300);
  await page.getByRole('textbox', { name: 'Every word of the play' }).fill('zebra');
  await laptop.confirm('Judge');
  await expect(verdictOn(laptop).getByRole('heading')).toHaveText('Valid');
  await laptop.confirm('OK');

  await laptop.press('End game');
  await expect(page.getByRole('cell')).toHaveText(['0:20', 'None', '3:15', '−10 points', '0:00', 'None']);
  await laptop.confirm('Finish');
  await laptop.press('Home');
  await expect(laptop.button('Game clock')).toBeVisible();
  await expect(page.getByRole('region', { name: /Your games|Finished|under way/ })).toHaveCount(0);
});
