import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SocketClient, startTable } from '../../../e2e/harness/clients.ts';
import { newFolder, newHost } from '../../../e2e/harness/fixtures.ts';
import { classic } from '../../../e2e/harness/scrabble-moves.ts';
import { readGcg } from '../../../shared/formats/gcg/reader.ts';
import type { GcgAction } from '../../../shared/formats/gcg/record.ts';
import { replayGcg } from '../../../shared/formats/gcg/replay.ts';
import { readAsOthersDo } from '../../../shared/formats/gcg/testing/other-readers.ts';
import { gcgOf, JOG, SHORT_GAME } from '../../../shared/formats/gcg/testing/samples.ts';
import { MEGABYTE } from '../system/files.ts';
import { PACKAGE_ROOT } from '../system/paths.ts';
import { decodeText } from '../system/text.ts';

const REAL_RECORDS = join(PACKAGE_ROOT, '../shared/records/given');

async function guestOf(data = newFolder()) {
  const host = await newHost({ data });
  const page = await SocketClient.join(host.joinUrl, 'Ann');
  const url = new URL('/records', host.url).href;
  const headers = { Authorization: `Bearer ${page.protocol.keys.token}` };
  const send = async (body: string | Uint8Array) => {
    const response = await fetch(url, { method: 'POST', headers, body });
    return { status: response.status, ...((await response.json()) as { table: number }) };
  };
  const fetchRecord = (table: number) => fetch(`${url}/${table}`, { headers });
  return { host, page, url, headers, send, fetchRecord };
}

async function reviewOf(page: SocketClient, table: number) {
  const before = page.protocol.received.length;
  page.socket!.send(JSON.stringify({ type: 'review', table }));
  const answer = () => page.protocol.received.slice(before).find(({ type }) => type === 'review');
  await page.until(answer);
  return answer();
}

test('a record becomes a table that outlives the host, and comes back as a file', async () => {
  const data = newFolder();
  const first = await guestOf(data);
  const { status, table } = await first.send(Buffer.from(SHORT_GAME.replace('Al Able', 'Zoë'), 'latin1'));
  expect(status).toBe(201);
  await first.host.close();

  const { page, fetchRecord } = await guestOf(data);
  await page.watch({ at: 'table', table });
  expect(page.view.table).toMatchObject({
    status: 'ended',
    scores: [12, 34],
    seats: [{ name: 'Zoë' }, { name: 'Bo Baker' }],
  });
  const response = await fetchRecord(table);
  expect(response.headers.get('Content-Disposition')).toContain(`filename*=UTF-8''Zo%C3%AB-Bo_Baker-${table}.gcg`);
  expect(replayGcg(await response.text(), 'english')).toMatchObject({ value: { scores: [12, 34] } });
});

test('the review of an unfinished record counts a word that is voted in afterwards', async () => {
  const { page, send } = await guestOf();
  const { table } = await send(gcgOf('>al: GJOQVVZ 8G JOG +22 22'));
  await page.watch({ at: 'table', table });
  const bestOf = async () => (await reviewOf(page, table)).answer.value[0].best[0];
  expect(await bestOf()).toMatchObject({ kind: 'exchange' });
  await page.must({ type: 'propose-word', table, seat: 0, word: 'QZJOGVV', forGood: false });
  expect(await bestOf()).toMatchObject({ word: 'QZJOGVV' });
});

test('a name that is too long is cut', async () => {
  const { page, send } = await guestOf();
  await page.watch({ at: 'table', table: (await send(`#player1 al ${'é'.repeat(50)}`)).table });
  expect(page.view.table?.seats).toMatchObject([{ name: 'é'.repeat(40) }]);
});

test('an opened record is reviewed where it gives whole racks', async () => {
  const { page, send } = await guestOf();
  const { table } = await send(gcgOf('>al: AEINRST 8G AT +4 4', '>bo: S 8G ..S +3 3', '>bo: (Q) +20 23'));
  expect(await reviewOf(page, table)).toMatchObject({
    answer: { value: [{ index: 0, best: { 0: { tiles: { length: 7 } } } }] },
  });
});

test('an unfinished record is reviewed too, save for a slip and a made-up rack', async () => {
  const { page, send } = await guestOf();
  const { table } = await send(
    gcgOf(
      ...['>al: AEINRST 8G AT +4 4', '>bo: DGIOSUV -IIUV +0 0', '>al: AEEINRU 8G ..S +3 7'],
      ...['>bo: AAAAAAA - +0 0', '#note This rack is made up.', '>al: AEEINRU - +0 7'],
    ),
  );
  expect(await reviewOf(page, table)).toMatchObject({ answer: { value: [{ index: 0 }, { index: 4 }] } });
});

test('a record is not reviewed for a player to whom the dictionary is shut', async () => {
  const { host, page, send } = await guestOf();
  await startTable([page, await SocketClient.join(host.joinUrl, 'Ben')], 'scrabble', classic());
  const { table } = await send(gcgOf('>al: AEINRST - +0 0'));
  expect(await reviewOf(page, table)).toMatchObject({ answer: { refusal: { code: 'dictionary-shut' } } });
});

test('an unfinished record is shown on the TV only while no game is under way', async () => {
  const { host, page, send } = await guestOf();
  const join = (name: string) => SocketClient.join(host.joinUrl, name);
  const [ben, cy, tv] = [await join('Ben'), await join('Cy'), await join('TV')];
  const open = async (): Promise<number> => {
    const { table } = await send(gcgOf(JOG));
    await page.watch({ at: 'table', table });
    return table;
  };
  const shown = async () => {
    await tv.catchUp();
    return tv.view.table?.id;
  };

  await tv.watch({ at: 'display' });
  expect(await open()).toBe(await shown());
  const table = await startTable([ben, cy], 'scrabble', classic());
  await open();
  expect(await shown()).toBe(table);
  await ben.must({ type: 'pause', table });
  expect(await shown()).toBe(table);
});

test.each([
  {
    body: gcgOf('>cy: - +0 0'),
    line: 3,
    message: 'The player "cy" was not declared',
    why: { code: 'bad-record', error: { code: 'undeclared-player', text: 'cy' } },
  },
  {
    body: '',
    line: 1,
    message: 'This is not a GCG record',
    why: { code: 'bad-record', error: { code: 'no-players' } },
  },
  {
    body: Uint8Array.of(137, 80, ...Array(256).keys()),
    line: 0,
    message: 'binary data',
    why: { code: 'binary-record' },
  },
])('a file that cannot be read is refused: $message', async ({ body, line, message, why }) => {
  const { send } = await guestOf();
  expect(await send(body)).toMatchObject({
    status: 422,
    error: { line, message: expect.stringContaining(message), ...why },
  });
});

test('a file over the limit is refused before it is all sent, whether or not its size is given', async () => {
  const { url, headers } = await guestOf();
  const statusOf = async (more: object, bytes: number) => {
    const sending = request(url, { method: 'POST', headers: { ...headers, ...more } });
    sending.write(Buffer.alloc(bytes));
    const [response] = (await once(sending, 'response')) as [IncomingMessage];
    sending.destroy();
    return response.statusCode;
  };
  expect(await statusOf({ 'Content-Length': 6 * MEGABYTE }, 1)).toBe(413);
  expect(await statusOf({}, 5 * MEGABYTE + 1)).toBe(413);
});

test('records are for the devices and pages of the house, while it is open to them', async () => {
  const { host, url, headers, send, fetchRecord } = await guestOf();
  const { table } = await send(SHORT_GAME);
  const statusWith = async (headers: Record<string, string>) => (await fetch(`${url}/${table}`, { headers })).status;
  expect([await statusWith({}), await statusWith({ Authorization: 'Bearer guess' })]).toEqual([401, 401]);
  expect(await statusWith({ ...headers, Origin: 'http://elsewhere.example' })).toBe(403);
  expect((await fetchRecord(table + 1)).status).toBe(404);

  await (await SocketClient.join(host.ownerUrl, 'Olga')).must({ type: 'close-house' });
  expect(await statusWith(headers)).toBe(401);
});

test('a digital game under way is exported without its racks', async () => {
  const { host, page, fetchRecord } = await guestOf();
  const table = await startTable([page, await SocketClient.join(host.joinUrl, 'Ben')], 'scrabble', classic());
  await page.must({ type: 'act', table, seat: 0, command: { type: 'pass', turn: 1 } });
  const response = await fetchRecord(table);
  expect(response.headers.get('Tilehouse-Warning')).toBeNull();
  expect(await response.text()).toBe(
    '#character-encoding UTF-8\n#player1 Ann Ann\n#player2 Ben Ben\n>Ann: AAAAAAA - +0 0\n#note This rack is made up.\n',
  );
});

test('a record that other programs may refuse comes with a warning', async () => {
  const { send, fetchRecord } = await guestOf();
  const response = await fetchRecord((await send(gcgOf('#player3 cy Cy', JOG))).table);
  expect(response.headers.get('Tilehouse-Warning')).toBe(
    'Other programs may refuse this file: it is not a game of two players.',
  );
});

/** All that a record says besides its moves. A description is saved as one line. */
function contentsOf(text: string) {
  const { record } = readGcg(text);
  const turns = record.events.filter(({ action }) => isTurn(action));
  const replay = replayGcg(text, 'english');
  return {
    outcome: replay.ok ? [replay.value.plays, replay.value.scores] : replay,
    title: record.title,
    description: record.description?.replace(/\s+/g, ' ') || undefined,
    notes: record.notes.map(({ after, text }) => [
      record.events.slice(0, after).filter((event) => turns.includes(event)).length,
      text,
    ]),
    racks: turns.map(({ rack }) => rack?.toSorted()),
    lastRacks:
      record.events.some(({ action }) => action.type === 'leftovers') ||
      record.players.map(({ rack }) => rack?.toSorted()),
  };
}

function isTurn(action: GcgAction): boolean {
  return action.type === 'pass' ? action.standsFor !== 'filler' : action.type === 'play' || action.type === 'exchange';
}

test('real games, opened and saved again, keep their scores, notes and racks, and travel', async ({ skip }) => {
  skip(!existsSync(REAL_RECORDS), 'the collection of real records is not beside this checkout');
  const { send, fetchRecord } = await guestOf();
  const warnedOf: string[] = [];
  for (const name of readdirSync(REAL_RECORDS).filter((name) => name.endsWith('.gcg'))) {
    const bytes = readFileSync(join(REAL_RECORDS, name));
    const response = await fetchRecord((await send(bytes)).table);
    const exported = await response.text();
    expect(contentsOf(exported), name).toEqual(contentsOf(decodeText(bytes)!));
    const { badLines, badMoves } = readAsOthersDo(exported);
    if (response.headers.has('Tilehouse-Warning')) warnedOf.push(name);
    else expect([...badLines, ...badMoves], name).toEqual([]);
  }
  // One gives both last racks, and in the other a player passes after the end.
  expect(warnedOf).toEqual(['game-098.gcg', 'game-166.gcg']);
});
