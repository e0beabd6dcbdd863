import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { BUILT_CLI, jsonLines } from './cli.ts';
import { SocketClient, startTable } from './clients.ts';
import { HostProcess } from './host-process.ts';
import { isInstalled, NetworkLab, whyNoNamespaces, type Machine } from './network-lab.ts';
import { classic, openingPlay, scrabbleOn } from './scrabble-moves.ts';

export const SLOW_POLL = { timeout: 60_000, interval: 100 };

const NO_NAMESPACES = whyNoNamespaces();

/** A test with a lab to itself. It is skipped, saying why, where there can be none or a program is missing. */
export function labTest(name: string, programs: readonly string[], run: (lab: NetworkLab) => Promise<void>): void {
  test(name, async ({ skip }) => {
    const missing = programs.find((program) => !isInstalled(program));
    const why = NO_NAMESPACES ?? (missing && `${missing} is not installed`);
    if (why) skip(why);
    const lab = new NetworkLab();
    onTestFinished(lab.close);
    await run(lab);
  });
}

/** The built `tilehouse` running on a machine, with its owner's client connected. */
export async function hostOn(machine: Machine, ...args: string[]) {
  const host = await new HostProcess(args, { machine }).start();
  const { links } = host;
  const tunnel = await machine.tunnelTo(links.ownerUrl);
  const owner = await SocketClient.join(tunnel, 'Olga');

  /** The owner's client, in the house that is at `address`, with the code that is in `link`. */
  const visit = (link: string, address = link): Promise<SocketClient> =>
    SocketClient.join(link, 'Visitor', async () => {
      const socket = new WebSocket(`ws://${new URL(tunnel).host}/relay`);
      await once(socket, 'open');
      socket.send(JSON.stringify({ type: 'relay', token: owner.protocol.keys.token, address }));
      expect(JSON.parse(String((await once(socket, 'message'))[0]))).toEqual({ type: 'relay-ready' });
      return socket;
    });

  const stop = (signal: NodeJS.Signals) => host.kill(signal);
  return { ...links, owner, visit, stop, sees: () => owner.view.lobby!.owner! };
}

export async function discoverOn(machine: Machine) {
  return jsonLines(await machine.run(process.execPath, [BUILT_CLI, 'discover', '--json', '--seconds', '1.5']));
}

/** The addresses at which anything on the machine listens. */
export async function listenersOn(machine: Machine, protocol: 'tcp' | 'udp'): Promise<string[]> {
  const table = await machine.run('ss', ['--no-header', '--listening', '--numeric', `--${protocol}`]);
  return table.split('\n').flatMap((row) => row.split(/\s+/)[3] ?? []);
}

/** The first plays a word, and the second sees it. */
export async function expectToPlay(first: SocketClient, second: SocketClient): Promise<void> {
  await startTable([first, second], 'scrabble', classic());
  await first.must(openingPlay(first));
  await second.until(() => scrabbleOn(second).toMove === 1);
  expect(scrabbleOn(second).board).toEqual(scrabbleOn(first).board);
  expect(scrabbleOn(second).turns).toHaveLength(1);
}
