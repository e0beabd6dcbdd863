import assert from 'node:assert/strict';
import { setTimeout as wait } from 'node:timers/promises';
import type { Figure } from '../../../e2e/harness/figures.ts';
import { DoomedHost } from '../../../e2e/harness/host-process.ts';
import { seededRandom } from '../../../shared/base/random.ts';
import { GAMES } from '../../../shared/games.ts';
import type { Part, Run } from '../part.ts';
import type { BrowserPlayer } from './browser-player.ts';
import { startCounting } from './counter.ts';
import { LivePlayers } from './crowd.ts';
import { checkSaved } from './remains.ts';

const KILLS = 200;
/** Slow enough to keep within the host's limit on messages. */
const ROUND_MS = 40;
/** A clock is saved every five seconds, so in short lives alone no countdown would ever end. */
const LONG_LIFE = { every: 5, rounds: 140 };
const MOST_ROUNDS_TO_RECOVER = 2500;

export const soakKills: Part = (run) => killRepeatedly(run, { withBrowser: true });

/** The seed fixes the deals, the games and the moments. Just what the host is doing at each is up to the machine. */
export async function killRepeatedly(run: Run, { withBrowser }: { withBrowser: boolean }): Promise<Figure[]> {
  const { seed, count = KILLS, log: tell } = run;
  const random = seededRandom(seed);
  const host = new DoomedHost(['--seed', String(seed), '--allow-host', 'house.test']);
  const spawned = performance.now();
  const links = await host.start();
  const startUpMs = Math.ceil(performance.now() - spawned);
  const crowd = new LivePlayers(links, seed);
  let browser: BrowserPlayer | undefined;
  const tally = { inFlight: 0, whileStarting: 0 };

  try {
    const counter = crowd.newClient('Counter');
    const countOnce = await startCounting(counter);
    if (withBrowser) {
      browser = await (await import('./browser-player.ts')).startBrowserPlayer(links.joinUrl, crowd.newClient('Rival'));
    }
    let failure: unknown;
    let isBrowserDone = false;
    void browser?.done.catch((error: unknown) => (failure = error)).then(() => (isBrowserDone = true));

    const playRound = async (ms = ROUND_MS): Promise<void> => {
      crowd.playRound();
      countOnce();
      browser?.playRound();
      await wait(ms);
      if (failure) throw failure;
    };
    const playUntil = async (isSo: () => boolean): Promise<void> => {
      for (let rounds = 0; !isSo(); rounds++) {
        assert.ok(rounds < MOST_ROUNDS_TO_RECOVER, 'The pages did not carry on');
        await playRound();
      }
    };
    const carryOn = (): Promise<void> => {
      const owed = [...crowd.guests].map((guest) => ({
        guest,
        last: guest.protocol.outbox.waiting.at(-1)?.number ?? 0,
      }));
      const browserMoves = browser?.moves() ?? 0;
      return playUntil(
        () =>
          owed.every(
            ({ guest, last }) => !crowd.guests.has(guest) || (guest.page.socket && guest.protocol.outbox.seen >= last),
          ) &&
          (!browser || browser.moves() > browserMoves),
      );
    };

    // The owner's link is good only until the first kill.
    await playUntil(() => [...crowd.guests].every(({ view }) => view));
    for (let kills = 1; kills <= count; kills++) {
      const life = kills % LONG_LIFE.every === 0 ? LONG_LIFE.rounds : 3;
      for (let rounds = life + random(12); rounds > 0; rounds--) await playRound();
      // Soon after a volley of commands, while they are being read, saved or answered.
      await playRound(random(8));
      await host.kill();
      await wait(ROUND_MS);
      for (const guest of crowd.guests) guest.poll();
      if ([...crowd.guests].some(({ protocol: client }) => client.outbox.waiting.length > 0)) tally.inFlight++;
      checkSaved(host.folder, crowd.guests);

      if (random(5) === 0) {
        host.spawn();
        await wait(random(startUpMs));
        await host.kill();
        tally.whileStarting++;
      }
      await host.start();
      await carryOn();
      if (kills % 20 === 0) tell(`${kills} kills`);
    }
    browser?.finish();
    await playUntil(() => !browser || isBrowserDone);
    assert.equal(host.complaints, '');

    return [
      { name: 'Kills in live games, with nothing acknowledged lost', value: count, unit: '' },
      { name: '  of them, with a command on its way', value: tally.inFlight, unit: '' },
      { name: 'Further kills, while the host was starting', value: tally.whileStarting, unit: '' },
      { name: 'Commands', value: crowd.commands + counter.protocol.outbox.seen, unit: '' },
      ...Object.keys(GAMES).map((kind) => ({
        name: `Games finished meanwhile: ${kind}`,
        value: crowd.games.filter((finished) => finished === kind).length,
        unit: '',
        ...(count >= KILLS && { atLeast: 1 }),
      })),
      ...(browser
        ? [{ name: 'Moves by a browser page that was never reloaded', value: browser.moves(), unit: '' }]
        : []),
    ];
  } finally {
    await browser?.close();
    for (const guest of crowd.guests) crowd.closeClient(guest);
    await host.close();
  }
}
