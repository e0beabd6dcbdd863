import type { Seat } from '../../core/game.ts';
import type { GameEnded } from '../model.ts';
import type { SheetLine } from './sheet.ts';

/** A score or running total in a record that is not what the tiles come to. */
export interface ScoreMismatch {
  readonly of: 'score' | 'total';
  /** In the file, counted from 1. */
  readonly line: number;
  /** On the score sheet as it was opened, or `null` among the final adjustments. */
  readonly sheetLine: number | null;
  readonly seat: Seat;
  readonly recorded: number;
  readonly computed: number;
}

/** The record that a table was opened from. */
export interface Source {
  readonly title: string | null;
  readonly lexicon: string | null;
  readonly slips: readonly ScoreMismatch[];
}

export interface ClockReading {
  /** Whose turn it is at the board. */
  readonly toMove: Seat;
  readonly since: number;
  readonly timeUsed: readonly number[];
  /** `null` while the clock runs. At a table with no timer it never does. */
  readonly stoppedAt: number | null;
  /** Turns for which the clock has been passed and which are not on the sheet yet. */
  readonly unentered: number;
}

/** This is the saved format: add to it, and never change what is there. */
export type Event =
  | { readonly type: 'clocked'; readonly reading: ClockReading }
  /** The sheet from one line on, as rescored. */
  | { readonly type: 'revised'; readonly from: number; readonly turns: readonly SheetLine[] }
  | { readonly type: 'imported'; readonly source: Source }
  /** After a correction it comes again, with the new sums. */
  | GameEnded
  | { readonly type: 'resumed' };
