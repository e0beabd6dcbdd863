import { setImmediate } from 'node:timers/promises';
import { seededRng, type Rng } from '../../../../e2e/harness/rng.ts';
import { OWNER_SECRET, TestHouse, type TestHouseOptions } from '../../../../e2e/harness/test-house.ts';
import type { Command } from '../../../../shared/protocol/commands.ts';
import type { Reply, TableId } from '../../../../shared/protocol/views.ts';
import { LANGUAGES } from '../../../../shared/words/alphabet.ts';
import { statusOf } from '../../tables/table.ts';
import { Checker } from './auditor.ts';
import { lenientList } from './lenient-list.ts';
import { InlineWorkers } from './minds.ts';
import { SimulatedClient } from './phone.ts';
import type { Environment, PendingReply } from './venue.ts';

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
