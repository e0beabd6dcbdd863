import { expect, test } from 'vitest';
import { range } from '../base/lists.ts';
import { LIMITS } from './limits.ts';
import { applyAck, emptyOutbox, enqueue, messageFor, type Outbox } from './outbox.ts';

const command = { type: 'new-code' } as const;
const refusal = { code: 'owner-only' } as const;

function holding(count: number): Outbox {
  return range(count).reduce((outbox) => enqueue(outbox, command)!.outbox, emptyOutbox('a-stream'));
}

test('an acknowledgement answers each command up to it, and keeps the rest', () => {
  const { outbox, replies } = applyAck(holding(3), { last: 2, replies: [{ number: 2, refusal }] });
  expect(replies).toEqual([{ number: 1 }, { number: 2, refusal }]);
  expect(outbox.waiting.map((posted) => messageFor(outbox, posted))).toEqual([
    { type: 'command', number: 3, seen: 2, command },
  ]);
  expect(enqueue(outbox, command)?.posted.number).toBe(4);
});

test('a reply is given once, however many views repeat it', () => {
  const ack = { last: 1, replies: [{ number: 1, refusal }] };
  const { outbox } = applyAck(holding(2), ack);
  expect(applyAck(outbox, ack).replies).toEqual([]);
  expect(applyAck(outbox, { ...ack, last: 2 }).replies).toEqual([{ number: 2 }]);
});

test('numbering goes on from the host, if it is ahead', () => {
  expect(enqueue(applyAck(holding(0), { last: 7, replies: [] }).outbox, command)?.posted.number).toBe(8);
});

test('a full outbox takes no more, and can be sent all at once', () => {
  expect(enqueue(holding(LIMITS.outbox), command)).toBeUndefined();
  expect(LIMITS.messageBurst).toBeGreaterThan(LIMITS.outbox);
});
