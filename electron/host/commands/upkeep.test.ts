import { expect, test } from 'vitest';
import { twoPlayerGame } from '../../../e2e/harness/fixtures.ts';
import { classic, move, scrabbleOn } from '../../../e2e/harness/scrabble-moves.ts';

const timed = classic({ kind: 'turn', seconds: 30 });

test('a turn that runs out is passed, and everyone is told', () => {
  const { home, ben } = twoPlayerGame(timed);
  home.wait(29.75);
  expect(scrabbleOn(ben).turns).toEqual([]);
  home.wait(0.25);
  expect(scrabbleOn(ben)).toMatchObject({ toMove: 1, turns: [{ type: 'passed', timedOut: true }] });
});

test('a move that arrives after its deadline, but before the next tick, is too late', () => {
  const { home, ann } = twoPlayerGame(timed);
  home.wait(29.75);
  home.time.monotonic += 300;
  expect(ann.refusalOf(move(ann, 'pass'))).toBe('turn-is-over');
  expect(scrabbleOn(ann).turns).toEqual([{ type: 'passed', seat: 0, timedOut: true }]);
});

test('pause, reload every page, restart the host: the clocks have not moved', () => {
  const { home, ann, ben, table } = twoPlayerGame(classic({ kind: 'game', minutes: 25 }));
  home.wait(7);
  ben.must({ type: 'pause', table });
  home.wait(60);
  for (const client of [ann, ben]) client.connect();
  home.restart();
  for (const client of [ann, ben]) client.connect();
  home.wait(60);
  expect(ann.table).toMatchObject({ clock: { now: 7000, running: false }, pause: { why: 'asked', by: 'Ben' } });
  expect(ann.refusalOf(move(ann, 'pass'))).toBe('paused');

  ann.must({ type: 'resume', table });
  home.wait(2);
  ann.must(move(ann, 'pass'));
  expect(scrabbleOn(ann).timeUsed).toEqual([9000, 0]);
});

test('a killed host reopens a timed game paused, with at most five seconds given back, and a move lifts that', () => {
  const { home, ann } = twoPlayerGame(timed);
  home.wait(12);
  home.restart();
  ann.connect();
  home.wait(60);
  expect(ann.table).toMatchObject({ clock: { now: 10_000, running: false }, pause: { why: 'restart' } });
  expect(ann.refusalOf(move(ann, 'challenge'))).toBe('nothing-to-challenge');
  expect(ann.table.pause).toEqual({ why: 'restart' });
  ann.must(move(ann, 'pass'));
  expect(ann.table).toMatchObject({ clock: { running: true }, pause: null });
});

test('a game with no clock reopens as it stood', () => {
  const { home, ann } = twoPlayerGame();
  const before = ann.table.game;
  home.restart();
  ann.connect();
  expect([ann.table.game, ann.table.pause]).toEqual([before, null]);
});

test.each([['wall'], ['monotonic']] as const)('a sleep seen on the %s clock is charged to nobody', (clock) => {
  const { home, ann } = twoPlayerGame(timed);
  home.wait(29);
  home.time[clock] += 3_600_000;
  home.wait(5);
  expect(ann.table).toMatchObject({ clock: { now: 29_000 }, pause: { why: 'sleep' }, game: { turns: [] } });
});

test('a wall clock that is put back changes nothing', () => {
  const { home, ann } = twoPlayerGame(timed);
  home.time.wall -= 3_600_000;
  home.wait(2);
  ann.must(move(ann, 'pass'));
  expect(scrabbleOn(ann).timeUsed).toEqual([2000, 0]);
});

test('a warning of sleep pauses at once', () => {
  const { home, ann } = twoPlayerGame(timed);
  home.house.suspend();
  expect(ann.table.pause).toEqual({ why: 'sleep' });
});

test('a timed game pauses when every player has gone, but not for a reload', () => {
  const { home, olga, ann, ben, table } = twoPlayerGame(timed);
  olga.watch({ at: 'table', table });
  ben.drop();
  for (let reloads = 0; reloads < 2; reloads++) {
    ann.drop();
    home.wait(4);
    ann.connect();
    home.wait(1);
  }
  expect(olga.table.pause).toBeNull();
  ann.watch({ at: 'home' });
  home.wait(60);
  expect(olga.table).toMatchObject({ pause: { why: 'nobody-here' }, game: { turns: [] } });
});

test('only the players and the owner may pause', () => {
  const { home, olga, table } = twoPlayerGame(timed);
  expect(home.guest('Cy').refusalOf({ type: 'pause', table })).toBe('not-seated');
  expect(olga.send({ type: 'pause', table })).not.toHaveProperty('refusal');
});
