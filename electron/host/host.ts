import envPaths from 'env-paths';
import { randomInt } from 'node:crypto';
import { DEFAULT_PORT } from '../../shared/protocol/limits.ts';
import type { Language } from '../../shared/words/alphabet.ts';
import { createJobRunner } from './assist/job-runner.ts';
import { BackupRoutes } from './backup/routes.ts';
import { NetworkMonitor } from './discovery/network-monitor.ts';
import { resultsCsvRoutes } from './files/results-csv.ts';
import { serveFiles } from './files/router.ts';
import { WordImports } from './files/word-imports.ts';
import { createGcgArchive, gcgRoutes, type GcgArchive } from './gcg/archive.ts';
import { House } from './house/house.ts';
import { Listener } from './net/listener.ts';
import { LOCAL_NETWORKS, relay } from './net/relay.ts';
import { SocketConnection } from './net/socket-connection.ts';
import { servePage, WebServer } from './net/web-server.ts';
import { newSecret } from './sessions/auth.ts';
import { invitationOf, joinUrlOf, urlOf } from './sessions/invitation.ts';
import { startupSettings } from './state/settings.ts';
import type { Clocks } from './state/uptime-clock.ts';
import { Store } from './store/store.ts';
import { PAGE_FOLDER } from './system/paths.ts';
import { WordListStore } from './words/list-store.ts';
import { loadWordList } from './words/lists.ts';
import { WorkerPool } from './workers/pool.ts';

const TICK_INTERVAL_MS = 100;

/** The command line's flags, and what the caller wants of the house. */
export interface HostOptions {
  readonly host?: string;
  readonly port?: number;
  readonly mdns: boolean;
  readonly data?: string;
  readonly name?: string;
  readonly allowHost?: readonly string[];
  readonly words?: string;
  readonly language?: Language;
  readonly seed?: number;
  /** Open to guests from the start, without an invitation. */
  readonly open: boolean;
  readonly tell: (message: string) => void;
  /** In place of the machine's own. */
  readonly clocks?: Clocks;
}

export interface Host {
  readonly house: House;
  readonly archive: GcgArchive;
  readonly workers: WorkerPool;
  readonly url: string;
  readonly joinUrl: string;
  /** Whoever opens this becomes an owner. It is new at each start. */
  readonly ownerUrl: string;
  /** The machine has woken, perhaps on another network. */
  resume(): Promise<void>;
  /** Nothing is saved here: all of it already is. */
  close(): Promise<void>;
}

export function dataFolderOf({ data }: Pick<HostOptions, 'data'>): string {
  return data ?? envPaths('tilehouse', { suffix: '' }).data;
}

type Release = () => void | Promise<void>;

/** Whatever was opened is released, the last first, when the host closes or if it cannot finish opening. */
export async function startHost(options: HostOptions): Promise<Host> {
  const releases: Release[] = [];
  const releaseAll = async (): Promise<void> => {
    for (const release of releases.toReversed()) await release();
  };
  let closing: Promise<void> | undefined;
  try {
    const host = await openHost(options, (release) => releases.push(release));
    return { ...host, close: () => (closing ??= releaseAll()) };
  } catch (error) {
    await releaseAll();
    throw error;
  }
}

async function openHost(options: HostOptions, onClose: (release: Release) => void): Promise<Omit<Host, 'close'>> {
  const folder = dataFolderOf(options);
  const page = servePage(PAGE_FOLDER);
  const words = await loadWordList({ ...options, language: options.language ?? 'english' }, options.tell);
  const store = new Store(folder);
  onClose(() => store.close());
  const shelf = new WordListStore(folder, words);
  const settings = startupSettings(store, options);
  const ownerSecret = newSecret();
  const onError = (error: unknown): void =>
    options.tell(`A fault in Tilehouse was caught, and the game was left as it was: ${String(error)}`);

  const server: WebServer = new WebServer({
    page: (request, response) => filesOrPage(request, response),
    sockets: {
      '/ws': (socket, address) => new SocketConnection(socket, address, house),
      '/relay': (socket) => relay(socket, { ...LOCAL_NETWORKS, isOwner: (token) => house.isOwner(token) }),
    },
    names: () => [lookout.localName, ...(options.allowHost ?? [])],
  });
  const frontage = new Listener(server, options.host);
  onClose(() => frontage.close());
  await frontage.start(settings.open, options.port ?? settings.port ?? DEFAULT_PORT, options.port !== undefined);
  const lookout = new NetworkMonitor(frontage, settings, {
    mdns: options.mdns,
    onChange: () => house.refreshViews(),
    onError: onError,
  });
  onClose(() => lookout.close());
  const workers = new WorkerPool();
  onClose(() => workers.close());

  let closed = false;
  const house: House = new House({
    store,
    settings,
    ownerSecret,
    workers,
    listStore: shelf,
    seed: options.seed ?? null,
    random: (below) => randomInt(below),
    clocks: options.clocks ?? { wall: () => Date.now(), monotonic: () => performance.now() },
    defer: (work) => setImmediate(() => closed || work()),
    networkStatus: () => lookout.reach,
    onSettingsChange: (changed) => void lookout.applySettings(changed),
    onError: onError,
  });
  const think = createJobRunner(workers, { library: house.library, onError: onError });
  const archive = createGcgArchive({ house, store, think });
  const imports = new WordImports(house);
  onClose(() => imports.close());
  const backups = new BackupRoutes({ house, store, folder });
  onClose(() => backups.clear());
  const routes = [imports.route, ...backups.routes(), ...resultsCsvRoutes(store), ...gcgRoutes(archive)];
  const filesOrPage = serveFiles(
    routes,
    { authenticate: (token) => house.authenticate(token), onError: onError },
    page,
  );
  const ticker = setInterval(() => house.tick(), TICK_INTERVAL_MS);
  onClose(() => {
    closed = true;
    clearInterval(ticker);
  });
  house.saveSettings({ port: options.port === undefined ? frontage.reach.port : settings.port });
  lookout.start();

  const url = urlOf(frontage.ownAddress, frontage.reach.port);
  return {
    house,
    archive,
    workers,
    url,
    joinUrl: invitationOf(settings, lookout.reach)?.joinUrl ?? joinUrlOf(url, settings.code),
    ownerUrl: `${url}#owner=${ownerSecret}`,
    resume: () => lookout.reannounce(),
  };
}
