import { z } from 'zod';
import { parseJson } from '../base/json.ts';
import { MAX_JUDGED_LENGTH } from '../words/verdict.ts';
import { question } from './questions.ts';

const secret = z.string().max(64);

/** The highest command number whose reply the page has read. The host may forget replies up to it. */
const seen = z.int().min(0);

/** What a page wants to be shown: the lobby, the word judge, one table, or whichever table is the liveliest. */
const watching = z.discriminatedUnion('at', [
  z.object({ at: z.literal('home') }),
  z.object({ at: z.literal('judge') }),
  // With no `seat`, a device that holds just one seat is shown that seat's tiles. `null` asks for the public view.
  z.object({ at: z.literal('table'), table: z.int(), seat: z.int().nullable().optional() }),
  z.object({ at: z.literal('display') }),
]);

const hello = z.object({
  type: z.literal('hello'),
  protocol: z.int(),
  /** Made up by the page. Command numbers count within one stream. */
  stream: z.string().min(8).max(64),
  seen,
  token: secret.optional(),
  code: secret.optional(),
  ownerSecret: secret.optional(),
  watching: watching.optional(),
});

/** Words for the judge. The ruling carries the same number, and names the bad words only for `naming`. */
const doubt = z.object({
  number: z.int(),
  line: z.string().max(MAX_JUDGED_LENGTH),
  naming: z.boolean(),
  list: z.string().max(100).optional(),
});

const pageMessage = z.discriminatedUnion('type', [
  hello,
  z.object({ type: z.literal('watch'), watching }),
  z.object({ type: z.literal('command'), number: z.int().min(1), seen, command: z.unknown() }),
  // It changes nothing, so it is no command. A page that loses its connection before the answer asks again.
  z.object({ type: z.literal('review'), table: z.int() }),
  doubt.extend({ type: z.literal('judge') }),
  z.object({ type: z.literal('ask'), number: z.int(), question }),
  z.object({ type: z.literal('ping') }),
]);

export type Watching = z.infer<typeof watching>;
export type Hello = z.infer<typeof hello>;
export type JudgeMessage = z.infer<typeof doubt>;
export type ClientMessage = z.infer<typeof pageMessage>;

export function parseClientMessage(text: string): ClientMessage | undefined {
  return pageMessage.safeParse(parseJson(text)).data;
}
