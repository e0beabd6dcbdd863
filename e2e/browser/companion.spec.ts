import { expectAccessible } from '../harness/browser/accessibility.ts';
import { SCREENS, type Device } from '../harness/browser/device.ts';
import { expect, longStep, test } from '../harness/browser/fixtures.ts';
import { chooseWay, gather, setSeat } from '../harness/browser/lobby.ts';
import { overWifi } from '../harness/host-process.ts';

const region = ({ page }: Device, name: string) => page.getByRole('region', { name });
const verdictOn = ({ page }: Device) => page.getByRole('status', { name: 'Verdict' });

/** Types at whichever field has the keyboard, once it is the one named. */
async function enter({ page }: Device, field: string, text: string): Promise<void> {
  await expect(page.getByRole('textbox', { name: field })).toBeFocused();
  await page.keyboard.insertText(text);
  await page.keyboard.press('Enter');
}

async function split(device: Device): Promise<void> {
  await device.press('Count down');
  await expect(device.button('Bananas!')).toBeEnabled();
}

test('an evening with real tiles, on a laptop, with a phone and a TV following', async ({ host, device }) => {
  const { links } = await host('serve');
  const laptop = await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann');
  const phone = await (await device(SCREENS.phone)).arrive(overWifi(links.joinUrl), 'Bo');
  const tv = await device({ viewport: { width: 960, height: 540 } });
  await tv.page.goto(links.joinUrl.replace('#', 'display#'));
  const { keyboard } = laptop.page;
  await region(tv, 'Who is here').waitFor();
  await expectAccessible(tv, 'the display of who is here');

  await laptop.press('Bananagrams companion');
  for (const name of ['Bo', 'Cy']) await enter(laptop, 'Add a player by name', name);
  await setSeat(laptop, 'Cy', { 'Tiles dealt': '11 tiles', 'Shortest word': '4 letters' });
  await laptop.press('Start');
  await phone.press(/^Continue: Bananagrams companion/);
  await expect(region(tv, 'Tiles to take')).toContainText(/Take\s+2\s*1\s+tiles each\s*Cy takes 11/);
  await expectAccessible(phone, 'the companion’s deal');

  await test.step('a slip, a rotten banana, and a word that the table allows', async () => {
    await split(laptop);
    await expectAccessible(laptop, 'the stopwatch');
    // Neither the volume nor a visit to the menu changes what the next key means.
    await keyboard.press('AudioVolumeUp');
    await laptop.press('Menu');
    await keyboard.press('Escape');
    await expect(laptop.button('Menu')).toBeFocused();
    await expect(laptop.button('Bananas!')).toBeVisible();
    await keyboard.press('Space');
    await laptop.press('Nobody: play on');
    await phone.button('Bananas!').waitFor();
    await phone.tap(phone.page.getByRole('timer', { name: 'Stopwatch' }));
    await phone.button('Bo').waitFor();
    await expectAccessible(phone, 'the question of who called');
    await phone.press('Bo');
    await enter(laptop, 'Doubtful words', 'café, qzx');
    await expect(verdictOn(tv)).toContainText(/Not valid.*Not in the list: QZX\./s);
    await expect(laptop.button('Rotten banana')).toBeFocused();
    await expectAccessible(laptop, 'a bad verdict');
    await laptop.pressKeyAgain('Enter');
    await expect(region(tv, 'Rotten banana')).toContainText('Bo is out. Mix those tiles face down into the bunch');
    await expectAccessible(tv, 'the companion’s display');

    await laptop.button('Bananas!').waitFor();
    await keyboard.press('k');
    await laptop.button('Cy').waitFor();
    await keyboard.press('2');
    await laptop.page.getByText('Inspect Cy’s grid').waitFor();
    await expectAccessible(laptop, 'the question of doubtful words');
    await enter(laptop, 'Doubtful words', 'at cat blorp');
    await expect(verdictOn(tv)).toContainText('Not in the list: BLORP. Too short for this player: AT and CAT.');
    await laptop.press('Allow it anyway');
    await expect(region(tv, 'Last round')).toContainText('Cy wins');
  });

  await longStep('another way, and a photo finish', async () => {
    await phone.press('Change the way');
    await chooseWay(phone, 'Equal shares');
    await expectAccessible(phone, 'the choice of the next round');
    await phone.confirm('Play this way');
    await expect(region(laptop, 'Tiles to take').getByRole('img', { name: '48' })).toBeVisible();
    await split(laptop);
    await keyboard.press('Enter');
    for (const button of ['Several at once', 'Ann', 'Cy', 'Inspect them', 'No doubts']) await laptop.press(button);
    await laptop.page.getByText('Inspect Cy’s grid').waitFor();
    await enter(laptop, 'Doubtful words', '');
    await enter(laptop, 'Ann’s longest words', 'giraffe horse');
    await expectAccessible(laptop, 'a photo finish');
    await enter(laptop, 'Cy’s longest words', 'monkey giraffe');
    await expect(region(tv, 'Last round')).toContainText(/Cy wins.*Cy: GIRAFFE, MONKEY/s);
  });

  await longStep('No peeling, and then Cooperative', async () => {
    const playThisWay = async (way: string) => {
      await laptop.press('Change the way');
      await chooseWay(laptop, way);
      await laptop.confirm('Play this way');
      for (const button of [/^(Count down|Begin)$/, 'Bananas!']) await laptop.press(button);
    };
    await playThisWay('No peeling');
    for (const button of ['Cy', 'No doubts']) await laptop.press(button);
    await expect(region(tv, 'The evening')).toContainText('3. Cy wins');
    await playThisWay('Cooperative');
    await laptop.press('No doubts');
    await expect(region(tv, 'Last round')).toContainText('Everyone wins');
  });

  await longStep('a Solitaire that is too quick to be true, and the end of the evening', async () => {
    await laptop.press('Change the way');
    await chooseWay(laptop, 'Solitaire');
    await laptop.choose('Who plays', 'Bo');
    await laptop.confirm('Play this way');
    await expect(region(phone, 'Tiles to take')).toContainText('tiles for Bo');
    // The laptop's watch is held at Split, so its keys come in the first moment however busy the machine is.
    await laptop.page.evaluate(() => {
      const now = performance.now();
      performance.now = () => now;
    });
    await phone.press('Count down');
    await laptop.button('Bananas!').waitFor();
    for (const key of ['Enter', 'Enter']) await keyboard.press(key);
    for (const button of ['Bananas!', 'No doubts']) await phone.press(button);
    await expect(region(tv, 'Last round')).toContainText('Too quick to count');
    await expect(region(tv, 'The evening')).toContainText('Bo’s best with 144 real tiles: none yet');
    await phone.press('Undo');
    await phone.page.getByText('Inspect Bo’s grid').waitFor();

    await laptop.press('Finish the evening');
    await laptop.confirm('Finish');
    await expect(tv.page.getByRole('heading', { name: 'Cy wins' })).toBeVisible();
    await expect(tv.page.getByRole('listitem', { name: 'Cy: 4' })).toBeVisible();
    await expectAccessible(laptop, 'the end of an evening');
  });
});

test('the judge gives one verdict, but not to someone in the middle of a game', async ({ host, device }) => {
  const { links } = await host('serve');
  const laptop = await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann');
  const phone = await (await device(SCREENS.phone)).arrive(overWifi(links.joinUrl), 'Bo');

  await phone.press('Word judge');
  await enter(phone, 'Words to judge', 'Naïve zebra');
  await expect(verdictOn(phone).getByRole('heading')).toHaveText('Valid');
  await expectAccessible(phone, 'the judge');
  await enter(phone, 'Words to judge', 'zebra qzx');
  await expect(verdictOn(phone)).toContainText(/Not valid.*At least one of these/s);
  await phone.press('Which?');
  await expect(verdictOn(phone)).toContainText('Not in the list: QZX.');

  await phone.press('Home');
  await gather('Bananagrams', laptop, phone);
  await expect(laptop.page.getByRole('radiogroup', { name: 'Game' }).locator('label')).toHaveText([
    'Scrabble',
    'Bananagrams',
  ]);
  await laptop.press('Start');
  await phone.fromMenu('Home');
  await phone.press('Word judge');
  await enter(phone, 'Words to judge', 'zebra');
  await expect(phone.page.getByRole('status').first()).toContainText('allows no look-ups');
});
