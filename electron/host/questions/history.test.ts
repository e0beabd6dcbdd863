import { describe, expect, test } from 'vitest';
import { newHouse } from '../../../e2e/harness/fixtures.ts';
import { ENGLISH, HistoryBuilder, playEveryKind, wholeHistory } from '../../../e2e/harness/history.ts';
import { classic, EVERY_PAIR, openingPlay, scrabbleOn } from '../../../e2e/harness/scrabble-moves.ts';
import { DEFAULT_OPTIONS } from '../../../shared/bananagrams/setup.ts';
import { range } from '../../../shared/base/lists.ts';
import { HISTORY_ANSWERS, type GamesQuestion, type Records } from '../../../shared/protocol/history.ts';
import { PRESETS } from '../../../shared/scrabble/setup.ts';
import { wordListOf } from '../../../shared/words/word-list.ts';

async function found(history: HistoryBuilder, filter: Omit<GamesQuestion, 'about'>): Promise<number[]> {
  return (await history.ask({ about: 'games', ...filter })).games.map(({ id }) => id);
}

test('games are found by person, kind and date, latest first, finished or not', async () => {
  const history = new HistoryBuilder(newHouse());
  const board = history.keepScore(['Ann', 'Bo'], [10, 20]);
  const unfinished = history.start('scrabble', ['Bo', 'Cy'], classic());
  history.later(24);
  const midnight = history.home.time.wall;
  const evening = history.playCompanion(['Ann', 'Cy'], [1]);
  history.home.openTable([history.client('Ann')]);

  expect(await found(history, {})).toEqual([evening, unfinished, board]);
  expect(await found(history, { person: history.person('Bo') })).toEqual([unfinished, board]);
  expect(await found(history, { person: history.person('Cy'), kind: 'scrabble' })).toEqual([unfinished]);
  expect(await found(history, { kind: 'companion' })).toEqual([evening]);
  expect(await found(history, { since: midnight })).toEqual([evening]);
  expect(await found(history, { before: { playedAt: midnight, id: 0 } })).toEqual([unfinished, board]);
  expect(await found(history, { person: 99 })).toEqual([]);
});

test('pages neither repeat nor miss a game, even among games of one moment', async () => {
  const history = new HistoryBuilder(newHouse());
  const { wall } = history.home.time;
  const tables = range(41).map((game) => {
    history.home.time.wall = wall;
    return game % 2 === 0 ? history.keepScore(['Ann', 'Bo'], [1]) : history.playCompanion(['Ann', 'Bo'], []);
  });
  for (const person of [undefined, history.person('Ann')]) {
    const first = await history.ask({ about: 'games', person });
    const second = await history.ask({ about: 'games', person, before: first.older! });
    const third = await history.ask({ about: 'games', person, before: second.older! });
    expect(new Set(first.games.map(({ playedAt }) => playedAt)).size).toBe(1);
    expect([first, second, third].flatMap(({ games }) => games.map(({ id }) => id))).toEqual(tables.toReversed());
    expect([first.games.length, third.games.length, third.older]).toEqual([20, 1, null]);
  }
});

test('a game shows its people as they are called today, and a deleted one as the seat was named', async () => {
  const history = new HistoryBuilder(newHouse());
  const table = history.keepScore(['Ann', 'Annie', 'Bo'], [10, 20, 5]);
  const [ann, annie, bo] = [history.person('Ann'), history.person('Annie'), history.person('Bo')];
  history.owner.must({ type: 'merge-people', person: annie, into: ann });
  history.owner.must({ type: 'rename-person', person: ann, name: 'Anne' });
  history.owner.must({ type: 'delete-person', person: bo });

  expect((await history.ask({ about: 'games', person: ann })).games).toMatchObject([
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
  const history = new HistoryBuilder(newHouse());
  history.start('scorekeeper', ['Ann', 'Bo'], classic());
  history.act('Ann', { type: 'enter', line: 0, entry: { kind: 'score', points: 10 } });
  history.home.database.exec(`UPDATE events SET json = replace(json, '"points":10', '"points":${points}')`);
  history.home.restart();
  history.client('Ann').connect();
  history.act('Ann', { type: 'end', out: null, racks: [[], []], anyway: true });
  expect(history.client('Ann').view).toMatchObject({ house: { cannotSave: null }, table: { status: 'ended' } });
});

test('a damaged game hides no other, says what is wrong, and can be deleted', async () => {
  const history = new HistoryBuilder(newHouse());
  const [unlisted, unopened, ...rest] = range(8).map(() => history.keepScore(['Ann', 'Bo'], [10, 20]));
  history.home.database.exec(`UPDATE games SET card = '{"id":' WHERE table_id = ${unlisted}`);
  history.home.database.exec(`DELETE FROM events WHERE table_id = ${unopened} AND number = 1`);

  expect(await found(history, {})).toEqual([unopened, ...rest].reverse());
  await expect(history.ask({ about: 'replay', table: unopened! })).rejects.toThrow('game-damaged');
  history.owner.must({ type: 'delete-table', table: unopened! });
  expect(await found(history, {})).toEqual(rest.toReversed());
  expect(history.owner.view.lobby!.owner!.unreadable).toEqual([]);
});

test('every page of history keeps its shape on the way to a visitor from another house', async () => {
  const history = new HistoryBuilder(newHouse({ words: ENGLISH }));
  playEveryKind(history);
  const { pages, players, replays, statistics, fame } = await wholeHistory(history.owner);
  expect(replays.map(({ replay }) => replay.of).join()).toBe('rounds,board,board,grids,board,grids,board');
  const answers = { games: pages, players: [players], replay: replays, statistics, 'hall-of-fame': [fame] };
  for (const [about, shape] of Object.entries(HISTORY_ANSWERS)) {
    for (const answer of answers[about as keyof typeof answers]) expect(shape.parse(answer)).toEqual(answer);
  }
});

test('two houses that differ only in the hidden tiles of games under way have the same history', async () => {
  const [one, other] = await Promise.all(
    [1, 2].map(async (seed) => {
      const history = new HistoryBuilder(newHouse({ seed }));
      history.start('scrabble', ['Ann', 'Bo'], classic());
      const { rack } = scrabbleOn(history.client('Ann'));
      history.act('Ann', { type: 'exchange', tiles: rack!.slice(0, 3) });
      for (const way of ['classic', 'solitaire']) {
        history.start('bananagrams', way === 'classic' ? ['Cy', 'Di'] : ['Cy'], { ...DEFAULT_OPTIONS, way });
        history.act('Cy', { type: 'move', tiles: [{ tile: seed, to: { row: seed, col: 0 } }] });
        history.act('Cy', { type: 'dump', tile: 5 });
      }
      return { rack, history: await wholeHistory(history.owner) };
    }),
  );
  expect(one!.rack).not.toEqual(other!.rack);
  expect(one!.history.replays).toHaveLength(3);
  expect(one!.history).toEqual(other!.history);
});

test('once Scrabble is over, each move comes with the rack that it was made from', async () => {
  const history = new HistoryBuilder(newHouse());
  const table = history.start('scrabble', ['Ann', 'Bo'], classic());
  const racks = [scrabbleOn(history.client('Ann')).rack, scrabbleOn(history.client('Bo')).rack];
  history.act('Ann', { type: 'exchange', tiles: racks[0] });
  history.act('Bo', { type: 'resign' });
  expect((await history.ask({ about: 'replay', table })).replay).toMatchObject({ racks });
});

test('a table that has not begun, or is gone, has no replay', async () => {
  const history = new HistoryBuilder(newHouse());
  const table = history.home.openTable([history.client('Ann')]);
  await expect(history.ask({ about: 'replay', table })).rejects.toThrow('not-started');
  await expect(history.ask({ about: 'replay', table: table + 1 })).rejects.toThrow('no-such-table');
});

const statisticsOf = (history: HistoryBuilder, name: string) =>
  history.ask({ about: 'statistics', person: history.person(name) });

/** Each category's places, as "Ann JOG 22". */
function book(records: readonly Records[]): Record<string, string[]> {
  const line = ({ player, word, value }: Records['entries'][number]) =>
    [player.name, word ?? [], value].flat().join(' ');
  return Object.fromEntries(records.map(({ contest, entries }) => [contest, entries.map(line)]));
}

/** Ann wins 112 to 12, draws 30 all, and comes between Cy and Bo. */
function threeGames(): HistoryBuilder {
  const history = new HistoryBuilder(newHouse());
  history.keepScore(['Ann', 'Bo'], ['8G JOG', '8J S', 90]);
  history.keepScore(['Ann', 'Bo'], [30, 30]);
  history.keepScore(['Ann', 'Bo', 'Cy'], [20, 10, '8B RETAINS']);
  return history;
}

test('wins, sums, head-to-head, records and the trend are what a pencil makes them', async () => {
  const history = threeGames();
  const { totals, rivals, records, trends } = await statisticsOf(history, 'Ann');
  expect(totals).toEqual([
    {
      ...{ kind: 'scorekeeper', company: 'rivals', games: 3, wins: 2, sharedWins: 1, assisted: 0 },
      ...{ score: 162, turns: 4, turnPoints: 162, bonuses: 0 },
    },
  ]);
  expect(rivals).toMatchObject([
    { rival: { name: 'Bo' }, ahead: 2, level: 1, behind: 0 },
    { rival: { name: 'Cy' }, ahead: 0, level: 0, behind: 1 },
  ]);
  expect(book(records)).toEqual({
    'scrabble/any/play': ['Ann 90', 'Ann 30', 'Ann JOG 22', 'Ann 20'],
    'scrabble/any/word': ['Ann JOG 3'],
    'scrabble/rivals/score': ['Ann 112', 'Ann 30', 'Ann 20'],
  });
  expect(trends.map(({ entries }) => entries.map(({ value }) => value))).toEqual([[112, 30, 20]]);
  expect((await statisticsOf(history, 'Cy')).totals).toMatchObject([{ wins: 1, bonuses: 1, score: 66 }]);
  expect(await history.ask({ about: 'players' })).toMatchObject([
    { name: 'Ann', games: 3, contested: 3, wins: 2 },
    { name: 'Bo', games: 3, contested: 3, wins: 1 },
    { name: 'Cy', games: 1, contested: 1, wins: 1 },
  ]);
});

test('the hall of fame has five places, and of equals the earlier holds the higher', async () => {
  const history = threeGames();
  history.keepScore(['Cy', 'Bo'], [90]);
  expect(book(await history.ask({ about: 'hall-of-fame' }))).toEqual({
    'scrabble/any/play': ['Ann 90', 'Cy 90', 'Cy RETAINS 66', 'Ann 30', 'Bo 30'],
    'scrabble/any/word': ['Cy RETAINS 7', 'Bo JOGS 4', 'Ann JOG 3'],
    'scrabble/rivals/score': ['Ann 112', 'Cy 90', 'Cy 66', 'Ann 30', 'Bo 30'],
  });
});

test('a game that is corrected, reopened or deleted counts as it now stands', async () => {
  const history = threeGames();
  const before = await wholeHistory(history.owner);
  const table = history.keepScore(['Bo', 'Ann'], [500, 1]);
  history.act('Bo', { type: 'edit', line: 0, entry: { kind: 'score', points: 0 } });
  expect(await statisticsOf(history, 'Bo')).toMatchObject({
    totals: [{ games: 4, wins: 1, score: 52 }],
    rivals: [{ behind: 3 }, {}],
  });
  expect(book(await history.ask({ about: 'hall-of-fame' }))['scrabble/any/play']![0]).toBe('Ann 90');

  history.act('Bo', { type: 'reopen' });
  expect(await wholeHistory(history.owner)).toMatchObject({ statistics: before.statistics, fame: before.fame });
  history.act('Bo', { type: 'end', out: null, racks: [[], []], anyway: true });
  history.owner.must({ type: 'delete-table', table });
  expect(await wholeHistory(history.owner)).toEqual(before);
});

test('a merge adds two people up, and a deleted person leaves the records', async () => {
  const history = threeGames();
  history.keepScore(['Annie', 'Bo'], [200, 1]);
  history.keepScore(['Annie', 'Ann'], [2, 1]);
  history.owner.must({ type: 'merge-people', person: history.person('Annie'), into: history.person('Ann') });
  const cy = history.person('Cy');
  history.owner.must({ type: 'delete-person', person: cy });

  const ann = await statisticsOf(history, 'Annie');
  expect(ann).toMatchObject({ player: { name: 'Ann' }, totals: [{ wins: 4, score: 364 }] });
  expect(ann.rivals).toMatchObject([{ rival: { name: 'Bo' }, ahead: 3, level: 1 }]);
  expect((await statisticsOf(history, 'Bo')).rivals).toMatchObject([{ rival: { name: 'Ann' }, behind: 3, level: 1 }]);
  expect(book(await history.ask({ about: 'hall-of-fame' }))['scrabble/any/play']).toEqual([
    ...['Ann 200', 'Ann 90', 'Ann 30', 'Bo 30', 'Ann JOG 22'],
  ]);
  await expect(history.ask({ about: 'statistics', person: cy })).rejects.toThrow('no-such-person');
});

test('a play that is challenged off sets no record', async () => {
  const history = new HistoryBuilder(newHouse());
  history.keepScore(['Ann', 'Bo'], ['8G JOG']);
  history.act('Ann', { type: 'overrule', line: 0, by: 1, good: false, anyway: true });
  expect(book((await statisticsOf(history, 'Ann')).records)).toEqual({ 'scrabble/rivals/score': ['Ann 0'] });
});

test('a computer is a rival by its level, and sets no record', async () => {
  const history = new HistoryBuilder(newHouse());
  history.start('scrabble', ['Ann'], classic(), ['keen']);
  history.act('Ann', { type: 'resign' });
  expect((await statisticsOf(history, 'Ann')).rivals).toEqual([
    { rival: { level: 'keen' }, kind: 'scrabble', ahead: 0, level: 0, behind: 1 },
  ]);
  expect(await history.ask({ about: 'hall-of-fame' })).toEqual([]);
});

test('an evening with real tiles is one game, won by whoever takes most rounds', async () => {
  const history = new HistoryBuilder(newHouse());
  history.playCompanion(['Ann', 'Bo'], [1, 0, 1]);
  expect((await statisticsOf(history, 'Bo')).totals).toMatchObject([
    { kind: 'companion', games: 1, wins: 1, score: 2, turns: 3 },
  ]);
});

describe('assisted games keep their own records', () => {
  const workers = { run: () => new Promise<never>(() => undefined) };
  const newHistory = () => new HistoryBuilder(newHouse({ words: wordListOf('english', 'Pairs', EVERY_PAIR), workers }));

  /** Each plays once or passes, and then all pass. */
  function finish(history: HistoryBuilder, names: readonly string[]): void {
    history.client(names[0]!).must(openingPlay(history.client(names[0]!)));
    for (const turn of range(2 * names.length)) history.act(names[(turn + 1) % names.length]!, { type: 'pass' });
  }
  const contestsOf = async (history: HistoryBuilder, name: string) =>
    Object.keys(book((await statisticsOf(history, name)).records));
  const ASSISTED = ['scrabble/any-assisted/play', 'scrabble/any-assisted/word', 'scrabble/rivals-assisted/score'];
  const FAMILY = { ...PRESETS.family, starter: 0 };

  test('a hint counts against the seat that took it, and no other', async () => {
    const history = newHistory();
    history.start('scrabble', ['Ann', 'Bo'], FAMILY);
    history.act('Ann', { type: 'hint', step: 1 });
    finish(history, ['Ann', 'Bo']);
    expect(await contestsOf(history, 'Ann')).toEqual(ASSISTED);
    expect(await contestsOf(history, 'Bo')).toEqual(['scrabble/rivals/score']);
    expect((await statisticsOf(history, 'Ann')).totals).toMatchObject([{ games: 1, assisted: 1 }]);
  });

  test('a voted word counts against the whole table', async () => {
    const history = newHistory();
    const table = history.start('scrabble', ['Ann', 'Bo'], FAMILY);
    history.client('Ann').must({ type: 'propose-word', table, seat: 0, word: 'blorp', forGood: false });
    history.client('Bo').must({ type: 'vote', table, vote: 1, agree: true });
    finish(history, ['Ann', 'Bo']);
    expect(await contestsOf(history, 'Ann')).toEqual(ASSISTED);
    expect(await contestsOf(history, 'Bo')).toEqual(['scrabble/rivals-assisted/score']);
  });

  test('so does a computer that stood in, for that game alone', async () => {
    const history = newHistory();
    const ann = history.client('Ann');
    const table = history.start('scrabble', ['Ann'], FAMILY);
    ann.must({ type: 'hand-to-computer', table, seat: 0, level: 'master' });
    ann.must({ type: 'claim', table, seat: 0 });
    finish(history, ['Ann']);
    const next = ann.must({ type: 'rematch', table }).table!;
    ann.watch({ at: 'table', table: next });
    ann.must({ type: 'start', table: next });
    finish(history, ['Ann']);
    expect((await history.ask({ about: 'games' })).games.map(({ seats }) => seats[0]!.assisted)).toEqual([false, true]);
  });

  test('a lone Scrabble player starts with their best score, which giving up never sets', async () => {
    const history = newHistory();
    const scores = range(3).map(() => {
      history.start('scrabble', ['Ann'], FAMILY);
      finish(history, ['Ann']);
      return history.client('Ann').table.scores![0]!;
    });
    history.start('scrabble', ['Ann'], FAMILY);
    history.act('Ann', { type: 'resign' });
    history.start('scrabble', ['Ann'], FAMILY);
    expect(book((await statisticsOf(history, 'Ann')).records)['scrabble/solo/score']).toHaveLength(3);
    expect(history.client('Ann').table.seats[0]!.bests).toEqual([
      { contest: 'scrabble/solo/score', value: Math.max(...scores) },
      { contest: 'scrabble/any/play', value: expect.any(Number) },
      { contest: 'scrabble/any/word', value: expect.any(Number) },
    ]);
  });
});

test('a round of Solitaire is a record before its set is over, the quickest first', async () => {
  const history = new HistoryBuilder(newHouse({ words: ENGLISH }));
  history.start('bananagrams', ['Ann'], { ...DEFAULT_OPTIONS, way: 'solitaire', bunchSize: 21, rounds: 3 });
  const rounds = () => (history.client('Ann').table.game as { rounds: { elapsed: number }[] }).rounds;
  for (const level of ['quick', 'lightning']) {
    const played = rounds().length;
    if (played > 0) history.act('Ann', { type: 'next-round' });
    while (rounds().length === played) history.playOn({ Ann: level }, 1);
  }
  const [slow, fast] = rounds().map(({ elapsed }) => `Ann ${elapsed}`);
  const { totals, records } = await statisticsOf(history, 'Ann');
  expect(book(records)['bananagrams/21/time']).toEqual([fast, slow]);
  expect(totals).toEqual([]);
});
