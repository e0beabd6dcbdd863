import { REACTION_LIMITS, type Reaction } from '../../../shared/protocol/reactions.ts';
import type { ReactionView, TableId } from '../../../shared/protocol/views.ts';
import type { HouseState } from '../state/house-state.ts';
import { tableWatchedBy, type Session } from './session.ts';

interface Shown {
  readonly table: TableId;
  readonly until: number;
  readonly view: ReactionView;
}

/** The reactions of the last few seconds. They are never saved. */
export class Reactions {
  readonly #state: HouseState;
  readonly #onChange: (table: TableId) => void;
  #shown: readonly Shown[] = [];
  #lastId = 0;

  constructor(state: HouseState, onChange: (table: TableId) => void) {
    this.#state = state;
    this.#onChange = onChange;
  }

  /** For the table that the session watches, from its player there or else from whoever uses the device. */
  add(session: Session, reaction: Reaction, now: number): void {
    const id = tableWatchedBy(session);
    const table = id === null ? undefined : this.#state.table(id);
    const device = this.#state.device(session.device);
    if (!table || !device?.name) return;
    if (this.#shown.filter(({ view }) => view.device === device.id).length >= REACTION_LIMITS.fromDevice) return;
    if (this.#shown.filter((shown) => shown.table === table.id).length >= REACTION_LIMITS.atTable) return;

    const [seat, another] = table.seats.filter((held) => held.device === device.id);
    const player = another ? undefined : seat;
    const { name } = player ?? device;
    const { avatar, colour } = this.#state.household.lookOf(name, device.id);
    const view = { id: ++this.#lastId, reaction, device: device.id, name, avatar, colour: player?.colour ?? colour };
    this.#shown = [...this.#shown, { table: table.id, until: now + REACTION_LIMITS.lastsMs, view }];
    this.#onChange(table.id);
  }

  dropOld(now: number): void {
    for (const { table, until } of this.#shown) if (until <= now) this.#onChange(table);
    this.#shown = this.#shown.filter(({ until }) => until > now);
  }

  /** A display is shown those of every table. */
  shownTo({ watching }: Session): ReactionView[] | undefined {
    if (watching.at !== 'table' && watching.at !== 'display') return undefined;
    return this.#shown
      .flatMap(({ table, view }) => (watching.at === 'display' || watching.table === table ? view : []))
      .slice(-REACTION_LIMITS.atTable);
  }
}
