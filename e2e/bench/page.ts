import { chromium, type Browser } from '@playwright/test';
import { setTimeout as wait } from 'node:timers/promises';
import { launchOptions } from '../harness/browser/launch.ts';
import { TRANSLATED } from '../../scripts/messages/catalogues.ts';
import { DEFAULT_OPTIONS } from '../../shared/bananagrams/setup.ts';
import { act, bananagramsOn, layOut } from '../harness/bananagrams-moves.ts';
import { Bananagrams } from '../harness/browser/bananagrams.ts';
import { Device, middleOf, SCREENS, type Point } from '../harness/browser/device.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';
import { Foreigner } from '../harness/browser/translation.ts';
import { SocketClient } from '../harness/clients.ts';
import type { Figure } from '../harness/figures.ts';
import { HostProcess, overWifi } from '../harness/host-process.ts';

/** Only the first has a target. */
const SLOWDOWNS = [4, 6];
const DRAG_MS = 5000;
/** A 60 Hz screen, less the rounding of a run that begins and ends in mid-frame. */
const FULL_RATE = 59;

export async function benchPage(): Promise<Figure[]> {
  const house = await new HostProcess(['serve', '--seed', '1']).start();
  const browser = await chromium.launch(launchOptions);
  try {
    const { phone, bytes } = await firstLoad(browser, house, 'en');
    const translated: Figure[] = [];
    for (const language of TRANSLATED) {
      const other = await firstLoad(browser, house, language);
      await other.phone.page.context().close();
      translated.push({ name: `Phone: first load in ${language}`, value: other.bytes / 1000, unit: 'KB', atMost: 200 });
    }
    return [
      { name: 'Phone: first load, compressed, up to the first rack', value: bytes / 1000, unit: 'KB', atMost: 200 },
      ...translated,
      ...(await dragScrabbleTile(phone)),
      ...(await dragBlocks(phone, house)),
    ];
  } finally {
    await browser.close();
    await house.close();
  }
}

async function firstLoad(browser: Browser, house: HostProcess, language: string) {
  const phone = await Device.open(browser, { ...SCREENS.phone, locale: language });
  const visitor = new Foreigner(phone, language);
  const network = await phone.page.context().newCDPSession(phone.page);
  let bytes = 0;
  await network.send('Network.enable');
  network.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));
  await phone.page.goto(overWifi(house.links.joinUrl));
  await visitor.introduce(`Ann ${language}`);
  await visitor.press('New game of {title}', 'Start');
  await visitor.find('button', 'Shuffle').waitFor();
  await phone.page.waitForLoadState('networkidle');
  return { phone, bytes };
}

async function dragScrabbleTile(phone: Device): Promise<Figure[]> {
  const ann = new Scrabble(phone);
  while ((await ann.board()).length < 60) await ann.play((await ann.think())!);
  return drag(phone, 'a Scrabble tile', await middleOf(ann.rackTiles.first()), await middleOf(ann.square('H8')));
}

/** A second player lays out Cooperative's 144 tiles, with one of them adrift so that the game goes on. */
async function dragBlocks(phone: Device, house: HostProcess): Promise<Figure[]> {
  const helper = await SocketClient.join(house.links.joinUrl, 'Bo');
  const options = { ...DEFAULT_OPTIONS, way: 'cooperative' };
  const table = (await helper.must({ type: 'open-table', kind: 'bananagrams', options })).table!;
  await helper.watch({ at: 'table', table });
  await phone.fromMenu('Home');
  await phone.press(/^Join/);
  await helper.until(() => helper.view.table!.seats.length === 2);
  await helper.must({ type: 'start', table });
  await helper.until(() => bananagramsOn(helper).phase === 'playing');
  const { tiles } = layOut(helper) as { tiles: { tile: number; to: { row: number; col: number } }[] };
  const aside = { ...tiles[0]!, to: { row: Math.min(...tiles.map(({ to }) => to.row)) - 2, col: tiles[0]!.to.col } };
  await helper.must(act(helper, { type: 'move', tiles: tiles.with(0, aside) }));

  const ann = new Bananagrams(phone);
  await phone.page.waitForFunction(() => document.querySelectorAll('[aria-label*=", row "]').length === 144);
  await phone.press('Fit to view');
  const tile = await ann.spot(tiles[70]!.to);
  const middle = await middleOf(ann.table);
  await phone.tap(tile);
  await phone.tap(tile);
  const word = await drag(phone, 'a word on a 144-tile grid', tile, middle);
  await phone.page.keyboard.press('Control+a');
  const all = await drag(phone, 'all 144 tiles as a block', tile, middle);
  helper.drop();
  return [...word, ...all];
}

async function drag(phone: Device, what: string, from: Point, round: Point): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const slowdown of SLOWDOWNS) {
    const [frames, moved] = await framesOfDrag(phone, slowdown, from, round);
    const target = slowdown === SLOWDOWNS[0] && { atLeast: FULL_RATE };
    figures.push(
      { name: `Dragging ${what}, CPU slowed ${slowdown} times`, value: frames, unit: 'frames/s', ...target },
      { name: '  frames in which it moved', value: moved, unit: 'frames/s' },
    );
    await phone.page.locator('[data-carried]').waitFor({ state: 'detached' });
    await wait(500);
  }
  return figures;
}

/** Circles a finger round a point, and counts the frames in which the carried tiles were somewhere new. */
async function framesOfDrag(phone: Device, slowdown: number, from: Point, round: Point): Promise<[number, number]> {
  const cpu = await phone.page.context().newCDPSession(phone.page);
  await cpu.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await phone.down(from);
  await phone.moveTo({ x: round.x + 100, y: round.y });
  await phone.page.locator('[data-carried]').waitFor({ state: 'attached' });
  await wait(300);

  const counting = phone.page.evaluate(`new Promise((resolve) => {
    const carried = document.querySelector('[data-carried]');
    let first, last, frames = 0, moved = 0;
    requestAnimationFrame(function count(now) {
      if (first === undefined) first = now;
      else [frames, moved] = [frames + 1, moved + (carried.style.transform !== last)];
      last = carried.style.transform;
      if (now - first < ${DRAG_MS}) requestAnimationFrame(count);
      else resolve([frames, moved].map((total) => (total * 1000) / (now - first)));
    });
  })`) as Promise<[number, number]>;

  // Sent on a timer and not awaited one by one, as a touch screen would.
  const sent: Promise<void>[] = [];
  const finger = setInterval(() => {
    const angle = performance.now() / 300;
    sent.push(phone.touches('touchMove', [{ x: round.x + 100 * Math.cos(angle), y: round.y + 100 * Math.sin(angle) }]));
  }, 8);
  const rates = await counting;
  clearInterval(finger);
  await Promise.all(sent);
  await phone.touches('touchCancel', []);
  await cpu.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return rates;
}
