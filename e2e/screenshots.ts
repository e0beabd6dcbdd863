// Makes the pictures of the README and the guide by playing the built app.
import { chromium } from '@playwright/test';
import { vocabularyOf } from '../electron/host/words/lists.ts';
import { launchOptions } from './harness/browser/launch.ts';
import { Bananagrams } from './harness/browser/bananagrams.ts';
import { Device, SCREENS } from './harness/browser/device.ts';
import { enter, gather, keepScore } from './harness/browser/lobby.ts';
import { ENGLISH, type Play } from './harness/browser/plays.ts';
import { Scrabble } from './harness/browser/scrabble.ts';
import { HostProcess } from './harness/host-process.ts';

const EVERYDAY = vocabularyOf(ENGLISH, 35);
const house = await new HostProcess(['serve', '--seed', '1']).start();
const browser = await chromium.launch(launchOptions);
const isFamiliar = ({ good, word }: Play) => good && EVERYDAY.has([...word]);

/** The pictures show a game as it is usually played, without the seed's label. */
async function picture({ page }: Device, settleMs = 800): Promise<string> {
  await page.getByText('Repeatable deals').evaluate((label) => label.setAttribute('hidden', ''));
  await page.waitForTimeout(settleMs);
  return `data:image/png;base64,${(await page.screenshot({ animations: 'disabled' })).toString('base64')}`;
}

async function saveRows(name: string, rows: string[][], height: number, quality: number): Promise<void> {
  const image = (source: string): string =>
    `<img src="${source}" style="height: ${height}px; border-radius: 14px; outline: 2px solid #a0866c">`;
  const page = await browser.newPage();
  await page.setContent(`<!doctype html>
    <body style="margin: 0; display: grid; gap: 18px; width: max-content; padding: 16px; background: #2b1b12">
    ${rows.map((row) => `<div style="display: flex; gap: 18px">${row.map(image).join('')}</div>`).join('')}`);
  await page.locator('body').screenshot({ path: `docs/pictures/${name}.jpg`, quality });
}

try {
  const laptop = await (await Device.open(browser, SCREENS.laptop)).arrive(house.links.ownerUrl, 'Ann');
  const phone = await (await Device.open(browser, SCREENS.phone)).arrive(house.links.joinUrl, 'Bo');
  const otherPhone = await (await Device.open(browser, SCREENS.phone)).arrive(house.links.joinUrl, 'Nana');
  const tv = await Device.open(browser, { viewport: { width: 1280, height: 720 } });
  await tv.page.goto(house.links.joinUrl.replace('#', 'display#'));
  const devices = [laptop, phone, otherPhone];

  await gather('Scrabble', laptop, phone, otherPhone);
  await laptop.page.getByRole('radio', { name: /^Family/ }).check();
  await laptop.press('Start');
  const players = devices.map((device) => new Scrabble(device));
  const isToMove = (player: Scrabble): Promise<Scrabble> =>
    player.status
      .getByText('Your turn')
      .waitFor({ timeout: 0 })
      .then(() => player);
  let next = players.indexOf(await Promise.any(players.map(isToMove)));
  // It stops with a word half laid on the first phone.
  for (let turn = 0; ; turn++, next = (next + 1) % players.length) {
    const player = await isToMove(players[next]!);
    const play = (await player.think(isFamiliar))!;
    const isLast = turn >= 9 && player.device === phone;
    await (isLast ? player.type(play) : player.play(play));
    if (isLast) break;
  }
  await tv.page.getByRole('region', { name: 'News' }).waitFor({ state: 'hidden' });
  const scrabble = [await picture(tv), await picture(phone), await picture(otherPhone)];

  for (const device of devices) await device.fromMenu('Home');
  await gather('Bananagrams', laptop, phone, otherPhone);
  await laptop.press('Start');
  const [rival, ...racers] = [new Bananagrams(laptop), new Bananagrams(phone), new Bananagrams(otherPhone)];
  for (const [index, racer] of racers.entries()) {
    await racer.waitForSplit();
    await racer.build(EVERYDAY, 4 * index);
  }
  for (let peel = 0; peel < 3; peel++) {
    await rival.build(EVERYDAY);
    await laptop.press('Peel');
    await rival.tray.getByRole('button').waitFor();
  }
  const race = await picture(tv, 0);
  for (const { device } of racers) for (const button of ['Done', 'Sort', 'Fit to view']) await device.press(button);
  await otherPhone.page.emulateMedia({ colorScheme: 'dark' });
  await saveRows('tilehouse', [scrabble, [await picture(phone), await picture(otherPhone), race]], 480, 82);

  for (const device of devices) await device.fromMenu('Home');
  await keepScore(laptop, 'Bo', { Timer: '25 minutes a game' });
  await phone.press(/^\w+: Scrabble scorekeeper/);
  await laptop.page.keyboard.press('Space');
  const turns = ['8d house', 'd8 hazel', '12d lemon', 'h4 grave', '4h guilty', 'm2 joyful', '6d quota'];
  for (const [line, typed] of turns.entries()) await enter(laptop, line + 1, line < 6 ? `${typed}\n` : typed);
  await phone.press('Scores only');
  for (const key of '24') await phone.press(key);
  const ways = [await picture(phone), await picture(laptop)];
  await phone.press('Clock');
  await saveRows('scorekeeper', [[...ways, await picture(phone)]], 480, 75);
} finally {
  await browser.close();
  await house.close();
}
