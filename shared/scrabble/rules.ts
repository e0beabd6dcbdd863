import type { Seat } from '../core/game.ts';
import type { WordListName } from '../words/word-list-name.ts';
import type { Equipment } from './score.ts';

export const MOST_SEATS = 4;

export type Timer =
  | { readonly kind: 'off' }
  /** The turn passes when its time is up. */
  | { readonly kind: 'turn'; readonly seconds: number }
  /** A clock for the whole game. Running over costs points at the end. */
  | { readonly kind: 'game'; readonly minutes: number };

/** Rules that hold for the whole table. */
export interface Rules {
  readonly smallestBagForExchange: number;
  /** What a challenge of good words costs: the challenger's turn, or this many points to the player. */
  readonly failedChallenge: 'turn' | number;
  readonly nameBadWords: boolean;
  readonly standstill: 'all-pass-twice' | 'six-scoreless-turns';
  /** `double`: whoever goes out gains twice the tiles left, and nobody loses. */
  readonly leftovers: 'transfer' | 'double';
}

/** Rules that may differ from seat to seat. */
export interface SeatRules {
  /** A bad word is refused, and the player tries again at no cost. */
  readonly checkWords: boolean;
  readonly timer: Timer;
  /** The dictionary and the word judge may be used during play. */
  readonly lookUps: boolean;
  readonly hints: boolean;
}

export interface Options {
  readonly rules: Rules;
  readonly everySeat: SeatRules;
  /** `null`: draw for it. */
  readonly starter: Seat | null;
}

/** Where one seat differs from the table. `null` follows the table. */
export type SeatOptions = { readonly [Rule in keyof SeatRules]: SeatRules[Rule] | null };

export interface Setup extends Equipment {
  readonly words: WordListName;
  readonly rules: Rules;
  readonly seats: readonly SeatRules[];
  readonly starter: Seat | null;
}

export type Preset = Omit<Options, 'starter'>;

const classic: Preset = {
  rules: {
    smallestBagForExchange: 8,
    failedChallenge: 'turn',
    nameBadWords: false,
    standstill: 'all-pass-twice',
    leftovers: 'transfer',
  },
  everySeat: { checkWords: false, timer: { kind: 'off' }, lookUps: false, hints: false },
};

export const PRESETS = {
  classic,
  family: { ...classic, everySeat: { ...classic.everySeat, checkWords: true, lookUps: true, hints: true } },
  club: {
    rules: { ...classic.rules, smallestBagForExchange: 7, standstill: 'six-scoreless-turns', leftovers: 'double' },
    everySeat: { ...classic.everySeat, timer: { kind: 'game', minutes: 25 } },
  },
} as const satisfies Record<string, Preset>;

export function seatRules({ everySeat }: Options, own: SeatOptions, seatCount: number): SeatRules {
  return {
    // With nobody to challenge, a lone player's words are always checked.
    checkWords: seatCount === 1 || (own.checkWords ?? everySeat.checkWords),
    timer: own.timer ?? everySeat.timer,
    lookUps: own.lookUps ?? everySeat.lookUps,
    hints: own.hints ?? everySeat.hints,
  };
}
