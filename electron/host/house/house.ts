import type { Cause } from '../../../shared/protocol/causes.ts';
import type { ClientMessage, Hello } from '../../../shared/protocol/client-messages.ts';
import type { TableId } from '../../../shared/protocol/views.ts';
import { Computers } from '../assist/computers.ts';
import { DeckCache } from '../assist/deck-cache.ts';
import { Hints } from '../assist/hints.ts';
import { createJobRunner, type JobRunner } from '../assist/job-runner.ts';
import { Puzzles } from '../assist/puzzles.ts';
import { Reviews } from '../assist/reviews.ts';
import { pauseClocks, runUpkeep, type Absences } from '../commands/upkeep.ts';
import { Auth } from '../sessions/auth.ts';
import { Inbox } from '../sessions/inbox.ts';
import type { NetworkStatus } from '../sessions/invitation.ts';
import { QuestionQueue } from '../sessions/question-queue.ts';
import type { Connection } from '../sessions/session.ts';
import { Sessions, type Activity } from '../sessions/sessions.ts';
import { HouseState } from '../state/house-state.ts';
import { PuzzleSummaries } from '../state/puzzle-records.ts';
import { Tonight } from '../state/tonight.ts';
import { UptimeClock, type Clocks } from '../state/uptime-clock.ts';
import { WordLibrary } from '../state/word-library.ts';
import type { Device, Settings } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { causeOf, UserError } from '../system/errors.ts';
import { describeFault, type Log } from '../system/log.ts';
import { localDate } from '../system/local-time.ts';
import { devicesShutBy, withFormerPlayers } from '../tables/access.ts';
import type { CommandContext } from '../tables/context.ts';
import { statusOf, type Table } from '../tables/table.ts';
import type { WordListStore } from '../words/list-store.ts';
import type { WorkerPool } from '../workers/pool.ts';

const RETRY_SAVING_EVERY_MS = 1_000;

const RESTORING: Cause = { cause: 'a backup is being restored', causeCode: 'restoring' };

interface HouseDeps extends Pick<CommandContext, 'random' | 'seed' | 'onError'> {
  readonly store: Store;
  readonly listStore: WordListStore;
  readonly settings: Settings;
  readonly ownerSecret: string;
  readonly clocks: Clocks;
  readonly log?: Log;
  readonly workers: Pick<WorkerPool, 'run'>;
  /** Calls back once the messages that have already arrived are read, so that they share a commit. */
  defer(work: () => void): void;
  networkStatus(): NetworkStatus;
  onSettingsChange(settings: Settings): void;
}

/**
 * The commit loop. Every change is made on a draft, then committed, and only then shown to anyone.
 * It has no sockets and no timers of its own: the caller supplies connections and ticks.
 */
export class House {
  readonly library: WordLibrary;
  readonly runJob: JobRunner;
  readonly onError: CommandContext['onError'];

  readonly #deps: HouseDeps;
  readonly #state: HouseState;
  readonly #auth: Auth;
  readonly #clock: UptimeClock;
  readonly #sessions: Sessions;
  readonly #inbox = new Inbox();
  readonly #questions: QuestionQueue;
  readonly #computers: Computers;
  readonly #hints: Hints;
  readonly #reviews: Reviews;
  readonly #tonight: Tonight;
  readonly #puzzles: Puzzles;
  readonly #puzzleSummaries: PuzzleSummaries;
  #today = '';
  #absences: Absences = new Map();
  #pendingSettings: Partial<Settings> | null = null;
  #pendingPause: 'restart' | 'sleep' | null = 'restart';
  #saveFailure: (Cause & { readonly retryAt: number }) | null = null;
  #isRestoring = false;
  #isFlushScheduled = false;

  constructor(deps: HouseDeps) {
    const state = new HouseState(deps.store, deps.settings);
    const library = new WordLibrary(deps.listStore, state);
    this.library = library;
    this.runJob = createJobRunner(deps.workers, { library, onError: deps.onError });
    this.onError = deps.onError;
    this.#deps = deps;
    this.#state = state;
    this.#auth = new Auth(state, deps.ownerSecret);
    this.#clock = new UptimeClock(deps.clocks);
    this.#sessions = new Sessions(state, deps.onError);
    this.#tonight = new Tonight(state, deps.store.history, deps.onError);
    this.#reviews = new Reviews(this.runJob);
    this.#puzzles = new Puzzles(this.runJob);
    this.#puzzleSummaries = new PuzzleSummaries(state);
    this.#questions = new QuestionQueue({
      ...deps,
      state,
      library,
      reviews: this.#reviews,
      puzzles: this.#puzzles,
      decks: new DeckCache(this.runJob),
      sessions: this.#sessions,
    });
    this.#computers = new Computers(state, this.runJob);
    this.#hints = new Hints(this.runJob, (table) => {
      this.#sessions.markTableStale(table);
      this.#scheduleFlush();
    });
    this.tick();
  }

  get settings(): Settings {
    return this.#state.settings;
  }

  activity(): Activity {
    return this.#sessions.activity();
  }

  isOwner(token: string): boolean {
    return this.#auth.deviceWith(token)?.owner === true;
  }

  authenticate(token: string): Device | undefined {
    return this.#auth.authenticate(token);
  }

  table(id: TableId): Table | undefined {
    return this.#state.table(id);
  }

  /** Takes a connection's first message. A new device is saved before it is given its token. */
  connect(connection: Connection, hello: Hello): void {
    const login = this.#auth.logIn(hello, connection.address, this.#deps.clocks.monotonic());
    if (!login.ok) return connection.disconnect(login.refusal);
    try {
      this.#commit();
    } catch {
      return connection.disconnect('cannot-save');
    }
    this.#sessions.open(connection, login.value, hello);
    this.#scheduleFlush();
  }

  /** Takes every later message. */
  receive(connection: Connection, message: Exclude<ClientMessage, Hello>): void {
    const session = this.#sessions.on(connection);
    if (!session) return connection.disconnect('bad-message');
    if (message.type === 'ping') return connection.send({ type: 'pong' });

    if (message.type === 'watch') this.#sessions.watch(session, message.watching);
    else if (message.type === 'command') this.#inbox.add(session, message);
    else if (message.type === 'react') this.#sessions.reactions.add(session, message.reaction, this.#clock.uptime);
    else return this.#questions.add(session, message);
    this.#scheduleFlush();
  }

  /** The connection has closed. Its device keeps its seats. */
  disconnect(connection: Connection): void {
    const session = this.#sessions.on(connection);
    if (session) this.#questions.discard(session);
    this.#sessions.close(connection);
    // Nothing may pile up while the disk is full. The client has its commands in its outbox, and will send them again.
    if (this.#saveFailure) this.#inbox.discardFrom(connection);
    this.#scheduleFlush();
  }

  /** Makes a change that came with a file, and saves it at once. Throws if it cannot: then nothing has changed. */
  transact<Value>(change: (state: HouseState, context: CommandContext) => Value): Value {
    if (this.#isRestoring) throw Object.assign(new UserError(`${RESTORING.cause}.`), { code: 'RESTORING' });
    const value = change(this.#state, this.#context());
    this.#commit();
    this.#scheduleFlush();
    return value;
  }

  /** Until `work` is done, no game changes, the clocks stand, and commands wait unacknowledged. Clients are told why. */
  async holdPlayToRestore<Value>(work: () => Promise<Value>): Promise<Value> {
    do this.#flush();
    while (this.#inbox.hasCommands && !this.#saveFailure);
    this.#isRestoring = true;
    this.#sessions.markAllStale();
    try {
      return await work();
    } finally {
      this.#clock.step(false);
      this.#isRestoring = false;
      this.refreshViews();
    }
  }

  /** Reloads once `replace` has put other games and people in the store. If that throws, nothing has changed. */
  reloadAfter(replace: () => void): void {
    const before = this.settings;
    const replaced = this.#state.listings();
    replace();
    this.#inbox.refuseWaiting({ code: 'house-restored' });
    this.#state.reload(this.#clock.uptime);
    for (const former of replaced) {
      const table = this.#state.table(former.id);
      if (table && statusOf(table) !== 'ended') this.#state.putTable(withFormerPlayers(table, former));
    }
    this.#hints.update([], () => false);
    this.#computers.clear();
    this.#reviews.clear();
    this.#tonight.forget();
    this.#puzzleSummaries.forget();
    this.#settingsChanged(before);
    this.#pendingPause = 'restart';
    this.#sessions.markAllStale();
    this.tick();
  }

  /** Saves a setting that comes from no client. If the disk refuses, it waits as a command does. */
  saveSettings(settings: Partial<Settings>): void {
    this.#pendingSettings = { ...this.#pendingSettings, ...settings };
    this.#flush();
  }

  /** The machine is about to sleep. */
  suspend(): void {
    this.#pendingPause = 'sleep';
    this.tick();
  }

  /** Something outside the house has changed that its views show: its addresses, or the houses nearby. */
  refreshViews(): void {
    this.#sessions.markAllStale();
    this.#scheduleFlush();
  }

  /** To be called several times a second. */
  tick(): void {
    this.#flush({ isTick: true });
    this.#state.evict((table) => this.#isInUse(table));
  }

  /** A game that shuts the dictionary to a player is in use even while they are away from it. */
  #isInUse(table: Table): boolean {
    const context = this.#context();
    return context.presence.isAnyoneAt(table.id) || devicesShutBy(table, context).length > 0;
  }

  #scheduleFlush(): void {
    if (this.#isFlushScheduled) return;
    this.#isFlushScheduled = true;
    this.#deps.defer(() => {
      this.#isFlushScheduled = false;
      this.#flush();
    });
  }

  /** One round of the loop: save what is waiting, then send views. After a failure, only a tick tries to save again. */
  #flush({ isTick } = { isTick: false }): void {
    const { clocks } = this.#deps;
    if (this.#clock.step(this.#cannotSave === null).slept) {
      this.#deps.log?.write('Woke from sleep, or from a stall.');
      this.#pendingPause = 'sleep';
    }
    const maySave = !this.#saveFailure || (isTick && clocks.monotonic() >= this.#saveFailure.retryAt);
    if (maySave && !this.#isRestoring) this.#save(isTick);
    this.#hints.update(this.#state.tables(), (table) => this.#sessions.presence.isAnyoneAt(table));
    const today = localDate(clocks.wall());
    if (today !== this.#today) this.#sessions.markAllStale();
    this.#today = today;
    this.#sessions.publish({
      today,
      puzzles: this.#puzzleSummaries,
      hints: this.#hints,
      library: this.library,
      network: this.#deps.networkStatus(),
      tonight: this.#tonight.tallyAt(clocks.wall()),
      wall: clocks.wall(),
      uptime: this.#clock.uptime,
      cannotSave: this.#cannotSave,
    });
  }

  get #cannotSave(): Cause | null {
    return this.#isRestoring ? RESTORING : this.#saveFailure;
  }

  /** Until the commit succeeds only the draft changes, so all of this can be run again if it fails. */
  #save(isTick: boolean): void {
    const { clocks } = this.#deps;
    const context = this.#context();
    const before = this.settings;

    if (this.#pendingSettings) this.#state.changeSettings(this.#pendingSettings);
    if (this.#pendingPause) pauseClocks(this.#state, this.#pendingPause, context.uptime);
    const afterwards = [this.#inbox.runBatch(this.#state, this.#sessions, context)];
    if (isTick) {
      this.#absences = runUpkeep(this.#state, this.#absences, context);
      afterwards.push(...this.#computers.act(context));
    }
    try {
      this.#commit();
    } catch (error) {
      if (!this.#saveFailure) this.#savingChanged(`Cannot save: ${describeFault(error)}`);
      this.#saveFailure = { ...causeOf(error), retryAt: clocks.monotonic() + RETRY_SAVING_EVERY_MS };
      return;
    }

    if (this.#saveFailure) this.#savingChanged('Saving works again.');
    this.#saveFailure = null;
    this.#pendingSettings = null;
    this.#pendingPause = null;
    for (const then of afterwards) then();
    if (this.#inbox.hasCommands) this.#scheduleFlush();
    if (this.settings !== before) this.#settingsChanged(before);
  }

  #savingChanged(how: string): void {
    this.#deps.log?.write(how);
    this.#sessions.markAllStale();
  }

  #commit(): void {
    const changes = this.#state.commit();
    this.#tonight.noteChanges(changes);
    this.#puzzleSummaries.noteChanges(changes);
    this.#sessions.noteChanges(changes);
  }

  #settingsChanged(before: Settings): void {
    try {
      this.library.discardDeleted(before.lists, this.#deps.store);
    } catch (error) {
      this.onError(error);
    }
    this.#deps.onSettingsChange(this.settings);
  }

  #context(): CommandContext {
    const { store, clocks, random, seed, onError } = this.#deps;
    return {
      wall: clocks.wall(),
      uptime: this.#clock.uptime,
      presence: this.#sessions.presence,
      state: this.#state,
      random,
      seed,
      library: this.library,
      store,
      puzzles: this.#puzzles,
      personNamed: (name) => this.#state.household.named(name),
      onError,
    };
  }
}
