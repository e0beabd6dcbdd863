import { refuse } from '../../base/result.ts';
import { accept, type Actor, type Context, type Decision, type Seat } from '../../core/game.ts';
import { judge } from './challenge.ts';
import { clockEvent, decideClock } from './clock.ts';
import type { Command } from './commands.ts';
import { finish } from './ending.ts';
import type { Event } from './events.ts';
import type { Refusal } from './refusals.ts';
import { correct, enter } from './revision.ts';
import type { State } from './state.ts';

/** Anyone may enter anything, so a command names its own seats and the actor's is not looked at. */
export function decide(state: State, actor: Actor, command: Command, context: Context): Decision<Event, Refusal> {
  if (command.type === 'start') {
    if (actor.kind !== 'host' || state.phase !== 'waiting') return refuse({ code: 'not-yours-to-do' });
    return accept(clockEvent({ ...state, toMove: state.setup.starter ?? 0 }));
  }
  if (state.phase === 'waiting') return refuse({ code: 'not-in-play' });
  if ('turn' in command && command.turn !== state.turn) return refuse({ code: 'sheet-changed' });
  if ((seatIn(command) ?? 0) >= state.setup.seats.length) return refuse({ code: 'no-such-seat' });

  switch (command.type) {
    case 'enter':
      return enter(state, command, context);
    case 'edit':
    case 'insert':
    case 'remove':
      return correct(state, command, context);
    case 'challenge':
    case 'overrule':
      return judge(state, command, context);
    case 'end':
      return finish(state, command, context.now);
    case 'reopen':
      return state.result ? accept({ type: 'resumed' }) : accept();
    default:
      return state.result ? refuse({ code: 'not-in-play' }) : decideClock(state, command, context.now);
  }
}

function seatIn(command: Command): Seat | null | undefined {
  if ('by' in command) return command.by;
  if ('out' in command) return command.out;
  return 'seat' in command ? command.seat : undefined;
}
