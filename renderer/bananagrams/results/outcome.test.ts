import { expect, test } from 'vitest';
import { COUNTDOWN_MS, TIE_WINDOW_MS } from '../../../shared/bananagrams/constants.ts';
import { split, staircase, type Table } from '../../../shared/bananagrams/testing/table.ts';
import { describeOutcome } from './outcome.ts';

function outcomeAt(table: Table, votedWords: string[] = []): string {
  const game = table.view(null);
  const { title, text } = describeOutcome(game, game.result!, (seat) => ['Ann', 'Bo'][seat]!, votedWords);
  return `${title} | ${text}`;
}

/** A word is written as its length. */
const inLengths = (text: string) => text.replace(/[A-Z]{2,}/g, ({ length }) => `<${length}>`);

test.each([
  ['longest-word', [], [], 'Nobody wins | Play was stopped with no good word laid.'],
  ['longest-word', [4], [6], 'Bo wins | Play was stopped. The longest good word wins: <6>.'],
  [
    'longest-word',
    [6, 3],
    [6],
    'Ann wins | Play was stopped. The longest words are level, so the next longest wins: <3>.',
  ],
  ['longest-word', [5], [5], 'Ann and Bo share the win | Play was stopped. The longest words are level.'],
  ['fewest-unplaced', [], [], 'Nobody wins | Play was stopped with no tile placed.'],
  ['fewest-unplaced', [4, 4], [6], 'Ann wins | Play was stopped. The fewest tiles unplaced wins: 14.'],
  [
    'fewest-unplaced',
    [4, 4],
    [7],
    'Bo wins | Play was stopped, level on 14 tiles unplaced. The longest good word wins: <7>.',
  ],
] as const)('a stalemate by %s, with words of %j against %j', (stalemate, ann, bo, said) => {
  const table = split({ stalemate });
  for (const [seat, lengths] of [ann, bo].entries()) {
    const count = [...lengths].reduce((tiles, length) => tiles + length - 1, Math.sign(lengths.length));
    table.send(seat, { type: 'move', tiles: staircase(table.layout(seat), lengths).slice(0, count) });
  }
  table.agree({ type: 'stop' });
  expect(inLengths(outcomeAt(table))).toBe(said);
});

test('a photo finish names the word that won it', () => {
  const table = split({ way: 'no-peeling' });
  table.call(0, [5]);
  table.call(1, [8]);
  table.wait(TIE_WINDOW_MS);
  expect(inLengths(outcomeAt(table))).toBe('Bo wins | A photo finish. The longest good word wins: <8>.');
});

test.each([
  { alone: false, said: 'Ann wins | Bananas! The table let <7> stand.' },
  { alone: true, said: 'Ann wins | Bananas! With nobody left to ask, the caller let <7> stand, which sets no record.' },
])('an accepted word is named, with who let it stand: $said', ({ alone, said }) => {
  const table = split({ way: 'no-peeling' });
  if (alone) table.send(1, { type: 'leave' });
  table.callRotten(0);
  table.wait(TIE_WINDOW_MS);
  table.agree({ type: 'accept-words', seat: 0 });
  expect(inLengths(outcomeAt(table))).toBe(said);
});

test('a word that was voted in did not simply pass the inspection', () => {
  const table = split({ way: 'no-peeling' });
  table.call(0, [7]);
  table.wait(TIE_WINDOW_MS);
  const word = table.view(null).result!.grids[0]!.longest[0]!.text;
  expect(outcomeAt(table, ['UNUSED'])).toBe('Ann wins | Bananas! Every word passed the inspection.');
  expect(outcomeAt(table, [word])).toBe(`Ann wins | Bananas! It passed with ${word} added to the word list.`);
});

test.each([
  [[true], 'Bananas! | '],
  [[false], 'Given up | '],
  [[true, true, true], 'Bananas! | All 3 rounds finished.'],
  [[true, false, false], '1 of 3 rounds finished | The grid is from round 3.'],
  [[false, false, false], 'No round finished | The grid is from round 3.'],
])('Solitaire, with rounds finished %j', (rounds, said) => {
  const table = split({ way: 'solitaire', bunchSize: 21, rounds: rounds.length === 1 ? 1 : 3 });
  for (const finishes of rounds) {
    if (finishes) table.build(0);
    else table.send(0, { type: 'give-up' });
    table.send(0, { type: 'next-round' });
    table.wait(COUNTDOWN_MS);
  }
  expect(outcomeAt(table)).toBe(said);
});
