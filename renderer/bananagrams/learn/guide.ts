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
import { t } from '../../locale/messages.ts';
import type { GameGuide, KeyGroup, RuleSection } from '../../table/game-page.ts';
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
      [['←', '↑', '→', '↓'], t('Move the arrow, or the chosen tiles')],
      [['Space'], t('Turn the arrow, or flip the chosen tiles')],
      [['A–Z'], t('Lay that tile at the arrow')],
      [['Backspace'], t('Take the last tile back, or the chosen tiles')],
      [['Shift+Arrows'], t('Choose a block of tiles')],
      [['Ctrl+A'], t('Choose every tile on the table')],
      [['Esc'], t('Let go of the choice, or take back the word being typed')],
      [['Ctrl+D'], t('Dump the chosen tile, or else the one at the arrow, or else the only one in hand')],
      [['Ctrl+Z'], t('Undo')],
      [['Ctrl+Y'], t('Redo')],
      [['Enter'], t('Peel, or Bananas')],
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
    t('All {bunchSize} tiles lie face up, and everyone builds one crossword.', { bunchSize }),
    inTurns
      ? t('You take turns. A turn lasts until somebody ends it.')
      : t('Everyone plays at once, and there is no clock.'),
  ];
  const apart = [
    way === 'solitaire' && t('The bunch has {bunchSize} tiles, and the stopwatch starts at Split.', { bunchSize }),
    ...bySeat(seats, ({ tiles }) => t('You start with {tiles} tiles, face down until Split.', { tiles })),
    isRace(way) && t('Everyone builds a crossword of their own, at the same time. There are no turns.'),
  ];
  return [
    WAY_NAMES[way].title,
    ...(way === 'cooperative' ? together : apart),
    t('Words read across or down, and all must join up. Any tile can be moved at any time.'),
    ...bySeat(
      seats,
      ({ shortestWord }) => shortestWord > 2 && t('Every word needs at least {shortestWord} tiles.', { shortestWord }),
    ),
  ];
}

function calls({ rules: { way, bunchSize }, seats, realTiles }: BananagramsTable): SectionDraft {
  const { peels, dumps } = WAY_RULES[way];
  const isAlone = way === 'solitaire';
  const peeling = bySeat(seats, ({ peelForMe }) => {
    if (peelForMe && !realTiles) {
      return isAlone
        ? t('When all your tiles are in one crossword, a peel is made for you, and you draw another.')
        : t('When all your tiles are in one crossword, a peel is made for you, and everyone draws one more.');
    }
    return isAlone
      ? t('When all your tiles are in one crossword, call Peel, and you draw another.')
      : t('When all your tiles are in one crossword, call Peel, and everyone draws one more.');
  });
  // The smallest bunch of Solitaire is all dealt at the start.
  const hasBunch = !isAlone || seats.some(({ tiles }) => tiles < bunchSize);
  return [
    t('Peel and dump'),
    ...(peels && hasBunch ? peeling : [t('There are no peels.')]),
    dumps && hasBunch
      ? t('You may dump a tile back in the bunch and take {drawn} for it, while the bunch has that many.', {
          drawn: DUMP_DRAW,
        })
      : t('There are no dumps.'),
  ];
}

function wrongWords({ rules: { way, checking, rotten }, seats, realTiles }: BananagramsTable): SectionDraft {
  const judged = {
    'at-the-end': t('Words are judged only when the last tile is down.'),
    'at-peel': t('Words are judged at each peel, and a bad one holds the peel up.'),
    live: t('Each word is marked good or bad as you build.'),
  }[checking];
  const acceptance = realTiles
    ? t('The table may overrule the judge.')
    : t('The table has {seconds} seconds to accept a word that the list lacks. A computer never does.', {
        seconds: REVIEW_MS / 1000,
      });
  const fate =
    rotten === 'out'
      ? t('Calling Bananas with a bad word makes you a rotten banana: you are out, and the rest play on.')
      : t('If you call Bananas with a bad word, you mend it and play on.');
  return [
    t('Wrong words'),
    judged,
    ...(isRace(way) ? [fate, acceptance] : [t('A bad word is named, and you mend it and play on.')]),
    !realTiles && describeLookUps(checking === 'live'),
    ...bySeat(seats, ({ hints }) => hints && t('Hints are allowed.')),
  ];
}

function theEnd({ rules: { way, tie, stalemate, rounds }, realTiles }: BananagramsTable): SectionDraft {
  if (way === 'cooperative') {
    return [
      t('The end'),
      t('When every tile is in one good crossword, everyone wins. The table may agree to stop sooner.'),
    ];
  }
  if (way === 'solitaire') {
    return [
      t('The end'),
      t(
        'The watch stops when every tile is in one good crossword. There are records for the best time and the fewest words.',
      ),
      rounds > 1 && t('You play {rounds} rounds, and try to beat your time.', { rounds }),
      t('A round that is given up sets no record.'),
    ];
  }
  const byLength = realTiles
    ? t('If good calls come together, the longest word wins, and then the next longest.')
    : t('If good calls come within a second of each other, the longest word wins, and then the next longest.');
  return [
    t('The end'),
    way === 'classic'
      ? t(
          'Once the bunch has fewer tiles than there are players, the first to use all their tiles calls Bananas, and wins if every word is good.',
        )
      : t('The first to use all their tiles calls Bananas, and wins if every word is good.'),
    tie === 'first-call' ? t('However close two calls are, the first good one wins.') : byLength,
    stalemate === 'longest-word'
      ? t('If all agree to stop, the longest good word wins. With nothing laid, nobody does.')
      : t('If all agree to stop, the player with the fewest tiles unplaced wins. With nothing laid, nobody does.'),
  ];
}
