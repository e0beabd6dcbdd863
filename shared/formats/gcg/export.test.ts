import { describe, expect, test } from 'vitest';
import { range } from '../../base/lists.ts';
import { seededRandom } from '../../base/random.ts';
import { MAX_LINES, MAX_POINTS } from '../../scrabble/constants.ts';
import type { View } from '../../scrabble/scorekeeper/schemas.ts';
import { randomTable as randomSheet } from '../../scrabble/scorekeeper/testing/random-entries.ts';
import { Table as RealTable } from '../../scrabble/scorekeeper/testing/table.ts';
import { randomStep, randomTable, randomTiles } from '../../scrabble/testing/random-play.ts';
import { sorted, Table, type TableOptions } from '../../scrabble/testing/table.ts';
import { exportGame, exportGcg, type ExportedGame } from './export.ts';
import { readGcg } from './reader.ts';
import { withStartPlayedOut } from './starting-tiles.ts';
import { readAsOthersDo } from './testing/other-readers.ts';
import { readBack } from './testing/round-trip.ts';
import { gcgOf, importedView, JOG, SHORT_GAME } from './testing/samples.ts';

const NAMES = ['Al', 'Bo', 'Cy', 'Di'];
const MADE_UP = '#note This rack is made up.';

function exportOf({ state, events }: Table): ExportedGame {
  const { setup } = state;
  return exportGame('scrabble', { setup, state, events: () => events }, NAMES.slice(0, setup.seats.length))!;
}

function exportOfSheet(view: View): ExportedGame {
  return exportGcg(view, NAMES.slice(0, view.scores.length));
}

function movesIn({ text }: ExportedGame): string[] {
  return text.split('\n').slice(3, -1);
}

/** Checks that the export travels with nothing to warn of, and gives it as we open it. */
function travelled(table: Table): View {
  const exported = exportOf(table);
  expect(exported.obstacles).toEqual([]);
  return readBack(exported, table.state.scores);
}

function spreadForOthers(table: Table): number {
  const { totals } = readAsOthersDo(exportOf(table).text);
  return totals['Al']! - totals['Bo']!;
}

/** Two players who lay tiles at random, and never challenge, until one is out. */
function playedOut(options: TableOptions = {}, secondsPerTry = 0): Table {
  const table = new Table(options);
  while (table.state.phase === 'playing') {
    table.wait(secondsPerTry);
    table.play(randomTiles(table.state, table.state.racks[table.state.toMove]!, table.random));
  }
  table.say(1 - table.state.toMove, 'accept');
  return table;
}

test('a game is written as other programs write it', () => {
  expect(exportGcg(importedView(SHORT_GAME), ['Al Able', 'Bo']).text.split('\n')).toEqual([
    '#character-encoding UTF-8',
    '#player1 Al_Able Al Able',
    '#player2 Bo Bo',
    '>Al_Able: GJO 8G JOG +22 22',
    '#note A fair start.',
    '>Bo: QS 8G ...Q +21 21',
    '>Bo: QS -- -21 0',
    '>Al_Able: AAAAAIU -U +0 22',
    '#note This rack is made up. The one on record is IQU.',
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
  { names: ['#title >x: y', 'note'], nicknames: ['title_x_y', 'note'] },
])('$names come back as typed', ({ names, nicknames }) => {
  const exported = exportGcg(new RealTable().after('8G JOG', '-').view, names);
  readBack(exported, [22, 0]);
  const { players } = readGcg(exported.text).record;
  expect([players.map(({ name }) => name), players.map(({ nickname }) => nickname)]).toEqual([names, nicknames]);
});

describe('the end of a game of two', () => {
  test.each([0, 1])(
    'by the default rule is one doubled line, and we read back our totals: seat %i starts',
    (starter) => {
      const table = playedOut({ starter });
      const { scores, result } = table.state;
      expect(result?.tallies.filter(({ leftovers }) => leftovers < 0)).toHaveLength(1);
      expect(exportOf(table).text.match(/^>.*\(.*/gm)).toHaveLength(1);
      expect(spreadForOthers(table)).toBe(scores[0]! - scores[1]!);
      expect(travelled(table)).toMatchObject({
        setup: { rules: { leftovers: 'transfer' } },
        result: { ending: result!.ending, standings: result!.standings },
      });
    },
  );

  test("by the club rule needs no marker, save for the rack on the finisher's overtime", () => {
    const seats = range(2).map(() => ({ timer: { kind: 'game', minutes: 1 } as const }));
    const table = playedOut({ rules: { leftovers: 'double' }, seats }, 10);
    expect(
      exportOf(table)
        .text.match(/\(time\)|^#note.*/gm)
        ?.toSorted(),
    ).toEqual([MADE_UP, '(time)', '(time)']);
    travelled(table);
  });

  test('in which both pass twice is filled out to six scoreless turns, which we drop', () => {
    const table = new Table();
    table.pass(4);
    expect(spreadForOthers(table)).toBe(table.state.scores[0]! - table.state.scores[1]!);
    expect(travelled(table)).toMatchObject({ turns: { length: 4 }, result: { ending: { how: 'all-pass-twice' } } });
  });

  test.each([0, 1])('by the resignation of seat %i, in turn or out of it, comes back as one', (seat) => {
    const table = new Table();
    table.pass();
    table.say(seat, 'resign');
    const { result, turns } = travelled(table);
    expect(turns.map(({ type }) => type)).toEqual(['passed', 'resigned']);
    expect(result).toMatchObject({ ending: { how: 'resignation' }, standings: [{ seat: 1 - seat }, { seat }] });
    expect(sorted(result!.tallies[1 - seat]!.rack)).toBe(table.rack(1 - seat));
  });

  test.each([0, 1])('by a forfeit on time after %i turns comes back as one', (turns) => {
    const seats = range(2).map(() => ({ timer: { kind: 'game', minutes: 1 } as const }));
    const table = new Table({ rules: { forfeitOnTime: true }, seats });
    table.pass(turns);
    table.wait(12 * 60);
    expect(table.state.scores[turns]).toBe(-100);
    expect(travelled(table)).toMatchObject({
      turns: { length: turns },
      result: { ending: { forfeit: turns }, standings: table.state.result!.standings },
    });
  });
});

describe('beside a real board', () => {
  test('a pass, an exchange and a bonus have made-up racks, which we drop', () => {
    const table = new RealTable({ rules: { failedChallenge: 5 } }).after('8G JOG');
    table.challenge(1);
    const exported = exportOfSheet(table.after('=3', '-', '=').view);
    expect(movesIn(exported)).toEqual([
      ...['>Al: AAAAGJO 8G JOG +22 22', MADE_UP, '>Al: AAAAAAA (challenge) +5 27', MADE_UP],
      ...['>Bo: AAAAAAA -3 +0 0', MADE_UP, '>Al: AAAAAAA - +0 27', MADE_UP],
      ...['>Bo: AAAAAAA - +0 0', '#note Tiles were exchanged.', MADE_UP],
    ]);
    expect(exported.obstacles).toEqual([]);
    expect(readBack(exported, [27, 0]).turns).toEqual(table.view.turns);
  });

  test('a bare score is marked as one, and comes back as one', () => {
    const exported = exportOfSheet(new RealTable().after('14', '1A CAT').view);
    expect(movesIn(exported)).toEqual([
      '>Al:  - +0 0',
      '>Al:  (challenge) +14 14',
      '#note Score only: this was a play, not a pass and a bonus.',
      '>Bo:  - +0 0',
      '>Bo:  (challenge) +15 15',
      '#note Score only: this was a play, not a pass and a bonus. It was CAT at 1A.',
    ]);
    expect(readBack(exported, [14, 15]).turns).toMatchObject([{ type: 'scored' }, { notes: ['It was CAT at 1A.'] }]);
  });

  test.each([
    { players: 2, entries: ['8G JOG 23'], obstacles: [] },
    { players: 2, entries: ['8G JOG 21'], obstacles: ['adjustment'] },
    { players: 2, entries: ['8G JOG', '-5'], obstacles: ['adjustment'] },
    { players: 2, entries: ['8G JOG', '14'], obstacles: ['bare-score'] },
    { players: 2, entries: ['-', '-', '-', '-', '-', '-', '8G JOG'], obstacles: ['plays-on'] },
    { players: 3, entries: ['8G JOG'], obstacles: ['players'] },
  ])('$players players who enter $entries are told of $obstacles', ({ players, entries, obstacles }) => {
    const { view } = new RealTable({ players }).after(...entries);
    const exported = exportOfSheet(view);
    const { badLines, badMoves } = readAsOthersDo(exported.text);
    expect([exported.obstacles, badLines.length + badMoves.length > 0]).toEqual([obstacles, obstacles.length > 0]);
    expect(readBack(exported, view.scores).turns).toEqual(view.turns);
  });

  test('the longest sheet, with the most lines for each turn and the highest scores, is read back', () => {
    const verdict = { by: 1, good: true, points: 5, costsTurn: false } as const;
    const turns = range(MAX_LINES).map((line) => ({
      type: 'scored' as const,
      seat: 0,
      points: MAX_POINTS,
      verdict,
      notes: [`Turn ${line}`],
    }));
    const scores = [MAX_LINES * (MAX_POINTS + 5), 0];
    expect(readBack(exportOfSheet({ ...new RealTable().view, turns }), scores).turns).toEqual(turns);
  });
});

describe('a digital game', () => {
  test('under way is written the same whatever its hidden tiles are, and shows them once it is over', () => {
    const games = [1, 2].map((seed) => {
      const table = new Table({ random: seededRandom(seed) });
      const [rack, returned] = [table.rack(0), sorted(table.state.racks[0]!.slice(0, 2))];
      table.exchange(returned);
      table.pass();
      const live = exportOf(table).text;
      expect(travelled(table).turns.map((turn) => turn.rack)).toEqual([undefined, undefined]);
      table.agree('stop');
      expect(movesIn(exportOf(table)).slice(0, 2)).toEqual([
        `>Al: ${rack} -${returned} +0 0`,
        `>Bo: ${table.rack(1)} - +0 0`,
      ]);
      return { rack, live };
    });
    expect(games[0]!.rack).not.toBe(games[1]!.rack);
    expect(games[0]!.live).toBe(games[1]!.live);
  });

  test('under way is written the same after the same plays from other racks', () => {
    const [one, other] = [
      ['JOGAEIU', 'SQZXVVW'],
      ['JOGBCDF', 'SEEEEE?'],
    ].map((racks, seed) => {
      const table = new Table({ racks, random: seededRandom(seed), rules: { failedChallenge: 5 } });
      expect([table.play('8G JOG'), table.say(1, 'challenge'), table.play('8G JOGS')]).toEqual(
        range(3).map(() => undefined),
      );
      const { setup } = table.state;
      // The racks were not dealt, so the game begins with a deal of them.
      const dealt = [
        { type: 'dealt', draws: [], racks: table.origin.racks },
        { type: 'turn-began', seat: 0, time: 0 },
      ] as const;
      return exportGame('scrabble', { setup, state: table.state, events: () => [...dealt, ...table.events] }, [
        'Al',
        'Bo',
      ])!.text;
    });
    expect([one, one!.includes('8G ...S +12 12')]).toEqual([other, true]);
  });
});

describe('whatever we write, we read', () => {
  test.each(range(25))('random digital game %i, under way and at the end', (seed) => {
    const table = randomTable(seed);
    const { language } = table.state.setup.words;
    for (let step = 1; !table.state.result; step++) {
      randomStep(table, 10);
      if (step % 40 === 0) readBack(exportOf(table), table.state.scores, language);
    }
    const { scores, board, turns, result } = table.state;
    const exported = exportOf(table);
    const opened = readBack(exported, scores, language);
    expect(opened).toMatchObject({ board, result: { ending: result.ending, standings: result.standings } });
    expect(opened.turns.map(({ seat }) => seat)).toEqual(turns.map(({ seat }) => seat));
    expect(
      exported.obstacles.filter((obstacle) => !['players', 'late-exchange', 'plays-on'].includes(obstacle)),
    ).toEqual([]);
  });

  test.each(range(40))('random evening %i at a real board', (seed) => {
    let step = 0;
    randomSheet(seed, ({ view }) => {
      if (++step % 25 !== 0) return;
      const opened = readBack(exportOfSheet(view), view.scores, view.setup.words.language);
      const written = withStartPlayedOut(view.setup, view.turns);
      expect(opened.turns.map(({ seat }) => seat)).toEqual(written.map(({ seat }) => seat));
      expect(opened.result?.standings).toEqual(view.result?.standings);
    });
  });
});

describe('an opened record', () => {
  function savedAndOpened(text: string): { before: View; after: View; exported: ExportedGame } {
    const before = importedView(text);
    const exported = exportOfSheet(before);
    return { before, after: readBack(exported, before.scores), exported };
  }

  test('keeps its title, description, notes and last rack', () => {
    const { before, after, exported } = savedAndOpened(
      gcgOf(
        '#title Final',
        '#description Round 3',
        '#note Raining.',
        JOG,
        '#note One,',
        '',
        'two.',
        '#note Three.',
        '#rack2 AEINRST',
      ),
    );
    expect(exported.text.split('\n').slice(3, -1)).toEqual([
      ...['#title Final', '#description Round 3', '>Al: GJO 8G JOG +22 22', '#note Before the first move: Raining.'],
      ...['#note One,', '', 'two.', '#note Three.', '#rack2 AEINRST'],
    ]);
    expect([exported.obstacles, after.source, after.turns]).toEqual([[], before.source, before.turns]);
  });

  test('keeps a note on its final sums, even after the table plays on', () => {
    const { before, after } = savedAndOpened(gcgOf(JOG, '>al: (QI) +22 44', '#note Lucky.'));
    expect(after.source?.endNotes).toEqual(['Lucky.']);
    expect(exportOfSheet({ ...before, result: null }).text).toContain('+22 22\n#note Lucky.');
  });

  test('keeps the last rack with its player when the second seat starts', () => {
    const { after, exported } = savedAndOpened(gcgOf('>bo: GJO 8G JOG +22 22', '#rack1 QU'));
    expect(exported.text).toMatch(/#player1 Bo Bo\n.*#rack2 QU\n$/s);
    expect(after.source?.lastRacks?.racks).toEqual([['Q', 'U'], []]);
  });

  test.each(['>bo: DGIOSUV -IIUV +0 0', '>bo: T 8G ...S +12 12'])(
    'keeps the slip in %s, on a line that travels',
    (move) => {
      const { before, after, exported } = savedAndOpened(gcgOf(JOG, move));
      expect([exported.obstacles, after.turns, after.source?.rackSlips?.length]).toEqual([[], before.turns, 1]);
    },
  );

  test.each([
    'Resigned.',
    '\\Resigned.',
    'This rack is made up.',
    'Not a turn: this pass is here only because other programs need it.',
    'Score only: this was a play, not a pass and a bonus.',
    'At the table, Bo had the first seat.',
    'Game over: Bo went out.',
    'So.\nAt the table, Al finished on 999, after +972 for tiles and +0 for time.',
    'Before the first move: Continued: hm',
    'So.\n>Bo: S 8G ...S +12 12\n#player3 Cy Cy\n#rack1 Q',
    'So.\nBo: S 8G ...S +12 12',
    'See #title and #player1 x X, or >Bo: S 8G ...S +12 12',
  ])('cannot have a line or a marker forged by the text %j', (text) => {
    const opened = importedView(gcgOf(JOG, '>al: AB (challenge) +5 27', '>bo: EE - +0 0'));
    const turns = opened.turns.map((turn) => ({ ...turn, notes: [text] }));
    const source = { title: text, lexicon: null, slips: [], description: text, notes: [text] };
    const exported = exportOfSheet({ ...opened, turns, source });
    const after = readBack(exported, [27, 0]);
    const oneLine = text.replaceAll('\n', ' ');
    expect([exported.obstacles, after.turns, after.result]).toEqual([[], turns, null]);
    expect(after.source).toEqual({ ...source, title: oneLine, description: oneLine });
  });
});
