import { existsSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { House } from '../../electron/host/house/house.ts';
import { startupSettings } from '../../electron/host/state/settings.ts';
import { openDatabase, type Database } from '../../electron/host/store/database.ts';
import { Store } from '../../electron/host/store/store.ts';
import { WordListStore } from '../../electron/host/words/list-store.ts';
import { builtInList } from '../../electron/host/words/lists.ts';
import type { WorkerPool } from '../../electron/host/workers/pool.ts';
import { seededRandom } from '../../shared/base/random.ts';
import type { Kind } from '../../shared/games.ts';
import type { TableId } from '../../shared/protocol/views.ts';
import { wordListOf, type WordList } from '../../shared/words/word-list.ts';
import { DirectClient, type Keys } from './clients.ts';
import { removeFolder } from './folders.ts';

export const OWNER_SECRET = 'the-owner-secret';
const TICK_MS = 250;
const NO_WORKERS = { run: () => Promise.reject(new Error('This house was given no workers')) };

export interface TestHouseOptions {
  readonly words?: WordList;
  readonly seed?: number;
  readonly workers?: Pick<WorkerPool, 'run'>;
}

/** A house on a real SQLite file, with clocks that move only when told to. */
export class TestHouse {
  readonly folder: string;
  readonly time = { wall: Date.UTC(2026, 0, 1), monotonic: 0 };
  /** The bugs that the house has caught. */
  readonly errors: unknown[] = [];
  readonly clients: DirectClient[] = [];
  house!: House;
  /** The house's own connection, since no other can get past its lock. */
  database!: Database;
  store!: Store;
  readonly #random = seededRandom(1);
  readonly #jobs = new Set<Promise<unknown>>();
  #deferred: (() => void)[] = [];

  constructor(folder: string, flags: TestHouseOptions = {}) {
    this.folder = folder;
    this.open(flags);
  }

  open({
    words = wordListOf('english', 'Few words', ['ZZZ']),
    seed,
    workers = NO_WORKERS,
  }: TestHouseOptions = {}): void {
    this.store = new Store(this.folder, (...given) => (this.database = openDatabase(...given)));
    this.house = new House({
      store: this.store,
      settings: startupSettings(this.store, { name: 'Kitchen', open: true }),
      ownerSecret: OWNER_SECRET,
      listStore: new WordListStore(this.folder, words),
      seed: seed ?? null,
      random: this.#random,
      clocks: { wall: () => this.time.wall, monotonic: () => this.time.monotonic },
      workers: { run: (...job) => this.#track(workers.run(...job)) },
      defer: (work) => this.#deferred.push(work),
      networkStatus: () => ({
        port: 7464,
        addresses: [{ ip: '192.168.1.2', label: 'Wi-Fi' }],
        cannotListen: null,
        nearby: [],
        looking: 'not-asked',
      }),
      onSettingsChange: () => undefined,
      onError: (error) => this.errors.push(error),
    });
    this.house.saveSettings({});
  }

  /** As if killed: commands that were received but not yet run are lost, and so is every connection. */
  close(): void {
    this.#deferred = [];
    for (const client of this.clients) client.loseConnection();
    if (this.database.isOpen) this.store.close();
  }

  /** An hour later. */
  restart(flags: TestHouseOptions = {}): void {
    this.close();
    this.time.wall += 3_600_000;
    this.open(flags);
  }

  /** Lets the house process what it has received. */
  settle(): void {
    while (this.#deferred.length > 0) this.#deferred.shift()?.();
  }

  wait(seconds: number): void {
    for (let waited = 0; waited < seconds * 1000; waited += TICK_MS) {
      this.time.wall += TICK_MS;
      this.time.monotonic += TICK_MS;
      this.house.tick();
      this.settle();
    }
  }

  /** Waits for the workers to answer, while the clocks stand still. */
  async finishJobs(): Promise<void> {
    while (this.#jobs.size > 0) {
      await Promise.all(this.#jobs);
      await setImmediate();
      this.settle();
    }
  }

  /** As `wait`, with workers that take no time. It stops early once the condition holds. */
  async waitWithJobs(seconds: number, condition: () => unknown = () => false): Promise<void> {
    for (let waited = 0; waited < seconds * 1000 && !condition(); waited += TICK_MS) {
      this.wait(TICK_MS / 1000);
      await this.finishJobs();
    }
  }

  #track<Answer>(job: Promise<Answer>): Promise<Answer> {
    this.#jobs.add(job);
    return job.finally(() => this.#jobs.delete(job));
  }

  /** Connected, or turned away. */
  connect(keys: Keys, address?: string): DirectClient {
    const client = new DirectClient(this, keys);
    if (address) client.address = address;
    this.clients.push(client);
    client.connect();
    return client;
  }

  owner(name = 'Olga'): DirectClient {
    return named(this.connect({ ownerSecret: OWNER_SECRET }), name);
  }

  guest(name: string): DirectClient {
    return named(this.connect({ code: this.house.settings.code }), name);
  }

  /** The clients sit in this order at a new table, and look at it. */
  openTable([first, ...others]: readonly DirectClient[], options?: unknown, kind: Kind = 'scrabble'): TableId {
    const table = first!.must({ type: 'open-table', kind, options }).table!;
    first!.watch({ at: 'table', table });
    for (const client of others) {
      client.must({ type: 'sit', table, name: client.view.house.you.name });
      client.watch({ at: 'table', table });
    }
    return table;
  }
}

function named(client: DirectClient, name: string): DirectClient {
  client.must({ type: 'rename', name });
  return client;
}

/** In memory where the system offers that, so that a commit does not wait for the disk. */
const MEMORY_FOLDER = existsSync('/dev/shm') ? '/dev/shm' : tmpdir();

export async function inMemoryFolder<Value>(use: (folder: string) => Value | Promise<Value>): Promise<Value> {
  const folder = mkdtempSync(join(MEMORY_FOLDER, 'tilehouse-'));
  try {
    return await use(folder);
  } finally {
    removeFolder(folder);
  }
}

export const ENGLISH = builtInList('english');
