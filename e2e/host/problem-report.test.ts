import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { SocketClient, startTable } from '../harness/clients.ts';
import { newFolder, newHost } from '../harness/fixtures.ts';
import { HostProcess } from '../harness/host-process.ts';
import { classic, openingPlay, scrabbleOn } from '../harness/scrabble-moves.ts';

function askForReport(url: string, client?: SocketClient): Promise<Response> {
  return fetch(`${url}report`, { headers: { Authorization: `Bearer ${client?.protocol.keys.token}` } });
}

test('the report tells the owner what happened, across a restart, and gives away no rack, code, secret or name', async () => {
  const host = new HostProcess(['serve', '--seed', '7']);
  onTestFinished(() => host.close());
  const { url, joinUrl, ownerUrl } = (await host.start()).links;
  const [olga, benedict] = [await SocketClient.join(ownerUrl, 'Olga'), await SocketClient.join(joinUrl, 'Benedict')];
  await startTable([olga, benedict], 'scrabble', classic());
  await benedict.catchUp();
  const racks = [olga, benedict].map((player) => scrabbleOn(player).rack!.join(''));
  await olga.must(openingPlay(olga));
  await expect(SocketClient.join(`${url}#code=ZZZZ9`, 'Eve')).rejects.toThrow('wrong-code');
  expect([(await askForReport(url)).status, (await askForReport(url, benedict)).status]).toEqual([401, 403]);

  await host.kill();
  const restarted = (await host.start()).links;
  const report = await (await askForReport(url, olga)).text();
  expect(report).toContain(`== Versions ==\nTilehouse ${manifest.version}\nNode ${process.versions.node}\n`);
  expect(report).toMatch(/== Self-test ==\nok +store: .*\nok +worker: .*\nok +page: /);
  expect(report).toContain('127.0.0.1, Fixed address, in the QR code: answers from this computer');
  expect(report).toContain('lists this program as "Node"');
  expect(report).toMatch(/Started .*127\.0\.0\.1 connected.*127\.0\.0\.1 was sent away: wrong-code.*Started /s);

  const keys = [joinUrl, ownerUrl, restarted.ownerUrl].map((link) => link.split('=')[1]!);
  const tokens = [olga, benedict].map(({ protocol }) => protocol.keys.token!);
  const secrets = [...keys, ...tokens, 'ZZZZ9', 'Olga', 'Benedict', 'Maple Street', host.folder];
  for (const text of [report, readFileSync(join(host.folder, 'logs', 'tilehouse.log'), 'utf8')]) {
    expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
    expect(racks.filter((rack) => text.replace(/[^\w?]/g, '').includes(rack))).toEqual([]);
  }
});

test('a fault is logged without its message, and a self-test that cannot start does not stop the report', async () => {
  const selfTest = () => Promise.reject(new Error('No room'));
  const { house, url, ownerUrl } = await newHost({ data: newFolder(), open: false, log: () => undefined, selfTest });
  house.onError(new RangeError('The rack AEGJOST has no Q'));
  const report = await (await askForReport(url, await SocketClient.join(ownerUrl, 'Olga'))).text();
  expect(report).toMatch(/FAILED {2}to start: No room.*closed to guests.*RangeError at problem-report\.test\.ts:\d+/s);
  expect(report).not.toContain('AEGJOST');
});
