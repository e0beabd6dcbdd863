import { chromium, expect } from '@playwright/test';
import { launchOptions } from '../harness/browser/launch.ts';
import { Device, SCREENS } from '../harness/browser/device.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';
import { overWifi } from '../harness/host-process.ts';
import { classic, move, scrabbleOn } from '../harness/scrabble-moves.ts';
import type { ReconnectingClient } from './kills-players.ts';

const PATIENCE_MS = 120_000;

/** Somebody on a real phone page, who presses on through it all. */
export interface BrowserPlayer {
  /** The moves of theirs that the other player has seen. */
  moves(): number;
  /** The other player's reply, if one is due. */
  playRound(): void;
  /** Settles when `finish` has been called and the page has been checked, or as soon as the page fails. */
  readonly done: Promise<void>;
  finish(): void;
  close(): Promise<void>;
}

/** The page passes and its rival exchanges, so the game never ends. Nothing is ever reloaded or pressed twice. */
export async function startBrowserPlayer(joinUrl: string, rival: ReconnectingClient): Promise<BrowserPlayer> {
  const browser = await chromium.launch(launchOptions);
  const device = await Device.open(browser, SCREENS.phone);
  device.page.setDefaultTimeout(PATIENCE_MS);
  await device.arrive(overWifi(joinUrl), 'Bea');

  const { page, protocol: client } = rival;
  await page.connect();
  await page.must({ type: 'rename', name: rival.name });
  const table = (await page.must({ type: 'open-table', kind: 'scrabble', options: classic() })).table!;
  await page.watch({ at: 'table', table });
  await device.press(/^Join: Scrabble/);
  await page.until(() => page.view.table?.seats.length === 2);
  await page.must({ type: 'start', table });

  let [loads, presses, isOver] = [0, 0, false];
  device.page.on('load', () => loads++);
  const moves = () => scrabbleOn(page).turns.filter(({ seat }) => seat === 1).length;
  const patiently = expect.configure({ timeout: PATIENCE_MS });

  async function pressOn(): Promise<void> {
    while (!isOver) {
      await new Scrabble(device).pass();
      presses++;
      await patiently.poll(moves, { intervals: [50], message: 'Passes made, against passes pressed' }).toBe(presses);
    }
    expect({ loads, faults: device.errors }).toEqual({ loads: 0, faults: [] });
  }

  return {
    moves,
    playRound() {
      const { toMove, rack } = scrabbleOn(page);
      if (toMove === 0 && client.outbox.waiting.length === 0) client.post(move(page, 'exchange', { tiles: rack }));
    },
    done: pressOn(),
    close: () => browser.close(),
    finish: () => (isOver = true),
  };
}
