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
async function picture({ page }: Device): Promise<string> {
  await page.getByText('Repeatable deals').evaluate((label) => label.setAttribute('hidden', ''));
  await page.waitForTimeout(800);
  return `data:image/png;base64,${(await page.screenshot({ animations: 'disabled' })).toString('base64')}`;
}

async function saveSideBySide(name: string, pictures: string[], height: number, quality: number): Promise<void> {
  const page = await browser.newPage();
  await page.setContent(`<!doctype html>
    <body style="margin: 0; display: flex; gap: 18px; width: max-content; padding: 16px; background: #2b1b12">
    ${pictures.map((source) => `<img src="${source}" style="height: ${height}px; border-radius: 14px; outline: 2px solid #a0866c">`).join('')}`);
  await page.locator('body').screenshot({ path: `docs/pictures/${name}.jpg`, quality });
}

try {
  const laptop = await (await Device.open(browser, SCREENS.laptop)).arrive(house.links.ownerUrl, 'Ann');
  const phone = await (await Device.open(browser, SCREENS.phone)).arrive(house.links.joinUrl, 'Bo');
  const [ann, bo] = [new Scrabble(laptop), new Scrabble(phone)];
  await gather('Scrabble', laptop, phone);
  await laptop.press('Start');
  for (let turn = 0; turn <= 12; turn++) {
    const player = turn % 2 === 0 ? ann : bo;
    await player.status.getByText('Your turn').waitFor();
    const play = (await player.think(isFamiliar))!;
    await (turn < 12 ? player.play(play) : player.type(play));
  }
  const pictures = [await picture(laptop), await picture(phone)];

  for (const device of [laptop, phone]) await device.fromMenu('Home');
  await gather('Bananagrams', laptop, phone);
  await laptop.press('Start');
  const [rival, racer] = [new Bananagrams(laptop), new Bananagrams(phone)];
  await racer.waitForSplit();
  await racer.build(EVERYDAY);
  for (let peel = 0; peel < 4; peel++) {
    await rival.build(EVERYDAY);
    await laptop.press('Peel');
    await rival.tray.getByRole('button').waitFor();
  }
  for (const button of ['Done', 'Sort', 'Fit to view']) await phone.press(button);
  await phone.page.emulateMedia({ colorScheme: 'dark' });
  pictures.push(await picture(phone));

  await saveSideBySide('tilehouse', pictures, 640, 88);

  await phone.page.emulateMedia({ colorScheme: 'light' });
  for (const device of [laptop, phone]) await device.fromMenu('Home');
  await keepScore(laptop, 'Bo', { Timer: '25 minutes a game' });
  await phone.press(/^\w+: Scrabble scorekeeper/);
  await laptop.page.keyboard.press('Space');
  const turns = ['8d house', 'd8 hazel', '12d lemon', 'h4 grave', '4h guilty', 'm2 joyful', '6d quota'];
  for (const [line, typed] of turns.entries()) await enter(laptop, line + 1, line < 6 ? `${typed}\n` : typed);
  await phone.press('Scores only');
  for (const key of '24') await phone.press(key);
  const ways = [await picture(phone), await picture(laptop)];
  await phone.press('Clock');
  await saveSideBySide('scorekeeper', [...ways, await picture(phone)], 480, 75);
} finally {
  await browser.close();
  await house.close();
}
