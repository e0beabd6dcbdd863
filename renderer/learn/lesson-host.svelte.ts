import type { Actor, GameTypes } from '../../shared/core/game.ts';
import type { Kind } from '../../shared/games.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import type { Refusal } from '../../shared/protocol/refusals.ts';
import type { Reply, SeatView, View } from '../../shared/protocol/views.ts';
import type { Endpoint } from '../link/endpoint.ts';
import { useHost, type HostClient } from '../link/host-client.svelte.ts';
import { t } from '../locale/messages.ts';
import { TableClient, type StartedTable, type TableHost } from '../table/client.svelte.ts';
import { stored, type Stored } from '../ui/browser.ts';
import { notify } from '../ui/notice.svelte.ts';
import { describeRefusal } from '../ui/refusals.ts';
import { afterCommand, LEARNER, LESSON_WORDS, TUTOR, TUTOR_NAME, type Lesson } from './lesson.ts';

const TUTOR_DELAY_MS = 1200;
const HOST: Actor = { kind: 'host' };
const DONE: Reply = { number: 0 };

type LessonTypes = GameTypes & { readonly refusal: Refusal };

/** A lesson so far, from which a reload plays it again. */
interface Progress<Command> {
  /** Its own, so that tiles left half laid in one lesson do not turn up in the next. */
  readonly storageKey: string;
  readonly commands: readonly { readonly actor: Actor; readonly command: Command; readonly time: number }[];
}

/** Runs a lesson for as long as the calling component is shown. It outlives a reload, but not leaving. */
export function startLesson<T extends LessonTypes>(kind: Kind, lesson: Lesson<T>): TableClient<T> {
  const host = new LessonHost(useHost(), kind, lesson);
  $effect(() => () => host.close());
  return new TableClient(host, () => host.table);
}

/**
 * Takes the place of the host client, and runs the game's own engine in the page. So the real screens show a lesson,
 * and it leaves nothing in the house's history.
 */
class LessonHost<T extends LessonTypes> implements TableHost {
  readonly lesson: Lesson<T>;
  readonly endpoint: Endpoint;
  /** The clock is always given as it stood at the start, from where the screens run it on. */
  readonly viewArrivedAt: number;

  readonly #kind: Kind;
  readonly #host: HostClient;
  readonly #saved: Stored<Progress<T['command']> | null>;
  #progress: Progress<T['command']>;
  #state = $state.raw<T['state']>();
  #deadlineTimer: ReturnType<typeof setTimeout> | undefined;
  #tutorTimer: ReturnType<typeof setTimeout> | undefined;

  readonly table: StartedTable<T> = $derived.by(() => {
    const { game } = this.lesson;
    const view = game.view(this.#state, LEARNER);
    const { toAct, scores, standings } = game.summary(this.#state);
    const advice = this.lesson.marks(view);
    const you = this.view?.house.you;
    const seat = (name: string, colour: number, device: number): SeatView<T> => ({
      name,
      colour,
      device,
      here: true,
      computer: null,
      standIn: false,
      options: game.config.defaultSeatOptions,
      bests: [],
    });
    return {
      ...TABLE_DEFAULTS,
      kind: this.#kind,
      status: standings ? 'ended' : 'playing',
      seats: [{ ...seat(you?.name ?? '', LEARNER, you?.id ?? -1), avatar: you?.avatar }, seat(TUTOR_NAME, TUTOR, 0)],
      options: game.config.defaultOptions,
      clock: { now: 0, running: standings === null },
      hint: advice === undefined ? null : { step: 3, status: 'found', advice },
      game: view,
      toAct,
      scores,
      standings,
    };
  });

  constructor(host: HostClient, kind: Kind, lesson: Lesson<T>) {
    this.#host = host;
    this.#kind = kind;
    this.lesson = lesson;
    this.#saved = stored('tab', `lesson.${kind}`);
    this.#progress = this.#saved.read() ?? { storageKey: `lesson-${Date.now()}`, commands: [] };
    const { storageKey, commands } = this.#progress;
    this.endpoint = { ...host.endpoint, storageKey };
    this.viewArrivedAt = performance.now() - (commands.at(-1)?.time ?? 0);
    this.#state = commands.reduce<T['state']>((state, { actor, command, time }) => {
      const after = afterCommand(lesson, state, actor, command, time);
      return after.ok ? after.value : state;
    }, lesson.opening);
    if (commands.length === 0) this.#run(HOST, lesson.game.start);
    else this.#scheduleNext();
  }

  get view(): View | null {
    return this.#host.view;
  }

  close(): void {
    clearTimeout(this.#deadlineTimer);
    clearTimeout(this.#tutorTimer);
    this.#saved.write(null);
  }

  /** Every command is run at once. */
  pending(): never[] {
    return [];
  }

  watch(): void {
    // The learner has only the one seat to look at.
  }

  send(sent: Command, quiet: readonly Refusal['code'][] = []): Promise<Reply> {
    const command = sent.type === 'act' ? this.lesson.game.parseCommand(sent.command) : undefined;
    const objection =
      command === undefined ? t('That is for a real game.') : this.lesson.objection(command, this.table.game);
    if (objection !== undefined) {
      notify(objection);
      return Promise.resolve(DONE);
    }
    const refusal = this.#run({ kind: 'seat', seat: LEARNER }, command);
    if (refusal && !quiet.includes(refusal.code)) notify(describeRefusal(refusal), 'refusal');
    return Promise.resolve({ ...DONE, refusal });
  }

  #run(actor: Actor, command: T['command']): Refusal | undefined {
    const time = this.#now();
    const after = afterCommand(this.lesson, this.#state, actor, command, time);
    if (!after.ok) return after.refusal;
    this.#state = after.value;
    this.#progress = { ...this.#progress, commands: [...this.#progress.commands, { actor, command, time }] };
    this.#saved.write(this.#progress);
    this.#scheduleNext();
    return undefined;
  }

  /** Sets the game's next deadline, and starts the tutor thinking unless it already is. */
  #scheduleNext(): void {
    const deadline = this.lesson.game.due(this.#state);
    clearTimeout(this.#deadlineTimer);
    if (deadline) {
      this.#deadlineTimer = setTimeout(() => {
        // A timer may fire a moment early. The game then refuses, and it is set again.
        if (this.#run(HOST, deadline.command)) this.#scheduleNext();
      }, deadline.at - this.#now());
    }
    if (this.#tutorsMove() === undefined) return;
    this.#tutorTimer ??= setTimeout(() => {
      this.#tutorTimer = undefined;
      const move = this.#tutorsMove();
      if (move !== undefined) this.#run({ kind: 'seat', seat: TUTOR }, move);
    }, TUTOR_DELAY_MS);
  }

  #tutorsMove(): T['command'] | undefined {
    return this.lesson.tutor(this.lesson.game.view(this.#state, TUTOR));
  }

  #now(): number {
    return performance.now() - this.viewArrivedAt;
  }
}

/** What a table has from its host and its other devices, and a lesson has none of. */
const TABLE_DEFAULTS = {
  id: 0,
  mostSeats: 2,
  playedAt: 0,
  sharesDevice: false,
  levels: [],
  words: LESSON_WORDS,
  list: null,
  usesHouseWords: false,
  votedWords: [],
  seed: null,
  pause: null,
  vote: null,
  claimed: null,
  next: null,
  viewer: LEARNER,
  ghost: null,
} as const;
