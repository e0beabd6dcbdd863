import { Readable } from 'node:stream';
import { text as readAll } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { decodeText, utf16ToUtf8 } from './text.ts';

const utf16 = (text: string) => Buffer.from(text, 'utf16le');

describe.each<[string, (text: string) => Buffer]>([
  ['UTF-8', (text) => Buffer.from(text)],
  ['marked UTF-8', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16 LE', utf16],
  ['marked UTF-16 LE', (text) => utf16(`\uFEFF${text}`)],
  ['UTF-16 BE', (text) => utf16(text).swap16()],
  ['marked UTF-16 BE', (text) => utf16(`\uFEFF${text}`).swap16()],
  ['Windows-1252', (text) => Buffer.from(text.replace('œ', '\x9C').replace('–', '\x96'), 'latin1')],
])('in %s', (_, encode) => {
  test.each([
    ['letters that Latin-1 lacks', 'cœur – año\r\n'],
    ['a short Spanish list', 'año\ncantó'],
    ['a short German list', 'Straße\r\nÄrger\r\n'],
    ['quotes and semicolons', '"été";"la saison; chaude"\n'],
    ['one accent as the last character of a long file', `${'cat\n'.repeat(70_000)}café`],
    ['a first word that is a font’s signature', 'OTTO\nOTTOS\n'],
    ['a position that is mostly digits', `${'15/'.repeat(14)}15 AEINST?/ 0/0 0\n`],
    ['a DOS end-of-file mark', 'cat\r\ndog\r\n\x1A'],
  ])('reads %s', (_, text) => {
    expect(decodeText(encode(text)) === text).toBe(true);
  });
});

test('drops the colour codes of a terminal', () => {
  expect(decodeText(Buffer.from('\x1B[1;32mJOG\x1B[0m [CH]'))).toBe('JOG [CH]');
});

test('no bytes are an empty text', () => {
  expect(decodeText(new Uint8Array())).toBe('');
});

test.each([
  {
    kind: 'a picture',
    bytes: Uint8Array.of(...Buffer.from('\x89PNG\r\n\x1A\n\0\0\0\rIHDR', 'latin1'), ...Array(256).keys()),
  },
  { kind: 'zeros', bytes: new Uint8Array(64) },
  { kind: 'control codes', bytes: Uint8Array.of(1, 2, 3, 4, 5, 6) },
])('finds no text in $kind', ({ bytes }) => {
  expect(decodeText(bytes)).toBeUndefined();
});

test('a UTF-16 stream may be cut in the middle of a character', async () => {
  const bytes = utf16('\uFEFFcœur\r\nété\r\n');
  expect(
    await readAll(utf16ToUtf8(Readable.from([bytes.subarray(0, 14), bytes.subarray(14, 17), bytes.subarray(17)]))),
  ).toBe('cœur\r\nété\r\n');
});
