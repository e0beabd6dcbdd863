import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SocketClient, startTable } from '../../../e2e/harness/clients.ts';
import { newFolder, newHost } from '../../../e2e/harness/fixtures.ts';
import { EVERY_PAIR, openingPlay, scrabbleOn } from '../../../e2e/harness/scrabble-moves.ts';
import type { ImportReport } from '../../../shared/protocol/files.ts';
import type { WordFilePreview } from '../../../shared/protocol/word-files.ts';
import { PRESETS } from '../../../shared/scrabble/setup.ts';
import { MEGABYTE } from '../system/files.ts';

async function ownerOf(data = newFolder()) {
  const host = await newHost({ data, language: undefined });
  const page = await SocketClient.join(host.ownerUrl, 'Olga');
  const url = new URL('/word-lists', host.url).href;
  const headersOf = ({ protocol: client }: SocketClient) => ({ Authorization: `Bearer ${client.keys.token}` });
  const send = async (body: string | Uint8Array, query = 'name=Club.txt', by = page) => {
    const response = await fetch(`${url}?${query}`, { method: 'POST', headers: headersOf(by), body });
    const answer = (await response.json()) as ImportReport & { error: { message: string } };
    await page.catchUp();
    return { status: response.status, ...answer };
  };
  const preview = async (body: string, query = 'name=Club.txt') => {
    const response = await fetch(`${url}/preview?${query}`, { method: 'POST', headers: headersOf(page), body });
    await page.catchUp();
    return (await response.json()) as WordFilePreview;
  };
  const imported = () => page.view.lobby!.lists.filter((list) => list.imported);
  return {
    host,
    page,
    url,
    headers: headersOf(page),
    send,
    preview,
    imported,
    savedFiles: () => readdirSync(join(data, 'words')),
  };
}

test('an import shows its progress, reports what it read and skipped, and keeps definitions', async () => {
  const { host, page, send, imported } = await ownerOf();
  const text = 'The words of our club\r\n\r\nbär\ta bear\r\ngröße\tsize\r\nbär\tagain\r\nBRD\r\nx-mal\r\nzug\r\n';
  const report = await send(Buffer.from(`\ufeff${text}`, 'utf16le'), 'name=%3Cb%3EWörter.txt&language=german');
  expect(report).toMatchObject({ status: 201, words: 3, repeats: 1, definitions: 2, skipped: 3 });
  expect(report.examples.at(-1)).toBe('line 7: "x-mal" has a hyphen or an apostrophe');
  expect(report.reasons).toHaveLength(3);
  expect(host.house.library.listStore.definition(report.list, 'GRÖSSE')).toBe('size');

  await page.until(() => page.view.lobby!.owner!.importing === null);
  expect(imported()).toEqual([
    { id: report.list.hash, name: '<b>Wörter', language: 'german', words: 3, imported: true },
  ]);
  expect(page.protocol.received.some((message) => message.type === 'view' && message.lobby?.owner?.importing)).toBe(
    true,
  );
});

test('a preview keeps nothing, and its choices settle a file that an import refuses', async () => {
  const { send, preview, imported, savedFiles } = await ownerOf();
  const before = savedFiles();
  const text = 'Said by,Silly word,Meaning\nAl,zib,a bit\nJo,fump,a thud\nEd,x-ray,a light\n';
  expect(await preview(text)).toMatchObject({
    words: 2,
    sample: [{ word: 'ZIB', definition: 'a bit' }, { word: 'FUMP' }],
    skips: [{ reason: 'heading' }, { reason: 'punctuated', count: 1, first: [{ line: 4 }] }],
    doubts: ['column'],
    choices: { column: 2 },
  });
  expect(await send(text)).toMatchObject({ status: 422, error: { message: expect.stringContaining('column=2') } });
  expect(await send(text, 'column=two')).toMatchObject({ status: 400 });
  expect([imported(), savedFiles()]).toEqual([[], before]);
  expect(await send(text, 'column=2')).toMatchObject({ status: 201, words: 2, definitions: 2, replaces: null });
});

test('the same words under a new name say which list they replace, beforehand too', async () => {
  const { send, preview, imported } = await ownerOf();
  await send('cat\ndog\n', 'name=Pets.txt');
  expect((await preview('DOG\nCAT\n')).replaces).toBe('Pets');
  expect((await send('DOG\nCAT\n')).replaces).toBe('Pets');
  expect(imported()).toMatchObject([{ name: 'Club' }]);
});

test('a game keeps its list after that is deleted and the host restarted, and an unused list leaves nothing', async () => {
  const data = newFolder();
  const first = await ownerOf(data);
  const filesBefore = first.savedFiles();
  const unused = await first.send('cat\ta pet\ndog\ta pet\n');
  const pairs = await first.send(EVERY_PAIR.join('\n'));
  await first.page.must({ type: 'set-usual-list', list: pairs.list.hash });
  const table = await startTable([first.page], 'scrabble', { ...PRESETS.family, starter: 0 });
  for (const { list } of [unused, pairs]) await first.page.must({ type: 'delete-list', list: list.hash });
  expect(first.savedFiles()).toEqual([...filesBefore, `${pairs.list.hash}.graph`].sort());
  await first.host.close();

  const { host, page, imported } = await ownerOf(data);
  expect([imported(), page.view.lobby!.usualList]).toEqual([[], 'english']);
  await first.page.connect(host.url);
  expect(first.page.view.table).toMatchObject({ id: table, words: { name: 'Club' } });
  expect(host.house.library.wordList(host.house.table(table)!).graph.wordCount).toBe(EVERY_PAIR.length);
  await first.page.must(openingPlay(first.page));
  expect(scrabbleOn(first.page).board).toHaveLength(2);
});

test.each([
  { body: '', says: 'Club.txt holds no words' },
  { body: '["cat", ', says: 'not a whole JSON array' },
  { body: Uint8Array.of(0x50, 0x4b, 3, 4, ...Array(256).keys()), says: 'holds binary data' },
])('a file that gives no list changes nothing: $says', async ({ body, says }) => {
  const { send, imported, savedFiles } = await ownerOf();
  const before = savedFiles();
  const { status, error } = await send(body);
  expect([status, error.message]).toEqual([422, expect.stringContaining(says)]);
  expect([imported(), savedFiles()]).toEqual([[], before]);
});

test('a guest, an unknown language and an oversized file are refused before anything is read', async () => {
  const { host, url, headers, send } = await ownerOf();
  expect((await send('cat', '', await SocketClient.join(host.joinUrl, 'Ann'))).status).toBe(403);
  expect((await send('cat', 'language=klingon')).error.message).toContain('english, french, spanish, german');

  const upload = request(url, { method: 'POST', headers: { ...headers, 'Content-Length': 100 * MEGABYTE + 1 } });
  upload.flushHeaders();
  const [response] = (await once(upload, 'response')) as [IncomingMessage];
  expect(response.statusCode).toBe(413);
  upload.destroy();
});
