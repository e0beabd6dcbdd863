import * as z from 'zod/mini';
import { listOf, text } from '../base/schemas.ts';
import type { QueryRefusal } from '../dictionary/search.ts';
import { refusedWordSchema } from '../game-schemas.ts';
import type { GameKinds, Kind } from '../games.ts';

export type HostRefusal =
  | {
      readonly code: 'bad-name' | 'table-full' | 'too-many-tables' | 'too-many-people' | 'too-many-words';
      readonly limit: number;
    }
  | {
      readonly code:
        | 'bad-command'
        | 'host-fault'
        | 'house-restored'
        | 'outbox-full'
        | 'owner-only'
        | 'no-such-guest'
        | 'no-such-table'
        | 'game-damaged'
        | 'no-such-seat'
        | 'not-your-seat'
        | 'not-seated'
        | 'already-started'
        | 'not-started'
        | 'game-over'
        | 'not-over'
        | 'one-device-each'
        | 'paused'
        | 'vote-under-way'
        | 'no-such-vote'
        | 'no-such-claim'
        | 'no-such-offer'
        | 'no-last-game'
        | 'not-yours-to-answer'
        | 'no-computers'
        | 'computers-say-no'
        | 'no-such-level'
        | 'not-a-computer'
        | 'player-is-here'
        | 'dictionary-shut'
        | 'nothing-to-judge'
        | 'no-such-list'
        | 'no-word-list'
        | 'cannot-be-a-word'
        | 'word-banned'
        | 'no-such-person'
        | 'name-taken'
        | 'not-a-date'
        | 'day-to-come'
        | 'no-puzzles'
        | 'puzzle-not-ready'
        | 'puzzle-finished'
        | 'already-tried'
        | 'no-such-card'
        | 'drill-failed'
        | 'no-review'
        | 'review-failed';
    };

export type Refusal = HostRefusal | QueryRefusal | GameKinds[Kind]['refusal'];

const describableRefusal = z.object({
  code: text,
  words: z.optional(listOf(refusedWordSchema, 300)),
  warnings: z.optional(listOf(z.object({ code: text }), 50)),
});

/** Loose, since a page only describes a refusal, and has words for a code that it does not know. */
export const refusalSchema = z.custom<Refusal>((input) => describableRefusal.safeParse(input).success);
