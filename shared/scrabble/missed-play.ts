// A position from somebody's own game, in which a better play was to be had. A page imports only the type.
import * as z from 'zod/mini';
import type { Infer } from '../base/schemas.ts';
import { board, rack, setup } from './model.ts';

export const missedPlay = z.object({
  equipment: z.pick(setup, { layout: true, tileSet: true }),
  board,
  rack,
  /** What the move that was made scored, without any handicap. */
  scored: z.int(),
  /** Any good play that scores this much is right. */
  goal: z.int(),
});
export type MissedPlay = Infer<typeof missedPlay>;
