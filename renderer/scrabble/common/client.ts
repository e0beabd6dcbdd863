import { itemAt, sum } from '../../../shared/base/lists.ts';
import type { Seat } from '../../../shared/core/game.ts';
import { assistedCategory, categoryInWay } from '../../../shared/core/stats.ts';
import { clockTime, gameTimeLeft, timeUsedAt, turnDeadline } from '../../../shared/scrabble/clock.ts';
import { RECORD_CATEGORIES } from '../../../shared/scrabble/constants.ts';
import { headStartOf, wayOf } from '../../../shared/scrabble/fair-game.ts';
import type { View } from '../../../shared/scrabble/schemas.ts';
import { pointsOf } from '../../../shared/scrabble/score.ts';
import type { TableClient } from '../../table/client.svelte.ts';

/** The part of a table's client that serves Scrabble both on screens and on a real board. */
export type ScrabbleClient = Pick<TableClient, 'table' | 'seats' | 'now' | 'nameOf' | 'rematch'> & {
  readonly game: View;
};

export function isOnRealBoard(game: View): boolean {
  return game.stoppedAt !== undefined;
}

/** A seat's running total at a line of the sheet. */
export function scoreAfter({ setup, turns }: View, line: number, seat: Seat): number {
  return (
    headStartOf(setup, seat) + sum(turns.slice(0, line + 1).map((turn) => (turn.seat === seat ? pointsOf(turn) : 0)))
  );
}

/** With less than this left, a player is warned. */
export const LOW_TIME_MS = 10_000;

/** What a seat's clock shows, if it has one. A game clock goes negative in overtime. */
export function timeLeft(game: View, seat: Seat, now: number): number | undefined {
  const { timer } = itemAt(game.setup.seats, seat);
  if (timer.kind === 'game') return gameTimeLeft(timer, itemAt(timeUsedAt(game, now), seat));
  const deadline = game.toAct.includes(seat) ? turnDeadline(game, seat) : undefined;
  return deadline === undefined ? undefined : Math.max(deadline - clockTime(game, now), 0);
}

/** Whether any clock has still to run. */
export function hasClocks({ result, setup }: View): boolean {
  return !result && setup.seats.some(({ timer }) => timer.kind !== 'off');
}

export interface ScoreToBeat {
  readonly assisted: boolean;
  /** As it stood at the start. */
  readonly best: number | undefined;
}

/** What a lone player has to beat. A hint or a voted word changes it to their best assisted score. */
export function scoreToBeat({ table, game }: ScrabbleClient): ScoreToBeat | undefined {
  const [seat, rival] = table.seats;
  if (!seat || rival || seat.computer !== null) return undefined;
  const assisted = game.hintsTaken.some((hints) => hints > 0) || table.votedWords.length > 0;
  const category = categoryInWay(RECORD_CATEGORIES.soloGame, wayOf(game.setup));
  const contest = assisted ? assistedCategory(category) : category;
  return { assisted, best: seat.bests.find((best) => best.contest === contest)?.value };
}
