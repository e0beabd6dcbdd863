import { describe, expect, test } from 'vitest';
import { range } from '../../../base/lists.ts';
import type { BoardReading } from '../../../core/board-reading.ts';
import { exportGcg } from '../../../formats/gcg/export.ts';
import { readBack } from '../../../formats/gcg/testing/round-trip.ts';
import { compareSquares, keyOf, type Square } from '../../../grid/grid.ts';
import { makeCoordinate, parseCoordinate } from '../../board.ts';
import { pointsOf } from '../../score.ts';
import saved from '../fixtures/begun-in-mid-game.json' with { type: 'json' };
import { scorekeeper } from '../game.ts';
import { wordsMade } from '../rewrite.ts';
import type { Event } from '../state.ts';
import { readingOf } from '../testing/photos.ts';
import { randomTable } from '../testing/random-entries.ts';
import { Table } from '../testing/table.ts';
import { compare, type Letter } from './comparison.ts';
import { likeliestOrder, type Order } from './order.ts';
import { mayStartMidGame, propose, startMidGame, type Choices } from './proposal.ts';
import { moved, respelt } from './reordering.ts';

const GAME = ['8G JOG', 'H7 COW', '7H CAT', 'J7 TO'];
const SCORES = new Table()
  .after(...GAME)
  .sheet()
  .map((line) => line.split(' ')[2]!);

const boardAfter = (...plays: string[]) => new Table().after(...plays).view.board;
const photoOf = (...plays: string[]) => readingOf(boardAfter(...plays));
const nameOf = (square: Square) => makeCoordinate({ ...square, direction: 'down' });
const letter = (face: string, blank = false): Letter => ({ face, blank });

interface Asked extends Choices {
  readonly mends?: Readonly<Record<string, Letter | null>>;
  readonly order?: Order;
}

function look(table: Table, photo: BoardReading, asked: Asked = {}) {
  const { view } = table;
  const mends = Object.entries(asked.mends ?? {}).map(([at, mend]) => [keyOf(parseCoordinate(at)!), mend] as const);
  const comparison = compare(view, photo, new Map(mends));
  const order = asked.order ?? likeliestOrder(view.setup, comparison.tiles, comparison.written)!;
  const proposal = propose(view, comparison, order, asked);
  const lines = proposal.plays.map(
    ({ change, play }) => `${change} ${play.seat} ${makeCoordinate(play.at)} ${wordsMade(play)[0]} ${play.score.total}`,
  );
  const doubts = comparison.doubts.map((doubt) => `${nameOf(doubt)} ${doubt.why}`);
  return { ...proposal, comparison, order, lines, doubts, accept: () => table.send(proposal.command!) };
}

describe('one new play', () => {
  test('is entered as if it had been typed, once, and is undone in one step', () => {
    const table = new Table().after('8G JOG');
    const { lines, accept } = look(table, photoOf('8G JOG', '8G JOGS'));
    expect(lines).toEqual(['new 1 8G JOGS 12']);
    expect([accept(), accept()]).toEqual([undefined, { code: 'sheet-changed' }]);
    const typed = new Table().after('8G JOG', '8G JOGS').view;
    expect(table.view).toEqual(typed);
    table.undoOrRedo('undo');
    expect(table.sheet()).toEqual(['0 played 22']);
  });

  test('is refused if another device has corrected the sheet meanwhile', () => {
    const table = new Table().after('8G JOG');
    const { accept } = look(table, photoOf('8G JOG', '8G JOGS'));
    table.correct('edit', 0, '8G DOG');
    expect(accept()).toEqual({ code: 'sheet-changed' });
  });

  test('keeps its letters though it is no word, and is warned of only where words are checked', () => {
    expect(look(new Table(), photoOf('8G GOJ')).accept()).toBeUndefined();
    const table = new Table({ everySeat: { checkWords: true } });
    const { command, accept } = look(table, photoOf('8G GOJ'));
    expect(accept()).toEqual({ code: 'warnings', warnings: [{ code: 'not-words', words: ['GOJ'] }] });
    expect(table.send({ ...command!, anyway: true })).toBeUndefined();
  });

  test('has a score before its blank has a letter, but cannot be entered', () => {
    const [table, photo] = [new Table(), photoOf('8G ?JOG')];
    expect(look(table, photo).lines).toEqual(['new 0 8G ?OG 6']);
    expect(look(table, photo).accept()).toEqual({ code: 'not-a-letter' });
    look(table, photo, { mends: { G8: letter('D', true) } }).accept();
    expect(table.view.board).toEqual(boardAfter('8G ?DOG'));
    expect(look(table, photo)).toMatchObject({ command: undefined, doubts: [] });
  });

  test('by another player means that those between passed, but anyone may start', () => {
    const table = new Table({ players: 3 });
    look(table, photoOf('8G JOG'), { players: new Map([[0, 2]]) }).accept();
    look(table, photoOf('8G JOG', '8G JOGS'), { players: new Map([[1, 2]]) }).accept();
    expect(table.sheet()).toEqual(['2 played 22', '0 passed 0', '1 passed 0', '2 played 12']);
  });
});

describe('several turns', () => {
  test('come in an order in which each joins the last, and go in as one step', () => {
    const table = new Table();
    const { lines, accept } = look(table, photoOf('8F CAT', 'H8 TOWED', '12G ADZE'));
    expect(lines).toEqual(['new 0 8F CAT 10', 'new 1 H8 TOWED 11', 'new 0 12G ADZE 14']);
    accept();
    expect([table.view.scores, table.view.toEnter]).toEqual([[24, 11], 1]);
    table.undoOrRedo('undo');
    expect([table.sheet(), table.view.toEnter]).toEqual([[], 0]);
  });

  test('nine tiles in a row took two turns', () => {
    const { plays } = look(new Table(), photoOf('8D RETAIN', '8D RETAINERS'));
    expect(plays.map(({ play }) => play.tiles.length <= 7)).toEqual([true, true]);
  });

  test('pass over a player who owes a turn', () => {
    const table = new Table({ players: 3 }).after('8F CAT');
    table.challenge(2);
    look(table, photoOf('8F CAT', 'H8 TOWED', '12G ADZE')).accept();
    expect(table.sheet()).toEqual(['0 played 10', '1 played 11', '2 turn-lost 0', '0 played 14']);
  });

  test('catch up with a clock that was pressed for them, and fall behind it again when undone', () => {
    const table = new Table({ everySeat: { timer: { kind: 'game', minutes: 25 } } });
    for (const seat of [0, 1, 0]) table.send({ type: 'pass-clock', seat });
    look(table, photoOf('8F CAT', 'H8 TOWED', '12G ADZE')).accept();
    expect(table.view).toMatchObject({ unentered: 0, toMove: 1, clockDisagrees: false });
    table.undoOrRedo('undo');
    expect(table.view).toMatchObject({ unentered: 3, toMove: 1, toEnter: 0 });
  });

  test('can change places where the rules allow', () => {
    const [table, photo] = [new Table().after('8F CAT'), photoOf('8F CAT', 'H8 TOWED', 'F5 ZINC')];
    const { comparison, order, lines } = look(table, photo);
    const swapped = moved(table.view.setup, comparison, order, 2, 'earlier');
    const words = (all: string[]) => all.map((line) => line.split(' ')[3]);
    expect(words(look(table, photo, { order: swapped }).lines)).toEqual(words(lines).reverse());
    expect(moved(table.view.setup, comparison, order, 1, 'earlier')).toBeUndefined();

    const chain = look(new Table(), photoOf('8F CAT', 'H8 TOWED', '12G ADZE'));
    expect(moved(table.view.setup, chain.comparison, chain.order, 2, 'earlier')).toBeUndefined();
  });

  test('a hook can be given to the later word', () => {
    const [table, photo] = [new Table(), photoOf('8G JOG', 'J8 SO')];
    const { comparison, order, lines } = look(table, photo);
    expect(lines).toEqual(['new 0 8G JOGS 24', 'new 1 J8 SO 2']);
    const others = respelt(table.view.setup, comparison, order, 0).map((other) => look(table, photo, { order: other }));
    expect(others.map((other) => other.lines)).toEqual([['new 0 8G JOG 22', 'new 1 J8 SO 14']]);
  });
});

describe('a game of bare scores', () => {
  test('gets the plays that come to them', () => {
    const table = new Table().after(...SCORES);
    look(table, photoOf(...GAME)).accept();
    const typed = new Table().after(...GAME);
    expect([table.view.board, table.sheet(), table.view.gaps]).toEqual([typed.view.board, typed.sheet(), []]);
  });

  test('is told by its scores who laid a hook, and gains the turn that is not written yet', () => {
    const { lines } = look(new Table().after('22', '14'), photoOf('8G JOG', 'J8 SO', 'G8 JAW'));
    expect(lines).toEqual(['filled 0 8G JOG 22', 'filled 1 J8 SO 14', 'new 0 G8 JAW 14']);
  });

  test('keeps a score that was added up wrongly, unless asked', () => {
    const [table, photo] = [new Table().after('10', '13'), photoOf('8F CAT', 'H8 TOWED')];
    look(table, photo).accept();
    expect(table.view.turns[1]).toMatchObject({ score: { total: 13 }, computed: 11 });
    table.undoOrRedo('undo');
    look(table, photo, { rescores: true }).accept();
    expect(table.view.scores).toEqual([10, 11]);
  });

  test('keeps its verdicts, and the score of a word that was typed over a gap', () => {
    const table = new Table({ rules: { failedChallenge: 5 } }).after('10');
    table.challenge(1, ['DOG']);
    table.after('H8 TOWED');
    const { scores } = table.view;
    const { lines, accept } = look(table, photoOf('8F CAT', 'H8 TOWED'));
    expect(lines).toEqual(['filled 0 8F CAT 10', 'mended 1 H8 TOWED 22']);
    accept();
    expect([table.view.scores, table.view.board]).toEqual([scores, boardAfter('8F CAT', 'H8 TOWED')]);
  });

  test('leaves a nought, and a score whose tiles are not there, as they are', () => {
    const { lines } = look(new Table().after('10', '0', '11', '30'), photoOf('8F CAT', 'H8 TOWED'));
    expect(lines).toEqual(['filled 0 8F CAT 10', 'filled 0 H8 TOWED 11']);
  });

  test('can be filled in after its end, but gains no turn', () => {
    const table = new Table().after('10');
    table.end(null, ['', ''], true);
    const { strays, accept } = look(table, photoOf('8F CAT', 'H8 TOWED'));
    accept();
    expect([strays.length, table.view.board.length, table.view.result?.tallies[0]?.total]).toEqual([4, 3, 10]);
  });
});

describe('a game begun in the middle', () => {
  function begun(): Table {
    const table = new Table();
    expect(mayStartMidGame(table.view)).toBe(true);
    table.send({ type: 'give-clock', seat: 1 });
    table.send(startMidGame(table.view, boardAfter('8F CAT', 'H8 TOWED'), [120, 95]));
    return table;
  }

  test('goes on from the board and the scores, and counts only its own turns', () => {
    const table = begun();
    expect([mayStartMidGame(table.view), table.view.bagSize, table.view.rackSizes]).toEqual([false, 79, [7, 7]]);
    look(table, photoOf('8F CAT', 'H8 TOWED', '12G ADZE')).accept();
    table.end(null, ['', ''], true);
    expect(table.view.scores).toEqual([120, 109]);
    const { bySeat, records } = scorekeeper.stats(table.replayed());
    expect(bySeat.map(({ turns, turnPoints }) => [turns, turnPoints])).toEqual([
      [0, 0],
      [1, 14],
    ]);
    expect(new Set(records.flatMap(({ word }) => word ?? []))).toEqual(new Set(['ADZE']));
  });

  test('opens as it was saved', () => {
    const { view } = new Table().record(...(saved.events as Event[]));
    expect(view).toMatchObject({ board: boardAfter('8F CAT'), scores: [120, 95], undo: { action: 'transcribe' } });
  });

  test('is exported with its whole board and its scores', () => {
    const table = begun().after('12G ADZE');
    const { board } = readBack(exportGcg(table.state, ['Ann', 'Bo']), [120, 109]);
    expect(board.toSorted(compareSquares)).toEqual(table.view.board.toSorted(compareSquares));
  });

  test('keeps its board when a score is corrected, and a later photo can mend a tile', () => {
    const table = begun();
    table.correct('edit', 0, '121');
    look(table, photoOf('8F CAT', 'H8 TOWED'), { mends: { F8: letter('B') } }).accept();
    expect([table.view.scores, table.view.board]).toEqual([[121, 95], boardAfter('8F BAT', 'H8 TOWED')]);
  });

  test.each([
    [{ row: 15, col: 0, face: 'A' }, 'off-the-board'],
    [{ row: 7, col: 7, face: 'A' }, 'square-taken'],
    [{ row: 0, col: 0, face: 'Ñ' }, 'not-a-letter'],
  ])('refuses the tile %o: %s', (tile, code) => {
    const table = new Table();
    const tiles = [...boardAfter('8F CAT'), { ...tile, blank: false }];
    expect(table.send(startMidGame(table.view, tiles, [1, 2]))).toEqual({ code });
  });
});

describe('a photo that disagrees with the sheet', () => {
  test('a play that has left the board is named, even with another on its squares', () => {
    const table = new Table().after('8F CAT', 'H8 TOWEX');
    expect(look(table, photoOf('8F CAT')).comparison.gone).toBe(1);
    const photo = photoOf('8F CAT', 'H8 TON');
    expect(look(table, photo).comparison.gone).toBe(1);
    table.overrule(1, 0, false);
    expect(look(table, photo).lines).toEqual(['new 0 H8 TON 3']);
  });

  test('the sheet’s letter stands until it is mended, and its score until that is asked for', () => {
    const [table, photo] = [new Table().after('8F CAT'), photoOf('8F HAT', '8F HATS')];
    expect(look(table, photo)).toMatchObject({ doubts: ['F8 differs'], lines: ['new 1 8F CATS 6'] });
    const mends = { F8: letter('H') };
    expect(look(table, photo, { mends }).lines).toEqual(['mended 0 8F HAT 10', 'new 1 8F HATS 7']);
    look(table, photo, { mends, rescores: true }).accept();
    expect(table.view.scores).toEqual([12, 7]);
  });

  test('blur on a tile that the sheet has is not worth a mark, but on a new one it is', () => {
    const unclear = { face: 'D', doubtful: true, runnersUp: ['O'] };
    const photo = readingOf(boardAfter('8G JOG', 'I8 GO'), { H8: unclear, I9: unclear });
    const { doubts, comparison } = look(new Table().after('8G JOG'), photo);
    expect([doubts, comparison.doubts[0]?.choices]).toEqual([['I9 unclear'], [letter('D'), letter('O')]]);
  });

  test('a blank that was missed is offered between the tiles that it would join', () => {
    const photo = readingOf(boardAfter('8F CAT', 'H8 TO?WED'), { H10: { face: null } });
    const { strays, doubts, comparison } = look(new Table().after('8F CAT'), photo);
    expect([strays.map(nameOf), doubts]).toEqual([['H11', 'H12'], ['H10 unclear']]);
    expect(comparison.doubts[0]?.choices).toEqual([null, letter('?', true)]);
  });

  test('a letter of which the set has too few is marked', () => {
    expect(look(new Table(), readingOf(boardAfter('8G ZAP'), { I8: { face: 'Z' } })).doubts).toHaveLength(2);
  });

  test('tiles that miss the star are no play', () => {
    const { command, strays } = look(new Table(), readingOf(boardAfter('8F CAT').map((tile) => ({ ...tile, row: 2 }))));
    expect([command, strays.length]).toEqual([undefined, 3]);
  });

  test.each([
    { how: 'transposed', typed: ['H6 CAT', '8H TO?WED'] },
    { how: 'two squares along', typed: ['8H CAT', 'J8 TO?WED'] },
    { how: 'with one word misplaced', typed: ['8F CAT', '9H TO?WED'] },
  ])('words typed $how move to where they are, with their scores and blanks', ({ typed }) => {
    const table = new Table().after(...typed);
    const { scores } = table.view;
    const real = ['8F CAT', 'H8 TO?WED', '12G ADZE'];
    const { comparison, accept } = look(table, photoOf(...real));
    expect([comparison.gone, comparison.isOtherBoard, accept()]).toEqual([undefined, false, undefined]);
    expect([table.view.board, table.view.scores]).toEqual([boardAfter(...real), [scores[0]! + 14, scores[1]]]);
  });

  test('another game’s board is known for that', () => {
    const table = new Table().after('8D RETAINS', 'D8 ROWDY', 'J8 SQUIB', '12J BEG');
    expect(look(table, photoOf('H4 MOULD', '4H MIX')).comparison.isOtherBoard).toBe(true);
  });
});

test.each(range(30))('whatever the sheet, what is shown is what goes in, and no score changes: seed %i', (seed) => {
  const table = randomTable(seed);
  table.send({ type: 'reopen' });
  const before = table.view;
  // The board of some earlier moment, or of another table.
  for (let steps = 0; steps < seed % 5; steps++) table.undoOrRedo('undo');
  const photo = readingOf(
    (seed % 7 === 0 ? randomTable(seed + 1).view : before).board.filter(({ face }) => /^[A-JL-VX-Z]$/.test(face)),
  );
  const { view } = table;
  const comparison = compare(view, photo, new Map());
  const order = likeliestOrder(view.setup, comparison.tiles, comparison.written);
  const { plays = [], command } = order ? propose(view, comparison, order) : {};
  const tiles = [...(command?.placed ?? []).flatMap(({ tiles }) => tiles), ...plays.flatMap(({ play }) => play.tiles)];
  const refusal = command && table.send({ ...command, anyway: true });
  expect(refusal).toEqual(tiles.some(({ face }) => face === '?') ? { code: 'not-a-letter' } : undefined);
  if (refusal) return;
  for (const { line, play } of plays) {
    expect(table.view.turns[line]).toMatchObject({ seat: play.seat, tiles: play.tiles, score: play.score });
  }
  const written = (sheet: Table['view']) => sheet.turns.slice(0, view.turns.length).map(pointsOf);
  expect(written(table.view)).toEqual(written(view));
});
