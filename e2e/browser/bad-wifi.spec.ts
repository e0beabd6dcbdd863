import type { ChildProcess } from 'node:child_process';
import { setTimeout as wait } from 'node:timers/promises';
import { seededRandom } from '../../shared/base/random.ts';
import { Bananagrams } from '../harness/browser/bananagrams.ts';
import type { Device } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { SOAK_SEED } from '../harness/browser/launch.ts';
import { gather, setRules } from '../harness/browser/lobby.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';
import { HostProcess } from '../harness/host-process.ts';
import type { Figure } from '../harness/figures.ts';
import { isInstalled, type Machine } from '../harness/network-lab.ts';

// The host and each browser have a machine of their own, and every one of them loses packets all evening.

const SEED = Number(SOAK_SEED);
const LOSS_PERCENT = 10;
const SILENCE_MS = 60_000;
/** TCP doubles its wait at each loss, so a run of losses is slow. */
const SLOW_POLL = { timeout: 60_000 };

function report(figure: Figure): void {
  test.info().annotations.push({ type: 'figure', description: JSON.stringify(figure) });
}

function warning({ page }: Device) {
  return page.getByText('Reconnecting');
}

/** Nothing reaches the machine or leaves it while `meanwhile` runs. It returns once the screens are back, unaided. */
async function cutOff(machine: Machine, screens: Device[], meanwhile: () => Promise<void>, what: string) {
  await machine.losePackets(100);
  await Promise.all([meanwhile(), wait(SILENCE_MS)]);
  for (const screen of screens) await expect(warning(screen)).toBeVisible();
  await machine.losePackets(LOSS_PERCENT);
  const restored = performance.now();
  for (const screen of screens) await expect(warning(screen)).toBeHidden(SLOW_POLL);
  report({ name: `${what}: back in play after`, value: (performance.now() - restored) / 1000, unit: 's', atMost: 30 });
}

/** The seconds on all the clocks together. */
async function timeLeft({ page }: Device): Promise<number> {
  const faces = await page.getByRole('list', { name: 'Scores' }).getByRole('timer').allInnerTexts();
  expect(faces).toHaveLength(2);
  return faces.map((face) => face.split(':').map(Number)).reduce((sum, [min, s]) => sum + 60 * min! + s!, 0);
}

async function sleepOn(host: ChildProcess, screen: Device): Promise<void> {
  const before = await timeLeft(screen);
  host.kill('SIGSTOP');
  await wait(SILENCE_MS);
  host.kill('SIGCONT');
  await expect(screen.page.getByRole('region', { name: 'Paused' })).toContainText('went to sleep', SLOW_POLL);
  // The page's clock is in whole seconds, and behind by however long its last view took to come.
  report({ name: 'Charged for a minute of sleep', value: before - (await timeLeft(screen)), unit: 's', atMost: 3 });
  await screen.press('Resume');
}

test('two browsers finish both games through lost packets and a cut in the Wi-Fi @long', async ({ lab, screenOn }) => {
  test.skip(!isInstalled('nft'), 'losing packets needs the nft program (package nftables)');
  test.setTimeout(0);
  const random = seededRandom(SEED);
  const wifi = lab.network();
  const machines = [1, 2, 3].map((number) => lab.machine().plug(wifi, 'wlan0', `10.77.1.${number}/24`));
  const [hosts, anns, bos] = machines as [Machine, Machine, Machine];
  for (const machine of machines) await machine.losePackets(LOSS_PERCENT);

  const host = await new HostProcess(['serve', '--seed', String(SEED)], { machine: hosts }).start();
  const { joinUrl } = host.links;
  host.process.stderr.pipe(process.stderr);
  const [laptop, phone] = await Promise.all([
    screenOn(anns, 'laptop').then((device) => device.arrive(joinUrl, 'Ann')),
    screenOn(bos, 'phone').then((device) => device.arrive(joinUrl, 'Bo')),
  ]);

  await test.step('Scrabble', async () => {
    const players = [
      { name: 'Ann', screen: new Scrabble(laptop), machine: anns, points: 0 },
      { name: 'Bo', screen: new Scrabble(phone), machine: bos, points: 0 },
    ];
    await gather('Scrabble', laptop, phone);
    await setRules(laptop, { Timer: '25 minutes a game' });
    await laptop.press('Start');
    const result = ({ page }: Device) => page.getByRole('dialog', { name: /wins|share/ });
    const isDue = async ({ screen: { device, status } }: (typeof players)[0]) =>
      (await status.filter({ hasText: 'Your turn' }).or(device.button('Accept')).or(result(device)).count()) > 0;

    const turnOf = { cut: 2 + random(4), roaming: 6 + random(3), sleep: 9 + random(3) };
    await expect.poll(async () => (await isDue(players[0]!)) || isDue(players[1]!), SLOW_POLL).toBe(true);
    if (!(await isDue(players[0]!))) players.reverse();

    for (let turn = 0; ; turn++, players.reverse()) {
      const [player, rival] = [players[0]!, players[1]!];
      const { screen, machine } = player;
      await expect.poll(() => isDue(player), SLOW_POLL).toBe(true);
      if (await screen.device.button('Accept').isVisible()) await screen.device.press('Accept');
      if (!(await rival.screen.rack()).length || (await result(screen.device).isVisible())) break;

      if (turn === turnOf.sleep) await sleepOn(host.process, screen.device);
      if (turn === turnOf.roaming) machine.unplug('wlan0').plug(wifi, 'wlan0', '10.77.1.50/24');
      await expect(screen.device.page.getByRole('region', { name: 'Paused' })).toBeHidden(SLOW_POLL);
      const play = await screen.think();
      const send = async () => {
        if (!play) return screen.pass();
        await screen.type(play);
        await screen.device.page.keyboard.press('Enter');
      };
      await (turn === turnOf.cut ? cutOff(machine, [screen.device], send, 'A player cut off for a minute') : send());

      player.points += play?.score ?? 0;
      if (!play) await expect(screen.status).not.toContainText('Your turn', SLOW_POLL);
      else
        for (const { screen } of players)
          await expect(screen.score(player.name)).toHaveText(`${player.points}`, SLOW_POLL);
    }

    for (const device of [laptop, phone]) {
      await expect(result(device)).toBeVisible(SLOW_POLL);
      await device.press('The sums');
      for (const { name, points } of players) {
        const row = result(device).getByRole('row').filter({ hasText: name });
        await expect(row.getByRole('cell').first()).toHaveText(`${points}`, SLOW_POLL);
      }
    }
    const board = await new Scrabble(laptop).board();
    expect(await new Scrabble(phone).board()).toEqual(board);
    report({ name: 'Scrabble: tiles on both boards at the end', value: board.length, unit: '', atLeast: 80 });
  });

  await test.step('Bananagrams', async () => {
    await laptop.confirm('Play Bananagrams');
    await phone.confirm('Join the next game');
    await laptop.press('Start');
    const racers = [new Bananagrams(laptop), new Bananagrams(phone)] as const;
    const tilesOf = async (racer: Bananagrams) => (await racer.hand()).length + (await racer.grid()).length;
    const held = new Map(racers.map((racer) => [racer, 21]));
    for (const racer of racers) await racer.waitForSplit();

    async function build(racer: Bananagrams): Promise<void> {
      while (!(await racer.build())) {
        await racer.device.drag(racer.tray.getByRole('button').first(), racer.device.button('Dump'));
        held.set(racer, held.get(racer)! + 2);
        await expect.poll(() => tilesOf(racer), SLOW_POLL).toBe(held.get(racer));
      }
    }

    const cutAt = 2 + random(20);
    let peels = 0;
    for (; await laptop.button('Peel').isVisible(); peels++) {
      const [racer, rival] = peels % 2 === 0 ? racers : [racers[1], racers[0]];
      await build(racer);
      const peel = async () => {
        // Both go on moving tiles, and the peel waits behind those moves.
        await rival.build();
        await racer.device.press('Peel');
      };
      await (peels === cutAt
        ? cutOff(hosts, [laptop, phone], peel, 'The host cut off for a minute')
        : racer.device.press('Peel'));
      for (const one of racers) {
        held.set(one, held.get(one)! + 1);
        await expect.poll(() => tilesOf(one), SLOW_POLL).toBe(held.get(one));
      }
    }

    await build(racers[0]);
    await laptop.press('Bananas');
    for (const { result } of racers) {
      await expect(result.getByRole('img', { name: /^A grid/ })).toHaveCount(2, SLOW_POLL);
      await expect(result.getByRole('heading', { level: 1 })).toHaveText('Ann wins');
    }
    report({ name: 'Bananagrams: peels, each dealt once to both', value: peels, unit: '', atLeast: 30 });
  });

  let lost = 0;
  for (const machine of machines) lost += await machine.packetsLost();
  expect(lost).toBeGreaterThan(0);
  report({ name: `Packets lost, at ${LOSS_PERCENT}% each way and in the cuts`, value: lost, unit: '' });
});
