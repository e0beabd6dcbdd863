import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { UserError } from './errors.ts';
import { MEGABYTE, readTextFile } from './files.ts';
import { decodeText } from './text.ts';

describe('decodeText', () => {
  const text = 'cœur – año\r\n';

  test.each([
    { encoding: 'UTF-8', bytes: Buffer.from(text) },
    { encoding: 'marked UTF-8', bytes: Buffer.from(`\uFEFF${text}`) },
    { encoding: 'UTF-16 LE', bytes: Buffer.from(text, 'utf16le') },
    { encoding: 'marked UTF-16 LE', bytes: Buffer.from(`\uFEFF${text}`, 'utf16le') },
    { encoding: 'UTF-16 BE', bytes: Buffer.from(text, 'utf16le').swap16() },
    { encoding: 'marked UTF-16 BE', bytes: Buffer.from(`\uFEFF${text}`, 'utf16le').swap16() },
    { encoding: 'Windows-1252', bytes: Buffer.from('c\x9Cur \x96 a\xF1o\r\n', 'latin1') },
  ])('reads $encoding', ({ bytes }) => {
    expect(decodeText(bytes)).toBe(text);
  });

  test('drops the colour codes of a terminal', () => {
    expect(decodeText(Buffer.from('\x1B[1;32mJOG\x1B[0m [CH]'))).toBe('JOG [CH]');
  });

  test('no bytes are an empty text', () => {
    expect(decodeText(new Uint8Array())).toBe('');
  });

  test.each([
    { kind: 'a picture', bytes: Buffer.from('\x89PNG\r\n\x1A\n\0\0\0\rIHDR', 'latin1') },
    { kind: 'zeros', bytes: new Uint8Array(64) },
    { kind: 'control codes', bytes: Uint8Array.of(1, 2, 3, 4, 5, 6) },
  ])('finds no text in $kind', ({ bytes }) => {
    expect(decodeText(bytes)).toBeUndefined();
  });
});

describe('readTextFile', () => {
  const folder = mkdtempSync(join(tmpdir(), 'tilehouse-text-'));
  const limit = { maxBytes: MEGABYTE, what: 'word file' };
  afterAll(() => rmSync(folder, { recursive: true }));

  function fileOf(name: string, content: string): string {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  }

  test('reads a file that is just at the limit', () => {
    expect(readTextFile(fileOf('full', 'a'.repeat(MEGABYTE)), limit)).toHaveLength(MEGABYTE);
  });

  test.each([
    { path: join(folder, 'missing'), cause: 'does not exist' },
    { path: folder, cause: 'is a folder' },
    { path: fileOf('large', 'a'.repeat(MEGABYTE + 1)), cause: 'the limit for a word file is 1 MB' },
    { path: fileOf('binary', 'PK\x03\x04\0\0'), cause: 'holds binary data' },
  ])('says "$cause"', ({ path, cause }) => {
    expect(() => readTextFile(path, limit)).toThrow(UserError);
    expect(() => readTextFile(path, limit)).toThrow(cause);
  });
});
