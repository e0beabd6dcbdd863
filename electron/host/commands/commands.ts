import { refuse } from '../../../shared/base/result.ts';
import type { ClientMessage } from '../../../shared/protocol/client-messages.ts';
import { parseCommand } from '../../../shared/protocol/commands.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import type { Refusal } from '../../../shared/protocol/refusals.ts';
import type { Ack } from '../../../shared/protocol/views.ts';
import type { HouseState } from '../state/house-state.ts';
import type { Device } from '../store/records.ts';
import type { CommandContext, Outcome } from '../tables/context.ts';
import { runHouseCommand } from './house-commands.ts';
import { runTableCommand, type CommandResult } from './table-commands.ts';

export type CommandMessage = Extract<ClientMessage, { type: 'command' }>;

/**
 * Runs a client's command unless its number has been seen before, and gives the stream's new acknowledgement. That goes
 * into the same draft as the command's effects, so the two are saved together or not at all. A refusal uses up its number.
 */
export function runOnce(
  state: HouseState,
  device: Device,
  stream: string,
  before: Ack,
  { number, seen, command, refusal }: CommandMessage & { readonly refusal: Refusal | undefined },
  context: CommandContext,
): Ack {
  if (number <= before.last) return before;
  const outcome = refusal ? refuse(refusal) : runCommand(state, device, command, context);
  const result = outcome.ok ? outcome.value : { refusal: outcome.refusal };
  const replies = [...before.replies, ...(Object.keys(result).length > 0 ? [{ number, ...result }] : [])];
  const ack = { last: number, replies: replies.filter((reply) => reply.number > seen).slice(-LIMITS.outbox) };
  state.putAck(device.id, stream, ack);
  return ack;
}

function runCommand(
  state: HouseState,
  device: Device,
  input: unknown,
  context: CommandContext,
): Outcome<CommandResult> {
  const command = parseCommand(input);
  if (!command) return refuse({ code: 'bad-command' });
  try {
    return 'table' in command
      ? runTableCommand(state, device, command, context)
      : runHouseCommand(state, device, command, context);
  } catch (error) {
    // A bug at one table must not stop the others.
    context.onError(error);
    return refuse({ code: 'host-fault' });
  }
}
