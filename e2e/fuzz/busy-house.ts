import { usageOf } from '../../electron/host/words/lists.ts';
import { DEFAULT_OPTIONS } from '../../shared/bananagrams/setup.ts';
import { refuse, succeed } from '../../shared/base/result.ts';
import { dailyPuzzles, type DailyPuzzles } from '../../shared/bots/puzzles/daily.ts';
import { GAMES, type Kind } from '../../shared/games.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import { lexiconOf } from '../../shared/words/lexicon.ts';
import type { DirectClient } from '../harness/clients.ts';
import type { Rng } from '../harness/rng.ts';
import { classic } from '../harness/scrabble-moves.ts';
import { ENGLISH, TestHouse, type TestHouseOptions } from '../harness/test-house.ts';
import { DRIVERS } from '../simulation/games/drivers.ts';
import { lenientList } from '../simulation/workers.ts';

export const PUZZLE_DATE = '2025-12-31';
let puzzles: DailyPuzzles | undefined;

/** One day's stand for every day's, to save making them. */
export function busyPuzzles(): DailyPuzzles {
  return (puzzles ??= dailyPuzzles(PUZZLE_DATE, lexiconOf(ENGLISH, usageOf('english')))!);
}

export const BUSY_OPTIONS: TestHouseOptions = {
  words: lenientList('english'),
  workers: {
    run: (kind) => Promise.resolve(kind === 'puzzles' ? succeed(busyPuzzles() as never) : refuse({ code: 'late' })),
  },
};

const UNDER_WAY: readonly (readonly [Kind, unknown?])[] = [
  ['scrabble', classic({ kind: 'game', minutes: 25 })],
  ['bananagrams', { ...DEFAULT_OPTIONS, hints: true }],
  ['bananagrams', { ...DEFAULT_OPTIONS, way: 'cooperative', bunchSize: 21 }],
  ['scorekeeper'],
  ['companion'],
];

/** Tables 1 to 5 are under way, 6 has ended and 7 is gathering. */
export const BUSY_TABLES = UNDER_WAY.length + 2;

/** Ann and Ben are some way into a game of every kind. Olga owns the house, and Eve has only come in. */
export function busyHouse(folder: string, rng: Rng) {
  const home = new TestHouse(folder, BUSY_OPTIONS);
  const [olga, ann, ben, eve] = [home.owner(), home.guest('Ann'), home.guest('Ben'), home.guest('Eve')];
  for (const [kind, options] of [...UNDER_WAY, UNDER_WAY[0]!]) {
    ann.must({ type: 'start', table: home.openTable([ann, ben], options, kind) });
    if (kind === 'bananagrams') home.wait(3);
    for (const client of [ann, ben, ann, ben, ann, ben]) {
      const command = randomMove(client, rng);
      if (command) client.send(command);
    }
  }
  ann.send({ type: 'act', table: UNDER_WAY.length + 1, seat: 0, command: { type: 'resign' } });
  home.openTable([ann, ben]);
  olga.must({ type: 'rule-on-word', language: 'english', word: 'zzz', ruling: 'added' });
  return { home, olga, ann, ben, eve };
}

/** Something that the client's player might try, at the table that it shows. */
export function randomMove({ view: { table } }: DirectClient, rng: Rng): Command | undefined {
  if (!table?.game) return undefined;
  const seat = table.viewer ?? (GAMES[table.kind].config.openToAll ? 0 : null);
  if (seat === null) return undefined;
  const action = DRIVERS[table.kind].play(table.game, seat, rng);
  return action && { type: action.proposed ? 'propose' : 'act', table: table.id, seat, command: action.command };
}
