import { assistedContest } from '../core/chronicle.ts';
import type { Rules } from './rules.ts';

/** A kind of Solitaire record. Time is in milliseconds. */
export interface Contest {
  readonly bunchSize: number;
  readonly assisted: boolean;
  readonly measure: 'time' | 'words';
}

/** A game is assisted if it allows hints, or tells good words from bad before the last tile is down. */
export function contestOf({ bunchSize, checking, hints }: Rules, measure: Contest['measure']): Contest {
  return { bunchSize, assisted: hints || checking !== 'at-the-end', measure };
}

/** The name that records are saved under. */
export function contestName({ bunchSize, assisted, measure }: Contest): string {
  const name = `bananagrams/${bunchSize}/${measure}`;
  return assisted ? assistedContest(name) : name;
}
