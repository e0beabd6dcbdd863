import { itemAt } from '../../../shared/base/lists.ts';
import { SEEDS } from '../../../shared/base/random.ts';
import { BOTS } from '../../../shared/bots/bots.ts';
import type { Plan, Situation } from '../../../shared/bots/common/bot.ts';
import type { Seat } from '../../../shared/core/game.ts';
import type { HouseState } from '../state/house-state.ts';
import type { CommandContext } from '../tables/context.ts';
import { randomFor, runDue, runGameCommand } from '../tables/play.ts';
import { computersAt, gameOf, isAttended, isClockRunning, peopleAt, readClock, type Table } from '../tables/table.ts';
import { settleVote } from '../tables/votes.ts';
import type { JobRunner } from './job-runner.ts';

/** What a computer player is working on. Times are the table's play time. */
interface Task {
  readonly key: string;
  readonly level: string;
  /** `null` while a worker has it. */
  plan: Plan | null;
  /** When the wait for the plan's first step began. */
  since: number;
}

interface Player {
  task: Task | null;
  restingSince: number;
  /** A seat has one job in the pool at most, even if that job has gone stale. */
  isThinking: boolean;
}

/**
 * The computer players of every table. Each sees its seat's view and sends ordinary commands. Nothing here is saved:
 * after a restart, a pause or an absence, each thinks afresh.
 */
export class Computers {
  readonly #state: HouseState;
  readonly #runJob: JobRunner;
  #players = new Map<string, Player>();

  constructor(state: HouseState, runJob: JobRunner) {
    this.#state = state;
    this.#runJob = runJob;
  }

  /** Puts the commands whose time has come into the draft. Returns what to do once that is saved. */
  act(context: CommandContext): (() => void)[] {
    const earlier = this.#players;
    this.#players = new Map();
    return this.#state.tables().flatMap((table) =>
      (table.live?.summary.standings === null ? computersAt(table) : []).flatMap((seat) => {
        const key = `${seat} at ${table.id}`;
        const player = earlier.get(key) ?? { task: null, restingSince: table.clock, isThinking: false };
        this.#players.set(key, player);
        try {
          // An earlier seat may just have changed the table.
          const current = readClock(this.#state.table(table.id) ?? table, context.uptime);
          return this.#advance(player, current, seat, context) ?? [];
        } catch (error) {
          context.onError(error);
          return [];
        }
      }),
    );
  }

  clear(): void {
    this.#players.clear();
  }

  #advance(player: Player, table: Table, seat: Seat, context: CommandContext): (() => void) | undefined {
    const situation =
      isClockRunning(table) && isAttended(table, context.presence) ? situationOf(table, seat) : undefined;
    const next = situation && BOTS[table.kind].nextTask(situation);
    if (player.task?.key !== next?.key || player.task?.level !== situation?.level) player.task = null;
    if (!situation || !next) return undefined;

    const { task } = player;
    if (!task) {
      const isReady = !player.isThinking && table.clock >= player.restingSince + next.restMs;
      return isReady ? () => void this.#think(player, table, situation, next.key, context) : undefined;
    }

    const [step, ...later] = task.plan ?? [];
    if (!step || table.clock < task.since + step.afterMs) return undefined;
    const isDone = step.command === null || this.#send(table, seat, step.command, context);
    return () => {
      task.plan = isDone ? later : BOTS[table.kind].fallback(situation);
      task.since = player.restingSince = table.clock;
      if (isDone && later.length === 0) player.task = null;
    };
  }

  async #think(
    player: Player,
    table: Table,
    situation: Situation,
    key: string,
    context: CommandContext,
  ): Promise<void> {
    const task: Task = { key, level: situation.level, plan: null, since: table.clock };
    Object.assign(player, { task, isThinking: true });
    const seed = randomFor(table, context, `seat ${situation.seat}`)(SEEDS);
    const plan = await this.#runJob('plan', table, { game: table.kind, situation, seed });
    // A task that has gone stale is no longer the player's, so nothing comes of its plan.
    task.plan = plan ?? BOTS[table.kind].fallback(situation);
    player.isThinking = false;
  }

  /** Runs a command as a person's is run. */
  #send(table: Table, seat: Seat, input: unknown, context: CommandContext): boolean {
    const command = gameOf(table).parseCommand(input);
    if (command === undefined) return false;
    const after = runGameCommand(runDue(table, context), { kind: 'seat', seat }, command, context);
    if (after.ok) this.#state.putTable(settleVote(after.value, context));
    return after.ok;
  }
}

function situationOf(table: Table, seat: Seat): Situation {
  const view = gameOf(table).view(table.live?.state, seat);
  return { view, seat, level: itemAt(table.seats, seat).computer ?? '', people: peopleAt(table) };
}
