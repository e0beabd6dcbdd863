import type { SetupRefusal } from '../setup.ts';
import type { Command } from './commands.ts';
import type { Event } from './events.ts';
import type { Handicap, Options, Setup } from './plan.ts';
import type { State } from './state.ts';
import type { View } from './view.ts';

export type Refusal =
  | SetupRefusal
  | {
      readonly code:
        | 'not-in-play'
        | 'not-yours-to-do'
        | 'not-in-this-way'
        | 'not-in-the-running'
        | 'turn-is-over'
        | 'rivals-remain'
        | 'nothing-to-judge'
        | 'no-word-list'
        | 'nothing-to-take-back';
    };

/** An evening of Bananagrams with real tiles. */
export interface Companion {
  readonly options: Options;
  readonly seatOptions: Handicap;
  readonly setup: Setup;
  readonly state: State;
  readonly command: Command;
  readonly event: Event;
  readonly view: View;
  readonly refusal: Refusal;
  readonly hint: never;
}
