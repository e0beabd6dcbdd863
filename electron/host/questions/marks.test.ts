import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import type { DirectClient } from '../../../e2e/harness/clients.ts';
import { twoPlayerGame } from '../../../e2e/harness/fixtures.ts';
import { classic, EVERY_PAIR, scrabbleOn } from '../../../e2e/harness/scrabble-moves.ts';
import type { Options } from '../../../shared/scrabble/model.ts';
import { BLANK } from '../../../shared/words/tile-sets.ts';
import { wordListOf } from '../../../shared/words/word-list.ts';

/** Any two letters are a word, and no three are. */
const PAIRS = { seed: 1, words: wordListOf('english', 'Pairs', EVERY_PAIR) };

/** Words are checked, and the dictionary is shut. */
const CHECKED: Options = { ...classic(), everySeat: { ...classic().everySeat, checkWords: true } };

function lettersOf(client: DirectClient, count: number): string {
  return scrabbleOn(client)
    .rack!.filter((face) => face !== BLANK)
    .slice(0, count)
    .join('');
}

async function marks(client: DirectClient, table: number, seat: number, word: string, row = 7): Promise<unknown> {
  const tiles = Array.from(word, (face, index) => ({ row, col: 7 + index, face, blank: false }));
  const command = { type: 'play', turn: 1, tiles };
  client.sendRaw({ type: 'ask', number: 1, question: { about: 'marks', table, seat, command } });
  await setImmediate();
  const message = client.protocol.received.at(-1);
  if (message?.type !== 'answer') throw new Error('No answer came');
  return message.answer.ok ? message.answer.value : message.answer.refusal.code;
}

test('checked words are marked in turn or out of it, and the rival hears nothing', async () => {
  const { ann, ben, table } = twoPlayerGame(CHECKED, PAIRS);
  const heard = ben.protocol.received.length;
  expect(await marks(ann, table, 0, lettersOf(ann, 2))).toEqual([{ word: lettersOf(ann, 2), good: true }]);
  expect(await marks(ann, table, 0, lettersOf(ann, 3))).toEqual([{ word: lettersOf(ann, 3), good: false }]);
  expect(ben.protocol.received).toHaveLength(heard);
  expect(scrabbleOn(ann).turns).toEqual([]);
  expect(await marks(ben, table, 1, lettersOf(ben, 2))).toEqual([{ word: lettersOf(ben, 2), good: true }]);
});

test('under Classic a good word and a bad one get the same empty answer', async () => {
  const { ann, table } = twoPlayerGame(classic(), PAIRS);
  expect(await marks(ann, table, 0, lettersOf(ann, 2))).toEqual([]);
  expect(await marks(ann, table, 0, lettersOf(ann, 3))).toEqual([]);
});

test('marks are no dictionary: they need the seat’s own tiles, properly laid', async () => {
  const { ann, table } = twoPlayerGame(CHECKED, PAIRS);
  expect(await marks(ann, table, 0, 'ZZ')).toEqual([]);
  expect(await marks(ann, table, 0, lettersOf(ann, 2), 0)).toEqual([]);
});

test('nobody can feel out another’s rack: right and wrong guesses are refused alike', async () => {
  const { olga, ann, ben, table } = twoPlayerGame(CHECKED, PAIRS);
  for (const other of [olga, ben]) {
    for (const guess of [lettersOf(ann, 2), 'ZZ']) expect(await marks(other, table, 0, guess)).toBe('not-your-seat');
  }
  expect(await marks(ann, table, 5, 'ZZ')).toBe('not-your-seat');
});

test('nothing is marked during a pause, or after the end', async () => {
  const { ann, table } = twoPlayerGame(CHECKED, PAIRS);
  const word = lettersOf(ann, 2);
  ann.must({ type: 'pause', table });
  expect(await marks(ann, table, 0, word)).toBe('paused');
  ann.must({ type: 'resume', table });
  ann.must({ type: 'act', table, seat: 0, command: { type: 'resign' } });
  expect(await marks(ann, table, 0, word)).toBe('game-over');
  expect(await marks(ann, table + 1, 0, word)).toBe('no-such-table');
});
