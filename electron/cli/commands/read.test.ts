import { expect, test } from 'vitest';
import { runCli } from '../../../e2e/harness/cli.ts';
import { scratchFolder } from '../../../e2e/harness/fixtures.ts';
import { MAX_PHOTO_BYTES } from '../../../shared/protocol/photos.ts';
import { TILE_SETS } from '../../../shared/words/tile-sets.ts';
import { drawPhoto, EMPTY_ROWS, jpegOf } from '../../host/photo/testing/drawn-photo.ts';
import { SMALL_JPEG, withRotationTag } from '../../host/photo/testing/files.ts';

const { folder, fileOf } = scratchFolder();

const ROWS = EMPTY_ROWS.with(7, '.....TABLE.....').with(8, '.........N.....').with(9, '.........D.....');
const BOARD = jpegOf(drawPhoto(ROWS));

test('each photo has its line, in order, and a refusal stops none of the rest', () => {
  const files = [
    fileOf('Zoë’s board #1.JPG', BOARD),
    `${folder}/gone.jpg`,
    folder,
    fileOf('empty.png', ''),
    fileOf('iphone.jpg', Buffer.from('\0\0\0\x18ftypheic')),
    fileOf('half.jpg', BOARD.subarray(0, BOARD.length / 2)),
    fileOf('huge.jpg', Buffer.concat([BOARD], MAX_PHOTO_BYTES + 1)),
    fileOf('thumbnail.jpg', SMALL_JPEG),
    fileOf('on its side', withRotationTag(jpegOf(drawPhoto(ROWS, { turn: -90 })), 6)),
  ];
  const { status, json, stderr } = runCli(['read', '--json', ...files]);
  const read = { board: ROWS, doubtful: expect.any(Array), ms: expect.any(Number) };
  const refused = (words: string) => ({ error: expect.objectContaining({ message: expect.stringContaining(words) }) });
  const causes = ['does not exist', 'is a folder', 'is empty', 'HEIC', 'cut short', '32 MB', 'too small'];
  expect(json).toEqual([read, ...causes.map(refused), read].map((line, index) => ({ file: files[index], ...line })));
  expect(stderr.trimEnd().split('\n')).toEqual(files.slice(1, -1).map((file) => expect.stringContaining(file)));
  expect(status).toBe(1);
});

test('for people, the board is drawn with its coordinates', () => {
  const file = fileOf('board.jpg', BOARD);
  const { status, stdout, stderr } = runCli(['read', '--language', 'german', file]);
  const lines = stdout.replaceAll('*', ' ').split('\n');
  expect([status, stderr]).toEqual([0, '']);
  expect([lines[0], lines[1], lines[9]]).toEqual([
    `${file}: 7 tiles`,
    '    A  B  C  D  E  F  G  H  I  J  K  L  M  N  O',
    ' 8  .  .  .  .  .  T  A  B  L  E  .  .  .  .  .',
  ]);
});

test('a tile of two letters is in brackets, and a blank is a question mark', () => {
  const row = [...Array<string>(5).fill('.'), 'CH', 'A', '?', 'C', 'A', 'S', ...Array<string>(4).fill('.')];
  const file = fileOf('spanish.jpg', jpegOf(drawPhoto(EMPTY_ROWS.with(7, row), { tileSet: TILE_SETS.spanish })));
  expect(runCli(['read', '--json', '--language', 'spanish', file]).json[0].board[7]).toBe('.....[CH]A?CAS....');
});

test('no photo, or an unknown language, is a wrong call', () => {
  expect([runCli(['read']).status, runCli(['read', '--language', 'latin', 'a.jpg']).status]).toEqual([2, 2]);
});
