import { gcgOf } from '../../shared/formats/gcg/testing/samples.ts';
import { HOUSE_CODE_LETTERS } from '../../shared/protocol/limits.ts';
import { PRESETS } from '../../shared/scrabble/setup.ts';
import { expectAccessible } from '../harness/browser/accessibility.ts';
import { SCREENS, type Device } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { fromMore } from '../harness/browser/lobby.ts';
import { SocketClient, startTable } from '../harness/clients.ts';
import { overWifi } from '../harness/host-process.ts';
import { move } from '../harness/scrabble-moves.ts';

/** Runs in the page. */
function forgetWhatChromium87Lacks(): void {
  for (const name of ['at', 'findLast', 'findLastIndex', 'toReversed', 'toSorted', 'toSpliced', 'with']) {
    Reflect.deleteProperty(Array.prototype, name);
  }
  Reflect.deleteProperty(Object, 'hasOwn');
  Reflect.deleteProperty(AbortSignal, 'timeout');
}

async function expectLit({ page }: Device): Promise<void> {
  const isPlaying = (video: HTMLVideoElement) => !video.paused && video.played.length > 0;
  await expect.poll(() => page.locator('video').evaluate(isPlaying)).toBe(true);
  await expect(page.locator('video')).toBeInViewport({ ratio: 0.9 });
}

test('a TV joins and is steered by its remote alone, and stays lit', async ({ host, device }) => {
  const { links } = await host('serve');
  const tv = await device({ viewport: { width: 960, height: 540 } });
  const { page } = tv;
  const scripts: string[] = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
  await page.addInitScript(forgetWhatChromium87Lacks);
  await page.goto(overWifi(`${links.url}tv`));

  await test.step('the code is picked out with arrows', async () => {
    await expect(tv.button('B')).toBeFocused();
    await expectAccessible(tv, 'the house code on a TV');
    const COLUMNS = 7;
    let at = 0;
    const step = async (by: number, back: string, on: string) => {
      for (let left = Math.abs(by); left > 0; left--) await page.keyboard.press(by < 0 ? back : on);
    };
    for (const letter of links.joinUrl.slice(-5)) {
      const to = HOUSE_CODE_LETTERS.indexOf(letter);
      await step(Math.floor(to / COLUMNS) - Math.floor(at / COLUMNS), 'ArrowUp', 'ArrowDown');
      await step((to % COLUMNS) - (at % COLUMNS), 'ArrowLeft', 'ArrowRight');
      await page.keyboard.press('Enter');
      at = to;
    }
    await expect(page.getByRole('heading', { level: 1 })).toHaveAccessibleName('Maple Street');
    await expectLit(tv);
  });

  const players = await Promise.all(['Ann', 'Bo', 'Cy', 'Di'].map((name) => SocketClient.join(links.joinUrl, name)));
  await startTable(players.slice(0, 2), 'scrabble', { ...PRESETS.family, starter: 0 });
  await startTable(players.slice(2), 'scrabble', { ...PRESETS.family, starter: 0 });

  async function goRightTo(name: string): Promise<void> {
    await expect(async () => {
      await page.keyboard.press('ArrowRight');
      await expect(tv.button(name)).toBeFocused({ timeout: 1 });
    }).toPass({ intervals: [0], timeout: 20_000 });
  }

  await test.step('arrows and OK reach every button', async () => {
    for (const name of ['Mute reactions', 'Full screen', 'Mute sounds']) await goRightTo(name);
    await page.keyboard.press('Enter');
    await expect(tv.button('Mute sounds')).toHaveAttribute('aria-pressed', 'true');
    await goRightTo('Show Scrabble: Cy and Di');
    await page.keyboard.press('Enter');
    await players[2]!.must(move(players[2]!, 'resign'));
    await expect(page.getByRole('main')).toContainText('Di wins');
    await goRightTo('All tables');
  });

  expect(scripts.filter((url) => !url.includes('/assets/tv/'))).toEqual([]);
  for (const player of players) player.drop();
});

test('a browser that is too old is told what to do', async ({ host, device }) => {
  const { links } = await host('serve');
  const { page } = await device({ viewport: { width: 960, height: 540 } });
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.goto(links.url);
  await page.getByRole('link', { name: 'On a TV? Open the display.' }).click();
  await expect(page.getByRole('main')).toContainText('Plug the computer into the TV');
});

test('a phone with no segmenter and no wake lock joins, stays lit, and prints', async ({ host, device }) => {
  const { links } = await host('serve');
  const phone = await device(SCREENS.phone);
  const { page } = phone;
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.addInitScript(() => Reflect.deleteProperty(Intl, 'Segmenter'));
  // As on an iPhone, which wants its video unmuted and not looped.
  await page.addInitScript(() => void Object.assign(navigator, { audioSession: {} }));
  await phone.arrive(overWifi(links.joinUrl), 'Zoë');
  expect(fetched.filter((url) => /\/tv\/|silent-video/.test(url))).toEqual([]);

  const [picker] = await Promise.all([page.waitForEvent('filechooser'), fromMore(phone, 'Open a game record (GCG)')]);
  const buffer = Buffer.from(gcgOf('>al: AEGJOST 8G JOG +22 22'));
  await picker.setFiles({ name: 'one.gcg', mimeType: 'text/plain', buffer });
  await expectLit(phone);
  await expect(page.locator('video')).toHaveJSProperty('muted', false);
  await expect(page.locator('video')).toHaveJSProperty('loop', false);

  await test.step('the sheet outlasts an early afterprint, and goes when the player is back', async () => {
    const sheet = page.getByRole('article', { name: 'Score sheet' });
    await page.evaluate(() => void (window.print = () => dispatchEvent(new Event('afterprint'))));
    await phone.fromMenu('Score sheet');
    await page.emulateMedia({ media: 'print' });
    await expect(sheet).toContainText('8G JOG');
    await expect(page.getByRole('button')).toHaveCount(0);
    await page.keyboard.press('Escape');
    await expect(sheet).toHaveCount(0);
    await page.emulateMedia({ media: 'screen' });
  });

  await page.goBack();
  await expect(page.locator('video')).toHaveCount(0);
});
