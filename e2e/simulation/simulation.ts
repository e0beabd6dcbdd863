import { setImmediate } from 'node:timers/promises';
import { statusOf } from '../../electron/host/tables/table.ts';
import { range } from '../../shared/base/lists.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import type { Reply, TableId } from '../../shared/protocol/views.ts';
import { LANGUAGES } from '../../shared/words/alphabet.ts';
import { seededRng, type Rng } from '../harness/rng.ts';
import { inMemoryFolder, OWNER_SECRET, TestHouse, type TestHouseOptions } from '../harness/test-house.ts';
import { Checker } from './checker.ts';
import { SimulatedClient } from './client.ts';
import { actAsOwner, playGames, type Environment, type PendingReply } from './players.ts';
import { InlineWorkers, lenientList } from './workers.ts';

export const GAMES_PER_RUN = 12;

/** Each with its chance, in a hundred, of happening in a round. */
const FAILURES: Record<string, [number, (world: Simulator, phone: SimulatedClient) => void]> = {
  'a link drops': [2, (_, phone) => phone.cut(false)],
  'a link goes silent': [2, (_, phone) => phone.cut(true)],
  'a link stalls going up': [3, ({ round, luck }, phone) => (phone.stalledUntil.up = round + luck.below(8))],
  'a link stalls coming down': [3, ({ round, luck }, phone) => (phone.stalledUntil.down = round + luck.below(8))],
  'a command is repeated': [5, ({ luck }, phone) => phone.repeat(luck.below)],
  'the host is killed': [0.3, (world) => world.restart()],
  'the host sleeps': [0.3, (world) => world.tick(600_000)],
  'the disk fills': [0.5, (world) => world.fillDisk(1 + world.luck.below(6))],
};

/** One house, and a dozen games at one or two tables. The seed decides everything. Throws `Broken` for a promise. */
export function simulate(seed: number, tally: Tally = new Map()): Promise<Tally> {
  return inMemoryFolder(async (folder) => {
    const world = new Simulator(folder, seed, tally);
    await playRun(world).finally(() => world.home.close());
    return tally;
  });
}

async function playRun(world: Simulator): Promise<void> {
  const { luck } = world;
  const parties = luck.oneOf([1, 1, 2]);
  let scripts = range(parties).map(() => playGames(world, GAMES_PER_RUN / parties));

  const owner = world.newClient('Owner');

  const befall = (): void => {
    for (const [mishap, [odds, happen]] of Object.entries(FAILURES)) {
      if (!luck.chance(odds)) continue;
      world.note(`mishap: ${mishap}`);
      happen(world, luck.oneOf(world.clients));
    }
  };
  while (scripts.length > 0) {
    scripts = scripts.filter((script) => !script.next().done);
    actAsOwner(world, owner);
    await world.playRound(befall);
  }
  world.note('rounds', world.round);
}

/** How often each thing has happened. */
export type Tally = Map<string, number>;

interface Posted extends PendingReply {
  readonly phone: SimulatedClient;
  readonly number: number;
  reply: Reply | undefined;
}

/** The real house on a real SQLite file, and phones on bad links. Time and messages move only in rounds. */
export class Simulator implements Environment {
  readonly luck: Rng;
  /** No mishap lasts a tenth as long. */
  readonly mostRoundsWaiting = 1000;
  readonly home: TestHouse;
  readonly checker: Checker;
  readonly clients: SimulatedClient[] = [];
  /** Those being played. */
  readonly tables = new Set<TableId>();
  round = 0;
  diskFullUntil = 0;
  readonly #tally: Tally;
  readonly #workers: InlineWorkers;
  readonly #options: TestHouseOptions;
  #awaited: Posted[] = [];
  #arrivals = 0;

  constructor(folder: string, seed: number, tally: Tally) {
    this.luck = seededRng(seed);
    this.#tally = tally;
    this.#workers = new InlineWorkers(this.luck);
    const language = this.luck.oneOf(LANGUAGES);
    this.#options = { words: lenientList(language), workers: this.#workers };
    this.home = new TestHouse(folder, this.#options);
    this.checker = new Checker(this.home, (reached) => this.note(reached));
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

  closeClient(phone: SimulatedClient): void {
    phone.close();
    this.clients.splice(this.clients.indexOf(phone), 1);
  }

  post(phone: SimulatedClient, command: Command): PendingReply {
    this.#awaited.push({ phone, number: phone.protocol.post(command), reply: undefined });
    return this.#awaited.at(-1)!;
  }

  hasEnded(id: TableId): boolean {
    return statusOf(this.home.house.table(id)!) === 'ended';
  }

  began(id: TableId): void {
    this.tables.add(id);
  }

  finished(id: TableId, witness: SimulatedClient): void {
    const table = this.home.house.table(id)!;
    this.tables.delete(id);
    this.checker.tables.check(table);
    this.checker.tables.checkReopened(table);
    this.checker.checkAgainstFreshClient(witness);
    if (table.votedWords.length > 0) this.note(`${table.kind}: a word voted in`);
    if (table.houseWords.banned.length > 0) this.note('words: banned');
    this.note('games');
    this.note(`${table.kind}: games`);
  }

  /** As if killed: what it had heard and not yet run is lost. */
  restart(): void {
    for (const id of this.tables) this.checker.tables.checkReopened(this.home.house.table(id)!);
    for (const phone of this.clients) phone.loseHost();
    this.#workers.forget();
    this.#letDiskWrite(true);
    this.home.restart(this.#options);
    this.checker.follow();
    this.#neverSync();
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
    this.checker.checkHouse(this.tables);
  }

  /** Messages go up, the house works, and views come down. `meanwhile` happens before the house has saved anything. */
  async playRound(meanwhile: () => void): Promise<void> {
    const { luck, home, checker: auditor } = this;
    if (++this.round === this.diskFullUntil) this.#letDiskWrite(true);
    const most = () => (luck.chance(90) ? Infinity : 1);
    const isLively = this.#awaited.length > 0;

    for (const phone of this.clients) {
      if (!phone.isConnected && luck.chance(50)) phone.connect(home.house);
      if (this.round >= phone.stalledUntil.up) phone.sendUp(most());
      if (luck.chance(20)) phone.closeAbandoned();
    }
    meanwhile();
    if (luck.chance(60) && this.#workers.answer()) await setImmediate();
    if (luck.chance(50)) home.settle();
    if (!isLively || luck.chance(50)) {
      // A line that is busy no more gets what was held back from it at the next tick.
      for (const phone of this.clients) phone.isBusy = luck.chance(30);
      this.tick(luck.oneOf(isLively ? [100, 300, 900] : [700, 3500]));
    }
    home.settle();
    auditor.checkHouse(this.tables);

    for (const phone of this.clients) {
      if (this.round >= phone.stalledUntil.down) phone.bringDown(most());
      auditor.checkClient(phone);
    }
    if (this.clients.length > 0 && luck.chance(2)) auditor.checkAgainstFreshClient(luck.oneOf(this.clients));
    this.#awaited = this.#awaited.filter((awaited) => !this.#collect(awaited));
  }

  #collect(awaited: Posted): boolean {
    const { replies, outbox } = awaited.phone.protocol;
    const reply = replies.get(awaited.number);
    if (!reply) return false;
    this.checker.commands.checkReply(outbox.stream, reply);
    this.note('commands');
    if (reply.refusal) this.note(`refusal: ${reply.refusal.code}`);
    awaited.reply = reply;
    return replies.delete(awaited.number);
  }

  #letDiskWrite(lets: boolean): void {
    this.home.database.exec(`PRAGMA query_only = ${!lets}`);
  }

  /** No power is cut here, so waiting for the disk would only cost time. */
  #neverSync(): void {
    this.home.database.exec('PRAGMA synchronous = OFF');
  }
}
