import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { openDatabase } from '../../electron/host/store/database.ts';
import { Store } from '../../electron/host/store/store.ts';
import { gameOf } from '../../electron/host/tables/table.ts';
import { seededRandom } from '../../shared/base/random.ts';
import { GAMES } from '../../shared/games.ts';
import type { TableView } from '../../shared/protocol/views.ts';
import type { Figure } from '../harness/figures.ts';
import { HostProcess } from '../harness/host-process.ts';
import type { PlayerClient } from '../simulation/players.ts';
import type { BrowserPlayer } from './kills-browser.ts';
import { LivePlayers, startCounting } from './kills-players.ts';
import type { Part, Run } from './part.ts';

const KILLS = 200;
/** Slow enough to keep within the host's limit on messages. */
const ROUND_MS = 40;
/** A clock is saved every five seconds, so with short uptimes alone no countdown would ever end. */
const LONG_UPTIME = { every: 5, rounds: 140 };
const MAX_ROUNDS_TO_RECOVER = 2500;

export const soakKills: Part = (run) => killRepeatedly(run, { withBrowser: true });

/** The seed fixes the deals, the games and the moments. Just what the host is doing at each is up to the machine. */
export async function killRepeatedly(run: Run, { withBrowser }: { withBrowser: boolean }): Promise<Figure[]> {
  const { seed, count = KILLS, log } = run;
  const random = seededRandom(seed);
  const host = new HostProcess(['serve', '--seed', String(seed)]);
  const spawned = performance.now();
  const { links } = await host.start();
  const startUpMs = Math.ceil(performance.now() - spawned);
  const players = new LivePlayers(links, seed);
  let browser: BrowserPlayer | undefined;
  const tally = { inFlight: 0, whileStarting: 0 };

  try {
    const counter = players.newClient('Counter');
    const countOnce = await startCounting(counter);
    if (withBrowser) {
      browser = await (
        await import('./kills-browser.ts')
      ).startBrowserPlayer(links.joinUrl, players.newClient('Rival'));
    }
    let failure: unknown;
    let isBrowserDone = false;
    void browser?.done.catch((error: unknown) => (failure = error)).then(() => (isBrowserDone = true));

    const playRound = async (ms = ROUND_MS): Promise<void> => {
      players.playRound();
      countOnce();
      browser?.playRound();
      await wait(ms);
      if (failure) throw failure;
    };
    const playUntil = async (condition: () => boolean): Promise<void> => {
      for (let rounds = 0; !condition(); rounds++) {
        assert.ok(rounds < MAX_ROUNDS_TO_RECOVER, 'The clients did not carry on');
        await playRound();
      }
    };
    const recover = (): Promise<void> => {
      const owed = [...players.guests].map((guest) => ({
        guest,
        last: guest.protocol.outbox.waiting.at(-1)?.number ?? 0,
      }));
      const browserMoves = browser?.moves() ?? 0;
      return playUntil(
        () =>
          owed.every(
            ({ guest, last }) =>
              !players.guests.has(guest) || (guest.client.socket && guest.protocol.outbox.seen >= last),
          ) &&
          (!browser || browser.moves() > browserMoves),
      );
    };

    // The owner's link is good only until the first kill.
    await playUntil(() => [...players.guests].every(({ view }) => view));
    for (let kills = 1; kills <= count; kills++) {
      const life = kills % LONG_UPTIME.every === 0 ? LONG_UPTIME.rounds : 3;
      for (let rounds = life + random(12); rounds > 0; rounds--) await playRound();
      // Soon after a volley of commands, while they are being read, saved or answered.
      await playRound(random(8));
      await host.kill();
      await wait(ROUND_MS);
      for (const guest of players.guests) guest.poll();
      if ([...players.guests].some(({ protocol }) => protocol.outbox.waiting.length > 0)) tally.inFlight++;
      checkSaved(host.folder, players.guests);

      if (random(5) === 0) {
        host.spawn();
        await wait(random(startUpMs));
        await host.kill();
        tally.whileStarting++;
      }
      await host.start();
      await recover();
      if (kills % 20 === 0) log(`${kills} kills`);
    }
    browser?.finish();
    await playUntil(() => !browser || isBrowserDone);
    assert.equal(host.stderr, '');

    return [
      { name: 'Kills in live games, with nothing acknowledged lost', value: count, unit: '' },
      { name: '  of them, with a command on its way', value: tally.inFlight, unit: '' },
      { name: 'Further kills, while the host was starting', value: tally.whileStarting, unit: '' },
      { name: 'Commands', value: players.commands + counter.protocol.outbox.seen, unit: '' },
      ...Object.keys(GAMES).map((kind) => ({
        name: `Games finished meanwhile: ${kind}`,
        value: players.games.filter((finished) => finished === kind).length,
        unit: '',
        ...(count >= KILLS && { atLeast: 1 }),
      })),
      ...(browser ? [{ name: 'Moves by a browser page that nobody reloaded', value: browser.moves(), unit: '' }] : []),
    ];
  } finally {
    await browser?.close();
    for (const guest of players.guests) players.closeClient(guest);
    await host.close();
  }
}

/** All that any client was told must be in the killed host's files. A copy is read, so the host does its own recovery. */
function checkSaved(folder: string, clients: Iterable<PlayerClient>): void {
  const copy = mkdtempSync(join(tmpdir(), 'tilehouse-killed-'));
  cpSync(folder, copy, { recursive: true, filter: (path) => !path.endsWith('words') });
  const store = new Store(copy, (...given) => {
    const database = openDatabase(...given);
    assert.equal(database.prepare('PRAGMA integrity_check').get().integrity_check, 'ok');
    return database;
  });
  try {
    for (const { name, view, protocol } of clients) {
      if (!view) continue;
      const saved = store.ack(view.house.you.id, protocol.outbox.stream)?.last ?? 0;
      assert.ok(
        saved >= protocol.outbox.seen,
        `${name} had ${protocol.outbox.seen} acknowledged, and ${saved} are saved`,
      );
      if (view.table?.game) assert.ok(isSaved(view.table, store), `${name} was shown a game that is not saved`);
    }
  } finally {
    store.close();
    rmSync(copy, { recursive: true });
  }
}

/** Whether the stored events, or the first so many of them, give exactly this view. */
function isSaved({ id, viewer, game: shown }: TableView, store: Store): boolean {
  const { record, events } = store.table(id)!;
  const game = gameOf(record);
  const states = [game.initial(record.setup)];
  for (const { event } of events) states.push(game.apply(states.at(-1), event));
  const text = JSON.stringify(shown);
  return states.findLast((state) => JSON.stringify(game.view(state, viewer)) === text) !== undefined;
}
