import { parseJson } from '../../../shared/base/json.ts';
import type { PersonId } from '../../../shared/protocol/views.ts';
import type { ProgressKey, ProgressReader, ProgressRow } from '../store/progress.ts';

/** One kind of thing that is remembered of a person, such as their tries at puzzles. */
export interface Topic<Value> {
  /** It is stored, so it never changes. */
  readonly name: string;
  /** A row that does not fit counts as none. */
  readonly schema: { safeParse(input: unknown): { readonly data?: Value } };
  /** Where two people who are merged have the same key, the value with the higher merit is kept. */
  merit(value: Value): number;
}

export interface ProgressWrites {
  readonly progress: readonly ProgressRow[];
  readonly deletedProgress: readonly ProgressKey[];
}

/**
 * Each person's progress, read from the store as it is needed. Only the changes that await a commit are in memory, and
 * reads see them. The ids are those that `Household` gives, since a merge moves the rows.
 */
export class Progress {
  readonly #saved: ProgressReader;
  /** A bare key marks a deletion. */
  readonly #draft = new Map<string, ProgressRow | ProgressKey>();

  constructor(saved: ProgressReader) {
    this.#saved = saved;
  }

  get<Value>(topic: Topic<Value>, person: PersonId, key: string): Value | undefined {
    const row = this.#row({ person, topic: topic.name, key });
    return row && valueIn(row, topic);
  }

  /** By key, in no particular order. */
  all<Value>(topic: Topic<Value>, person: PersonId): Map<string, Value> {
    const values = new Map<string, Value>();
    for (const row of this.#rowsOf(person, topic.name)) {
      const value = valueIn(row, topic);
      if (value !== undefined) values.set(row.key, value);
    }
    return values;
  }

  put<Value>(topic: Topic<Value>, person: PersonId, key: string, value: Value): void {
    this.#change({ person, topic: topic.name, key, merit: topic.merit(value), json: JSON.stringify(value) });
  }

  merge(merged: PersonId, into: PersonId): void {
    for (const row of this.#rowsOf(merged)) {
      const moved = { ...row, person: into };
      if (moved.merit > (this.#row(moved)?.merit ?? -Infinity)) this.#change(moved);
      this.#change({ person: merged, topic: row.topic, key: row.key });
    }
  }

  /** For a commit. The draft is then empty. */
  takeDraft(): ProgressWrites {
    const changes = [...this.#draft.values()];
    this.#draft.clear();
    return { progress: changes.filter(isRow), deletedProgress: changes.filter((change) => !isRow(change)) };
  }

  #change(change: ProgressRow | ProgressKey): void {
    this.#draft.set(idOf(change), change);
  }

  #row(key: ProgressKey): ProgressRow | undefined {
    const change = this.#draft.get(idOf(key));
    if (!change) return this.#saved.row(key);
    return isRow(change) ? change : undefined;
  }

  #rowsOf(person: PersonId, topic?: string): ProgressRow[] {
    const unchanged = this.#saved.rowsOf(person, topic).filter((row) => !this.#draft.has(idOf(row)));
    const changed = [...this.#draft.values()].filter(isRow);
    return [...unchanged, ...changed.filter((row) => row.person === person && row.topic === (topic ?? row.topic))];
  }
}

function idOf({ person, topic, key }: ProgressKey): string {
  return JSON.stringify([person, topic, key]);
}

function isRow(change: ProgressRow | ProgressKey): change is ProgressRow {
  return 'json' in change;
}

function valueIn<Value>({ json }: ProgressRow, { schema }: Topic<Value>): Value | undefined {
  return schema.safeParse(parseJson(json)).data;
}
