import * as z from 'zod/mini';
import { listOf, text } from '../../base/schemas.ts';
import { face, seat } from '../../core/schemas.ts';
import { exchanged, noMove, passed, placed, played, verdict, viewFields } from '../view-shape.ts';
import { MOST_LINES, MOST_TILES } from './constants.ts';
import type { View } from './schemas.ts';

const faces = z.optional(listOf(face, MOST_TILES));
const notes = { judged: z.optional(listOf(text, MOST_TILES)), rack: faces, returned: faces };

const line = z.discriminatedUnion('type', [
  z.object({
    ...played.shape,
    ...notes,
    announced: z.nullable(z.int()),
    computed: z.int(),
    covered: listOf(placed, MOST_TILES),
    fits: z.boolean(),
  }),
  z.object({ ...notes, type: z.literal('scored'), seat, points: z.int(), verdict: z.nullable(verdict) }),
  z.object({ type: z.literal('adjusted'), seat, points: z.int() }),
  z.extend(exchanged, notes),
  z.extend(passed, notes),
  noMove,
]);

const slip = z.object({
  of: z.enum(['score', 'total']),
  line: z.int(),
  sheetLine: z.nullable(z.int()),
  seat,
  recorded: z.int(),
  computed: z.int(),
});

/** For a view that comes from another house. */
export const viewShape: z.ZodMiniType<View> = z.object({
  ...viewFields,
  turns: listOf(line, MOST_LINES),
  toEnter: seat,
  stoppedAt: z.nullable(z.number()),
  unentered: z.int(),
  gaps: listOf(z.int(), MOST_LINES),
  seemsOver: z.boolean(),
  source: z.nullable(
    z.object({ title: z.nullable(text), lexicon: z.nullable(text), slips: listOf(slip, 2 * MOST_LINES) }),
  ),
});
