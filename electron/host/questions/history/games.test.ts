import { expect, test } from 'vitest';
import { newHouse } from '../../../../e2e/harness/fixtures.ts';
import { HistoryBuilder } from '../../../../e2e/harness/history.ts';
import { classic } from '../../../../e2e/harness/scrabble-moves.ts';
import { range } from '../../../../shared/base/lists.ts';
import type { GamesQuestion } from '../../../../shared/protocol/history.ts';

async function found(club: HistoryBuilder, filter: Omit<GamesQuestion, 'about'>): Promise<number[]> {
  return (await club.ask({ about: 'games', ...filter })).games.map(({ id }) => id);
}

test('games are found by person, kind and date, latest first, finished or not', async () => {
  const club = new HistoryBuilder(newHouse());
  const board = club.keepScore(['Ann', 'Bo'], [10, 20]);
  const unfinished = club.start('scrabble', ['Bo', 'Cy'], classic());
  club.later(24);
  const midnight = club.home.time.wall;
  const evening = club.playCompanion(['Ann', 'Cy'], [1]);
  club.home.openTable([club.client('Ann')]);

  expect(await found(club, {})).toEqual([evening, unfinished, board]);
  expect(await found(club, { person: club.person('Bo') })).toEqual([unfinished, board]);
  expect(await found(club, { person: club.person('Cy'), kind: 'scrabble' })).toEqual([unfinished]);
  expect(await found(club, { kind: 'companion' })).toEqual([evening]);
  expect(await found(club, { since: midnight })).toEqual([evening]);
  expect(await found(club, { before: { playedAt: midnight, id: 0 } })).toEqual([unfinished, board]);
  expect(await found(club, { person: 99 })).toEqual([]);
});

test('pages neither repeat nor miss a game, even among games of one moment', async () => {
  const club = new HistoryBuilder(newHouse());
  const { wall } = club.home.time;
  const tables = range(41).map((game) => {
    club.home.time.wall = wall;
    return game % 2 === 0 ? club.keepScore(['Ann', 'Bo'], [1]) : club.playCompanion(['Ann', 'Bo'], []);
  });
  for (const person of [undefined, club.person('Ann')]) {
    const first = await club.ask({ about: 'games', person });
    const second = await club.ask({ about: 'games', person, before: first.older! });
    const third = await club.ask({ about: 'games', person, before: second.older! });
    expect(new Set(first.games.map(({ playedAt }) => playedAt)).size).toBe(1);
    expect([first, second, third].flatMap(({ games }) => games.map(({ id }) => id))).toEqual(tables.toReversed());
    expect([first.games.length, third.games.length, third.older]).toEqual([20, 1, null]);
  }
});

test('a game shows its people as they are called today, and a deleted one as the seat was named', async () => {
  const club = new HistoryBuilder(newHouse());
  const table = club.keepScore(['Ann', 'Annie', 'Bo'], [10, 20, 5]);
  const [ann, annie, bo] = [club.person('Ann'), club.person('Annie'), club.person('Bo')];
  club.owner.must({ type: 'merge-people', person: annie, into: ann });
  club.owner.must({ type: 'rename-person', person: ann, name: 'Anne' });
  club.owner.must({ type: 'delete-person', person: bo });

  expect((await club.ask({ about: 'games', person: ann })).games).toMatchObject([
    {
      id: table,
      seats: [
        { person: ann, name: 'Anne', score: 10, rank: 2 },
        { person: ann, name: 'Anne', score: 20, rank: 1 },
        { person: null, name: 'Bo', score: 5, rank: 3 },
      ],
    },
  ]);
});

test.each(['1.5', '1e300', '"ten"'])('a saved score of %s does not keep the house from saving', (points) => {
  const club = new HistoryBuilder(newHouse());
  club.start('scorekeeper', ['Ann', 'Bo'], classic());
  club.act('Ann', { type: 'enter', line: 0, entry: { kind: 'score', points: 10 } });
  club.home.database.exec(`UPDATE events SET json = replace(json, '"points":10', '"points":${points}')`);
  club.home.restart();
  club.client('Ann').connect();
  club.act('Ann', { type: 'end', out: null, racks: [[], []], anyway: true });
  expect(club.client('Ann').view).toMatchObject({ house: { cannotSave: null }, table: { status: 'ended' } });
});

test('a damaged game hides no other, says what is wrong, and can be deleted', async () => {
  const club = new HistoryBuilder(newHouse());
  const [unlisted, unopened, ...rest] = range(8).map(() => club.keepScore(['Ann', 'Bo'], [10, 20]));
  club.home.database.exec(`UPDATE games SET card = '{"id":' WHERE table_id = ${unlisted}`);
  club.home.database.exec(`DELETE FROM events WHERE table_id = ${unopened} AND number = 1`);

  expect(await found(club, {})).toEqual([unopened, ...rest].reverse());
  await expect(club.ask({ about: 'replay', table: unopened! })).rejects.toThrow('game-damaged');
  club.owner.must({ type: 'delete-table', table: unopened! });
  expect(await found(club, {})).toEqual(rest.toReversed());
  expect(club.owner.view.lobby!.owner!.unreadable).toEqual([]);
});
