import { chromium, expect } from '@playwright/test';
import { launchOptions } from '../harness/browser/launch.ts';
import { Device, SCREENS } from '../harness/browser/device.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';
import { overWifi } from '../harness/host-process.ts';
import { classic, move, scrabbleOn } from '../harness/scrabble-moves.ts';
import type { ReconnectingClient } from './kills-players.ts';

const TIMEOUT_MS = 120_000;

/** A player in a real browser, who keeps pressing through every kill. */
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

/** The page passes and its rival exchanges, so the game never ends. Nobody reloads it or presses twice. */
export async function startBrowserPlayer(joinUrl: string, rival: ReconnectingClient): Promise<BrowserPlayer> {
  const browser = await chromium.launch(launchOptions);
  const device = await Device.open(browser, SCREENS.phone);
  device.page.setDefaultTimeout(TIMEOUT_MS);
  await device.arrive(overWifi(joinUrl), 'Bea');

  const { client, protocol } = rival;
  await client.connect();
  await client.must({ type: 'rename', name: rival.name });
  const table = (await client.must({ type: 'open-table', kind: 'scrabble', options: classic() })).table!;
  await client.watch({ at: 'table', table });
  await device.press(/^Join: Scrabble/);
  await client.until(() => client.view.table?.seats.length === 2);
  await client.must({ type: 'start', table });

  let [needlessLoads, presses, missedAPart, isOver] = [0, 0, false, false];
  // The page may reload itself only after it has failed to fetch one of its parts, as when a kill cuts one off.
  device.page.on('requestfailed', (request) => (missedAPart ||= request.url().includes('/assets/')));
  device.page.on('load', () => {
    if (!missedAPart) needlessLoads++;
    missedAPart = false;
  });
  const moves = () => scrabbleOn(client).turns.filter(({ seat }) => seat === 1).length;
  const patiently = expect.configure({ timeout: TIMEOUT_MS });

  async function pressOn(): Promise<void> {
    while (!isOver) {
      await new Scrabble(device).pass();
      presses++;
      await patiently.poll(moves, { intervals: [50], message: 'Passes made, against passes pressed' }).toBe(presses);
    }
    expect({ needlessLoads, faults: device.errors }).toEqual({ needlessLoads: 0, faults: [] });
  }

  return {
    moves,
    playRound() {
      const { toMove, rack } = scrabbleOn(client);
      if (toMove === 0 && protocol.outbox.waiting.length === 0)
        protocol.post(move(client, 'exchange', { tiles: rack }));
    },
    done: pressOn(),
    close: () => browser.close(),
    finish: () => (isOver = true),
  };
}
