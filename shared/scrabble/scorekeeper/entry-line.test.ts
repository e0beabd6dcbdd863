import { expect, test } from 'vitest';
import { makeCoordinate, writtenFace } from '../board.ts';
import { parseEntry, type Correction } from './entry-line.ts';
import { Table } from './testing/table.ts';

/** Each as "8G jOG 6": the square, the new tiles with blanks in lower case, and their score. */
function offered(text: string, table: Table, correction?: Correction): string[] {
  const parsed = parseEntry(text, table.view, correction);
  if (parsed.kind !== 'play') throw new Error(JSON.stringify(parsed));
  return parsed.candidates.map(({ at, tiles, score }) => {
    const letters = tiles.map(writtenFace).join('');
    return `${makeCoordinate(at)} ${letters} ${score.total}`;
  });
}

test.each([
  { board: [], text: '8G JOG', places: ['8G JOG 22'], why: 'row first is across' },
  { board: [], text: 'h7 jog', places: ['H7 JOG 22'], why: 'small letters are no blanks' },
  { board: [], text: '8gjog', places: ['8G JOG 22'], why: 'the space can be left out' },
  { board: [], text: ' 8G  ?JOG ', places: ['8G jOG 6'], why: 'a question mark makes the next letter a blank' },
  { board: [], text: '8G JOG 6', places: ['8G jOG 6'], why: 'the score tells which tile is a blank' },
  { board: [], text: '8g jog2', places: ['8G jOg 2'], why: 'and which two are' },
  { board: [], text: 'QUIET 48', places: ['8D QUIET 48', 'H4 QUIET 48'], why: 'only the Q doubled makes 48' },
  { board: ['8G JOG'], text: '8G JOGS', places: ['8G S 12'], why: 'letters on the board are played through' },
  { board: ['8G JOG'], text: 'JOGS 12', places: ['8G S 12', 'H7 JGS 12'], why: 'the score narrows the places' },
  { board: ['8G ?JOG'], text: '8G JOGS', places: ['8G S 4'], why: 'a blank on the board needs no mark' },
])('$text: $why', ({ board, text, places }) => {
  expect(offered(text, new Table().after(...board))).toEqual(places);
});

test('a word alone is offered wherever it fits, whatever cross words it makes', () => {
  expect(offered('AT', new Table())).toEqual(['8G AT 4', '8H AT 4', 'H7 AT 4', 'H8 AT 4']);
  const places = offered('GO', new Table().after('8G JOG'));
  expect(places.slice(0, 2)).toEqual(['H7 G 3', 'I8 O 4']);
  expect(places).toContain('9G GO 19');
});

test('a score that no place comes to keeps them all, and counts', () => {
  expect(parseEntry('8G JOG 23', new Table().view)).toMatchObject({
    differs: true,
    candidates: [{ score: { total: 22 }, entry: { announced: 23 } }],
  });
});

test('a score after a word may be a sum', () => {
  expect(new Table().entry('8H RETAINS 16+50')).toMatchObject({ kind: 'play', announced: 66 });
});

test('places that differ only in their blank say which tile it is', () => {
  expect(parseEntry('8G TOOT 6', new Table().view)).toMatchObject({
    candidates: [
      { blanks: [{ face: 'T', position: 1 }] },
      { blanks: [{ face: 'O', position: 2 }] },
      { blanks: [{ face: 'O', position: 3 }] },
      { blanks: [{ face: 'T', position: 4 }] },
    ],
  });
  expect(parseEntry('8G JOG?S', new Table().after('8G ?JOG').view)).toMatchObject({
    candidates: [{ blanks: [{ face: 'S', position: 4 }] }],
  });
});

test('Spanish pairs are one tile, and accents are dropped', () => {
  const table = new Table({ language: 'spanish' });
  expect(table.entry('8H ?chillón')).toMatchObject({
    tiles: [{ face: 'CH', blank: true }, { face: 'I' }, { face: 'LL' }, { face: 'O' }, { face: 'N' }],
  });
  expect(offered('8H año', table)).toEqual(['8H AÑO 20']);
});

test('a gap is looked for by its own score, and not where later tiles disagree', () => {
  const table = new Table().after('48', 'D8 QAT');
  expect(offered('QUIET', table, { type: 'edit', line: 0 })).toEqual(['8D QUIET 48', 'H4 QUIET 48']);
  expect(offered('QUIET', new Table().after('48', 'D8 ZAP'), { type: 'edit', line: 0 })).toEqual(['H4 QUIET 48']);
});

test.each([
  ['24', { kind: 'entry', entry: { kind: 'score', points: 24 } }],
  ['24+50', { kind: 'entry', entry: { kind: 'score', points: 74 } }],
  ['12 + 9 - 1', { kind: 'entry', entry: { kind: 'score', points: 20 } }],
  ['24+', { kind: 'unfinished', at: null }],
  ['24++5', { kind: 'fault', code: 'unreadable' }],
  ['4-5', { kind: 'fault', code: 'unreadable' }],
  ['9999+1', { kind: 'fault', code: 'too-many-points' }],
  ['-10000', { kind: 'fault', code: 'too-many-points' }],
  ['-5', { kind: 'entry', entry: { kind: 'adjustment', points: -5 } }],
  ['− 5', { kind: 'entry', entry: { kind: 'adjustment', points: -5 } }],
  ['=8', { kind: 'fault', code: 'unreadable' }],
  ['-', { kind: 'entry', entry: { kind: 'pass' } }],
  ['=', { kind: 'entry', entry: { kind: 'exchange' } }],
  ['=3', { kind: 'entry', entry: { kind: 'exchange', count: 3 } }],
  ['!qi, za', { kind: 'challenge', words: ['qi', 'za'] }],
  ['!qi. za.', { kind: 'challenge', words: ['qi', 'za'] }],
  ['', { kind: 'unfinished', at: null }],
  ['h12', { kind: 'unfinished', at: { row: 11, col: 7, direction: 'down' } }],
  ['8A JO?', { kind: 'unfinished', at: { row: 7, col: 0, direction: 'across' } }],
  ['8G CAT', { kind: 'fault', code: 'square-taken' }],
  ['8G JOG', { kind: 'fault', code: 'no-tiles' }],
  ['1N CAT', { kind: 'fault', code: 'off-the-board' }],
  ['ДА', { kind: 'fault', code: 'not-a-letter' }],
  ['ABCDEFHIK', { kind: 'fault', code: 'fits-nowhere' }],
  ['CAT DOG', { kind: 'fault', code: 'unreadable' }],
])('"%s" is read', (text, parsed) => {
  expect(parseEntry(text, new Table().after('8G JOG').view)).toEqual(parsed);
});
