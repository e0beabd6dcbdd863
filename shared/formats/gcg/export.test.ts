import { expect, test } from 'vitest';
import { range } from '../../base/lists.ts';
import { randomTable as randomSheet } from '../../scrabble/scorekeeper/testing/random-entries.ts';
import { Table as RealTable } from '../../scrabble/scorekeeper/testing/table.ts';
import { randomStep, randomTable } from '../../scrabble/testing/random-play.ts';
import { Table } from '../../scrabble/testing/table.ts';
import { exportGame, exportGcg } from './export.ts';
import { replayGcg, type Replay } from './replay.ts';
import { importedView, SHORT_GAME } from './testing/samples.ts';

const NAMES = ['Al', 'Bo', 'Cy', 'Di'];

function replayed(text: string): Replay {
  const replay = replayGcg(text, 'english');
  if (!replay.ok) throw new Error(`${JSON.stringify(replay.refusal)}\n${text}`);
  return replay.value;
}

function exportOf({ state, events }: Table): string {
  const { setup } = state;
  return exportGame('scrabble', { setup, state, events: () => events }, NAMES.slice(0, setup.seats.length))!;
}

test('a game is written as other programs write it', () => {
  expect(exportGcg(importedView(SHORT_GAME), ['Al Able', 'Bo']).split('\n')).toEqual([
    '#character-encoding UTF-8',
    '#player1 Al_Able Al Able',
    '#player2 Bo Bo',
    '>Al_Able: GJO 8G JOG +22 22',
    '>Bo: QS 8G ...Q +21 21',
    '>Bo: QS -- -21 0',
    '>Al_Able: IQU -U +0 22',
    '>Bo: S 8G ...S +12 12',
    '>Bo:  (IQ) +22 34',
    '>Al_Able: IQ (time) -10 12',
    '',
  ]);
});

test.each([
  { names: ['<b>Zoë</b>', '=1+1'], nicknames: ['b_Zoë_b', '1_1'] },
  { names: ['Ed 👨\u200D🔬', 'Flo'], nicknames: ['Ed', 'Flo'] },
  { names: ['Ann', 'Ann'], nicknames: ['Ann', 'Ann_2'] },
  { names: [':-)', '李 明'], nicknames: ['Player1', '李_明'] },
])('$names come back as typed', ({ names, nicknames }) => {
  const { players } = replayed(exportGcg(new RealTable().after('8G JOG', '-').view, names)).record;
  expect([players.map(({ name }) => name), players.map(({ nickname }) => nickname)]).toEqual([names, nicknames]);
});

test('a bare score is marked as one, and comes back as one', () => {
  const text = exportGcg(new RealTable().after('8G JOG 23', '14', '1A CAT').view, ['Al', 'Bo']);
  expect(text.split('\n').slice(3, -1)).toEqual([
    '>Al: GJO 8G JOG +22 22',
    '>Al:  (challenge) +1 23',
    '#note Adjustment: these points were given or taken at the table.',
    '>Bo:  - +0 0',
    '>Bo:  (challenge) +14 14',
    '#note Score only: this was a play, not a pass and a bonus.',
    '>Al:  - +0 23',
    '>Al:  (challenge) +15 38',
    '#note Score only: this was a play, not a pass and a bonus. It was CAT at 1A.',
  ]);
  expect(importedView(text).turns.map(({ type }) => type)).toEqual(['played', 'adjusted', 'scored', 'scored']);
});

test('a digital game shows its racks only once it is over', () => {
  const table = new Table();
  const racks = [table.rack(0), table.rack(1)];
  const returned = table.state.racks[0]!.slice(0, 2).toSorted().join('');
  table.exchange(returned);
  table.pass();
  const moves = (): string[] => exportOf(table).split('\n').slice(3, 5);
  expect(moves()).toEqual(['>Al:  -2 +0 0', '>Bo:  - +0 0']);
  table.agree('stop');
  expect(moves()).toEqual([`>Al: ${racks[0]} -${returned} +0 0`, `>Bo: ${racks[1]} - +0 0`]);
});

test.each(range(25))('random digital game %i replays to its scores, under way and at the end', (seed) => {
  const table = randomTable(seed);
  for (let step = 1; !table.state.result; step++) {
    randomStep(table, 10);
    if (step % 25 === 0) expect(replayed(exportOf(table)).scores).toEqual(table.state.scores);
  }
  const text = exportOf(table);
  expect(replayed(text).scores).toEqual(table.state.scores);
  expect(importedView(text)).toMatchObject({ scores: table.state.scores, board: table.state.board });
});

test.each(range(40))('random evening %i at a real board replays to its scores', (seed) => {
  const { view } = randomSheet(seed);
  const text = exportGcg(view, NAMES.slice(0, view.scores.length));
  expect([replayed(text).scores, importedView(text).scores]).toEqual([view.scores, view.scores]);
});
