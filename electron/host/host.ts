import envPaths from 'env-paths';
import { randomInt } from 'node:crypto';
import { DEFAULT_PORT } from '../../shared/protocol/limits.ts';
import type { Language } from '../../shared/words/alphabet.ts';
import { createBackups } from './backup/routes.ts';
import { NetworkMonitor } from './discovery/network-monitor.ts';
import { photoRoutes } from './files/photos.ts';
import { problemReportRoute } from './files/problem-report.ts';
import { resultsCsvRoutes } from './files/results-csv.ts';
import { serveFiles, type FileRoute } from './files/router.ts';
import { createWordImports } from './files/word-imports.ts';
import { createGcgArchive, type GcgArchive } from './gcg/archive.ts';
import { House } from './house/house.ts';
import { Listener } from './net/listener.ts';
import { LOCAL_NETWORKS, relay } from './net/relay.ts';
import { SocketConnection } from './net/socket-connection.ts';
import { servePage, WebServer } from './net/web-server.ts';
import { PhotoReader } from './photo/reader.ts';
import { newSecret } from './sessions/auth.ts';
import { invitationOf, joinUrlOf, urlOf } from './sessions/invitation.ts';
import { startupSettings } from './state/settings.ts';
import type { Clocks } from './state/uptime-clock.ts';
import { Store } from './store/store.ts';
import { describeFault, Log } from './system/log.ts';
import { PAGE_FOLDER } from './system/paths.ts';
import { VERSIONS } from './system/program.ts';
import { WordListStore } from './words/list-store.ts';
import { loadWordList } from './words/lists.ts';
import { WorkerPool } from './workers/pool.ts';

const TICK_INTERVAL_MS = 100;

/** What the command line's flags set. */
export interface HostFlags {
  readonly host?: string;
  readonly port?: number;
  readonly mdns: boolean;
  readonly data?: string;
  readonly name?: string;
  readonly allowHost?: readonly string[];
  readonly words?: string;
  readonly language?: Language;
  readonly seed?: number;
}

export interface HostOptions extends HostFlags {
  /** Open to guests from the start, without an invitation. */
  readonly open: boolean;
  readonly log: (message: string) => void;
  /** For the problem report. It starts hosts of its own, and so comes from above. */
  readonly selfTest?: () => Promise<string[]>;
  /** In place of the machine's own. */
  readonly clocks?: Clocks;
}

export interface Host {
  readonly house: House;
  readonly archive: GcgArchive;
  readonly routes: readonly FileRoute[];
  readonly workers: WorkerPool;
  readonly log: Log;
  readonly url: string;
  readonly joinUrl: string;
  /** Whoever opens this becomes an owner. It is new at each start. */
  readonly ownerUrl: string;
  /** The machine has woken, perhaps on another network. */
  resume(): Promise<void>;
  /** Nothing is saved here: all of it already is. */
  close(): Promise<void>;
}

export function dataFolderOf({ data }: Pick<HostFlags, 'data'>): string {
  return data ?? envPaths('tilehouse', { suffix: '' }).data;
}

type Cleanup = () => void | Promise<void>;

/** Whatever was opened is cleaned up, in reverse order, when the host closes or if it cannot finish opening. */
export async function startHost(options: HostOptions): Promise<Host> {
  const cleanups: Cleanup[] = [];
  const cleanUpAll = async (): Promise<void> => {
    for (const cleanup of cleanups.toReversed()) await cleanup();
  };
  let closing: Promise<void> | undefined;
  try {
    const host = await openHost(options, (cleanup) => cleanups.push(cleanup));
    return { ...host, close: () => (closing ??= cleanUpAll()) };
  } catch (error) {
    await cleanUpAll();
    throw error;
  }
}

/** Only once the store is open, which shows that the folder is this host's alone. */
function startLog(folder: string, onClose: (cleanup: Cleanup) => void): Log {
  const log = new Log(folder);
  const onCrash = (error: unknown): void => log.write(`Crashed: ${describeFault(error)}`);
  log.write(`Started ${VERSIONS.join(', ')}.`);
  process.on('uncaughtExceptionMonitor', onCrash);
  onClose(() => {
    process.off('uncaughtExceptionMonitor', onCrash);
    log.write('Stopped.');
  });
  return log;
}

async function openHost(options: HostOptions, onClose: (cleanup: Cleanup) => void): Promise<Omit<Host, 'close'>> {
  const folder = dataFolderOf(options);
  const page = servePage(PAGE_FOLDER);
  const words = await loadWordList({ ...options, language: options.language ?? 'english' }, options.log);
  const store = new Store(folder);
  onClose(() => store.close());
  const log = startLog(folder, onClose);
  const listStore = new WordListStore(folder, words, (options.words ?? options.language) !== undefined);
  const settings = startupSettings(store, options);
  const ownerSecret = newSecret();
  const onError = (error: unknown): void => {
    log.write(`A fault was caught: ${describeFault(error)}`);
    options.log(`A fault in Tilehouse was caught, and the game was left as it was: ${String(error)}`);
  };

  const server: WebServer = new WebServer({
    page: (request, response) => filesOrPage(request, response),
    sockets: {
      '/ws': (socket, address) => new SocketConnection(socket, address, house, log),
      '/relay': (socket) => relay(socket, { ...LOCAL_NETWORKS, isOwner: (token) => house.isOwner(token) }),
    },
    names: () => [monitor.localName, ...(options.allowHost ?? [])],
  });
  const listener = new Listener(server, options.host);
  onClose(() => listener.close());
  await listener.start(settings.open, options.port ?? settings.port ?? DEFAULT_PORT, options.port !== undefined);
  const monitor = new NetworkMonitor(listener, settings, {
    mdns: options.mdns,
    onChange: () => house.refreshViews(),
    log,
    onError,
  });
  onClose(() => monitor.close());
  const workers = new WorkerPool();
  onClose(() => workers.close());

  const clocks = options.clocks ?? { wall: () => Date.now(), monotonic: () => performance.now() };
  let closed = false;
  const house: House = new House({
    store,
    settings,
    ownerSecret,
    workers,
    listStore,
    seed: options.seed ?? null,
    random: (below) => randomInt(below),
    clocks,
    defer: (work) => setImmediate(() => closed || work()),
    networkStatus: () => monitor.status,
    onSettingsChange: (changed) => void monitor.applySettings(changed),
    log,
    onError,
  });
  const archive = createGcgArchive({ house, store, runJob: house.runJob });
  const imports = createWordImports(house);
  onClose(imports.close);
  const backups = createBackups(house, { store, folder });
  onClose(backups.discard);
  const report = problemReportRoute({ house, log, network: () => monitor.status, selfTest: options.selfTest });
  const reader = new PhotoReader((why) => log.write(`The photo reader failed: ${why}`));
  onClose(() => reader.close());
  const photos = photoRoutes({ house, reader, now: () => clocks.monotonic() });
  const routes = [imports.route, report, ...photos, ...backups.routes, ...resultsCsvRoutes(store), ...archive.routes];
  const filesOrPage = serveFiles(routes, house, page);
  const ticker = setInterval(() => house.tick(), TICK_INTERVAL_MS);
  onClose(() => {
    closed = true;
    clearInterval(ticker);
  });
  house.saveSettings({ port: options.port === undefined ? listener.status.port : settings.port });
  monitor.start();

  const url = urlOf(listener.ownAddress, listener.status.port);
  return {
    house,
    archive,
    routes,
    workers,
    log,
    url,
    joinUrl: invitationOf(settings, monitor.status)?.joinUrl ?? joinUrlOf(url, settings.code),
    ownerUrl: `${url}#owner=${ownerSecret}`,
    resume: () => monitor.reannounce(),
  };
}
