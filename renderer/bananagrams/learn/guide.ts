import { DUMP_DRAW, REVIEW_MS } from '../../../shared/bananagrams/constants.ts';
import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
import type { Rules, SeatRules } from '../../../shared/bananagrams/model.ts';
import {
  DEFAULT_OPTIONS,
  DEFAULT_SEAT_OPTIONS,
  isRace,
  seatRules,
  tableRules,
  WAY_RULES,
} from '../../../shared/bananagrams/setup.ts';
import type { TableView } from '../../../shared/protocol/views.ts';
import { bySeat, describeLookUps, ruleSections, type SectionDraft } from '../../frame/guide/rules.ts';
import type { GameGuide, KeyGroup, RuleSection } from '../../table/game-page.ts';
import { counted } from '../../ui/format.ts';
import { WAY_NAMES } from '../common/wording.ts';

interface BananagramsTable {
  readonly rules: Rules;
  readonly seats: readonly (SeatRules & { readonly name: string })[];
  readonly realTiles: boolean;
}

const KEYS: readonly KeyGroup[] = [
  {
    title: 'Bananagrams',
    rows: [
      [['←', '↑', '→', '↓'], 'Move the arrow, or the chosen tiles'],
      [['Space'], 'Turn the arrow, or flip the chosen tiles'],
      [['A–Z'], 'Lay that tile at the arrow'],
      [['Backspace'], 'Take the last tile back, or the chosen tiles'],
      [['Shift+Arrows'], 'Choose a block of tiles'],
      [['Ctrl+A'], 'Choose every tile on the table'],
      [['Esc'], 'Let go of the choice, or take back the word being typed'],
      [['Ctrl+D'], 'Dump the chosen tile, or else the one at the arrow, or else the only one in hand'],
      [['Ctrl+Z'], 'Undo'],
      [['Ctrl+Y'], 'Redo'],
      [['Enter'], 'Peel, or Bananas'],
    ],
  },
];

export default { keys: KEYS, rules: rulesAtTable } satisfies GameGuide<Bananagrams>;

function rulesAtTable({ options, seats, game }: TableView<Bananagrams>): RuleSection[] {
  return bananagramsRules({
    rules: game?.rules ?? tableRules(options),
    seats: seats.map(({ name, options: own }, seat) => ({
      name,
      ...(game?.players[seat] ?? seatRules(options, own, seats.length)),
    })),
    realTiles: false,
  });
}

/** For two players who have changed nothing. */
export function usualRules(): RuleSection[] {
  const seat = { name: '', ...seatRules(DEFAULT_OPTIONS, DEFAULT_SEAT_OPTIONS, 2) };
  return bananagramsRules({ rules: tableRules(DEFAULT_OPTIONS), seats: [seat, seat], realTiles: false });
}

export function bananagramsRules(table: BananagramsTable): RuleSection[] {
  const usual = { ...DEFAULT_OPTIONS, way: table.rules.way };
  const seats = table.seats.map(({ name }) => ({
    name,
    ...seatRules(usual, DEFAULT_SEAT_OPTIONS, table.seats.length),
  }));
  return ruleSections(drafts(table), drafts({ ...table, rules: tableRules(usual), seats }));
}

function drafts(table: BananagramsTable): SectionDraft[] {
  return [building(table), calls(table), wrongWords(table), theEnd(table)];
}

function building({ rules: { way, bunchSize, inTurns }, seats }: BananagramsTable): SectionDraft {
  const together = [
    `All ${bunchSize} tiles lie face up, and everyone builds one crossword.`,
    inTurns ? 'You take turns. A turn lasts until somebody ends it.' : 'Everyone plays at once, and there is no clock.',
  ];
  const apart = [
    way === 'solitaire' && `The bunch has ${bunchSize} tiles, and the stopwatch starts at Split.`,
    ...bySeat(seats, ({ tiles }) => `You start with ${counted(tiles, 'tile')}, face down until Split.`),
    isRace(way) && 'Everyone builds a crossword of their own, at the same time. There are no turns.',
  ];
  return [
    WAY_NAMES[way].title,
    ...(way === 'cooperative' ? together : apart),
    'Words read across or down, and all must join up. Any tile can be moved at any time.',
    ...bySeat(seats, ({ shortestWord }) => shortestWord > 2 && `Every word needs at least ${shortestWord} tiles.`),
  ];
}

function calls({ rules: { way, bunchSize }, seats, realTiles }: BananagramsTable): SectionDraft {
  const { peels, dumps } = WAY_RULES[way];
  const draws = way === 'solitaire' ? 'you draw another' : 'everyone draws one more';
  const peeling = bySeat(seats, ({ peelForMe }) =>
    peelForMe && !realTiles
      ? `When all your tiles are in one crossword, a peel is made for you, and ${draws}.`
      : `When all your tiles are in one crossword, call Peel, and ${draws}.`,
  );
  // The smallest bunch of Solitaire is all dealt at the start.
  const hasBunch = way !== 'solitaire' || seats.some(({ tiles }) => tiles < bunchSize);
  return [
    'Peel and dump',
    ...(peels && hasBunch ? peeling : ['There are no peels.']),
    dumps && hasBunch
      ? `You may dump a tile back in the bunch and take ${DUMP_DRAW} for it, while the bunch has that many.`
      : 'There are no dumps.',
  ];
}

function wrongWords({ rules: { way, checking, rotten }, seats, realTiles }: BananagramsTable): SectionDraft {
  const judged = {
    'at-the-end': 'Words are judged only when the last tile is down.',
    'at-peel': 'Words are judged at each peel, and a bad one holds the peel up.',
    live: 'Each word is marked good or bad as you build.',
  }[checking];
  const acceptance = realTiles
    ? 'The table may overrule the judge.'
    : `The table has ${REVIEW_MS / 1000} seconds to accept a word that the list lacks. A computer never does.`;
  const fate =
    rotten === 'out'
      ? 'Calling Bananas with a bad word makes you a rotten banana: you are out, and the rest play on.'
      : 'If you call Bananas with a bad word, you mend it and play on.';
  return [
    'Wrong words',
    judged,
    ...(isRace(way) ? [fate, acceptance] : ['A bad word is named, and you mend it and play on.']),
    !realTiles && describeLookUps(checking === 'live'),
    ...bySeat(seats, ({ hints }) => hints && 'Hints are allowed.'),
  ];
}

function theEnd({ rules: { way, tie, stalemate, rounds }, realTiles }: BananagramsTable): SectionDraft {
  if (way === 'cooperative') {
    return ['The end', 'When every tile is in one good crossword, everyone wins. The table may agree to stop sooner.'];
  }
  if (way === 'solitaire') {
    return [
      'The end',
      'The watch stops when every tile is in one good crossword. There are records for the best time and the fewest words.',
      rounds > 1 && `You play ${rounds} rounds, and try to beat your time.`,
      'A round that is given up sets no record.',
    ];
  }
  const when = way === 'classic' ? 'Once the bunch has fewer tiles than there are players, the' : 'The';
  const together = realTiles ? 'come together' : 'come within a second of each other';
  return [
    'The end',
    `${when} first to use all their tiles calls Bananas, and wins if every word is good.`,
    tie === 'first-call'
      ? 'However close two calls are, the first good one wins.'
      : `If good calls ${together}, the longest word wins, and then the next longest.`,
    `If all agree to stop, the ${stalemate === 'longest-word' ? 'longest good word' : 'player with the fewest tiles unplaced'} wins. With nothing laid, nobody does.`,
  ];
}
