import { itemAt } from '../../../shared/base/lists.ts';
import { SEEDS } from '../../../shared/base/random.ts';
import { BOTS } from '../../../shared/bots/bots.ts';
import type { BotTask, Plan, Situation } from '../../../shared/bots/common/bot.ts';
import type { Seat } from '../../../shared/core/game.ts';
import type { HouseState } from '../state/house-state.ts';
import type { CommandContext } from '../tables/context.ts';
import { randomFor, runDue, runGameCommand } from '../tables/play.ts';
import { computersAt, gameOf, isAttended, isRunning, peopleAt, readClock, type Table } from '../tables/table.ts';
import { settleVote } from '../tables/votes.ts';
import type { JobRunner } from './job-runner.ts';

/** What a computer player is about. Times are the table's play time. */
interface Task {
  readonly question: string;
  readonly level: string;
  /** `null` while a worker has it. */
  plan: Plan | null;
  /** When the wait for the plan's first step began. */
  since: number;
}

interface Player {
  errand: Task | null;
  restingSince: number;
  /** A seat has one job in the pool at most, even if that job has gone stale. */
  isThinking: boolean;
}

/**
 * The computer players of every table. Each sees its seat's view and sends ordinary commands. Nothing here is saved:
 * after a restart, a pause or an absence, each thinks afresh.
 */
export class Computers {
  readonly #ledger: HouseState;
  readonly #think: JobRunner;
  #players = new Map<string, Player>();

  constructor(ledger: HouseState, think: JobRunner) {
    this.#ledger = ledger;
    this.#think = think;
  }

  /** Puts the commands whose time has come into the ledger's draft. Returns what to do once that is saved. */
  act(scene: CommandContext): (() => void)[] {
    const earlier = this.#players;
    this.#players = new Map();
    return this.#ledger.tables().flatMap((table) =>
      (table.live?.summary.standings === null ? computersAt(table) : []).flatMap((seat) => {
        const key = `${seat} at ${table.id}`;
        const player = earlier.get(key) ?? { errand: null, restingSince: table.clock, isThinking: false };
        this.#players.set(key, player);
        try {
          // An earlier seat may just have changed the table.
          return (
            this.#advance(player, readClock(this.#ledger.table(table.id) ?? table, scene.uptime), seat, scene) ?? []
          );
        } catch (error) {
          scene.onError(error);
          return [];
        }
      }),
    );
  }

  forget(): void {
    this.#players.clear();
  }

  #advance(player: Player, table: Table, seat: Seat, scene: CommandContext): (() => void) | undefined {
    const situation = isRunning(table) && isAttended(table, scene.presence) ? situationOf(table, seat) : undefined;
    const cue = situation && BOTS[table.kind].nextTask(situation);
    if (player.errand?.question !== cue?.key || player.errand?.level !== situation?.level) player.errand = null;
    if (!situation || !cue) return undefined;

    const { errand } = player;
    if (!errand) {
      const isReady = !player.isThinking && table.clock >= player.restingSince + cue.restMs;
      return isReady ? () => void this.#ponder(player, table, situation, cue, scene) : undefined;
    }

    const [step, ...later] = errand.plan ?? [];
    if (!step || table.clock < errand.since + step.afterMs) return undefined;
    const isDone = step.command === null || this.#send(table, seat, step.command, scene);
    return () => {
      errand.plan = isDone ? later : BOTS[table.kind].fallback(situation);
      errand.since = player.restingSince = table.clock;
      if (isDone && later.length === 0) player.errand = null;
    };
  }

  async #ponder(
    player: Player,
    table: Table,
    situation: Situation,
    { key: question }: BotTask,
    scene: CommandContext,
  ): Promise<void> {
    const errand: Task = { question, level: situation.level, plan: null, since: table.clock };
    Object.assign(player, { errand, isThinking: true });
    const seed = randomFor(table, scene, `seat ${situation.seat}`)(SEEDS);
    const plan = await this.#think('plan', table, { game: table.kind, situation, seed });
    // An errand that has gone stale is no longer the player's, so nothing comes of its plan.
    errand.plan = plan ?? BOTS[table.kind].fallback(situation);
    player.isThinking = false;
  }

  /** The road that a person's command takes. */
  #send(table: Table, seat: Seat, input: unknown, scene: CommandContext): boolean {
    const command = gameOf(table).parseCommand(input);
    const after =
      command === undefined ? undefined : runGameCommand(runDue(table, scene), { kind: 'seat', seat }, command, scene);
    if (after?.ok) this.#ledger.putTable(settleVote(after.value, scene));
    return after?.ok === true;
  }
}

function situationOf(table: Table, seat: Seat): Situation {
  const view = gameOf(table).view(table.live?.state, seat);
  return { view, seat, level: itemAt(table.seats, seat).computer ?? '', people: peopleAt(table) };
}
