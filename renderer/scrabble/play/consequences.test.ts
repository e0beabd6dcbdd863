import { expect, test } from 'vitest';
import { PRESETS } from '../../../shared/scrabble/setup.ts';
import { Table } from '../../../shared/scrabble/testing/table.ts';
import { view } from '../../../shared/scrabble/view.ts';
import { latestNews } from '../common/wording.ts';
import { describeEnding } from '../results/wording.ts';
import * as says from './consequences.ts';

const nameOf = (seat: number): string => ['Ann', 'Bo', 'Cy'][seat]!;
const gameAt = (table: Table) => view(table.state, null);

function clientAt(table: Table, { computers = [] as number[], away = [] as number[], isVoting = false } = {}) {
  const seats = table.state.racks.map((_, seat) => ({
    computer: computers.includes(seat) ? 'casual' : null,
    here: !away.includes(seat),
  }));
  const shown = { seats, pause: null, vote: isVoting ? { declinedBy: null } : null, clock: { running: !isVoting } };
  return { game: gameAt(table), nameOf, table: shown } as unknown as Parameters<typeof says.whyWaiting>[0];
}

test.each([
  { preset: 'classic', players: 1, passes: 2 },
  { preset: 'classic', players: 3, passes: 6 },
  { preset: 'club', players: 2, passes: 6 },
] as const)('$preset for $players: only the pass that ends the game says so', ({ preset, players, passes }) => {
  const table = new Table({ players, preset: PRESETS[preset] });
  for (let pass = 1; pass <= passes; pass++) {
    const text = says.describePass(gameAt(table));
    table.pass();
    expect([text.includes('ends the game'), table.state.result !== null]).toEqual([pass === passes, pass === passes]);
  }
});

test('an exchange that would be the sixth turn with no score says that it ends the game', () => {
  const [classic, club] = [new Table({ players: 3 }), new Table({ players: 3, preset: PRESETS.club })];
  for (const table of [classic, club]) table.pass(5);
  expect(says.describeExchange(gameAt(classic))).toContain('uses your turn');
  expect(says.describeExchange(gameAt(club))).toContain('ends the game');
});

test('a turn that would be sat out after a pass counts towards the end', () => {
  const table = new Table({ preset: PRESETS.club });
  table.pass(4);
  table.state = { ...table.state, turnsOwed: [0, 1] };
  expect(says.describePass(gameAt(table))).toContain('ends the game');
  table.pass();
  expect(table.state.result).not.toBeNull();
});

test('more tiles than the bag holds cannot be chosen for an exchange', () => {
  const game = gameAt(new Table({ racks: ['CAT', 'DOG'], bag: 'EE', rules: { smallestBagForExchange: 1 } }));
  expect(says.whyNotExchange(game, ['C', 'A'])).toBeUndefined();
  expect(says.whyNotExchange(game, ['C', 'A', 'T'])).toBeDefined();
});

test.each([
  { failedChallenge: 'turn', bag: 'EEE', ifGood: 'you lose your next turn' },
  { failedChallenge: 0, bag: 'EEE', ifGood: 'nothing is lost' },
  { failedChallenge: 5, bag: 'EEE', ifGood: 'it earns 5 more points' },
  { failedChallenge: 'turn', bag: '', ifGood: 'the game ends' },
  { failedChallenge: 10, bag: '', ifGood: 'it earns 10 more points and the game ends' },
] as const)('a challenge says what a good word would bring: $ifGood', ({ failedChallenge, bag, ifGood }) => {
  const table = new Table({ racks: ['CAT', 'DOG'], bag, rules: { failedChallenge } });
  table.play('8H CAT');
  expect(says.describeChallenge(gameAt(table))).toContain(`If all are good, ${ifGood}.`);
  expect(says.describeStop(gameAt(table)).includes('last play stands')).toBe(bag === '');
});

test('a resignation says who would win by it, and takes away a say', () => {
  const table = new Table({ players: 3 });
  expect(says.describeResignation(clientAt(table), 0)).toContain('cannot rejoin');
  table.say(1, 'resign');
  expect(says.describeResignation(clientAt(table), 0)).toBe('The game ends, and Cy wins.');
  expect(says.peopleStillIn(clientAt(table, { computers: [2] }))).toEqual([0]);
});

test('a take-back names every move that would go', () => {
  const table = new Table({ players: 3 });
  expect(says.playersToTakeBack(clientAt(table))).toEqual([]);
  table.pass();
  expect(says.playersToTakeBack(clientAt(table, { computers: [0] }))).toEqual([]);
  table.pass();
  expect(says.describeProposal({ type: 'take-back' }, clientAt(table), 'Cy')).toBe(
    'Cy asks to take back Bo’s last move.',
  );
  expect(says.describeProposal({ type: 'take-back' }, clientAt(table), 'Bo')).toBe(
    'Bo asks to take back their last move.',
  );
  expect(says.describeProposal({ type: 'take-back' }, clientAt(table, { computers: [1] }), 'Cy')).toBe(
    'Cy asks to take back Ann’s last move and Bo’s reply.',
  );

  const before = gameAt(table);
  table.send({ kind: 'table', proposer: 0, computers: [1] }, { type: 'take-back', turn: before.turn });
  expect(says.describeTakeBack(before, gameAt(table))).toBe('The last 2 moves were taken back.');
});

test('a game that stands still says why', () => {
  const [table, timed] = [new Table(), new Table({ preset: PRESETS.club })];
  expect(says.whyWaiting(clientAt(table, { away: [1] }))).toBeUndefined();
  expect(says.whyWaiting(clientAt(table, { isVoting: true }))).toBeUndefined();
  expect(says.whyWaiting(clientAt(table, { away: [0] }))).toMatch(/^Ann is away\. Wait, or let a computer/);
  expect(says.whyWaiting(clientAt(table, { computers: [0], away: [1] }))).toMatch(/one of the players is back/);
  expect(says.whyWaiting(clientAt(table, { computers: [0], isVoting: true }))).toMatch(/^The computer waits/);
  expect(says.whyWaiting(clientAt(timed, { isVoting: true }))).toMatch(/^The clocks wait/);
});

test('a turn that is sat out is told', () => {
  const table = new Table({ racks: ['CATEEEE', 'DOGEEEE', 'AIIIOOO'] });
  table.play('8H CAT');
  table.say(2, 'challenge');
  table.pass();
  expect(latestNews(gameAt(table), nameOf)).toBe('Bo passed. Cy sits this turn out.');
});

test('one who plays alone is not called everyone, or the table', () => {
  const [stopped, stuck] = [new Table({ players: 1 }), new Table({ players: 1 })];
  stopped.agree('stop');
  stuck.pass(2);
  expect(describeEnding(stopped.state.result!, nameOf)).toBe('Ann chose to stop.');
  expect(describeEnding(stuck.state.result!, nameOf)).toBe('Ann passed twice running.');
});
