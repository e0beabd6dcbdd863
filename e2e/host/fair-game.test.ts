import { expect, test } from 'vitest';
import { streamResultsCsv } from '../../electron/host/files/results-csv.ts';
import { scrabble } from '../../shared/scrabble/game.ts';
import { newHouse } from '../harness/fixtures.ts';
import { HistoryBuilder } from '../harness/history.ts';
import { classic, move, openingPlay, scrabbleOn } from '../harness/scrabble-moves.ts';

test('a game with a handicap is added up, ranked and exported apart, and outlives a restart', async () => {
  const history = new HistoryBuilder(newHouse());
  const [ann, bo] = [history.client('Ann'), history.client('Bo')];
  const play = (own: object): { table: number; score: number } => {
    const table = history.home.openTable([ann, bo], classic());
    ann.must({ type: 'set-seat-options', table, seat: 0, options: { ...scrabble.config.defaultSeatOptions, ...own } });
    ann.must({ type: 'start', table });
    ann.must(openingPlay(ann));
    bo.must(move(bo, 'resign'));
    return { table, score: scrabbleOn(ann).scores[0]! };
  };
  const [plain, helped] = [play({}), play({ headStart: 200, multiplier: 2 })];
  expect(helped.score).toBeGreaterThan(200);

  const statistics = () => history.ask({ about: 'statistics', person: history.person('Ann') });
  const { totals, rivals, records } = await statistics();
  expect(totals.map(({ company, way, games, score }) => [company, way, games, score])).toEqual([
    ['rivals', undefined, 1, plain.score],
    ['rivals', 'handicap', 1, helped.score],
  ]);
  expect(rivals).toMatchObject([{ ahead: 1 }]);
  const best = (category: string) =>
    records.find(({ contest }) => contest === category)?.entries.map(({ value }) => value);
  expect([best('scrabble/rivals/score'), best('scrabble/rivals-handicap/score')]).toEqual([
    [plain.score],
    [helped.score],
  ]);

  let csv = '';
  for await (const rows of streamResultsCsv(history.home.store)) csv += rows;
  expect(csv.match(/"scrabble","handicap"/g)).toHaveLength(2);

  history.home.restart();
  for (const client of [history.owner, ann]) client.connect();
  expect(scrabbleOn(ann).scores[0]).toBe(helped.score);
  history.owner.must({ type: 'delete-table', table: helped.table });
  expect((await statistics()).totals).toEqual([totals[0]]);
});
