import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { JobRunner } from '../../electron/host/assist/job-runner.ts';
import { streamBackup } from '../../electron/host/backup/format.ts';
import { replaceHouse, stageBackup } from '../../electron/host/backup/restore.ts';
import { createGcgArchive } from '../../electron/host/gcg/archive.ts';
import { writeFileAtomically } from '../../electron/host/system/files.ts';
import { statusOf } from '../../electron/host/tables/table.ts';
import { saveWordList } from '../../electron/host/words/list-store.ts';
import { JOBS } from '../../electron/host/workers/jobs.ts';
import { range } from '../../shared/base/lists.ts';
import { t as inEnglish } from '../../shared/base/messages.ts';
import { SHORT_GAME } from '../../shared/formats/gcg/testing/samples.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import type { Reply, TableId } from '../../shared/protocol/views.ts';
import { LANGUAGES, type Language } from '../../shared/words/alphabet.ts';
import { wordListOf } from '../../shared/words/word-list.ts';
import { seededRng, type Rng } from '../harness/rng.ts';
import { inMemoryFolder, OWNER_SECRET, TestHouse, type TestHouseOptions } from '../harness/test-house.ts';
import { Checker } from './checker.ts';
import { SimulatedClient } from './client.ts';
import { ensure } from './invariants.ts';
import { useLobby, type LobbyEnvironment } from './lobby.ts';
import { actAsOwner, playGames, type PendingReply } from './players.ts';
import { practise, type PracticeEnvironment } from './practice.ts';
import { contestSeats, type ContestEnvironment } from './seat-contest.ts';
import { InlineWorkers, lenientList } from './workers.ts';

export const GAMES_PER_RUN = 12;

/** Each with its chance, in a hundred, of happening in a round. */
const FAILURES: Record<string, [number, (simulator: Simulator, client: SimulatedClient) => void]> = {
  'a link drops': [2, (_, client) => client.cut(false)],
  'a link goes silent': [2, (_, client) => client.cut(true)],
  'a link stalls going up': [3, ({ round, rng }, client) => (client.stalledUntil.up = round + rng.below(8))],
  'a link stalls coming down': [3, ({ round, rng }, client) => (client.stalledUntil.down = round + rng.below(8))],
  'a command is repeated': [5, ({ rng }, client) => client.repeat(rng.below)],
  'the host is killed': [0.3, (simulator) => simulator.restart()],
  'the host sleeps': [0.3, (simulator) => simulator.tick(600_000)],
  'the disk fills': [0.5, (simulator) => simulator.fillDisk(1 + simulator.rng.below(6))],
};

/**
 * A dozen games at one or two tables, some practice, a contest for seats and a while in the lobby, all decided by the seed.
 * Throws `InvariantError` if a check fails.
 */
export function simulate(seed: number, tally: Tally = new Map()): Promise<Tally> {
  return inMemoryFolder(async (folder) => {
    const simulator = new Simulator(folder, seed, tally);
    await playRun(simulator).finally(() => simulator.home.close());
    return tally;
  });
}

async function playRun(simulator: Simulator): Promise<void> {
  const { rng } = simulator;
  const groups = rng.oneOf([1, 1, 2]);
  let scripts = range(groups).map(() => playGames(simulator, GAMES_PER_RUN / groups));

  const owner = simulator.newClient('Owner');

  const injectFailures = (): void => {
    for (const [failure, [odds, happen]] of Object.entries(FAILURES)) {
      if (!rng.chance(odds)) continue;
      simulator.note(`failure: ${failure}`);
      happen(simulator, rng.oneOf(simulator.clients));
    }
  };
  while (scripts.length > 0) {
    scripts = scripts.filter((script) => !script.next().done);
    actAsOwner(simulator, owner);
    await simulator.playRound(injectFailures);
  }
  const checks: (() => void)[] = [];
  for (const script of [practise(simulator, owner, checks), contestSeats(simulator, owner)]) {
    while (!script.next().done) await simulator.playRound(injectFailures);
    // The second time, the house may have been restored from a backup.
    for (const check of checks) check();
  }
  const lobby = useLobby(simulator, owner);
  while (!lobby.next().done) await simulator.playRound(injectFailures);
  simulator.note('rounds', simulator.round);
}

/** How often each thing has happened. */
export type Tally = Map<string, number>;

interface Posted extends PendingReply {
  readonly client: SimulatedClient;
  readonly type: Command['type'];
  readonly number: number;
  reply: Reply | undefined;
}

/** The real house on a real SQLite file, and phones on bad links. Time and messages move only in rounds. */
class Simulator implements ContestEnvironment, LobbyEnvironment, PracticeEnvironment {
  readonly rng: Rng;
  /** No injected failure lasts a tenth as long. */
  readonly mostRoundsWaiting = 1000;
  readonly language: Language;
  readonly home: TestHouse;
  readonly checker: Checker;
  readonly clients: SimulatedClient[] = [];
  round = 0;
  diskFullUntil = 0;
  readonly #tally: Tally;
  readonly #workers: InlineWorkers;
  readonly #options: TestHouseOptions;
  readonly #tables = new Set<TableId>();
  /** It waits until the disk has room. */
  readonly #fileWork: (() => Promise<void>)[] = [];
  #pending: Posted[] = [];
  #arrivals = 0;

  constructor(folder: string, seed: number, tally: Tally) {
    this.rng = seededRng(seed);
    this.#tally = tally;
    this.#workers = new InlineWorkers(this.rng);
    const language = (this.language = this.rng.oneOf(LANGUAGES));
    this.#options = { words: lenientList(language), workers: this.#workers };
    this.home = new TestHouse(folder, this.#options);
    this.checker = new Checker(this.home, this.clients, (reached) => this.note(reached));
    this.note(`words: ${language}`);
    this.#neverSync();
  }

  note(reached: string, times = 1): void {
    this.#tally.set(reached, (this.#tally.get(reached) ?? 0) + times);
  }

  /** The first is the owner's. */
  newClient(name = `Player ${this.#arrivals + 1}`): SimulatedClient {
    const keys = this.#arrivals++ === 0 ? { ownerSecret: OWNER_SECRET } : { code: this.home.house.settings.code };
    this.clients.push(new SimulatedClient(name, keys, this.checker));
    return this.clients.at(-1)!;
  }

  closeClient(client: SimulatedClient): void {
    client.close();
    this.clients.splice(this.clients.indexOf(client), 1);
  }

  post(client: SimulatedClient, command: Command): PendingReply {
    this.#pending.push({ client, type: command.type, number: client.protocol.post(command), reply: undefined });
    return this.#pending.at(-1)!;
  }

  hasEnded(id: TableId): boolean {
    return statusOf(this.home.house.table(id)!) === 'ended';
  }

  began(id: TableId): void {
    this.#tables.add(id);
  }

  finished(id: TableId, witness: SimulatedClient): void {
    const table = this.home.house.table(id)!;
    this.#tables.delete(id);
    this.checker.tables.check(table);
    this.checker.tables.checkReopened(table);
    this.checker.checkAgainstFreshClient(witness);
    if (table.votedWords.length > 0) this.note(`${table.kind}: a word voted in`);
    if (table.houseWords.banned.length > 0) this.note('words: banned');
    this.note('games');
    this.note(`${table.kind}: games`);
  }

  /** As if killed: what it had received and not yet run is lost. */
  restart(): void {
    for (const id of this.#liveTables()) this.checker.tables.checkReopened(this.home.house.table(id)!);
    for (const client of this.clients) client.loseHost();
    this.#workers.forget();
    this.#letDiskWrite(true);
    this.home.restart(this.#options);
    this.checker.follow();
    this.#neverSync();
  }

  takeOffline(client: SimulatedClient, rounds: number): void {
    client.close();
    client.offlineUntil = this.round + rounds;
  }

  restoreSoon(): void {
    this.#fileWork.push(async () => {
      const { home } = this;
      const folder = mkdtempSync(join(home.folder, 'restoring-'));
      const file = join(folder, 'backup');
      await writeFileAtomically(file, streamBackup(home));
      const staged = await stageBackup(file, folder);
      home.house.reloadAfter(() => replaceHouse(home, staged));
      this.note('seats: a restore');
    });
  }

  importSoon(owner: SimulatedClient): void {
    this.#fileWork.push(async () => {
      const { house, store } = this.home;
      const runJob: JobRunner = async (kind, _, input) => JOBS[kind](undefined as never, input as never) as never;
      const archive = createGcgArchive({ house, store, runJob });
      const record = await archive.open(Buffer.from(SHORT_GAME), owner.view!.house.you.id, inEnglish);
      ensure(record.ok, 'sound', () => `A good record was refused: ${JSON.stringify(record)}`);
      this.began(record.value);

      const list = wordListOf(this.language, 'Club', ['AE', 'EA']);
      const { language, name, hash } = list;
      saveWordList(house.library.listStore.folder, list);
      house.transact((state) =>
        state.changeSettings({ lists: [{ language, name, hash, words: list.graph.wordCount }] }),
      );
      this.note('files: a record and a word list');
    });
  }

  checkAgainstFreshClient(client: SimulatedClient): void {
    this.checker.checkAgainstFreshClient(client);
  }

  /** Those being played, less any that the owner has deleted. */
  #liveTables(): TableId[] {
    return [...this.#tables].filter((id) => this.home.house.table(id));
  }

  /** SQLite then refuses every write, as it does when the disk is full. */
  fillDisk(rounds: number): void {
    this.diskFullUntil = this.round + rounds;
    this.#letDiskWrite(false);
  }

  tick(milliseconds: number): void {
    this.home.time.wall += milliseconds;
    this.home.time.monotonic += milliseconds;
    this.home.house.tick();
    this.checker.checkHouse(this.#liveTables());
  }

  /** Messages go up, the house works, and views come down. `meanwhile` happens before the house has saved anything. */
  async playRound(meanwhile: () => void): Promise<void> {
    const { rng, home, checker } = this;
    // A second after the disk has room again, the house has saved all that it was sent.
    if (this.#fileWork.length > 0 && this.round >= this.diskFullUntil) {
      this.tick(1000);
      home.settle();
      for (const work of this.#fileWork.splice(0)) await work();
    }
    if (++this.round === this.diskFullUntil) this.#letDiskWrite(true);
    const most = () => (rng.chance(90) ? Infinity : 1);
    const isActive = this.#pending.length > 0;

    for (const client of this.clients) {
      if (!client.isConnected && this.round >= client.offlineUntil && rng.chance(50)) client.connect(home.house);
      if (this.round >= client.stalledUntil.up) client.sendUp(most());
      if (rng.chance(20)) client.closeAbandoned();
    }
    // An answer that needs no worker is given before anything else can happen, as it is on a real host.
    if (this.clients.some(({ hasAsked }) => hasAsked)) await setImmediate();
    meanwhile();
    if (rng.chance(60) && this.#workers.answer()) await setImmediate();
    if (rng.chance(50)) home.settle();
    if (!isActive || rng.chance(50)) {
      // A connection that is no longer busy gets what was held back from it at the next tick.
      for (const client of this.clients) client.isBusy = rng.chance(30);
      this.tick(rng.oneOf(isActive ? [100, 300, 900] : [700, 3500]));
    }
    home.settle();
    checker.checkHouse(this.#liveTables());

    for (const client of this.clients) {
      if (this.round >= client.stalledUntil.down) client.bringDown(most());
      checker.checkClient(client);
    }
    if (this.clients.length > 0 && rng.chance(2)) checker.checkAgainstFreshClient(rng.oneOf(this.clients));
    this.#pending = this.#pending.filter((pending) => !this.#collect(pending));
  }

  #collect(pending: Posted): boolean {
    const { replies, outbox } = pending.client.protocol;
    const reply = replies.get(pending.number);
    if (!reply) return false;
    this.checker.commands.checkReply(outbox.stream, reply);
    this.note('commands');
    this.note(reply.refusal ? `refusal: ${reply.refusal.code}` : `accepted: ${pending.type}`);
    pending.reply = reply;
    return replies.delete(pending.number);
  }

  #letDiskWrite(lets: boolean): void {
    this.home.database.exec(`PRAGMA query_only = ${!lets}`);
  }

  /** No power is cut here, so waiting for the disk would only cost time. */
  #neverSync(): void {
    this.home.database.exec('PRAGMA synchronous = OFF');
  }
}
