import { gameListingSchema } from '../../../shared/protocol/history-shapes.ts';
import { storedEventSchema, tableRecordSchema, type TableRecord } from '../store/records.ts';
import type { RawTable, Store, TableWrite } from '../store/store.ts';
import { MEGABYTE } from '../system/files.ts';
import { loadTable, writeOf } from '../tables/table.ts';
import type { GameLine } from './format.ts';
import { damagedBackup } from './reader.ts';

/** About this much of the backup's text shares a commit. */
const COMMIT_BYTES = MEGABYTE;

/** A backup's games on their way into a store. One that cannot be replayed goes in as it is, as its own house kept it. */
export class GameImporter {
  count = 0;
  damaged = 0;
  readonly #store: Store;
  #lastId = 0;
  #batch = { tables: [] as TableWrite[], rawTables: [] as RawTable[], size: 0 };

  constructor(store: Store) {
    this.#store = store;
  }

  add(line: GameLine, size: number): void {
    if (line.id <= this.#lastId) throw damagedBackup('its games are out of order');
    this.#lastId = line.id;
    this.count++;
    const table = replayGame(line);
    if (table) {
      this.#batch.tables.push(table);
    } else {
      this.#batch.rawTables.push(rawTableOf(line));
      this.damaged++;
    }
    this.#batch.size += size;
    if (this.#batch.size >= COMMIT_BYTES) this.commit();
  }

  commit(): void {
    this.#store.commit(this.#batch);
    this.#batch = { tables: [], rawTables: [], size: 0 };
  }
}

function replayGame({ id, playedAt, record: saved, events: pairs }: GameLine): TableWrite | undefined {
  try {
    const record = withNobodySeated(tableRecordSchema.parse(saved));
    const events = pairs.map(([time, event]) => ({ time, event: storedEventSchema.parse(event) }));
    if (record.id !== id || record.playedAt !== playedAt || record.eventCount !== events.length) return undefined;
    const write = writeOf({ ...loadTable(record, events), unsaved: events });
    if (write.entry) gameListingSchema.parse(write.entry.card);
    return write;
  } catch {
    return undefined;
  }
}

/**
 * The devices of the house that is restored into are other people's, and must not come by these seats' tiles.
 * No device has a negative id, so each seat waits for somebody to say "this is me".
 */
function withNobodySeated(record: TableRecord): TableRecord {
  const gone = (device: number): number => 0 - Math.abs(device);
  const seats = record.seats.map((seat) => ({
    ...seat,
    device: gone(seat.device),
    standsInFor: seat.standsInFor === null ? null : gone(seat.standsInFor),
  }));
  return { ...record, seats, claims: [] };
}

function rawTableOf({ id, ended, playedAt, record, events }: GameLine): RawTable {
  const jsonOf = (value: unknown): string => JSON.stringify(value ?? null);
  const rows = events.map(([time, event]) => ({ time, json: jsonOf(event) }));
  return { id, ended, playedAt, record: jsonOf(record), events: rows };
}
