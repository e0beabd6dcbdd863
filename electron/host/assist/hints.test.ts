import { describe, expect, test } from 'vitest';
import { act, bananagramsOn, bananagramsOptions } from '../../../e2e/harness/bananagrams-moves.ts';
import {
  adviceOn,
  againstComputers,
  bananagramsAsHinted,
  newWorkers,
  scrabbleAsHinted,
  scratchFolder,
  twoPlayerGame,
} from '../../../e2e/harness/fixtures.ts';
import { move, scrabbleOn } from '../../../e2e/harness/scrabble-moves.ts';
import { ENGLISH } from '../../../e2e/harness/test-house.ts';
import type { MoveHint } from '../../../shared/bananagrams/advice.ts';
import type { PlayChoice } from '../../../shared/scrabble/advice.ts';
import { PRESETS } from '../../../shared/scrabble/setup.ts';
import { wordListOf } from '../../../shared/words/word-list.ts';

const { fileOf } = scratchFolder();

describe('in Scrabble', () => {
  const family = (workers = newWorkers()) =>
    twoPlayerGame({ ...PRESETS.family, starter: 0 }, { words: ENGLISH, seed: 1, workers });

  test('a hint needs a seat that allows them, and its turn', () => {
    const { ann } = twoPlayerGame();
    expect(ann.refusalOf(move(ann, 'hint', { step: 1 }))).toBe('no-hints');
    const { ben } = family();
    expect(ben.refusalOf(move(ben, 'hint', { step: 1 }))).toBe('not-your-turn');
  });

  test('each step tells its own seat a little more of one play, and the table only that it was taken', async () => {
    const { home, olga, ann, ben, table } = family();
    olga.watch({ at: 'table', table });
    ann.must(move(ann, 'hint', { step: 1 }));
    expect(ann.table.hint).toEqual({ step: 1, status: 'thinking' });
    await home.finishJobs();
    const where = adviceOn(ann);
    ann.must(move(ann, 'hint', { step: 2 }));
    const start = adviceOn(ann);
    ann.must(move(ann, 'hint', { step: 3 }));
    const { at, length, tiles } = adviceOn<PlayChoice>(ann);

    const squares = tiles.map(({ row, col }) => ({ row, col }));
    expect(where).toEqual({ kind: 'where', square: expect.toBeOneOf(squares), direction: at.direction });
    expect(start).toEqual({ kind: 'start', at, length, tile: tiles[0] });
    for (const other of [ben, olga]) {
      expect(scrabbleOn(other).hintsTaken).toEqual([3, 0]);
      expect(JSON.stringify(other.protocol.received)).not.toContain('"hint":{');
    }
    ann.watch({ at: 'table', table, seat: null });
    expect(ann.table.hint).toBeNull();
  });

  test('a hint outlasts a restart, and expires with the turn', async () => {
    const workers = newWorkers();
    const { home, ann } = family(workers);
    ann.must(move(ann, 'hint', { step: 3 }));
    await home.finishJobs();
    home.restart({ words: ENGLISH, workers });
    ann.connect();
    await home.finishJobs();
    ann.must(scrabbleAsHinted(ann));
    expect(ann.table.hint).toBeNull();
  });

  test('a player is told when no hint could be found', async () => {
    const { home, ann } = family(newWorkers({ file: fileOf('crash.cjs', 'process.exit(1);') }));
    ann.must(move(ann, 'hint', { step: 1 }));
    await home.finishJobs();
    expect(ann.table.hint).toEqual({ step: 1, status: 'failed' });
    expect(home.errors.splice(0)).toHaveLength(1);
  });
});

describe('in Bananagrams', () => {
  async function solitaire(words = ENGLISH) {
    const options = bananagramsOptions({ way: 'solitaire', bunchSize: 36, hints: true });
    const { home, ann, table } = againstComputers('bananagrams', options, [], { words });
    const hint = async (step: number) => {
      ann.must(act(ann, { type: 'hint', step }));
      await home.finishJobs();
      return adviceOn<MoveHint>(ann);
    };
    await home.waitWithJobs(3);
    return { home, ann, table, hint };
  }

  test('hints are off unless the seat allows them', async () => {
    const { home, ann } = againstComputers('bananagrams', bananagramsOptions({ way: 'solitaire' }), []);
    await home.waitWithJobs(3);
    expect(ann.refusalOf(act(ann, { type: 'hint', step: 1 }))).toBe('no-hints');
  });

  test('a hint stays while it is laid tile by tile, and expires for good when something is in its way', async () => {
    const { ann, hint } = await solitaire();
    const [where, start, { move: tiles }] = [await hint(1), await hint(2), await hint(3)];
    const count = tiles.length;
    expect(where).toEqual({ kind: 'where', square: expect.toBeOneOf(tiles.map(({ to }) => to)), count });
    expect(start).toEqual({ kind: 'start', tile: tiles[0]!.tile, square: tiles[0]!.to, count });

    ann.must(act(ann, { type: 'move', tiles: tiles.slice(0, 1) }));
    expect(adviceOn<MoveHint>(ann).move).toEqual(tiles.slice(1));
    const other = bananagramsOn(ann).layout!.hand.find(({ id }) => !tiles.some(({ tile }) => tile === id))!;
    ann.must(act(ann, { type: 'move', tiles: [{ tile: other.id, to: tiles[1]!.to }] }));
    ann.must(act(ann, { type: 'move', tiles: [{ tile: other.id, to: null }] }));
    expect(ann.table.hint).toBeNull();
  });

  test('with no word to be made it suggests a dump, and a bad word comes before all else', async () => {
    const { ann, hint } = await solitaire(wordListOf('english', 'Few words', ['ZZZ']));
    expect(await hint(1)).toMatchObject({ kind: 'dump' });
    const tiles = bananagramsOn(ann)
      .layout!.hand.slice(0, 2)
      .map(({ id }, col) => ({ tile: id, to: { row: 0, col } }));
    ann.must(act(ann, { type: 'move', tiles }));
    expect(await hint(1)).toMatchObject({ kind: 'bad-word', word: { tiles: tiles.map(({ tile }) => tile) } });
  });

  test('a word that is voted in is no longer called bad', async () => {
    const { home, ann, table, hint } = await solitaire(wordListOf('english', 'Few words', ['ZZZ']));
    const pair = bananagramsOn(ann).layout!.hand.slice(0, 2);
    ann.must(act(ann, { type: 'move', tiles: pair.map(({ id }, col) => ({ tile: id, to: { row: 0, col } })) }));
    expect(await hint(1)).toMatchObject({ kind: 'bad-word' });
    ann.must({ type: 'propose-word', table, seat: 0, word: pair.map(({ face }) => face).join(''), forGood: false });
    await home.finishJobs();
    expect(adviceOn(ann)).not.toMatchObject({ kind: 'bad-word' });
  });

  test('hints alone finish a game, whose record is kept apart, and whose ghost runs in the next', async () => {
    const { home, ann, table, hint } = await solitaire();
    expect(ann.table.ghost).toBeNull();
    const run: { time: number; placed: number }[] = [];
    while (ann.table.status === 'playing') {
      await home.waitWithJobs(1);
      await hint(3);
      ann.must(bananagramsAsHinted(ann));
      run.push({ time: 1000 * (run.length + 1), placed: bananagramsOn(ann).players[0]!.onGrid });
    }

    const rematch = (hints: boolean) => {
      const options = bananagramsOptions({ way: 'solitaire', bunchSize: 36, hints });
      const next = ann.must({ type: 'rematch', table, options }).table!;
      ann.watch({ at: 'table', table: next });
      ann.must({ type: 'start', table: next });
      ann.must(act(ann, { type: 'leave' }));
      return ann.table;
    };
    const { ghost, seats } = rematch(true);
    expect(seats[0]!.bests.map(({ contest }) => contest)).toEqual([
      'bananagrams/36-assisted/time',
      'bananagrams/36-assisted/words',
      'bananagrams/any-assisted/word',
    ]);
    expect(run).toEqual(expect.arrayContaining([...ghost!]));
    expect(ghost!.length).toBeGreaterThan(run.length / 2);
    expect(ghost!.at(-1)).toEqual({ time: 1000 * run.length, placed: 36 });
    expect(rematch(false).ghost).toBeNull();
  });
});
