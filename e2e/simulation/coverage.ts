import * as bananas from '../../shared/bananagrams/constants.ts';
import { range } from '../../shared/base/lists.ts';
import { GAMES } from '../../shared/games.ts';
import { commandSchema } from '../../shared/protocol/commands.ts';
import { LANGUAGES } from '../../shared/words/alphabet.ts';
import type { Tally } from './simulation.ts';

const each = (before: string, values: readonly unknown[], after = '') => values.map((one) => `${before}${one}${after}`);
const either = (name: string) => each(`${name} = `, [true, false]);
const seats = (fewest: number, most: number) => each('', range(most + 1).slice(fewest), ' seats');

const SCRABBLE_OPTIONS = [
  ...each('smallestBagForExchange = ', [1, 7, 8]),
  ...each('failedChallenge = ', ['turn', 0, 5, 10]),
  ...each('standstill = ', ['all-pass-twice', 'six-scoreless-turns']),
  ...each('leftovers = ', ['transfer', 'double']),
  ...each('kind = ', ['off', 'turn', 'game']),
  ...['nameBadWords', 'checkWords', 'hints', 'lookUps'].flatMap(either),
  'one device',
];

const BANANAGRAMS_OPTIONS = [
  ...each('way = ', bananas.WAYS),
  ...each('rotten = ', bananas.ROTTENS),
  ...each('stalemate = ', bananas.STALEMATES),
  ...each('bunchSize = ', bananas.BUNCH_SIZES),
  ...each('shortestWord = ', bananas.SHORTEST_WORDS),
  ...seats(1, bananas.MAX_SEATS),
  'one device',
];

/** What any run of a few hundred games reaches. A check that no game puts to the test would prove nothing. */
export const COMMON_CASES = [
  ...each('accepted: ', [...commandSchema._zod.propValues.type!]),
  'files: a record and a word list',
  ...each('words: ', LANGUAGES),
  ...each('scrabble: ', [
    ...SCRABBLE_OPTIONS,
    ...seats(1, 4),
    ...either('short'),
    ...each('multiplier = ', [1.5, 2]),
    ...each('ended (', ['went-out', 'all-pass-twice', 'six-scoreless-turns'], ')'),
    ...['played', 'exchanged', 'challenged', 'withdrawn (challenge)', 'withdrawn (take-back)', 'turn-lost', 'hinted'],
  ]),
  ...each('bananagrams: ', [
    ...each('way = ', bananas.WAYS),
    ...each('checking = ', bananas.CHECKINGS),
    ...each('tie = ', bananas.TIES),
    ...each('rounds = ', bananas.ROUNDS),
    ...['inTurns', 'peelForMe', 'hints'].flatMap(either),
    ...each('ended (', ['bananas', 'finished', 'last-player', 'nobody-left', 'stopped'], ')'),
    ...['moved', 'peeled', 'dumped', 'called', 'review-began', 'held', 'marked', 'round-ended'],
  ]),
  ...each('scorekeeper: ', ['revised', 'clocked', 'stepped', 'ended (agreed)']),
  ...each('companion: ', ['judged', 'call-passed', 'call-failed', 'round-ended', 'undone', 'ended']),
  ...each('seats: to ', ['a computer', 'another device']).flatMap((to) =>
    each(`${to}, from `, ['a connected', 'an absent'], ' player'),
  ),
  'seats: a restore',
  ...each('practice: ', ['a puzzle solved', 'a puzzle missed', 'a card answered twice']),
  ...each('refusal: ', ['puzzle-finished', 'already-tried']),
  ...each('failure: ', ['the host is killed', 'the host sleeps', 'the disk fills', 'a command is repeated']),
];

/** What a long run must reach besides. */
export const RARE_CASES = [
  ...each('', Object.keys(GAMES), ': a word voted in'),
  ...each('words: built-in ', LANGUAGES),
  'words: banned',
  ...each('scrabble: ', [
    ...each('computer ', GAMES.scrabble.config.levels),
    ...['ended (agreed)', 'ended (resignation)', 'accepted', 'reopened'],
  ]),
  ...each('bananagrams: ', [
    ...BANANAGRAMS_OPTIONS,
    ...each('computer ', GAMES.bananagrams.config.levels),
    ...each('went-out (', ['left', 'removed', 'rotten'], ')'),
    ...['ended (stalemate)', 'call-failed', 'words-accepted', 'resumed', 'hinted'],
  ]),
  ...each('scorekeeper: ', [...SCRABBLE_OPTIONS, ...seats(2, 4), 'ended (went-out)', 'resumed']),
  ...each('companion: ', [...BANANAGRAMS_OPTIONS, 'comparison-began (tie)', 'comparison-began (stalemate)']),
];

export function missedOf(wanted: readonly string[], tally: Tally): string[] {
  return wanted.filter((reached) => !tally.has(reached));
}
