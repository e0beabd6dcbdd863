import { TILE_SETS } from '../words/tile-sets.ts';
import type { WordListName } from '../words/word-list-name.ts';
import { STANDARD_LAYOUT } from './board.ts';
import { handicapOf, shortSet } from './fair-game.ts';
import type { Options, SeatOptions, SeatRules, Setup } from './model.ts';

export type Preset = Omit<Options, 'starter' | 'short'>;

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
    ...handicapOf(own),
  };
}

export function setupOf(chosen: Options, seats: readonly SeatOptions[], words: WordListName): Setup {
  const tileSet = TILE_SETS[words.language];
  return {
    layout: STANDARD_LAYOUT,
    ...(chosen.short ? { tileSet: shortSet(tileSet), short: true } : { tileSet }),
    words,
    rules: chosen.rules,
    seats: seats.map((own) => seatRules(chosen, own, seats.length)),
    // The chosen starter may have left the table since.
    starter: chosen.starter !== null && chosen.starter < seats.length ? chosen.starter : null,
  };
}
