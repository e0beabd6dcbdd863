import { refuse } from '../../../shared/base/result.ts';
import type { ClientMessage, Hello } from '../../../shared/protocol/client-messages.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import type { TableId } from '../../../shared/protocol/views.ts';
import { Computers } from '../assist/computers.ts';
import { Hints } from '../assist/hints.ts';
import { createJobRunner } from '../assist/job-runner.ts';
import { Reviews } from '../assist/reviews.ts';
import { runOnce, type CommandMessage } from '../commands/commands.ts';
import { pauseClocks, runUpkeep, type Absences } from '../commands/upkeep.ts';
import { answerQuestion, rulingOn, type QuestionContext } from '../questions/questions.ts';
import { Auth } from '../sessions/auth.ts';
import { fairShare, QuestionQueue } from '../sessions/inbox.ts';
import type { NetworkStatus } from '../sessions/invitation.ts';
import { isOnShow, type Connection, type Session } from '../sessions/session.ts';
import { Sessions } from '../sessions/sessions.ts';
import { HouseState } from '../state/house-state.ts';
import { UptimeClock, type Clocks } from '../state/uptime-clock.ts';
import { WordLibrary } from '../state/word-library.ts';
import type { Device, Settings } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { messageOf } from '../system/errors.ts';
import type { CommandContext } from '../tables/context.ts';
import { isRunning, type Table } from '../tables/table.ts';
import type { WordListStore } from '../words/list-store.ts';
import type { WorkerPool } from '../workers/pool.ts';
import { memoryOf } from './memory.ts';

const RETRY_SAVING_EVERY_MS = 1_000;

/** From one device. It leaves room for a full outbox to be sent again before the first copy has run. */
const MOST_WAITING = 2 * LIMITS.messageBurst;

export interface HouseDeps extends Pick<CommandContext, 'random' | 'seed' | 'onError'> {
  readonly store: Store;
  readonly listStore: WordListStore;
  readonly settings: Settings;
  readonly ownerSecret: string;
  readonly clocks: Clocks;
  readonly workers: Pick<WorkerPool, 'run'>;
  /** Calls back once the messages that have already arrived are read, so that they share a commit. */
  defer(work: () => void): void;
  networkStatus(): NetworkStatus;
  onSettingsChange(settings: Settings): void;
}

/** What may be shown of the house's doings outside it, as the desktop shell needs. */
export interface Activity {
  readonly gamesUnderWay: number;
  readonly guestsPlaying: number;
  /** Screens that are there to be looked at: displays, and those beside a real board. */
  readonly displays: number;
}

/** A command that waits for the next commit. Running it changes only the draft, so it can be run again if that fails. */
interface Job {
  readonly visitor: Session;
  readonly message: CommandMessage;
}

/**
 * The running house. Every change takes one road: decide on a draft, commit, and only then tell anyone.
 * It has no sockets and no timers of its own: lines and ticks are brought to it.
 */
export class House {
  readonly library: WordLibrary;

  readonly #world: HouseDeps;
  readonly #ledger: HouseState;
  readonly #door: Auth;
  readonly #clock: UptimeClock;
  readonly #visitors: Sessions;
  readonly #computers: Computers;
  readonly #hints: Hints;
  readonly #reviews: Reviews;
  readonly #questions: QuestionQueue;
  #absences: Absences = new Map();
  #jobs: Job[] = [];
  #settingsWanted: Partial<Settings> | null = null;
  #pauseWanted: 'restart' | 'sleep' | null = 'restart';
  #cannotSave: { readonly why: string; readonly retryAt: number } | null = null;
  #flushIsComing = false;

  constructor(world: HouseDeps) {
    this.#world = world;
    this.#ledger = new HouseState(world.store, world.settings);
    this.library = new WordLibrary(world.listStore, this.#ledger);
    this.#door = new Auth(this.#ledger, world.ownerSecret);
    this.#clock = new UptimeClock(world.clocks);
    this.#visitors = new Sessions(this.#ledger, world.onError);
    const think = createJobRunner(world.workers, { library: this.library, onError: world.onError });
    this.#computers = new Computers(this.#ledger, think);
    this.#reviews = new Reviews(this.#ledger, think, world);
    this.#questions = new QuestionQueue(world);
    this.#hints = new Hints(think, (table) => {
      this.#visitors.markTableStale(table);
      this.#flushSoon();
    });
    this.tick();
  }

  get settings(): Settings {
    return this.#ledger.settings;
  }

  activity(): Activity {
    const { presence } = this.#visitors;
    const seatsInUse = this.#ledger
      .tables()
      .filter(isRunning)
      .map(({ id, seats }) => seats.filter(({ device }) => presence.isAt(id, device)))
      .filter((seats) => seats.length > 0);
    return {
      gamesUnderWay: seatsInUse.length,
      guestsPlaying: seatsInUse.flat().filter(({ device }) => !this.#ledger.device(device)?.owner).length,
      displays: this.#visitors.all().filter((visitor) => isOnShow(visitor, this.#ledger)).length,
    };
  }

  isOwner(token: string): boolean {
    return this.#door.deviceWith(token)?.owner === true;
  }

  authenticate(token: string): Device | undefined {
    return this.#door.authenticate(token);
  }

  table(id: TableId): Table | undefined {
    return this.#ledger.table(id);
  }

  /** Makes a change that came with a file, and saves it at once. Throws if the disk refuses: then nothing has changed. */
  transact<Value>(draft: (ledger: HouseState, scene: CommandContext) => Value): Value {
    const value = draft(this.#ledger, this.#scene());
    this.#visitors.notice(this.#ledger.commit());
    this.#flushSoon();
    return value;
  }

  /** Wakes afresh once `replace` has put other games and people in the store. If that throws, nothing has changed. */
  reloadAfter(replace: () => void): void {
    do this.#flush();
    while (this.#jobs.length > 0 && !this.#cannotSave);
    const { lists } = this.settings;
    replace();
    this.#jobs = [];
    this.#ledger.reload(this.#clock.uptime);
    this.#hints.follow([], () => false);
    this.#computers.forget();
    this.#reviews.forget();
    this.library.discardDeleted(lists, this.#world);
    this.#world.onSettingsChange(this.settings);
    this.#pauseWanted = 'restart';
    this.#visitors.markAllStale();
    this.tick();
  }

  /** The first message on a line. */
  connect(line: Connection, hello: Hello): void {
    const admitted = this.#door.logIn(hello, line.address, this.#world.clocks.monotonic());
    if (!admitted.ok) return line.disconnect(admitted.refusal);
    try {
      this.#visitors.notice(this.#ledger.commit());
    } catch {
      return line.disconnect('cannot-save');
    }
    this.#visitors.welcome(line, admitted.value, hello);
    this.#flushSoon();
  }

  /** Every later message. */
  receive(line: Connection, message: Exclude<ClientMessage, Hello>): void {
    const visitor = this.#visitors.on(line);
    if (!visitor) return line.disconnect('bad-message');
    if (message.type === 'ping') return line.send({ type: 'pong' });

    if (message.type === 'review') return this.#questions.add(visitor, () => this.#reviews.send(line, message.table));
    if (message.type === 'judge' || message.type === 'ask') {
      return this.#questions.add(visitor, () => this.#answer(visitor, message));
    }

    const waiting = this.#jobs.filter((job) => job.visitor.device === visitor.device);
    if (message.type === 'watch') this.#visitors.watch(visitor, message.watching);
    else if (waiting.length >= MOST_WAITING) line.disconnect('too-fast');
    else this.#jobs.push({ visitor, message });
    this.#flushSoon();
  }

  /** The line is gone. Its seats wait. */
  disconnect(line: Connection): void {
    const visitor = this.#visitors.on(line);
    if (visitor) this.#questions.forget(visitor);
    this.#visitors.leave(line);
    // Nothing may pile up while the disk is full. The page has these in its outbox, and will send them again.
    if (this.#cannotSave) this.#jobs = this.#jobs.filter((job) => job.visitor.connection !== line);
    this.#flushSoon();
  }

  /** Saves a setting that comes from outside the pages. If the disk refuses, it waits as a command does. */
  saveSettings(settings: Partial<Settings>): void {
    this.#settingsWanted = { ...this.#settingsWanted, ...settings };
    this.#flush();
  }

  /** The machine is about to sleep. */
  suspend(): void {
    this.#pauseWanted = 'sleep';
    this.tick();
  }

  /** Something outside the house has changed that its pages show: its addresses, or its neighbours. */
  refreshViews(): void {
    this.#visitors.markAllStale();
    this.#flushSoon();
  }

  /** To be called several times a second. */
  tick(): void {
    this.#flush((scene) => (this.#absences = runUpkeep(this.#ledger, this.#absences, scene)));
    this.#ledger.evictFinished((id) => this.#visitors.isWatched(id));
  }

  async #answer(
    { connection: line, device: id }: Session,
    message: Extract<ClientMessage, { type: 'judge' | 'ask' }>,
  ): Promise<void> {
    const device = this.#ledger.device(id);
    if (!device) return;
    const { number } = message;
    const { store, onError: onError } = this.#world;
    const enquiry: QuestionContext = { ...this.#scene(), device, ledger: this.#ledger, library: this.library, store };
    try {
      if (message.type === 'judge') line.send({ type: 'ruling', number, answer: rulingOn(message, enquiry) });
      else line.send({ type: 'answer', number, answer: await answerQuestion(message.question, enquiry) });
    } catch (error) {
      onError(error);
      line.send({
        type: message.type === 'judge' ? 'ruling' : 'answer',
        number,
        answer: refuse({ code: 'host-fault' }),
      });
    }
  }

  /** Returns what to do once the draft is saved. */
  #run({ visitor, message }: Job, scene: CommandContext): () => void {
    const device = this.#ledger.device(visitor.device);
    const drafted = this.#ledger.ack(visitor.device, visitor.stream);
    const before = drafted && drafted.last > visitor.ack.last ? drafted : visitor.ack;
    if (!device) return () => visitor.connection.disconnect('removed');
    if (message.number > before.last + 1) return () => visitor.connection.disconnect('bad-message');
    const ack = runOnce(this.#ledger, device, visitor.stream, before, message, scene);
    return () => this.#visitors.acknowledge(visitor, ack);
  }

  #flushSoon(): void {
    if (this.#flushIsComing) return;
    this.#flushIsComing = true;
    this.#world.defer(() => {
      this.#flushIsComing = false;
      this.#flush();
    });
  }

  #flush(upkeep?: (scene: CommandContext) => void): void {
    if (this.#clock.step(this.#cannotSave === null).slept) this.#pauseWanted = 'sleep';
    if (!this.#cannotSave || (upkeep && this.#world.clocks.monotonic() >= this.#cannotSave.retryAt)) this.#save(upkeep);
    const cannotSave = this.#cannotSave?.why ?? null;
    this.#hints.follow(this.#ledger.tables(), (table) => this.#visitors.presence.isAnyoneAt(table));
    this.#visitors.publish({
      hints: this.#hints,
      library: this.library,
      reach: this.#world.networkStatus(),
      wall: this.#world.clocks.wall(),
      awake: this.#clock.uptime,
      cannotSave,
    });
  }

  #scene(): CommandContext {
    const { store, clocks, random, seed, onError: onError } = this.#world;
    return {
      ...memoryOf(this.#ledger, store),
      ...{ random, seed, onError: onError },
      library: this.library,
      wall: clocks.wall(),
      uptime: this.#clock.uptime,
      presence: this.#visitors.presence,
    };
  }

  #save(upkeep?: (scene: CommandContext) => void): void {
    const { clocks } = this.#world;
    const scene = this.#scene();
    const settings = this.settings;

    if (this.#settingsWanted) this.#ledger.changeSettings(this.#settingsWanted);
    if (this.#pauseWanted) pauseClocks(this.#ledger, this.#pauseWanted, scene.uptime);
    const { now, later } = fairShare(this.#jobs);
    const afterwards = now.map((job) => this.#run(job, scene));
    upkeep?.(scene);
    if (upkeep) afterwards.push(...this.#computers.act(scene));
    try {
      this.#visitors.notice(this.#ledger.commit());
    } catch (error) {
      if (!this.#cannotSave) this.#visitors.markAllStale();
      this.#cannotSave = { why: messageOf(error), retryAt: clocks.monotonic() + RETRY_SAVING_EVERY_MS };
      return;
    }

    if (this.#cannotSave) this.#visitors.markAllStale();
    this.#cannotSave = null;
    this.#settingsWanted = null;
    this.#pauseWanted = null;
    this.#jobs = later;
    if (later.length > 0) this.#flushSoon();
    for (const then of afterwards) then();
    if (this.settings === settings) return;
    this.library.discardDeleted(settings.lists, this.#world);
    this.#world.onSettingsChange(this.settings);
  }
}
