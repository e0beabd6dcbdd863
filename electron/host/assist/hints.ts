import { BOTS } from '../../../shared/bots/bots.ts';
import type { Seat } from '../../../shared/core/game.ts';
import type { HintRequest } from '../../../shared/core/hints.ts';
import type { HintView, TableId } from '../../../shared/protocol/views.ts';
import { gameOf, statusOf, type Table } from '../tables/table.ts';
import type { JobRunner } from './job-runner.ts';

/** A seat's latest request, and what has come of it. */
interface SeatHint {
  asked: HintRequest;
  status: HintView['status'] | 'expired';
  /** The whole hint, which stays here. */
  hint?: unknown;
}

interface TableHints {
  /** The game's state when the requests were last checked. */
  state: unknown;
  /** How many words had been voted in. One more can make a hint untrue, so all are then sought afresh. */
  readonly votedWords: number;
  readonly requests: Map<Seat, SeatHint>;
}

/** Finds the hints that the games' events have asked for, and keeps each for as long as it fits. None is saved. */
export class Hints {
  readonly #runJob: JobRunner;
  readonly #onChange: (table: TableId) => void;
  #byTable = new Map<TableId, TableHints>();

  constructor(runJob: JobRunner, onChange: (table: TableId) => void) {
    this.#runJob = runJob;
    this.#onChange = onChange;
  }

  /** To be called with the saved tables before each round of views. A hint is sought only at a table that is watched. */
  update(tables: readonly Table[], isWatched: (table: TableId) => boolean): void {
    const playing = tables.filter((table) => statusOf(table) === 'playing');
    const byTable = new Map<TableId, TableHints>();
    for (const table of playing) {
      const [known, votedWords] = [this.#byTable.get(table.id), table.votedWords.length];
      const hints = known?.votedWords === votedWords ? known : { state: null, votedWords, requests: new Map() };
      byTable.set(table.id, hints);
      if (hints.state !== table.live?.state && isWatched(table.id)) this.#refresh(table, hints);
    }
    this.#byTable = byTable;
  }

  shownTo(table: Table, seat: Seat): HintView | null {
    const request = this.#byTable.get(table.id)?.requests.get(seat);
    if (!request || request.status === 'expired') return null;
    const { step } = request.asked;
    if (request.status !== 'found') return { step, status: request.status };
    const advice = adviceOf(table, request);
    return advice === undefined ? null : { step, status: 'found', advice };
  }

  #refresh(table: Table, hints: TableHints): void {
    const open = table.live?.summary.hintsAsked ?? [];
    hints.state = table.live?.state;
    for (const [seat, request] of hints.requests) {
      const isOver =
        request.status === 'found'
          ? adviceOf(table, request) === undefined
          : request.status === 'failed' && !open.some((asked) => asked.seat === seat);
      if (isOver) request.status = 'expired';
    }

    for (const asked of open) {
      const request = hints.requests.get(asked.seat);
      if (request?.asked.number === asked.number) continue;
      // A further step is a step of the same hint.
      if (request?.status === 'found' || request?.status === 'thinking') request.asked = asked;
      else void this.#find(table, hints, asked);
    }
  }

  async #find(table: Table, hints: TableHints, asked: HintRequest): Promise<void> {
    const { seat } = asked;
    const request: SeatHint = { asked, status: 'thinking' };
    hints.requests.set(seat, request);
    request.hint = await this.#runJob('hint', table, { game: table.kind, view: viewOf(table, seat), seat });
    request.status = request.hint === undefined ? 'failed' : 'found';
    // The game may have moved on meanwhile.
    hints.state = null;
    this.#onChange(table.id);
  }
}

function viewOf(table: Table, seat: Seat): unknown {
  return gameOf(table).view(table.live?.state, seat);
}

function adviceOf(table: Table, { asked: { seat, step }, hint }: SeatHint): unknown {
  return BOTS[table.kind].showHint(hint, step, viewOf(table, seat));
}
