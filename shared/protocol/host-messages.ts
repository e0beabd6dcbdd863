import * as z from 'zod/mini';
import type { Result } from '../base/result.ts';
import { parserOf, type Infer } from '../base/schemas.ts';
import { ANSWER_SCHEMAS, type Question } from './questions.ts';
import { refusalSchema, type Refusal } from './refusals.ts';
import { viewSchema } from './views.ts';

const disconnectReason = z.enum([
  'code-needed',
  'wrong-code',
  'too-many-tries',
  'house-closed',
  'house-full',
  'cannot-save',
  'removed',
  'displaced',
  'other-version',
  'bad-message',
  'too-fast',
  'too-slow',
]);
export type DisconnectReason = Infer<typeof disconnectReason>;

function answerOf<Value>(value: z.ZodMiniType<Value>): z.ZodMiniType<Result<Value, Refusal>> {
  return z.union([
    z.object({ ok: z.literal(true), value }),
    z.object({ ok: z.literal(false), refusal: refusalSchema }),
  ]);
}

const hostMessage = z.discriminatedUnion('type', [
  // It carries a token when the device is new to the house.
  z.object({ type: z.literal('welcome'), token: z.nullable(z.string().check(z.maxLength(64))) }),
  viewSchema,
  // Its value is checked by `parseAnswer`, once the client has matched its number to a question.
  z.object({ type: z.literal('answer'), number: z.int(), answer: answerOf(z.unknown()) }),
  // The replies to the `judge` and `review` messages.
  z.object({ type: z.literal('ruling'), number: z.int(), answer: answerOf(ANSWER_SCHEMAS.judge) }),
  z.object({ type: z.literal('review'), table: z.int(), answer: answerOf(ANSWER_SCHEMAS.review) }),
  z.object({ type: z.literal('pong') }),
  z.object({ type: z.literal('bye'), reason: disconnectReason }),
]);
export type HostMessage = Infer<typeof hostMessage>;

/** For messages from another house. A page trusts the host that served it. */
export const parseHostMessage: (input: unknown) => HostMessage | undefined = parserOf(hostMessage);

export function parseAnswer({ about }: Question, value: unknown): unknown {
  return ANSWER_SCHEMAS[about].safeParse(value).data;
}
