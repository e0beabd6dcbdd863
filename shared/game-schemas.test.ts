import { expect, test } from 'vitest';
import { replaySchema } from './game-schemas.ts';
import { GAMES } from './games.ts';
import { Table } from './scrabble/scorekeeper/testing/table.ts';

test('a scorekeeper’s replay keeps the fields that a Scrabble replay lacks', () => {
  const replay = GAMES.scorekeeper.replay(new Table().after('8G JOG').state, []);
  expect(replaySchema.parse(replay)).toEqual(replay);
});
