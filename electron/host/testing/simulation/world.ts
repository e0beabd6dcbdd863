import { setImmediate } from 'node:timers/promises';
import type { Command } from '../../../../shared/protocol/commands.ts';
import type { Reply, TableId } from '../../../../shared/protocol/views.ts';
import { LANGUAGES } from '../../../../shared/words/alphabet.ts';
import { statusOf } from '../../tables/table.ts';
import { OWNER_SECRET, TestHouse, type Flags } from '../test-house.ts';
import { Auditor } from './auditor.ts';
import { lenientList } from './lenient-list.ts';
import { luckOf, type Luck } from './luck.ts';
import { Minds } from './minds.ts';
import { Phone } from './phone.ts';
import type { Awaited, Venue } from './venue.ts';

/** How often each thing has happened. */
export type Tally = Map<string, number>;

interface Posted extends Awaited {
  readonly phone: Phone;
  readonly number: number;
  heard: Reply | undefined;
}

/** The real house on a real SQLite file, and phones on bad links. Time and messages move only in rounds. */
export class World implements Venue {
  readonly luck: Luck;
  /** No mishap lasts a tenth as long. */
  readonly mostRoundsWaiting = 1000;
  readonly home: TestHouse;
  readonly auditor: Auditor;
  readonly phones: Phone[] = [];
  /** Those being played. */
  readonly tables = new Set<TableId>();
  round = 0;
  diskFullUntil = 0;
  readonly #tally: Tally;
  readonly #minds: Minds;
  readonly #flags: Flags;
  #awaited: Posted[] = [];
  #arrivals = 0;

  constructor(folder: string, seed: number, tally: Tally) {
    this.luck = luckOf(seed);
    this.#tally = tally;
    this.#minds = new Minds(this.luck);
    const language = this.luck.oneOf(LANGUAGES);
    this.#flags = { words: lenientList(language), workers: this.#minds };
    this.home = new TestHouse(folder, this.#flags);
    this.auditor = new Auditor(this.home, (reached) => this.note(reached));
    this.note(`words: ${language}`);
    this.#neverSync();
  }

  note(reached: string, times = 1): void {
    this.#tally.set(reached, (this.#tally.get(reached) ?? 0) + times);
  }

  /** The first is the owner's. */
  newPhone(name = `Player ${this.#arrivals + 1}`): Phone {
    const keys = this.#arrivals++ === 0 ? { ownerSecret: OWNER_SECRET } : { code: this.home.house.settings.code };
    this.phones.push(new Phone(name, keys, this.auditor));
    return this.phones.at(-1)!;
  }

  putAway(phone: Phone): void {
    phone.switchOff();
    this.phones.splice(this.phones.indexOf(phone), 1);
  }

  post(phone: Phone, command: Command): Awaited {
    this.#awaited.push({ phone, number: phone.client.post(command), heard: undefined });
    return this.#awaited.at(-1)!;
  }

  hasEnded(id: TableId): boolean {
    return statusOf(this.home.house.table(id)!) === 'ended';
  }

  began(id: TableId): void {
    this.tables.add(id);
  }

  finished(id: TableId, witness: Phone): void {
    const table = this.home.house.table(id)!;
    this.tables.delete(id);
    this.auditor.tables.check(table);
    this.auditor.tables.checkReopened(table);
    this.auditor.checkAgainstFreshPage(witness);
    if (table.votedWords.length > 0) this.note(`${table.kind}: a word voted in`);
    if (table.houseWords.banned.length > 0) this.note('words: banned');
    this.note('games');
    this.note(`${table.kind}: games`);
  }

  /** As if killed: what it had heard and not yet run is lost. */
  restart(): void {
    for (const id of this.tables) this.auditor.tables.checkReopened(this.home.house.table(id)!);
    for (const phone of this.phones) phone.orphan();
    this.#minds.forget();
    this.#letDiskWrite(true);
    this.home.restart(this.#flags);
    this.auditor.follow();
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
    this.auditor.checkHouse(this.tables);
  }

  /** Messages go up, the house works, and views come down. `meanwhile` happens before the house has saved anything. */
  async playRound(meanwhile: () => void): Promise<void> {
    const { luck, home, auditor } = this;
    if (++this.round === this.diskFullUntil) this.#letDiskWrite(true);
    const most = () => (luck.chance(90) ? Infinity : 1);
    const isLively = this.#awaited.length > 0;

    for (const phone of this.phones) {
      if (!phone.isConnected && luck.chance(50)) phone.connect(home.house);
      if (this.round >= phone.stalledUntil.up) phone.sendUp(most());
      if (luck.chance(20)) phone.layGhost();
    }
    meanwhile();
    if (luck.chance(60) && this.#minds.answer()) await setImmediate();
    if (luck.chance(50)) home.settle();
    if (!isLively || luck.chance(50)) {
      // A line that is busy no more gets what was held back from it at the next tick.
      for (const phone of this.phones) phone.isBusy = luck.chance(30);
      this.tick(luck.oneOf(isLively ? [100, 300, 900] : [700, 3500]));
    }
    home.settle();
    auditor.checkHouse(this.tables);

    for (const phone of this.phones) {
      if (this.round >= phone.stalledUntil.down) phone.bringDown(most());
      auditor.checkPage(phone);
    }
    if (this.phones.length > 0 && luck.chance(2)) auditor.checkAgainstFreshPage(luck.oneOf(this.phones));
    this.#awaited = this.#awaited.filter((awaited) => !this.#collect(awaited));
  }

  #collect(awaited: Posted): boolean {
    const { replies, outbox } = awaited.phone.client;
    const reply = replies.get(awaited.number);
    if (!reply) return false;
    this.auditor.commands.checkReply(outbox.stream, reply);
    this.note('commands');
    if (reply.refusal) this.note(`refusal: ${reply.refusal.code}`);
    awaited.heard = reply;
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
