import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { SocketClient, startTable } from '../../../e2e/harness/clients.ts';
import { eventually } from '../../../e2e/harness/eventually.ts';
import { newFolder, newHost } from '../../../e2e/harness/fixtures.ts';
import { openSheet, readersOf } from '../../../e2e/harness/photos.ts';
import { classic } from '../../../e2e/harness/scrabble-moves.ts';
import { range } from '../../../shared/base/lists.ts';
import { MAX_PHOTO_BYTES } from '../../../shared/protocol/photos.ts';
import { drawPhoto, EMPTY_ROWS, jpegOf } from '../photo/testing/drawn-photo.ts';
import { claimingSize, SMALL_JPEG, vips } from '../photo/testing/files.ts';
import { PHOTO_RATE } from './photos.ts';

const BOARD = jpegOf(drawPhoto(EMPTY_ROWS.with(7, '......JOG......')));

/** Its clock stands until `wait` moves it. */
async function realBoard() {
  const data = newFolder();
  let now = 0;
  const host = await newHost({ data, clocks: { wall: () => Date.UTC(2027, 0) + now, monotonic: () => now } });
  const sheet = await openSheet(host.joinUrl);

  /** Sends the headers, and leaves the body to the test. */
  function begin(by: SocketClient, length?: number) {
    const headers = { ...sheet.headersOf(by), Expect: '100-continue', ...(length && { 'Content-Length': length }) };
    const upload = request(sheet.urlOf(), { method: 'POST', headers }).on('error', () => undefined);
    upload.flushHeaders();
    onTestFinished(() => void upload.destroy());
    return upload;
  }
  return { ...sheet, host, data, begin, wait: (ms: number) => (now += ms) };
}

const refusal = (status: number, code: string) => ({ status, error: { code, message: expect.stringMatching(/\.$/) } });

test('any device in the house gets the squares and the straightened board, and nothing is kept', async () => {
  const { host, data, send } = await realBoard();
  const cy = await SocketClient.join(host.joinUrl, 'Cy');
  const stored = () =>
    readdirSync(data, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => [name, readFileSync(join(parentPath, name)).length]);
  const before = stored();

  const { status, squares, picture } = await send(BOARD, cy);
  expect([status, squares?.length]).toEqual([200, 225]);
  const [type, base64] = picture!.split(',');
  const { width, height } = vips.Image.jpegloadBuffer(Buffer.from(base64!, 'base64'));
  expect([type, width]).toEqual(['data:image/jpeg;base64', height]);
  expect(stored()).toEqual(before);
});

test('the reader is started ahead of a photo, once, and only for a sheet', async () => {
  const { ann, send, urlOf, headersOf } = await realBoard();
  const ask = async (at?: number) => (await fetch(urlOf(at), { headers: headersOf(ann) })).status;
  const before = readersOf(process.pid);
  const started = () => readersOf(process.pid).filter((pid) => !before.includes(pid));
  expect([await ask(99), started()]).toEqual([403, []]);
  expect([await ask(), await ask()]).toEqual([200, 200]);
  const readers = started();
  expect(readers).toHaveLength(1);
  expect([(await send(BOARD)).status, started()]).toEqual([200, readers]);
});

test('a stranger, a removed device and a table with no sheet are refused', async () => {
  const { host, ann, ben, send, urlOf } = await realBoard();
  expect((await fetch(urlOf(), { method: 'POST', body: BOARD })).status).toBe(401);
  expect(await send(BOARD, ann, 99)).toMatchObject(refusal(403, 'not-your-sheet'));
  const dealt = await startTable([ann, ben], 'scrabble', classic());
  expect(await send(BOARD, ann, dealt)).toMatchObject(refusal(403, 'not-your-sheet'));
  const { table: unstarted } = await ann.must({ type: 'open-table', kind: 'scorekeeper', options: classic() });
  expect(await send(BOARD, ann, unstarted)).toMatchObject(refusal(403, 'not-your-sheet'));

  const olga = await SocketClient.join(host.ownerUrl, 'Olga');
  await olga.must({ type: 'remove-guest', device: ben.view.house.you.id });
  expect((await send(BOARD, ben)).status).toBe(401);
});

test('a file that will not do is told why', async () => {
  const { send } = await realBoard();
  expect(await send('')).toMatchObject(refusal(422, 'empty-file'));
  expect(await send('%PDF-1.7')).toMatchObject({ status: 422, error: { code: 'other-format', format: 'PDF' } });
  expect(await send(BOARD.subarray(0, 5000))).toMatchObject(refusal(422, 'damaged-picture'));
  expect(await send(claimingSize(SMALL_JPEG, 9000, 9000))).toMatchObject(refusal(413, 'too-many-pixels'));
  expect(await send(SMALL_JPEG)).toMatchObject(refusal(422, 'board-too-small'));
});

test('a file past the limit is refused before it is sent, or else as soon as it passes it', async () => {
  const { ann, ben, begin } = await realBoard();
  const announced = once(begin(ann, MAX_PHOTO_BYTES + 1), 'response');
  const unannounced = begin(ben);
  unannounced.write(Buffer.alloc(MAX_PHOTO_BYTES + 1));
  for (const [response] of (await Promise.all([announced, once(unannounced, 'response')])) as [IncomingMessage][]) {
    expect(await json(response)).toMatchObject({
      error: { code: 'file-too-large', message: expect.stringContaining('32 MB') },
    });
  }
});

test('each device has its own rate, which a webcam never meets', async () => {
  const { ben, send, wait } = await realBoard();
  for (let count = 0; count < PHOTO_RATE.burst; count++) expect((await send('')).status).toBe(422);
  expect(await send('')).toMatchObject(refusal(429, 'too-many-photos'));
  expect((await send('', ben)).status).toBe(422);
  for (let count = 0; count < 20; count++) {
    wait(3000);
    expect((await send('')).status).toBe(422);
  }
});

test.each([
  { uploads: 6, bytes: 1000 },
  { uploads: 2, bytes: 22_000_000 },
])('$uploads photos of $bytes bytes fill the queue, until one is broken off', async ({ uploads, bytes }) => {
  const { host, begin, send, wait } = await realBoard();
  const phones = await Promise.all(range(uploads).map((index) => SocketClient.join(host.joinUrl, `Phone ${index}`)));
  const begun = phones.map((phone) => begin(phone, bytes));
  await Promise.all(begun.map((upload) => once(upload, 'continue')));
  const codeNow = async () => (wait(PHOTO_RATE.everyMs), (await send('')).error?.code);
  expect(await codeNow()).toBe('reader-busy');
  begun[0]!.destroy();
  await eventually('room', async () => (await codeNow()) === 'empty-file');
});

test.skipIf(process.platform === 'win32')('turns are entered while the reader hangs, and after it dies', async () => {
  const { ann, ben, table, data, send } = await realBoard();
  const enter = (line: number) =>
    ben.must({ type: 'act', table, seat: 0, command: { type: 'enter', line, entry: { kind: 'score', points: 9 } } });
  const lost = send(BOARD);
  const worker = await eventually('the worker', () => readersOf(process.pid)[0]);
  process.kill(worker, 'SIGSTOP');
  await enter(0);
  process.kill(worker, 'SIGKILL');
  expect(await lost).toMatchObject(refusal(500, 'reader-failed'));
  await enter(1);
  await ann.catchUp();
  expect(ann.view.table?.scores).toEqual([9, 9]);
  expect((await send(BOARD)).status).toBe(200);
  expect(readFileSync(join(data, 'logs', 'tilehouse.log'), 'utf8')).toContain('reader failed: It ended with SIGKILL.');
});
