import { BOTS } from '../../../shared/bots/bots.ts';
import type { Seat } from '../../../shared/core/game.ts';
import type { HintRequest } from '../../../shared/core/hints.ts';
import type { HintView, TableId } from '../../../shared/protocol/views.ts';
import { gameOf, statusOf, type Table } from '../tables/table.ts';
import type { JobRunner } from './job-runner.ts';

/** A seat's latest request, and what has come of it. */
interface Request {
  asked: HintRequest;
  status: HintView['status'] | 'lapsed';
  /** The whole hint, which stays here. */
  hint?: unknown;
}

interface TableHints {
  /** The game's state when the requests were last looked over. */
  state: unknown;
  readonly requests: Map<Seat, Request>;
}

/** Finds the hints that the games' events have asked for, and keeps each for as long as it fits. None is saved. */
export class Hints {
  readonly #think: JobRunner;
  readonly #onChange: (table: TableId) => void;
  #desks = new Map<TableId, TableHints>();

  constructor(think: JobRunner, onChange: (table: TableId) => void) {
    this.#think = think;
    this.#onChange = onChange;
  }

  /** To be called with the saved tables before each round of views. A hint is sought only at a table that is watched. */
  follow(tables: readonly Table[], isWatched: (table: TableId) => boolean): void {
    const playing = tables.filter((table) => statusOf(table) === 'playing');
    const desks = new Map<TableId, TableHints>();
    for (const table of playing) {
      const desk = this.#desks.get(table.id) ?? { state: null, requests: new Map() };
      desks.set(table.id, desk);
      if (desk.state !== table.live?.state && isWatched(table.id)) this.#lookOver(table, desk);
    }
    this.#desks = desks;
  }

  shownTo(table: Table, seat: Seat): HintView | null {
    const request = this.#desks.get(table.id)?.requests.get(seat);
    if (!request || request.status === 'lapsed') return null;
    const { step } = request.asked;
    if (request.status !== 'found') return { step, status: request.status };
    const advice = adviceOf(table, request);
    return advice === undefined ? null : { step, status: 'found', advice };
  }

  #lookOver(table: Table, desk: TableHints): void {
    const standing = table.live?.summary.hintsAsked ?? [];
    desk.state = table.live?.state;
    for (const [seat, request] of desk.requests) {
      const isOver =
        request.status === 'found'
          ? adviceOf(table, request) === undefined
          : request.status === 'failed' && !standing.some((asked) => asked.seat === seat);
      if (isOver) request.status = 'lapsed';
    }

    for (const asked of standing) {
      const request = desk.requests.get(asked.seat);
      if (request?.asked.number === asked.number) continue;
      // A further step is a step of the same hint.
      if (request?.status === 'found' || request?.status === 'thinking') request.asked = asked;
      else void this.#find(table, desk, asked);
    }
  }

  async #find(table: Table, desk: TableHints, asked: HintRequest): Promise<void> {
    const { seat } = asked;
    const request: Request = { asked, status: 'thinking' };
    desk.requests.set(seat, request);
    request.hint = await this.#think('hint', table, { game: table.kind, view: viewOf(table, seat), seat });
    request.status = request.hint === undefined ? 'failed' : 'found';
    // The game may have moved on meanwhile.
    desk.state = null;
    this.#onChange(table.id);
  }
}

function viewOf(table: Table, seat: Seat): unknown {
  return gameOf(table).view(table.live?.state, seat);
}

function adviceOf(table: Table, { asked: { seat, step }, hint }: Request): unknown {
  return BOTS[table.kind].showHint(hint, step, viewOf(table, seat));
}
