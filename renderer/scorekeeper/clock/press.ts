import type { Clocks } from '../../../shared/scrabble/clock.ts';
import type { ClockCommand } from '../../../shared/scrabble/scorekeeper/clock.ts';
import type { Scorekeeper } from '../../../shared/scrabble/scorekeeper/game.ts';
import { t } from '../../locale/messages.ts';
import { hasClocks } from '../../scrabble/common/client.ts';
import type { TableClient } from '../../table/client.svelte.ts';
import type { NameOf } from '../../table/seats.ts';
import { ignoreSecondPress } from '../../ui/second-press.ts';

/** What the clock's screens need. A table's client has it, and so has the clock with no sheet. */
export interface ClockClient {
  readonly game: Clocks & { readonly stoppedAt: number | null };
  readonly now: number;
  readonly nameOf: NameOf;
  act(command: ClockCommand): unknown;
}

/** A control that all the players share: it starts a stopped clock, and passes one that runs. */
export function startOrPass(client: ClockClient): void {
  ignoreSecondPress();
  const { stoppedAt, toMove } = client.game;
  client.act(stoppedAt === null ? { type: 'pass-clock', seat: toMove, shared: true } : { type: 'start-clock' });
}

/** The same at a table, which may be paused. */
export function pressClock(client: TableClient<Scorekeeper>): void {
  if (client.table.pause) client.resume();
  else startOrPass(client);
}

/** Sent even if the clock looks stopped, since a start may be on its way. */
export function stopClock(client: TableClient<Scorekeeper>): void {
  if (hasClocks(client.game) && !client.table.pause) void client.act({ type: 'stop-clock' }, ['not-in-play']);
}

/** What the next press does. */
export function pressLabel({ game, nameOf }: ClockClient): string {
  const name = nameOf(game.toMove);
  return game.stoppedAt === null ? t('{name} is done', { name }) : t('Start {name}’s clock', { name });
}
