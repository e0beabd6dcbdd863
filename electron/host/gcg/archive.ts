import { refuse, succeed, type Result } from '../../../shared/base/result.ts';
import { describeGcgError } from '../../../shared/formats/gcg/errors.ts';
import { exportGcg, nicknamesOf, recordOfDigital, type RecordedGame } from '../../../shared/formats/gcg/export.ts';
import type { ImportedGame } from '../../../shared/formats/gcg/import.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import { normalizeName, truncateName } from '../../../shared/protocol/names.ts';
import type { DeviceId, TableId } from '../../../shared/protocol/views.ts';
import type { Event } from '../../../shared/scrabble/events.ts';
import type { Setup } from '../../../shared/scrabble/model.ts';
import { scorekeeper } from '../../../shared/scrabble/scorekeeper/game.ts';
import type { State } from '../../../shared/scrabble/scorekeeper/state.ts';
import { NO_HOUSE_WORDS } from '../../../shared/words/house-words.ts';
import type { JobRunner } from '../assist/job-runner.ts';
import { addTable } from '../commands/table-commands.ts';
import {
  beginDownload,
  readBody,
  sendError,
  sendJson,
  sendTooLarge,
  type FileRoute,
  type RouteContext,
} from '../files/router.ts';
import type { House } from '../house/house.ts';
import { withPeople } from '../state/people.ts';
import type { Store } from '../store/store.ts';
import { messageOf } from '../system/errors.ts';
import { GCG_FILE_LIMIT } from '../system/files.ts';
import type { CommandContext } from '../tables/context.ts';
import { emptyTable } from '../tables/seating.ts';
import { liveAfter, type Table } from '../tables/table.ts';

export interface RecordProblem {
  /** `house`: nothing is wrong with the file, and it may open later. */
  readonly with: 'file' | 'house';
  /** 0 where no line is to blame. */
  readonly line: number;
  readonly message: string;
}

export interface RecordFile {
  readonly name: string;
  readonly text: string;
}

/** The way that games come into the house as GCG, and leave it. */
export interface GcgArchive {
  open(bytes: Uint8Array, device: DeviceId): Promise<Result<TableId, RecordProblem>>;
  /** Nothing unless it is a game of Scrabble that has begun. */
  recordOf(id: TableId): RecordFile | undefined;
}

interface ArchiveDeps {
  readonly house: House;
  readonly store: Store;
  readonly think: JobRunner;
}

export function createGcgArchive(world: ArchiveDeps): GcgArchive {
  return { open: (bytes, device) => open(world, bytes, device), recordOf: (id) => recordOf(world, id) };
}

async function open(
  { house, think }: ArchiveDeps,
  bytes: Uint8Array,
  device: DeviceId,
): ReturnType<GcgArchive['open']> {
  const busy = (message: string) => refuse({ with: 'house', line: 0, message });
  const { decodeText } = await import('../system/text.ts');
  const text = decodeText(bytes);
  if (text === undefined)
    return refuse({ with: 'file', line: 0, message: 'This is not a GCG record: it holds binary data.' });

  // In a worker, because five megabytes of the wrong text take seconds.
  const words = house.library.usual;
  const game = await think('import-record', { words, houseWords: NO_HOUSE_WORDS }, { text, words });
  if (!game) return busy('The record could not be read in time. Try again.');
  if (!game.ok) return refuse({ with: 'file', line: game.refusal.line, message: describeGcgError(game.refusal) });

  try {
    const added = house.transact((ledger, scene) => addTable(ledger, importedTable(game.value, device, scene)));
    return added.ok
      ? succeed(added.value.table)
      : busy(`The house has ${LIMITS.openTables} unfinished tables, which is its limit.`);
  } catch (error) {
    return busy(`The game cannot be saved: ${messageOf(error)}`);
  }
}

function recordOf({ house, store }: ArchiveDeps, id: TableId): RecordFile | undefined {
  const table = house.table(id);
  const game = table && recordedGame(table, store);
  if (!table || !game) return undefined;
  const names = table.seats.map(({ name }) => name);
  const players = nicknamesOf(names).map((nickname) => truncateName(nickname, 20));
  return { name: `${players.join('-')}-${id}.gcg`, text: exportGcg(game, names) };
}

function recordedGame({ id, kind, setup, live }: Table, store: Store): RecordedGame | undefined {
  if (!live) return undefined;
  if (kind === 'scorekeeper') return live.state as State;
  if (kind !== 'scrabble') return undefined;
  return recordOfDigital(setup as Setup, store.table(id)?.events.map(({ event }) => event as Event) ?? []);
}

/** A scorekeeper's table, whose seats are held by the device that brought the record. */
export function importedTable(
  { names, options, events, ...game }: ImportedGame,
  device: DeviceId,
  scene: CommandContext,
): Table {
  const table = emptyTable(0, 'scorekeeper', scene);
  const { language } = game.setup.words;
  const isUsual = language === table.words.language;
  const words = (isUsual ? undefined : scene.library.named(language)) ?? table.words;
  const setup = { ...game.setup, words };
  const seats = names.map((name, seat) => ({
    // A name that is too long is cut, which is better than a record refused.
    name: normalizeName(truncateName(name, LIMITS.nameLength)) ?? `Player ${seat + 1}`,
    colour: seat,
    device,
    computer: null,
    standsInFor: null,
    person: null,
    options: scorekeeper.config.defaultSeatOptions,
    bests: [],
  }));
  return {
    ...table,
    options,
    // The players of a record from elsewhere do not join the household.
    seats: withPeople(seats, ({ name }) => scene.personNamed(name)),
    list: isUsual ? null : language,
    words,
    setup,
    live: liveAfter(table, scorekeeper.initial(setup), events),
    eventCount: events.length,
    unsaved: events.map((event) => ({ time: 0, event })),
  };
}

export function gcgRoutes(archive: GcgArchive): FileRoute[] {
  return [
    { method: 'POST', path: /^\/records$/, ownerOnly: false, serve: (exchange) => upload(exchange, archive) },
    {
      method: 'GET',
      path: /^\/records\/(\d{1,15})$/,
      ownerOnly: false,
      serve: (exchange) => download(exchange, archive),
    },
  ];
}

async function upload({ request, response, device }: RouteContext, archive: GcgArchive): Promise<void> {
  const bytes = await readBody(request, GCG_FILE_LIMIT);
  if (!bytes) return sendTooLarge(response, GCG_FILE_LIMIT);

  const opened = await archive.open(bytes, device.id);
  if (opened.ok) return sendJson(response, 201, { table: opened.value });
  const { line, message } = opened.refusal;
  sendError(response, opened.refusal.with === 'file' ? 422 : 503, message, line);
}

function download({ response, params: [table] }: RouteContext, archive: GcgArchive): void {
  const file = archive.recordOf(Number(table));
  if (!file) return sendError(response, 404, 'There is no game of Scrabble at that table.');
  beginDownload(response, file.name, 'text/plain; charset=utf-8').end(file.text);
}
