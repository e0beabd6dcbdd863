import type { Seat } from '../../../shared/core/game.ts';
import type { Timer } from '../../../shared/scrabble/model.ts';
import type { ClockCommand } from '../../../shared/scrabble/scorekeeper/clock.ts';
import {
  handedTo,
  newClock,
  pressed,
  running,
  stopped,
  withTimeLeft,
  type Clock,
} from '../../../shared/scrabble/scorekeeper/game-clock.ts';
import { tick } from '../../link/host-client.svelte.ts';
import { t } from '../../locale/messages.ts';
import { stored } from '../../ui/browser.ts';
import type { ClockClient } from './press.ts';

export interface ClockChoice {
  readonly timer: Timer;
  /** One for each player. An empty one stands for "Player 2". */
  readonly names: readonly string[];
}

interface Saved extends ClockChoice {
  /** `null` between games. */
  readonly clock: Clock | null;
}

const CLUB: Saved = { timer: { kind: 'game', minutes: 25 }, names: ['', ''], clock: null };

/** The clock with no sheet. This device alone keeps it, by the time of day, so it runs on through a reload. */
export class OwnClock implements ClockClient {
  readonly #storage = stored<Saved>('device', 'clock');
  #saved = $state.raw(this.#storage.read() ?? CLUB);

  get choice(): ClockChoice {
    return this.#saved;
  }

  get isInUse(): boolean {
    return this.#saved.clock !== null;
  }

  get game(): Clock {
    const { clock, names, timer } = this.#saved;
    return clock ?? newClock(names.map(() => timer));
  }

  get now(): number {
    tick();
    return Date.now();
  }

  readonly nameOf = (seat: Seat): string =>
    this.#saved.names[seat]?.trim() || t('Player {number}', { number: seat + 1 });

  /** Sets the clocks for a new game, stopped. */
  begin({ timer, names }: ClockChoice): void {
    this.#save({ timer, names, clock: newClock(names.map(() => timer)) });
  }

  /** Ends the game. Only the choice of time and players is kept. */
  reset(): void {
    this.#save({ ...this.#saved, clock: null });
  }

  act(command: ClockCommand): void {
    this.#save({ ...this.#saved, clock: clockAfter(this.game, command, Date.now()) });
  }

  #save(saved: Saved): void {
    this.#saved = saved;
    this.#storage.write(saved);
  }
}

function clockAfter(clock: Clock, command: ClockCommand, now: number): Clock {
  switch (command.type) {
    case 'start-clock':
      return running(clock, now);
    case 'stop-clock':
      return stopped(clock, now);
    case 'pass-clock':
      return pressed(clock, command.seat, now, command.shared);
    case 'give-clock':
      return handedTo(clock, command.seat, now);
    case 'set-clock':
      return withTimeLeft(clock, command.seat, command.left, now) ?? clock;
  }
}
