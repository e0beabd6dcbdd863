// From the players' options to a game's setup: the rules of each way to play, and the deals.
import { range, sum } from '../base/lists.ts';
import { draw, seededRandom, type Random } from '../base/random.ts';
import { refuse, succeed, type Result } from '../base/result.ts';
import type { Seat } from '../core/game.ts';
import type { Face } from '../words/alphabet.ts';
import { BUNCH_SIZE, bunchOf } from '../words/tile-sets.ts';
import type { WordListName } from '../words/word-list-name.ts';
import { MAX_SEATS, SHORTEST_WORDS, type Way } from './constants.ts';
import type { Options, Rules, SeatOptions, SeatRules } from './model.ts';

export interface Setup {
  readonly words: WordListName;
  readonly rules: Rules;
  readonly seats: readonly SeatRules[];
  readonly tiles: readonly Face[];
  /** One for each round of Solitaire. The other ways draw blind, and have none. */
  readonly deals: readonly Deal[];
  /** Whether the player typed the first deal's code, and so knows it already. */
  readonly codeGiven: boolean;
}

export type SetupRefusal =
  | { readonly code: 'wrong-seat-count'; readonly fewest: number; readonly most: number }
  | { readonly code: 'deal-too-large'; readonly wanted: number; readonly most: number }
  /** The seat has fewer tiles than its shortest word needs. */
  | { readonly code: 'deal-too-small'; readonly seat: Seat }
  | { readonly code: 'not-a-deal-code' };

export const DEFAULT_OPTIONS: Options = {
  way: 'classic',
  checking: 'at-the-end',
  tie: 'longest-word',
  rotten: 'out',
  stalemate: 'longest-word',
  bunchSize: 144,
  rounds: 1,
  inTurns: false,
  hints: false,
  peelForMe: null,
  dealCode: null,
};

export const DEFAULT_SEAT_OPTIONS: SeatOptions = { tiles: null, shortestWord: null, peelForMe: null, hints: null };

interface WayRules {
  readonly fewestSeats: number;
  readonly mostSeats: number;
  readonly peels: boolean;
  readonly dumps: boolean;
  /** The options that the way has. Any other keeps its default, whatever was chosen. */
  readonly options: readonly (keyof Options)[];
  readonly seatOptions: readonly (keyof SeatOptions)[];
}

const race = { fewestSeats: 2, mostSeats: MAX_SEATS };

export const WAY_RULES: Readonly<Record<Way, WayRules>> = {
  classic: {
    ...race,
    peels: true,
    dumps: true,
    options: ['checking', 'peelForMe', 'tie', 'rotten', 'stalemate', 'hints'],
    seatOptions: ['tiles', 'shortestWord', 'peelForMe', 'hints'],
  },
  'equal-shares': {
    ...race,
    peels: false,
    dumps: false,
    options: ['checking', 'hints'],
    seatOptions: ['shortestWord', 'hints'],
  },
  'no-peeling': {
    ...race,
    peels: false,
    dumps: true,
    options: ['checking', 'tie', 'rotten', 'stalemate', 'hints'],
    seatOptions: ['tiles', 'shortestWord', 'hints'],
  },
  solitaire: {
    fewestSeats: 1,
    mostSeats: 1,
    peels: true,
    dumps: true,
    options: ['checking', 'peelForMe', 'bunchSize', 'rounds', 'dealCode', 'hints'],
    seatOptions: [],
  },
  cooperative: {
    fewestSeats: 1,
    mostSeats: MAX_SEATS,
    peels: false,
    dumps: false,
    options: ['checking', 'bunchSize', 'inTurns', 'hints'],
    seatOptions: ['hints'],
  },
};

export function isRace(way: Way): boolean {
  return way !== 'solitaire' && way !== 'cooperative';
}

/** The tiles dealt to a seat with no handicap. In Cooperative no seat has tiles of its own. */
export function dealSize(way: Way, seatCount: number): number {
  switch (way) {
    case 'classic':
      if (seatCount <= 4) return 21;
      return seatCount <= 6 ? 15 : 11;
    case 'equal-shares':
      return Math.floor(BUNCH_SIZE / seatCount);
    case 'no-peeling':
      return seatCount <= 6 ? 21 : 11;
    case 'solitaire':
      return 21;
    case 'cooperative':
      return 0;
  }
}

/** The value that an option has in the chosen way. */
function inForce<Name extends keyof Options>(options: Options, name: Name): Options[Name] {
  return (WAY_RULES[options.way].options.includes(name) ? options : DEFAULT_OPTIONS)[name];
}

export function tableRules(options: Options): Rules {
  const checking = inForce(options, 'checking');
  return {
    way: options.way,
    checking: checking === 'at-peel' && !WAY_RULES[options.way].peels ? 'at-the-end' : checking,
    tie: inForce(options, 'tie'),
    rotten: inForce(options, 'rotten'),
    stalemate: inForce(options, 'stalemate'),
    bunchSize: inForce(options, 'bunchSize'),
    rounds: inForce(options, 'rounds'),
    inTurns: inForce(options, 'inTurns'),
    hints: inForce(options, 'hints'),
  };
}

export function seatRules(options: Options, own: SeatOptions, seatCount: number): SeatRules {
  const chosen = <Name extends keyof SeatOptions>(name: Name): SeatOptions[Name] | null =>
    WAY_RULES[options.way].seatOptions.includes(name) ? own[name] : null;
  return {
    tiles: chosen('tiles') ?? dealSize(options.way, seatCount),
    shortestWord: chosen('shortestWord') ?? SHORTEST_WORDS[0],
    peelForMe: chosen('peelForMe') ?? inForce(options, 'peelForMe') ?? options.way === 'solitaire',
    hints: chosen('hints') ?? inForce(options, 'hints'),
  };
}

/** Why a table cannot start as it stands. */
export function setupProblem(options: Options, own: readonly SeatOptions[]): SetupRefusal | undefined {
  const { fewestSeats: fewest, mostSeats: most } = WAY_RULES[options.way];
  if (own.length < fewest || own.length > most) return { code: 'wrong-seat-count', fewest, most };

  const seats = own.map((chosen) => seatRules(options, chosen, own.length));
  const wanted = sum(seats.map(({ tiles }) => tiles));
  if (wanted > BUNCH_SIZE) return { code: 'deal-too-large', wanted, most: BUNCH_SIZE };

  const seat = seats.findIndex(({ tiles, shortestWord }) => tiles > 0 && tiles < shortestWord);
  if (seat >= 0) return { code: 'deal-too-small', seat };

  const typed = inForce(options, 'dealCode');
  return typed !== null && !parseDealCode(typed) ? { code: 'not-a-deal-code' } : undefined;
}

export function setup(
  options: Options,
  own: readonly SeatOptions[],
  words: WordListName,
  random: Random,
): Result<Setup, SetupRefusal> {
  const problem = setupProblem(options, own);
  if (problem) return refuse(problem);

  const rules = tableRules(options);
  const tiles = bunchOf(words.language);
  const given = parseDealCode(inForce(options, 'dealCode') ?? '');
  return succeed({
    words,
    rules,
    seats: own.map((chosen) => seatRules(options, chosen, own.length)),
    tiles,
    deals: rules.way === 'solitaire' ? dealsFrom(given ?? makeDealCode(random), tiles, rules.rounds) : [],
    codeGiven: given !== undefined,
  });
}

// Deal codes, with which a Solitaire deal can be played again or shared.

/** No vowels or digits, and none of the consonants that make a rude word legible without them. */
const CODE_LETTERS = 'BCDGHJLMPQRSVWXZ';
const CODE_LENGTH = 6;

const WELL_FORMED = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

export interface Deal {
  readonly code: string;
  /** Every tile, in the order it is drawn. */
  readonly order: readonly Face[];
}

/** The code as it is shown, such as `BCD-GHJ`. Case, spaces and dashes do not matter. */
export function parseDealCode(text: string): string | undefined {
  const letters = text.toUpperCase().replace(/[\s\p{Pd}]/gu, '');
  return WELL_FORMED.test(letters) ? hyphenated(letters) : undefined;
}

function makeDealCode(random: Random): string {
  const letters = range(CODE_LENGTH).map(() => CODE_LETTERS.charAt(random(CODE_LETTERS.length)));
  return hyphenated(letters.join(''));
}

/** Each deal's code follows from the one before, so the first code shares a whole set of rounds. */
export function dealsFrom(code: string, tiles: readonly Face[], rounds: number): Deal[] {
  if (rounds === 0) return [];
  const random = seededRandom(seedOf(code));
  const order = draw(tiles, tiles.length, random);
  return [{ code, order }, ...dealsFrom(makeDealCode(random), tiles, rounds - 1)];
}

/** Randomness for a deal's nth dump. It comes from the code too, so the same play meets the same tiles. */
export function dumpRandom({ code }: Deal, dumpsBefore: number): Random {
  return seededRandom(seedOf(code) + 1 + dumpsBefore);
}

function hyphenated(letters: string): string {
  return `${letters.slice(0, CODE_LENGTH / 2)}-${letters.slice(CODE_LENGTH / 2)}`;
}

function seedOf(code: string): number {
  const digits = Array.from(code.replace('-', ''), (letter) => CODE_LETTERS.indexOf(letter));
  return digits.reduce((seed, digit) => seed * CODE_LETTERS.length + digit, 0);
}
