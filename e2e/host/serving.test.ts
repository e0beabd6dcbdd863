import { expect, onTestFinished, test } from 'vitest';
import { ON_LOOPBACK, runCli } from '../harness/cli.ts';
import { SocketClient, startTable } from '../harness/clients.ts';
import { newFolder, newHost } from '../harness/fixtures.ts';
import { HostProcess } from '../harness/host-process.ts';
import { classic, move, openingPlay, scrabbleOn } from '../harness/scrabble-moves.ts';

async function serve(data: string, ...flags: string[]) {
  const host = new HostProcess(['serve', ...flags], { folder: data });
  onTestFinished(() => host.close());
  return host.start();
}

/** Ann has played, and Ben is to move. */
async function begin({ joinUrl, ownerUrl }: { joinUrl: string; ownerUrl: string }) {
  const [ann, ben] = [await SocketClient.join(ownerUrl, 'Ann'), await SocketClient.join(joinUrl, 'Ben')];
  await startTable([ann, ben], 'scrabble', classic());
  await ann.must(openingPlay(ann));
  await ben.until(() => scrabbleOn(ben).toMove === 1);
  return { ann, ben, exchange: move(ben, 'exchange', { tiles: scrabbleOn(ben).rack }) };
}

function tilesOn(client: SocketClient) {
  const { rack, board, turns, scores } = scrabbleOn(client);
  return { rack, board, turns, scores };
}

test('a host killed in mid-move reopens the game, runs that move once, and deals as its seed always does', async () => {
  const data = newFolder();
  const killed = await serve(data, '--seed', '7');
  expect(killed.links.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const { ann, ben, exchange } = await begin(killed.links);
  const number = ben.protocol.post(exchange);
  await killed.kill();

  const restarted = await serve(data, '--seed', '7');
  await ben.connect(restarted.links.url);
  await ben.until(() => ben.protocol.replies.has(number));
  await ann.connect(restarted.links.url);
  expect(ben.protocol.replies.get(number)).toEqual({ number });
  expect([ann.view.house.you.owner, ben.view.table?.seed]).toEqual([true, 7]);

  const undisturbed = await begin(await newHost({ seed: 7 }));
  await undisturbed.ben.must(undisturbed.exchange);
  await undisturbed.ann.catchUp();
  expect([ann, ben].map(tilesOn)).toEqual([undisturbed.ann, undisturbed.ben].map(tilesOn));
  expect(tilesOn((await begin(await newHost({ seed: 8 }))).ann)).not.toEqual(tilesOn(ann));
  // Windows has no signals: there `kill` ends a process outright.
  expect(await restarted.kill('SIGTERM')).toBe(process.platform === 'win32' ? null : 0);
});

function failureOf(data: string, ...flags: string[]) {
  const { status, stdout, stderr } = runCli(['serve', ...ON_LOOPBACK, '--data', data, ...flags]);
  expect(stdout).toBe('');
  expect(stderr).not.toMatch(/^\s+at /m);
  return `${status} ${stderr}`;
}

test('a busy port or a busy folder is named, with exit code 1', async () => {
  const data = newFolder();
  const { port } = new URL((await newHost({ data })).url);
  expect(failureOf(newFolder(), '--port', port)).toContain(`1 tilehouse: Port ${port} is in use`);
  expect(failureOf(data)).toContain(`1 tilehouse: Another Tilehouse is using ${data}`);
});

test.each([
  { flags: ['--port', '70000'], says: /^2 .*--port.*0 to 65535/ },
  { flags: ['--colour'], says: /^2 .*unknown option '--colour'/ },
  { flags: ['--words', 'no-such-file.txt'], says: /^1 .*no-such-file\.txt/ },
])('$flags is refused in plain words', ({ flags, says }) => {
  expect(failureOf(newFolder(), ...flags)).toMatch(says);
});
