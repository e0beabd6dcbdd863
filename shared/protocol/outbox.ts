import type { ClientMessage } from './client-messages.ts';
import type { Command } from './commands.ts';
import { LIMITS } from './limits.ts';
import type { Ack, Reply } from './views.ts';

interface NumberedCommand {
  readonly number: number;
  readonly command: Command;
}

/** A client's commands, kept until the host acknowledges them. It is plain JSON, so it can outlive a reload. */
export interface Outbox {
  readonly stream: string;
  /** The highest number acknowledged. */
  readonly seen: number;
  readonly waiting: readonly NumberedCommand[];
}

export function emptyOutbox(stream: string): Outbox {
  return { stream, seen: 0, waiting: [] };
}

/** Numbers a command and keeps it, unless the outbox is full. */
export function enqueue(outbox: Outbox, command: Command): { outbox: Outbox; posted: NumberedCommand } | undefined {
  if (outbox.waiting.length >= LIMITS.outbox) return undefined;
  const posted = { number: outbox.seen + outbox.waiting.length + 1, command };
  return { outbox: { ...outbox, waiting: [...outbox.waiting, posted] }, posted };
}

/** Drops what the host has run, and gives one reply for each of those commands. */
export function applyAck(outbox: Outbox, { last, replies }: Ack): { outbox: Outbox; replies: Reply[] } {
  if (last <= outbox.seen) return { outbox, replies: [] };
  return {
    outbox: { ...outbox, seen: last, waiting: outbox.waiting.filter(({ number }) => number > last) },
    replies: outbox.waiting
      .filter(({ number }) => number <= last)
      .map(({ number }) => replies.find((reply) => reply.number === number) ?? { number }),
  };
}

export function messageFor({ seen }: Outbox, { number, command }: NumberedCommand): ClientMessage {
  return { type: 'command', number, seen, command };
}
