import type { Companion } from '../../../shared/bananagrams/companion/game.ts';
import { optionsOf } from '../../../shared/bananagrams/companion/setup.ts';
import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
import * as ways from '../../../shared/bananagrams/setup.ts';
import { DEFAULT_OPTIONS, DEFAULT_SEAT_OPTIONS } from '../../../shared/bananagrams/setup.ts';
import { itemAt } from '../../../shared/base/lists.ts';
import { isTableOf } from '../../../shared/protocol/table-kind.ts';
import type { TableView } from '../../../shared/protocol/views.ts';
import type { Scrabble } from '../../../shared/scrabble/game.ts';
import type { Scorekeeper } from '../../../shared/scrabble/scorekeeper/game.ts';
import { PRESETS, seatRules } from '../../../shared/scrabble/setup.ts';
import { bananagramsRules } from '../../bananagrams/learn/guide.ts';
import { scrabbleRules } from '../../scrabble/learn/guide.ts';
import { listed } from '../../ui/format.ts';
import type { DigitalKind } from '../../ui/game-names.ts';
import { ruleSections, type RuleSection, type SectionDraft } from './rules.ts';

/** The rules as a table plays them: those that its game was saved with, or before the start, those chosen so far. */
export function rulesOf(table: TableView): RuleSection[] {
  return [...gameRules(table), ...wordRules(table)];
}

/** For two players who have changed nothing. */
export function usualRules(kind: DigitalKind): RuleSection[] {
  const names = ['', ''];
  if (kind === 'scrabble') {
    const { rules, everySeat } = PRESETS.classic;
    return scrabbleRules({
      rules,
      seats: names.map((name) => ({ name, ...everySeat })),
      starter: null,
      realBoard: false,
    });
  }
  const seats = names.map((name) => ({ name, ...ways.seatRules(DEFAULT_OPTIONS, DEFAULT_SEAT_OPTIONS, names.length) }));
  return bananagramsRules({ rules: ways.tableRules(DEFAULT_OPTIONS), seats, realTiles: false });
}

function gameRules(table: TableView): RuleSection[] {
  if (isTableOf('scrabble', table)) return forScrabble(table, false);
  if (isTableOf('scorekeeper', table)) return forScrabble(table, true);
  if (isTableOf('bananagrams', table)) return forBananagrams(table);
  return isTableOf('companion', table) ? forCompanion(table) : [];
}

function forScrabble({ options, seats, game }: TableView<Scrabble | Scorekeeper>, realBoard: boolean): RuleSection[] {
  const { rules, starter } = game?.setup ?? options;
  // A scorekeeper cannot start with one player, so its first is not taken for a lone one.
  const count = realBoard ? Math.max(seats.length, 2) : seats.length;
  return scrabbleRules({
    rules,
    starter: starter !== null && starter < seats.length ? starter : null,
    seats: seats.map(({ name, options: own }, seat) => ({
      name,
      ...(game?.setup.seats[seat] ?? seatRules(options, own, count)),
    })),
    realBoard,
  });
}

function forBananagrams({ options, seats, game }: TableView<Bananagrams>): RuleSection[] {
  return bananagramsRules({
    rules: game?.rules ?? ways.tableRules(options),
    seats: seats.map(({ name, options: own }, seat) => ({
      name,
      ...(game?.players[seat] ?? ways.seatRules(options, own, seats.length)),
    })),
    realTiles: false,
  });
}

/** The way can change from round to round, so the plan in hand counts for more than the options at the start. */
function forCompanion({ options, seats, game }: TableView<Companion>): RuleSection[] {
  const { soloist, ...chosen } = game ? optionsOf(game.plan) : options;
  const whole = { ...DEFAULT_OPTIONS, ...chosen };
  const isSolo = chosen.way === 'solitaire' && seats.length > 0;
  const players = isSolo ? [itemAt(seats, Math.min(soloist, seats.length - 1))] : seats;
  return bananagramsRules({
    rules: ways.tableRules(whole),
    seats: players.map(({ name, options: own }) => ({
      name,
      ...ways.seatRules(whole, { ...DEFAULT_SEAT_OPTIONS, ...own }, players.length),
    })),
    realTiles: true,
  });
}

function wordRules({ words, usesHouseWords, votedWords }: TableView): RuleSection[] {
  const draft = (isChosen: boolean): SectionDraft => [
    'Words',
    `The list in use: ${words.name}. Names, abbreviations and words with a hyphen or an apostrophe do not count.`,
    words.language === 'spanish' && 'CH, LL and RR are one tile each, and may not be spelt with two.',
    isChosen && !usesHouseWords
      ? 'The words that this house has added or banned make no difference here.'
      : 'The words that this house has added or banned count too.',
    'The table may vote in a word that the list lacks. The game then counts as assisted.',
    isChosen && votedWords.length > 0 && `Voted in so far: ${listed(votedWords)}.`,
  ];
  return ruleSections([draft(true)], [draft(false)]);
}
