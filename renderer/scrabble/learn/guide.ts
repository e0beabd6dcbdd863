import type { Seat } from '../../../shared/core/game.ts';
import type { TableView } from '../../../shared/protocol/views.ts';
import type { Scrabble } from '../../../shared/scrabble/game.ts';
import { hasHandicap } from '../../../shared/scrabble/fair-game.ts';
import type { Rules, SeatRules, Timer } from '../../../shared/scrabble/model.ts';
import type { Scorekeeper } from '../../../shared/scrabble/scorekeeper/game.ts';
import { PRESETS, seatRules } from '../../../shared/scrabble/setup.ts';
import { bySeat, describeLookUps, ruleSections, type SectionDraft } from '../../frame/guide/rules.ts';
import type { GameGuide, KeyGroup, RuleSection } from '../../table/game-page.ts';
import { counted } from '../../ui/format.ts';
import { handicapSentences } from '../common/handicap.ts';

interface ScrabbleTable {
  readonly rules: Rules;
  readonly seats: readonly (SeatRules & { readonly name: string })[];
  readonly starter: Seat | null;
  readonly short?: boolean;
  readonly realBoard: boolean;
}

const KEYS: readonly KeyGroup[] = [
  {
    title: 'Scrabble',
    rows: [
      [['←', '↑', '→', '↓'], 'Move the arrow'],
      [['Space'], 'Turn the arrow: across or down'],
      [['A–Z'], 'Lay that tile at the arrow, or a blank if you lack it'],
      [['Shift+A–Z'], 'Lay a blank as that letter'],
      [['Backspace'], 'Take the last tile back'],
      [['Esc'], 'Take them all back'],
      [['Enter'], 'Play'],
    ],
  },
  { title: 'In a review or a replay', rows: [[['←', '→'], 'The move before, or the next']] },
];

export default { keys: KEYS, rules: (table) => rulesAtTable(table, false) } satisfies GameGuide<Scrabble>;

export function rulesAtTable(
  { options, seats, game }: TableView<Scrabble | Scorekeeper>,
  realBoard: boolean,
): RuleSection[] {
  const { rules, starter, short } = game?.setup ?? options;
  // A scorekeeper cannot start with one player, so its first is not taken for a lone one.
  const count = realBoard ? Math.max(seats.length, 2) : seats.length;
  return scrabbleRules({
    rules,
    short,
    starter: starter !== null && starter < seats.length ? starter : null,
    seats: seats.map(({ name, options: own }, seat) => ({
      name,
      ...(game?.setup.seats[seat] ?? seatRules(options, own, count)),
    })),
    realBoard,
  });
}

/** For two players who have changed nothing. */
export function usualRules(): RuleSection[] {
  const { rules, everySeat } = PRESETS.classic;
  const seat = { name: '', ...everySeat };
  return scrabbleRules({ rules, seats: [seat, seat], starter: null, realBoard: false });
}

function scrabbleRules(table: ScrabbleTable): RuleSection[] {
  const { rules, everySeat } = PRESETS.classic;
  const checkWords = table.seats.length === 1;
  const seats = table.seats.map(({ name }) => ({ name, ...everySeat, checkWords }));
  return ruleSections(drafts(table), drafts({ ...table, rules, seats, starter: null, short: false }));
}

function drafts(table: ScrabbleTable): SectionDraft[] {
  return [
    fairGame(table),
    aTurn(table),
    SCORING,
    wrongWords(table),
    timeAndHelp(table),
    theEnd(table),
    besideTheBoard(table),
  ];
}

function fairGame({ seats, short = false }: ScrabbleTable): SectionDraft {
  return [
    'A fair game',
    short && 'This is a short game: the bag has half of each letter, rounded up, and one blank.',
    ...seats.flatMap((seat) => handicapSentences(seat.name, seat)),
    seats.some(({ multiplier }) => multiplier !== undefined) &&
      'The 50 for all seven tiles is multiplied too. Leftover tiles, challenge bonuses and penalties are not.',
    (short || seats.some(hasHandicap)) && 'Its records are kept apart from those of standard games.',
  ];
}

function aTurn({ rules, seats, starter, realBoard }: ScrabbleTable): SectionDraft {
  const first = seats[starter ?? 0]?.name ?? '';
  const least = rules.smallestBagForExchange;
  return [
    'A turn',
    seats.length > 1 &&
      (starter === null && !realBoard
        ? 'Everyone draws a tile, and the nearest to A goes first. A blank comes before A.'
        : `${first} goes first.`),
    'You hold seven tiles. On your turn, play some of them, exchange some, or pass.',
    'A play lies in one row or one column, with no gaps. The first covers the star. Each later one touches a tile that is down.',
    'Every run of letters that a play makes or changes must be a word, across or down.',
    'A blank stands for any letter that you name, for the rest of the game.',
    `An exchange takes your turn, and needs ${least > 1 ? `at least ${counted(least, 'tile')} in the bag` : 'as many tiles in the bag as you put back'}.`,
  ];
}

const SCORING: SectionDraft = [
  'Scoring',
  'Add up the tiles of every word that you made or changed. A blank is worth nothing.',
  '2L and 3L double and triple a letter. 2W, 3W and the star then multiply the word. A square counts only on the turn it is covered.',
  'Playing all seven tiles at once adds 50.',
];

function wrongWords({ rules, seats, realBoard }: ScrabbleTable): SectionDraft {
  const caught = realBoard
    ? 'The scorekeeper warns of a word that is not in the list.'
    : 'A word that is not in the list is caught, and you try again at no cost.';
  const stands = 'Any word stands unless it is challenged.';
  const hasChallenges = realBoard || seats.some(({ checkWords }) => !checkWords);
  const cost = rules.failedChallenge;
  const ifGood =
    cost === 'turn'
      ? 'the challenger loses their next turn'
      : cost === 0
        ? 'the challenge costs nothing'
        : `the play earns ${cost} more points`;
  const challenges = [
    'An opponent may challenge a play until the next move is made. If any of its words is bad, its tiles come off and it scores nothing.',
    `If all its words are good, ${ifGood}.`,
    rules.nameBadWords ? 'The verdict names the bad words.' : 'The verdict does not say which word was bad.',
  ];
  return [
    'Wrong words',
    ...bySeat(seats, ({ checkWords }) => (checkWords ? caught : stands)),
    ...(hasChallenges ? challenges : []),
  ];
}

function timeAndHelp({ rules, seats, realBoard }: ScrabbleTable): SectionDraft {
  const hasForfeit = rules.forfeitOnTime === true && seats.some(({ timer }) => timer.kind === 'game');
  return [
    'Time and help',
    ...bySeat(seats, ({ timer }) => describeTimer(timer, realBoard)),
    hasForfeit && 'Ten minutes over is a forfeit: the game ends, and that player loses 100 points and comes last.',
    ...bySeat(seats, ({ lookUps }) => !realBoard && describeLookUps(lookUps)),
    ...bySeat(seats, ({ hints }) => hints && !realBoard && 'Hints are allowed. A game with one counts as assisted.'),
    !realBoard &&
      `The last move can be taken back${seats.length > 1 ? ' if the others agree. Any clock waits for their answer' : ''}.`,
  ];
}

function describeTimer(timer: Timer, realBoard: boolean): string {
  if (timer.kind === 'off') return 'There is no time limit.';
  if (timer.kind === 'game') {
    return `The clock allows ${counted(timer.minutes, 'minute')} for all your turns. Each minute over, or part of one, costs 10 points.`;
  }
  const { seconds } = timer;
  const length = seconds % 60 === 0 ? counted(seconds / 60, 'minute') : counted(seconds, 'second');
  return `A turn may last ${length}. Then ${realBoard ? 'the table decides what follows' : 'it is passed'}.`;
}

function theEnd({ rules, seats }: ScrabbleTable): SectionDraft {
  const hasRivals = seats.length > 1;
  const standstill =
    rules.standstill === 'six-scoreless-turns'
      ? 'after six turns in a row with no score'
      : `when ${hasRivals ? 'everyone passes' : 'you pass'} twice in a row`;
  const goingOut =
    rules.leftovers === 'double'
      ? 'Whoever goes out gains twice the value of the others’ tiles, and nobody loses any.'
      : 'Whoever goes out gains the value of the others’ tiles, and each of them loses their own.';
  return [
    'The end',
    `The game ends when the bag is empty and ${hasRivals ? 'a player goes out by using their' : 'you use your'} last tile.`,
    `It also ends ${standstill}, or when ${hasRivals ? 'all agree' : 'you choose'} to stop. Tiles left on a rack then count against it.`,
    hasRivals && goingOut,
    hasRivals && 'Most points wins. A tie goes to whoever had more before those last sums.',
  ];
}

function besideTheBoard({ realBoard }: ScrabbleTable): SectionDraft {
  const rules = [
    'The real board is the truth. The scorekeeper warns of what looks wrong, and then goes along with you.',
    'Any turn can be corrected, and only the table ends the game.',
  ];
  return ['The scorekeeper', ...(realBoard ? rules : [])];
}
