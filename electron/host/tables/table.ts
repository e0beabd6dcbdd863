import { itemAt, range } from '../../../shared/base/lists.ts';
import type { Game, GameTypes, Seat, Standing, Summary } from '../../../shared/core/game.ts';
import { asAssisted } from '../../../shared/core/stats.ts';
import { GAMES, type Kind, type Replay } from '../../../shared/games.ts';
import type { Refusal } from '../../../shared/protocol/refusals.ts';
import type { DeviceId, TableId, TableStatus } from '../../../shared/protocol/views.ts';
import type { HistoryEntry } from '../store/history.ts';
import { minutePlayed, NO_DEVICE, type Device, type TableRecord, type TimedEvent } from '../store/records.ts';
import type { TableWrite } from '../store/store.ts';

interface Live {
  readonly state: unknown;
  readonly summary: Summary;
}

/** A table in memory: its record, and what its events add up to. */
export interface Table extends TableRecord {
  /** `null` until the start. */
  readonly live: Live | null;
  /** The house's uptime when `clock` was last brought up to date. */
  readonly clockReadAt: number;
  readonly unsaved: readonly TimedEvent[];
}

export type Claim = Table['claims'][number];

/** What lists of games need of a table. One that has been set aside keeps this much in memory. */
export interface TableListing extends Pick<Table, 'id' | 'kind' | 'seats' | 'pause' | 'playedAt'> {
  readonly live: Pick<Live, 'summary'> | null;
}

/** Who is connected, and where they are looking. It is never saved. */
export interface Presence {
  isConnected(device: DeviceId): boolean;
  /** Connected, and not only as a display. */
  isOnline(device: DeviceId): boolean;
  isAt(table: TableId, device: DeviceId): boolean;
  isAnyoneAt(table: TableId): boolean;
}

interface AnyGameTypes extends GameTypes {
  readonly refusal: Refusal;
  readonly replay: Replay;
}

/** The host treats every game alike, and never looks inside its states, commands or views. */
export function gameOf({ kind }: { readonly kind: Kind }): Game<AnyGameTypes> {
  return GAMES[kind];
}

export function statusOf({ live }: TableListing): TableStatus {
  if (!live) return 'gathering';
  return live.summary.standings ? 'ended' : 'playing';
}

/** Whether the game came from a file, and so was not begun in this house. */
export function isOpenedRecord(table: Table): boolean {
  return table.live !== null && Boolean(gameOf(table).stats(table.live.state).source);
}

export function isRunning(table: Table): boolean {
  return statusOf(table) === 'playing' && table.pause === null;
}

/** Running, and not waiting for a vote. */
export function isClockRunning(table: Table): boolean {
  return isRunning(table) && !(table.vote?.declinedBy === null && gameOf(table).config.waitsForVotes);
}

/** Running, with a clock that matters. */
export function isTicking(table: Table): boolean {
  return isRunning(table) && table.live?.summary.timed === true;
}

/** The table with its clock brought up to the house's uptime. Do this before any change. */
export function readClock(table: Table, uptime: number): Table {
  const clock = isClockRunning(table) ? table.clock + uptime - table.clockReadAt : table.clock;
  return { ...table, clock, clockReadAt: uptime };
}

export function holdsSeat({ seats }: Table, device: DeviceId, seat: Seat): boolean {
  return seats[seat]?.device === device;
}

export function isSeated({ seats }: Table, device: DeviceId): boolean {
  return seats.some((seat) => seat.device === device);
}

/** The device that opened a table, or once that has left it, the one that has sat there longest. */
export function openerOf(table: Table): DeviceId {
  if (table.opener !== undefined && isSeated(table, table.opener)) return table.opener;
  return table.seats.find(({ computer }) => computer === null)?.device ?? table.opener ?? NO_DEVICE;
}

export function withoutOffer(table: Table, device: DeviceId): Table {
  return table.offers ? { ...table, offers: table.offers.filter((offer) => offer.device !== device) } : table;
}

export function computersAt({ seats }: Table): Seat[] {
  return range(seats.length).filter((seat) => seats[seat]?.computer !== null);
}

export function peopleAt({ seats }: Table): Seat[] {
  return range(seats.length).filter((seat) => seats[seat]?.computer === null);
}

/** Whether a table belongs to nobody in particular: it is open to all, or only computers sit there. */
function isUnowned(table: Table): boolean {
  return gameOf(table).config.openToAll === true || peopleAt(table).length === 0;
}

/** Whether one of its people is looking at a table. An unowned one is attended by whoever watches. */
export function isAttended(table: Table, presence: Presence): boolean {
  if (gameOf(table).config.runsUnwatched && isTicking(table)) return true;
  if (isUnowned(table)) return presence.isAnyoneAt(table.id);
  return table.seats.some(({ device }) => presence.isAt(table.id, device));
}

export function hasSay(table: Table, device: Device): boolean {
  return isSeated(table, device.id) || isUnowned(table);
}

export function mayManage(table: Table, device: Device): boolean {
  return device.owner || hasSay(table, device);
}

export function actsFor(table: Table, device: DeviceId, seat: Seat): boolean {
  return gameOf(table).config.openToAll ? seat in table.seats : holdsSeat(table, device, seat);
}

export function liveAfter(table: TableRecord, state: unknown, events: readonly TimedEvent['event'][]): Live {
  const game = gameOf(table);
  const after = events.reduce((before, event) => game.apply(before, event), state);
  return { state: after, summary: game.summary(after) };
}

/** Unfinished tables are loaded as the host starts, at uptime 0. Throws if the table is damaged. */
export function loadTable(record: TableRecord, events: Iterable<TimedEvent>): Table {
  const live = record.setup === null ? null : replayed(record, events);
  // Damage that the events let through must show now, and not in the middle of telling everyone else.
  if (live) for (const viewer of [null, ...record.seats.keys()]) gameOf(record).view(live.state, viewer);
  const table = { ...withNewerOptions(record), live, clockReadAt: 0, unsaved: [] };
  historyEntryOf(table);
  return table;
}

function replayed(record: TableRecord, events: Iterable<TimedEvent>): Live {
  const game = gameOf(record);
  let state = game.initial(record.setup);
  for (const { event } of events) state = game.apply(state, event);
  return { state, summary: game.summary(state) };
}

/** An option that is newer than the record takes its default. */
function withNewerOptions(record: TableRecord): TableRecord {
  const { config } = gameOf(record);
  return {
    ...record,
    options: config.parseOptions(record.options) ?? record.options,
    seats: record.seats.map((seat) => ({ ...seat, options: config.parseSeatOptions(seat.options) ?? seat.options })),
  };
}

/** Nothing until the start. The host knows of two kinds of help that the game does not: voted words and stand-ins. */
export function historyEntryOf(table: Table): HistoryEntry | undefined {
  if (!table.live) return undefined;
  const { id, kind, seats, votedWords, playedAt } = table;
  const { records, bySeat, ...about } = gameOf(table).stats(table.live.state);
  const { scores, standings } = table.live.summary;
  const standingOf = (seat: Seat): Standing | undefined => standings?.find((standing) => standing.seat === seat);
  const hadHelp = (seat: Seat): boolean => votedWords.length > 0 || itemAt(seats, seat).hadStandIn === true;

  return {
    card: {
      id,
      kind,
      ...about,
      finished: standings !== null,
      playedAt: standings ? playedAt : minutePlayed(table),
      seats: seats.map(({ person, name, colour, computer, standsInFor }, seat) => ({
        person,
        name,
        colour,
        computer: standsInFor === null ? computer : null,
        score: scores?.[seat] ?? null,
        rank: standingOf(seat)?.rank ?? null,
        assisted: hadHelp(seat) || itemAt(bySeat, seat).assisted,
      })),
    },
    results: bySeat.map((stats, seat) => ({ ...stats, score: standingOf(seat)?.score ?? 0 })),
    recordEntries: records.map((entry) => (hadHelp(entry.seat) ? asAssisted(entry) : entry)),
  };
}

export function writeOf(table: Table): TableWrite {
  const { live, unsaved, clockReadAt, ...record } = table;
  return { record, ended: statusOf(table) === 'ended', events: unsaved, entry: historyEntryOf(table) };
}
