import type { Translate } from '../../../shared/base/messages.ts';
import { refuse, succeed, type Result } from '../../../shared/base/result.ts';
import { exportGame, type ExportedGame } from '../../../shared/formats/gcg/export.ts';
import type { ImportedGame } from '../../../shared/formats/gcg/import.ts';
import { describeObstacles } from '../../../shared/formats/gcg/obstacles.ts';
import { nicknamesOf } from '../../../shared/formats/gcg/writer.ts';
import type { FileRefusal } from '../../../shared/protocol/file-refusals.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import { normalizeName, truncateName } from '../../../shared/protocol/names.ts';
import type { DeviceId, TableId } from '../../../shared/protocol/views.ts';
import { NO_HOUSE_WORDS } from '../../../shared/words/house-words.ts';
import type { JobRunner } from '../assist/job-runner.ts';
import { addTable } from '../commands/table-commands.ts';
import {
  readBody,
  sendDownload,
  sendError,
  sendJson,
  sendTooLarge,
  type FileRoute,
  type RouteContext,
} from '../files/router.ts';
import type { House } from '../house/house.ts';
import { withPeople } from '../state/people.ts';
import type { Store } from '../store/store.ts';
import { causeOf } from '../system/errors.ts';
import { GCG_FILE_LIMIT } from '../system/files.ts';
import type { CommandContext } from '../tables/context.ts';
import { emptyTable } from '../tables/seating.ts';
import { gameOf, liveAfter, type Table } from '../tables/table.ts';

interface ImportFailure {
  /** With `house`, nothing is wrong with the file, and it may open later. */
  readonly cause: 'file' | 'house';
  /** 0 where no line is to blame. */
  readonly line: number;
  readonly why: FileRefusal;
}

interface ArchiveDeps {
  readonly house: House;
  readonly store: Store;
  readonly runJob: JobRunner;
}

/** Imports and exports games as GCG records. The desktop shell opens files through it, and clients use its routes. */
export interface GcgArchive {
  readonly routes: readonly FileRoute[];
  /** `t` words the name of a player who has none. */
  open(bytes: Uint8Array, device: DeviceId, t: Translate): Promise<Result<TableId, ImportFailure>>;
}

export function createGcgArchive(deps: ArchiveDeps): GcgArchive {
  return {
    routes: [
      { method: 'POST', path: /^\/records$/, ownerOnly: false, serve: (context) => upload(deps, context) },
      { method: 'GET', path: /^\/records\/(\d{1,15})$/, ownerOnly: false, serve: (context) => download(deps, context) },
    ],
    open: (bytes, device, t) => importRecord(deps, bytes, device, t),
  };
}

async function upload(deps: ArchiveDeps, { request, response, device, t }: RouteContext): Promise<void> {
  const bytes = await readBody(request, GCG_FILE_LIMIT);
  if (!bytes) return sendTooLarge(response, GCG_FILE_LIMIT);

  const imported = await importRecord(deps, bytes, device.id, t);
  if (imported.ok) return sendJson(response, 201, { table: imported.value });
  const { cause, line, why } = imported.refusal;
  sendError(response, cause === 'file' ? 422 : 503, why, line);
}

async function download({ house, store }: ArchiveDeps, { response, params: [id] }: RouteContext): Promise<void> {
  const table = house.table(Number(id));
  const file = table && exportTable(table, store);
  if (!file) return sendError(response, 404, { code: 'no-scrabble-game' });
  if (file.obstacles.length > 0) {
    response.setHeader('Tilehouse-Warning', describeObstacles(file.obstacles));
    response.setHeader('Tilehouse-Warning-Codes', file.obstacles.join(','));
  }
  await sendDownload(response, file.name, 'text/plain; charset=utf-8', [file.text]);
}

/** `undefined` unless the game has begun and GCG can describe it. */
function exportTable(
  { id, kind, setup, live, seats }: Table,
  store: Store,
): (ExportedGame & { readonly name: string }) | undefined {
  if (!live) return undefined;
  const names = seats.map(({ name }) => name);
  const events = () => store.table(id)?.events.map(({ event }) => event) ?? [];
  const exported = exportGame(kind, { setup, state: live.state, events }, names);
  const players = nicknamesOf(names).map((nickname) => truncateName(nickname, 20));
  return exported && { ...exported, name: `${players.join('-')}-${id}.gcg` };
}

async function importRecord(
  { house, runJob }: ArchiveDeps,
  bytes: Uint8Array,
  device: DeviceId,
  t: Translate,
): Promise<Result<TableId, ImportFailure>> {
  const badFile = (line: number, why: FileRefusal) => refuse({ cause: 'file', line, why });
  const unavailable = (why: FileRefusal) => refuse({ cause: 'house', line: 0, why });

  // In a worker, because five megabytes of the wrong text take seconds.
  const words = house.library.usual;
  const game = await runJob('import-record', { words, houseWords: NO_HOUSE_WORDS }, { bytes, words });
  if (game === null) return badFile(0, { code: 'binary-record' });
  if (!game) return unavailable({ code: 'record-timed-out' });
  if (!game.ok) return badFile(game.refusal.line, { code: 'bad-record', error: game.refusal });

  try {
    const added = house.transact((state, context) =>
      addTable(state, importedTable(game.value, device, context, t), context),
    );
    return added.ok ? succeed(added.value.table) : unavailable({ code: 'too-many-tables', limit: LIMITS.openTables });
  } catch (error) {
    return unavailable({ code: 'record-not-saved', ...causeOf(error) });
  }
}

/** Every seat is held by the device that brought the record. */
function importedTable(game: ImportedGame, device: DeviceId, context: CommandContext, t: Translate): Table {
  const { kind, language, names, options, events } = game;
  const table = emptyTable(0, kind, context);
  const isUsual = language === table.words.language;
  const words = (isUsual ? undefined : context.library.named(language)) ?? table.words;
  const setup = { ...game.setup, words };
  const seats = names.map((name, seat) => ({
    // A name that is too long is cut, which is better than a record refused.
    name: normalizeName(truncateName(name, LIMITS.nameLength)) ?? t('Player {number}', { number: seat + 1 }),
    colour: seat,
    device,
    computer: null,
    standsInFor: null,
    person: null,
    options: gameOf(table).config.defaultSeatOptions,
    bests: [],
  }));
  return {
    ...table,
    options,
    // The players of a record from elsewhere do not join the household.
    seats: withPeople(seats, ({ name }) => context.personNamed(name)),
    list: isUsual ? null : language,
    words,
    setup,
    live: liveAfter(table, gameOf(table).initial(setup), events),
    eventCount: events.length,
    unsaved: events.map((event) => ({ time: 0, event })),
  };
}
