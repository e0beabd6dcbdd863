import { z } from 'zod';
import { parseJson } from '../base/json.ts';
import { judgeFields } from './dictionary.ts';
import { questionSchema } from './questions.ts';
import { REACTIONS } from './reactions.ts';

const secret = z.string().max(64);

/** The highest command number whose reply the client has read. The host may forget replies up to it. */
const seen = z.int().min(0);

/** What a client wants to be shown: the lobby, the word judge, one table, or whichever table suits a display. */
const watching = z.discriminatedUnion('at', [
  z.object({ at: z.literal('home') }),
  z.object({ at: z.literal('judge') }),
  // With no `seat`, a device that holds just one seat is shown that seat's tiles. `null` asks for the public view.
  z.object({ at: z.literal('table'), table: z.int(), seat: z.int().nullable().optional() }),
  // `table` is the one that the room has picked, of several.
  z.object({ at: z.literal('display'), table: z.int().optional() }),
]);

const hello = z.object({
  type: z.literal('hello'),
  protocol: z.int(),
  /** Made up by the client. Command numbers count within one stream. */
  stream: z.string().min(8).max(64),
  seen,
  token: secret.optional(),
  code: secret.optional(),
  ownerSecret: secret.optional(),
  watching: watching.optional(),
});

export const clientMessageSchema = z.discriminatedUnion('type', [
  hello,
  z.object({ type: z.literal('watch'), watching }),
  z.object({ type: z.literal('command'), number: z.int().min(1), seen, command: z.unknown() }),
  z.object({ type: z.literal('ask'), number: z.int(), question: questionSchema }),
  // Aliases of the questions of these names. They are answered with `ruling` and `review`, and every release knows them.
  z.object({ type: z.literal('judge'), number: z.int(), ...judgeFields }),
  z.object({ type: z.literal('review'), table: z.int() }),
  z.object({ type: z.literal('react'), reaction: z.enum(REACTIONS) }),
  z.object({ type: z.literal('ping') }),
]);

export type Watching = z.infer<typeof watching>;
export type Hello = z.infer<typeof hello>;
export type ClientMessage = z.infer<typeof clientMessageSchema>;

export function parseClientMessage(text: string): ClientMessage | undefined {
  return clientMessageSchema.safeParse(parseJson(text)).data;
}
