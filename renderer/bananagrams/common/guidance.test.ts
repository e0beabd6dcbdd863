import { expect, test } from 'vitest';
import { TIE_WINDOW_MS } from '../../../shared/bananagrams/constants.ts';
import { split, staircase, Table, type Choices } from '../../../shared/bananagrams/testing/table.ts';
import { describeDoubt } from './doubt.ts';
import { guidanceFor, isDownToLastTiles, whyStopped } from './guidance.ts';
import { marksOn } from './marks.ts';

const person = (name: string, here = true) => ({ name, here, computer: null });
const [ANN, BO, CY] = [person('Ann'), person('Bo'), person('Cy')];
const CHIP = { name: 'Chip', here: true, computer: 'steady' };

function toldTo(seat: number, table: Table, seats = [ANN, BO]): string | undefined {
  const [game, layout] = [table.view(seat), table.layout(seat)];
  const marks = marksOn(layout, game, game.players[seat]!.shortestWord);
  return guidanceFor(game, seats, { seat, layout, marks })?.text;
}

test.each([
  ['cooperative', 'to win'],
  ['classic', 'to peel'],
  ['no-peeling', 'before you call Bananas'],
  ['solitaire', 'to finish'],
] as const)('in %s, with every tile down and one astray, the screen says so', (way, goal) => {
  const table = split({ way, bunchSize: 21 });
  const tiles = staircase(table.layout(0));
  table.send(0, { type: 'move', tiles: tiles.slice(0, -1) });
  expect(toldTo(0, table)).toBeUndefined();
  table.put(0, tiles.at(-1)!.tile, -5, -5);
  expect(toldTo(0, table)).toBe(`1 tile is not joined to the rest. Join it up ${goal}.`);
});

test('a bad word that holds up Cooperative is named to everyone, watchers too', () => {
  const table = split({ way: 'cooperative', bunchSize: 21 });
  const word = table.ban(0, 7);
  table.build(0, [7]);
  const said = `${word} is not in the word list. Mend it to win.`;
  expect([toldTo(1, table), guidanceFor(table.view(null), [ANN, BO])?.text]).toEqual([said, said]);
});

test('a whole grid that waits for a call says so, and gives away no bad word', () => {
  const table = split({ way: 'no-peeling' });
  table.ban(0, 7);
  table.build(0, [7]);
  expect(toldTo(0, table)).toBe('Every tile is down. Call Bananas!');
});

test.each([
  { way: 'solitaire', bunchSize: 21, inHand: 1, isDown: true, why: 'the bunch is empty' },
  { way: 'equal-shares', bunchSize: 144, inHand: 2, isDown: true, why: 'this way has no dumps' },
  { way: 'solitaire', bunchSize: 36, inHand: 1, isDown: false, why: 'the tile can be dumped' },
  { way: 'solitaire', bunchSize: 21, inHand: 9, isDown: false, why: 'there is plenty to try' },
] as const)('down to the last tiles, with $inHand in hand: $isDown, as $why', ({ way, bunchSize, inHand, isDown }) => {
  const table = split({ way, bunchSize });
  table.send(0, { type: 'move', tiles: staircase(table.layout(0)).slice(0, -inHand) });
  expect(isDownToLastTiles(table.view(0), table.layout(0))).toBe(isDown);
});

test('a word under the seat’s shortest is called short', () => {
  const table = split({ seats: [{ tiles: 5, shortestWord: 3 }, {}] });
  table.build(0, [4]);
  expect(toldTo(0, table)).toMatch(/^[A-Z]{2} is too short\. Your words need 3 letters or more\.$/);
});

test('whoever waits for a turn is told whose it is, and what to do if they are away', () => {
  const table = split({ way: 'cooperative', inTurns: true });
  expect([toldTo(0, table), toldTo(1, table), toldTo(1, table, [person('Ann', false), BO])]).toEqual([
    undefined,
    'It is Ann’s turn.',
    'It is Ann’s turn, but Ann is away. You can skip them.',
  ]);
});

test('a rotten banana is told what the game waits for', () => {
  const table = doubted({});
  table.send(0, { type: 'concede' });
  expect(guidanceFor(table.view(0), [ANN, BO])?.text).toBe('Bo is the last one in, and may take the win or play on.');
});

test('tiles that cannot be moved say why', () => {
  const between = split({ way: 'solitaire', rounds: 3 });
  between.send(0, { type: 'give-up' });
  expect([new Table(), split(), doubted({}), between].map((table) => whyStopped(table.view(0), [ANN, BO], 0))).toEqual([
    'Wait for Split.',
    undefined,
    'Bananas has been called. Wait for the inspection.',
    'This round is over. Press Next round.',
  ]);
});

/** Ann has called Bananas with one bad word. */
function doubted(choices: Choices): Table {
  const table = split({ way: 'no-peeling', ...choices });
  table.callRotten(0);
  table.wait(TIE_WINDOW_MS);
  return table;
}

test.each([
  [[ANN, BO, CHIP], 'out', 'The word needs a yes from Bo, in time. Otherwise that is a rotten banana, and Ann is out.'],
  [
    [ANN, BO, CY],
    'out',
    'The word needs a yes from Bo and Cy, in time. Otherwise that is a rotten banana, and Ann is out.',
  ],
  [[ANN, CHIP], 'out', 'Computers accept only words in the list.'],
] as const)('an inspection says who decides: case %#', (seats, rotten, said) => {
  const game = doubted({ seats: seats.length, rotten }).view(0);
  expect(describeDoubt(game, seats, game.inspections[0]!)).toContain(said);
});
