import type { TestHouse } from '../../../../e2e/harness/test-house.ts';
import type { Actor, Context, Viewer } from '../../../../shared/core/game.ts';
import type { TableId } from '../../../../shared/protocol/views.ts';
import { gameOf, loadTable, type Table } from '../../tables/table.ts';
import { differenceOf } from './difference.ts';
import { DRIVERS } from './games/pastimes.ts';
import { ensure } from './promises.ts';

/** More than four players need to pass twice, and to sit out the turns that they owe. */
const MOST_STEPS_TO_END = 60;

/** One game as it was last looked at. */
interface Snapshot {
  readonly live: unknown;
  /** What the rows in the store add up to. */
  readonly replayed: unknown;
  readonly eventCount: number;
  readonly allowed: Map<Viewer, string>;
}

/** Checks each game whenever it has changed. */
export class TableChecker {
  readonly #home: TestHouse;
  readonly #note: (reached: string) => void;
  readonly #snapshots = new Map<TableId, Snapshot>();
  #eventsFrom!: (table: TableId, first: number) => { type: string }[];

  constructor(home: TestHouse, note: (reached: string) => void) {
    this.#home = home;
    this.#note = note;
  }

  /** To be called each time that the house is opened. */
  follow(): void {
    const query = 'SELECT json FROM events WHERE table_id = ? AND number >= ? ORDER BY number';
    const rows = this.#home.database.prepare(query);
    this.#eventsFrom = (...values) => rows.all(...values).map(({ json }) => JSON.parse(json));
  }

  check(table: Table): Snapshot | undefined {
    const earlier = this.#snapshots.get(table.id);
    if (!table.live || table.live.state === earlier?.live) return earlier;
    const { state } = table.live;
    const game = gameOf(table);

    const events = this.#eventsFrom(table.id, earlier?.eventCount ?? 0);
    const before = earlier ? earlier.replayed : game.initial(this.#home.store.table(table.id)!.record.setup);
    const replayed = events.reduce((so, event) => game.apply(so, event), before);
    const difference = differenceOf(state, replayed, earlier?.live, earlier?.replayed);
    ensure(!difference, 'replay', () => `Table ${table.id}, live against stored, at state${difference}`);
    for (const event of events) this.#note(`${table.kind}: ${nameOf(event)}`);

    const misplaced = DRIVERS[table.kind].tileError(state);
    ensure(!misplaced, 'tiles', () => `Table ${table.id}. ${misplaced}`);
    ensure(canEnd(table), 'end', () => `Table ${table.id} cannot be wound up from ${JSON.stringify(state)}`);

    const sighting = { live: state, replayed, eventCount: table.eventCount, allowed: new Map() };
    this.#snapshots.set(table.id, sighting);
    return sighting;
  }

  /** The game's view as JSON, made from a state that has lost everything that the viewer may not know. */
  allowedView(table: Table, viewer: Viewer): string {
    const { live, allowed } = this.check(table)!;
    if (!allowed.has(viewer)) {
      allowed.set(viewer, JSON.stringify(gameOf(table).view(DRIVERS[table.kind].redact(live, viewer), viewer)));
    }
    return allowed.get(viewer)!;
  }

  /** The whole table, opened from the store as a restart would open it. */
  checkReopened({ clockReadAt, ...table }: Table): void {
    const { record, events } = this.#home.store.table(table.id)!;
    const { clockReadAt: _, ...reopened } = loadTable(record, events);
    const difference = differenceOf(table, reopened);
    ensure(!difference, 'replay', () => `Table ${table.id}, live against reopened, at table${difference}`);
  }
}

function nameOf(event: { type: string; ending?: string | { how: string }; why?: string }): string {
  const detail = typeof event.ending === 'object' ? event.ending.how : (event.ending ?? event.why);
  return detail ? `${event.type} (${detail})` : event.type;
}

/** Plays a copy of the game out by the rules alone. */
function canEnd(table: Table): boolean {
  const game = gameOf(table);
  let { state, summary } = table.live!;
  let now = table.clock;

  for (let steps = 0; steps < MOST_STEPS_TO_END && !summary.standings; steps++) {
    const seat = summary.toAct[0] ?? 0;
    const deed = DRIVERS[table.kind].finishingMove(game.view(state, null), seat);
    const due = deed ? undefined : game.due(state);
    if (!deed && !due) return false;
    now = Math.max(now, due?.at ?? 0);
    const actor: Actor = deed ? { kind: 'seat', seat } : { kind: 'host' };
    const context: Context = { now, random: () => 0, isWord: () => true };
    const decision = game.decide(state, actor, (deed ?? due)!.command, context);
    if (!decision.ok) return false;
    state = decision.value.reduce((before, event) => game.apply(before, event), state);
    summary = game.summary(state);
  }
  return summary.standings !== null;
}
