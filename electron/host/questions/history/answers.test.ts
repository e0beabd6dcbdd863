import { expect, test } from 'vitest';
import { newHouse } from '../../../../e2e/harness/fixtures.ts';
import { ENGLISH, HistoryBuilder, playEveryKind, wholeHistory } from '../../../../e2e/harness/history.ts';
import { classic, scrabbleOn } from '../../../../e2e/harness/scrabble-moves.ts';
import { DEFAULT_OPTIONS } from '../../../../shared/bananagrams/setup.ts';
import { historyAnswerShapes } from '../../../../shared/protocol/history-shapes.ts';

test('every page of history keeps its shape on the way to a visitor from another house', async () => {
  const club = new HistoryBuilder(newHouse({ words: ENGLISH }));
  playEveryKind(club);
  const { pages, players, replays, statistics, fame } = await wholeHistory(club.owner);
  expect(replays.map(({ replay }) => replay.of).join()).toBe('rounds,board,board,grids,board,grids,board');
  const answers = { games: pages, players: [players], replay: replays, statistics, 'hall-of-fame': [fame] };
  for (const [about, shape] of Object.entries(historyAnswerShapes)) {
    for (const answer of answers[about as keyof typeof answers]) expect(shape.parse(answer)).toEqual(answer);
  }
});

test('two houses that differ only in the hidden tiles of games under way have the same history', async () => {
  const [one, other] = await Promise.all(
    [1, 2].map(async (seed) => {
      const club = new HistoryBuilder(newHouse({ seed }));
      club.start('scrabble', ['Ann', 'Bo'], classic());
      const { rack } = scrabbleOn(club.client('Ann'));
      club.act('Ann', { type: 'exchange', tiles: rack!.slice(0, 3) });
      for (const way of ['classic', 'solitaire']) {
        club.start('bananagrams', way === 'classic' ? ['Cy', 'Di'] : ['Cy'], { ...DEFAULT_OPTIONS, way });
        club.act('Cy', { type: 'move', tiles: [{ tile: seed, to: { row: seed, col: 0 } }] });
        club.act('Cy', { type: 'dump', tile: 5 });
      }
      return { rack, history: await wholeHistory(club.owner) };
    }),
  );
  expect(one!.rack).not.toEqual(other!.rack);
  expect(one!.history.replays).toHaveLength(3);
  expect(one!.history).toEqual(other!.history);
});

test('once Scrabble is over, each move comes with the rack that it was made from', async () => {
  const club = new HistoryBuilder(newHouse());
  const table = club.start('scrabble', ['Ann', 'Bo'], classic());
  const racks = [scrabbleOn(club.client('Ann')).rack, scrabbleOn(club.client('Bo')).rack];
  club.act('Ann', { type: 'exchange', tiles: racks[0] });
  club.act('Bo', { type: 'resign' });
  expect((await club.ask({ about: 'replay', table })).replay).toMatchObject({ racks });
});

test('a table that has not begun, or is gone, has no replay', async () => {
  const club = new HistoryBuilder(newHouse());
  const table = club.home.openTable([club.client('Ann')]);
  await expect(club.ask({ about: 'replay', table })).rejects.toThrow('not-started');
  await expect(club.ask({ about: 'replay', table: table + 1 })).rejects.toThrow('no-such-table');
});
