import type { Options, SeatOptions, Setup } from '../model.ts';
import type { Command } from './commands.ts';
import type { Event } from './events.ts';
import type { Refusal } from './refusals.ts';
import type { State } from './state.ts';
import type { View } from './view.ts';

export interface Scorekeeper {
  readonly options: Options;
  readonly seatOptions: SeatOptions;
  readonly setup: Setup;
  readonly state: State;
  readonly command: Command;
  readonly event: Event;
  readonly view: View;
  readonly refusal: Refusal;
  readonly hint: never;
}
