// What a backup carries besides games, word lists and settings: one entry for each of the store's `ROW_TABLES`.
import { z } from 'zod';
import { LIMITS, SEAT_COLOURS } from '../../../shared/protocol/limits.ts';
import { normalizeName } from '../../../shared/protocol/names.ts';
import { personSchema, type Person } from '../store/records.ts';
import type { ROW_TABLES } from '../store/schema.ts';
import type { Store, Writes } from '../store/store.ts';

export const idSchema = z.int().min(1).max(999_999_999);
export const nameSchema = z.string().refine((text) => normalizeName(text) !== undefined);

interface RowKind {
  /** Every row. A kind that can have very many should read them a few at a time. */
  read(store: Store): Iterable<unknown>;
  /** Checks one line's rows, and gives the commit that stores them. */
  readonly writes: z.ZodType<Writes>;
}

export const ROW_KINDS: Readonly<Record<(typeof ROW_TABLES)[number], RowKind>> = {
  progress: {
    read: (store) => store.progress.all(),
    writes: z
      .array(z.object({ person: idSchema, topic: z.string(), key: z.string(), merit: z.number(), json: z.string() }))
      .transform((progress) => ({ progress })),
  },
  people: {
    read: (store) => store.people(),
    writes: z
      .array(personSchema.extend({ id: idSchema, name: nameSchema, colour: z.int().min(0).lt(SEAT_COLOURS) }))
      .transform((people) => ({ people })),
  },
};

/** Whether a house could hold these people: not too many, and each merged only into somebody who stands alone. */
export function isHousehold(people: readonly Person[]): boolean {
  const mergedInto = new Map(people.map(({ id, sameAs }) => [id, sameAs]));
  return (
    people.length <= LIMITS.people && people.every(({ sameAs }) => sameAs === null || mergedInto.get(sameAs) === null)
  );
}
