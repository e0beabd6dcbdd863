import { expect, test } from 'vitest';
import { newHouse } from '../../e2e/harness/fixtures.ts';
import type { View } from '../../shared/bananagrams/companion/schemas.ts';
import { DEFAULT_OPTIONS as COMPANION } from '../../shared/bananagrams/companion/setup.ts';
import { DEFAULT_OPTIONS, DEFAULT_SEAT_OPTIONS } from '../../shared/bananagrams/setup.ts';
import type { Kind } from '../../shared/games.ts';
import type { TableView } from '../../shared/protocol/views.ts';
import { config } from '../../shared/scrabble/game.ts';
import { PRESETS } from '../../shared/scrabble/setup.ts';
import bananagrams from '../bananagrams/learn/guide.ts';
import companion from '../companion/guide.ts';
import { rulesOf } from '../frame/guide/rules.ts';
import scorekeeper from '../scorekeeper/guide.ts';
import scrabble from '../scrabble/learn/guide.ts';
import type { GameGuide } from '../table/game-page.ts';

const GUIDES: Record<Kind, GameGuide> = { scrabble, bananagrams, scorekeeper, companion };
const SCRABBLE = config.defaultOptions;
const FORFEIT = { ...SCRABBLE, everySeat: PRESETS.club.everySeat, rules: { ...SCRABBLE.rules, forfeitOnTime: true } };

function read(table: TableView) {
  const rules = rulesOf(table, GUIDES[table.kind]).flatMap((section) => section.rules);
  return {
    all: rules.map(({ text }) => text).join('\n'),
    own: rules.flatMap(({ text, isOwn }) => (isOwn ? text : [])),
  };
}

/** At a real table, where the rules must read the same before the start as after it. Ben may have options of his own. */
function rulesAt(kind: Kind, options: unknown, bens?: unknown, names = ['Ann', 'Ben']) {
  const home = newHouse();
  const pages = names.map((name) => home.guest(name));
  const ann = pages[0]!;
  const table = home.openTable(pages, options, kind);
  if (bens) ann.must({ type: 'set-seat-options', table, seat: 1, options: bens });
  const before = read(ann.table);
  ann.must({ type: 'start', table });
  expect(read(ann.table)).toEqual(before);
  return { ...before, ann, table };
}

test.each([
  ['scrabble', SCRABBLE, /nearest to A.*at least 8 tiles.*loses their next turn.*shut.*passes twice/s],
  ['scorekeeper', SCRABBLE, /Ann goes first.*real board is the truth/s],
  ['bananagrams', DEFAULT_OPTIONS, /21 tiles.*call Peel.*you are out.*30 seconds.*within a second/s],
  ['companion', COMPANION, /21 tiles.*call Peel.*overrule the judge/s],
] as const)('%s by the usual rules has no choice marked', (kind, options, said) => {
  expect(rulesAt(kind, options)).toMatchObject({ all: expect.stringMatching(said), own: [] });
});

test.each<[Kind, object, RegExp[]]>([
  ['scrabble', { ...PRESETS.club, starter: 1 }, [/Ben goes/, /7 tiles/, /25 minutes/, /six turns/, /twice the value/]],
  ['scrabble', FORFEIT, [/25 minutes/, /Ten minutes over is a forfeit/]],
  ['scorekeeper', FORFEIT, [/25 minutes/, /Ten minutes over is a forfeit/]],
  // With no game clock there is nothing to run over.
  ['scrabble', { ...SCRABBLE, rules: FORFEIT.rules }, []],
  ['scrabble', { ...SCRABBLE, ...PRESETS.family }, [/try again/, /may use the dictionary/, /Hints/]],
  [
    'scorekeeper',
    { ...SCRABBLE, rules: { ...SCRABBLE.rules, failedChallenge: 0, nameBadWords: true } },
    [/costs nothing/, /names the bad words/],
  ],
  [
    'bananagrams',
    { ...DEFAULT_OPTIONS, checking: 'at-peel', peelForMe: true, rotten: 'fix', tie: 'first-call', hints: true },
    [/made for you/, /at each peel/, /mend it/, /Hints/, /first good one/],
  ],
  [
    'bananagrams',
    { ...DEFAULT_OPTIONS, way: 'cooperative', bunchSize: 36, inTurns: true, checking: 'live' },
    [/All 36 tiles/, /take turns/, /marked good or bad as you build/, /may use the dictionary/],
  ],
  // Equal shares has neither option, so what was chosen for another way counts for nothing.
  ['bananagrams', { ...DEFAULT_OPTIONS, way: 'equal-shares', rotten: 'fix', checking: 'at-peel' }, []],
  ['companion', { ...COMPANION, way: 'no-peeling', stalemate: 'fewest-unplaced' }, [/fewest tiles unplaced/]],
  ['companion', { ...COMPANION, way: 'solitaire', bunchSize: 21, soloist: 1 }, [/21 tiles/, /no peels/, /no dumps/]],
])('%s marks just what was chosen: %#', (kind, options, marked) => {
  expect(rulesAt(kind, options).own).toEqual(marked.map((said) => expect.stringMatching(said)));
});

test('a rule for one seat is given under its name', () => {
  const timer = { kind: 'turn', seconds: 120 };
  expect(rulesAt('scrabble', SCRABBLE, { ...config.defaultSeatOptions, timer }).own).toEqual([
    'For Ben: a turn may last 2 minutes. Then it is passed.',
  ]);
  const { all, own } = rulesAt('bananagrams', DEFAULT_OPTIONS, { ...DEFAULT_SEAT_OPTIONS, tiles: 11, shortestWord: 3 });
  expect(all).toContain('For Ann: you start with 21 tiles');
  expect(own).toEqual([expect.stringMatching(/^For Ben: .*11 tiles/), 'For Ben: every word needs at least 3 tiles.']);
});

test('a lone player is told nothing of rivals, and hears of the words voted in', () => {
  const { all, ann, table } = rulesAt('scrabble', SCRABBLE, undefined, ['Ann']);
  expect(all).not.toMatch(/challenge|others|goes first/);
  ann.must({ type: 'propose-word', table, seat: 0, word: 'floob', forGood: false });
  expect(read(ann.table).own).toEqual(['Voted in so far: FLOOB.']);
});

test('the companion’s rules follow a change of way', () => {
  const { ann, table } = rulesAt('companion', COMPANION);
  const command = { type: 'plan', step: (ann.table.game as View).step, options: { ...COMPANION, way: 'equal-shares' } };
  ann.must({ type: 'act', table, seat: 0, command });
  expect(read(ann.table).all).toContain('72 tiles');
});
