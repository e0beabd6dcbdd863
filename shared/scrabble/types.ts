import type { ShownHint } from '../bots/scrabble/advice.ts';
import type { Command } from './commands.ts';
import type { Event } from './events.ts';
import type { Refusal } from './refusals.ts';
import type { Options, SeatOptions, Setup } from './rules.ts';
import type { State } from './state.ts';
import type { View } from './view.ts';

export interface Scrabble {
  readonly options: Options;
  readonly seatOptions: SeatOptions;
  readonly setup: Setup;
  readonly state: State;
  readonly command: Command;
  readonly event: Event;
  readonly view: View;
  readonly refusal: Refusal;
  readonly hint: ShownHint;
}
