import type { Seat } from '../../../shared/core/game.ts';
import type { TableView } from '../../../shared/protocol/views.ts';
import type { Scrabble } from '../../../shared/scrabble/game.ts';
import { hasHandicap } from '../../../shared/scrabble/fair-game.ts';
import type { Rules, SeatRules, Timer } from '../../../shared/scrabble/model.ts';
import type { Scorekeeper } from '../../../shared/scrabble/scorekeeper/game.ts';
import { PRESETS, seatRules } from '../../../shared/scrabble/setup.ts';
import { bySeat, describeLookUps, ruleSections, type SectionDraft } from '../../frame/guide/rules.ts';
import { t } from '../../locale/messages.ts';
import type { GameGuide, KeyGroup, RuleSection } from '../../table/game-page.ts';
import { formatDuration } from '../../ui/format.ts';
import { handicapSentences } from '../common/handicap.ts';
import { formatTurnTime } from '../setup/choices.ts';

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
      [['←', '↑', '→', '↓'], t('Move the arrow')],
      [['Space'], t('Turn the arrow: across or down')],
      [['A–Z'], t('Lay that tile at the arrow, or a blank if you lack it')],
      [['Shift+A–Z'], t('Lay a blank as that letter')],
      [['Backspace'], t('Take the last tile back')],
      [['Esc'], t('Take them all back')],
      [['Enter'], t('Play')],
    ],
  },
  { title: t('In a review or a replay'), rows: [[['←', '→'], t('The move before, or the next')]] },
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
    t('A fair game'),
    short && t('This is a short game: the bag has half of each letter, rounded up, and one blank.'),
    ...seats.flatMap((seat) => handicapSentences(seat.name, seat)),
    seats.some(({ multiplier }) => multiplier !== undefined) &&
      t('The 50 for all seven tiles is multiplied too. Leftover tiles, challenge bonuses and penalties are not.'),
    (short || seats.some(hasHandicap)) && t('Its records are kept apart from those of standard games.'),
  ];
}

function aTurn({ rules, seats, starter, realBoard }: ScrabbleTable): SectionDraft {
  const first = seats[starter ?? 0]?.name ?? '';
  const least = rules.smallestBagForExchange;
  return [
    t('A turn'),
    seats.length > 1 &&
      (starter === null && !realBoard
        ? t('Everyone draws a tile, and the nearest to A goes first. A blank comes before A.')
        : t('{name} goes first.', { name: first })),
    t('You hold seven tiles. On your turn, play some of them, exchange some, or pass.'),
    t(
      'A play lies in one row or one column, with no gaps. The first covers the star. Each later one touches a tile that is down.',
    ),
    t('Every run of letters that a play makes or changes must be a word, across or down.'),
    t('A blank stands for any letter that you name, for the rest of the game.'),
    least > 1
      ? t('An exchange takes your turn, and needs at least {least} tiles in the bag.', { least })
      : t('An exchange takes your turn, and needs as many tiles in the bag as you put back.'),
  ];
}

const SCORING: SectionDraft = [
  t('Scoring'),
  t('Add up the tiles of every word that you made or changed. A blank is worth nothing.'),
  t(
    '2L and 3L double and triple a letter. 2W, 3W and the star then multiply the word. A square counts only on the turn it is covered.',
  ),
  t('Playing all seven tiles at once adds 50.'),
];

function wrongWords({ rules, seats, realBoard }: ScrabbleTable): SectionDraft {
  const caught = realBoard
    ? t('The scorekeeper warns of a word that is not in the list.')
    : t('A word that is not in the list is caught, and you try again at no cost.');
  const stands = t('Any word stands unless it is challenged.');
  const hasChallenges = realBoard || seats.some(({ checkWords }) => !checkWords);
  const cost = rules.failedChallenge;
  const ifGood =
    cost === 'turn'
      ? t('If all its words are good, the challenger loses their next turn.')
      : cost === 0
        ? t('If all its words are good, the challenge costs nothing.')
        : t('If all its words are good, the play earns {points} more points.', { points: cost });
  const challenges = [
    t(
      'An opponent may challenge a play until the next move is made. If any of its words is bad, its tiles come off and it scores nothing.',
    ),
    ifGood,
    rules.nameBadWords ? t('The verdict names the bad words.') : t('The verdict does not say which word was bad.'),
  ];
  return [
    t('Wrong words'),
    ...bySeat(seats, ({ checkWords }) => (checkWords ? caught : stands)),
    ...(hasChallenges ? challenges : []),
  ];
}

function timeAndHelp({ rules, seats, realBoard }: ScrabbleTable): SectionDraft {
  const hasForfeit = rules.forfeitOnTime === true && seats.some(({ timer }) => timer.kind === 'game');
  return [
    t('Time and help'),
    ...bySeat(seats, ({ timer }) => describeTimer(timer, realBoard)),
    hasForfeit && t('Ten minutes over is a forfeit: the game ends, and that player loses 100 points and comes last.'),
    ...bySeat(seats, ({ lookUps }) => !realBoard && describeLookUps(lookUps)),
    ...bySeat(seats, ({ hints }) => hints && !realBoard && t('Hints are allowed. A game with one counts as assisted.')),
    !realBoard &&
      (seats.length > 1
        ? t('The last move can be taken back if the others agree. Any clock waits for their answer.')
        : t('The last move can be taken back.')),
  ];
}

function describeTimer(timer: Timer, realBoard: boolean): string {
  if (timer.kind === 'off') return t('There is no time limit.');
  if (timer.kind === 'game') {
    return t('The clock allows {time} for all your turns. Each minute over, or part of one, costs 10 points.', {
      time: formatDuration(timer.minutes, 'minute'),
    });
  }
  const time = formatTurnTime(timer.seconds);
  return realBoard
    ? t('A turn may last {time}. Then the table decides what follows.', { time })
    : t('A turn may last {time}. Then it is passed.', { time });
}

function theEnd({ rules, seats }: ScrabbleTable): SectionDraft {
  const isBySix = rules.standstill === 'six-scoreless-turns';
  const leftovers = t('Tiles left on a rack then count against it.');
  if (seats.length <= 1) {
    const standstill = isBySix
      ? t('It also ends after six turns in a row with no score, or when you choose to stop.')
      : t('It also ends when you pass twice in a row, or when you choose to stop.');
    return [
      t('The end'),
      t('The game ends when the bag is empty and you use your last tile.'),
      `${standstill} ${leftovers}`,
    ];
  }
  const standstill = isBySix
    ? t('It also ends after six turns in a row with no score, or when all agree to stop.')
    : t('It also ends when everyone passes twice in a row, or when all agree to stop.');
  const goingOut =
    rules.leftovers === 'double'
      ? t('Whoever goes out gains twice the value of the others’ tiles, and nobody loses any.')
      : t('Whoever goes out gains the value of the others’ tiles, and each of them loses their own.');
  return [
    t('The end'),
    t('The game ends when the bag is empty and a player goes out by using their last tile.'),
    `${standstill} ${leftovers}`,
    goingOut,
    t('Most points wins. A tie goes to whoever had more before those last sums.'),
  ];
}

function besideTheBoard({ realBoard }: ScrabbleTable): SectionDraft {
  const rules = [
    t('The real board is the truth. The scorekeeper warns of what looks wrong, and then goes along with you.'),
    t('Any turn can be corrected, and only the table ends the game.'),
  ];
  return [t('The scorekeeper'), ...(realBoard ? rules : [])];
}
