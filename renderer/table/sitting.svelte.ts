import type { GameTypes, Seat, Viewer } from '../../shared/core/game.ts';
import { range } from '../../shared/core/lists.ts';
import type { Kind } from '../../shared/games.ts';
import type { Refusal } from '../../shared/protocol/refusals.ts';
import type { ProposedWord, Reply, TableView } from '../../shared/protocol/views.ts';
import type { HostClient } from '../link/link.svelte.ts';
import { playTime } from '../link/play-time.ts';
import { goHome, goToTable } from '../link/route.svelte.ts';
import { kept, type Kept } from '../ui/storage.ts';

export type StartedTable<T extends GameTypes = GameTypes> = TableView<T> & { readonly game: T['view'] };

/** What a table needs of the link. A lesson, which has no host, supplies its own. */
export type TableLink = Pick<HostClient, 'view' | 'viewArrivedAt' | 'way' | 'pending' | 'watch' | 'send'>;

/** This device at one game: what it sees, and what it can say. A game's screen needs nothing else of the link. */
export class Sitting<T extends GameTypes = GameTypes> {
  readonly #link: TableLink;
  readonly #table: () => StartedTable<T>;

  /** The seats that this device holds. */
  readonly seats: readonly Seat[] = $derived.by(() =>
    range(this.table.seats.length).filter((seat) => this.table.seats[seat]?.device === this.#link.view?.house.you.id),
  );

  constructor(link: TableLink, table: () => StartedTable<T>) {
    this.#link = link;
    this.#table = table;
  }

  get table(): StartedTable<T> {
    return this.#table();
  }

  get game(): T['view'] {
    return this.table.game;
  }

  /** Play time, running. */
  get now(): number {
    return playTime(this.#link, this.table);
  }

  /** This table's commands that the view does not show yet, oldest first. */
  get pending(): T['command'][] {
    return this.#link.pending('act').flatMap(({ table, command }) => (table === this.table.id ? [command] : []));
  }

  readonly nameOf = (seat: Seat): string => this.table.seats[seat]?.name ?? '';

  /** Something of the page's own about one seat, which outlives a reload. */
  keptFor<Value>(seat: Viewer, name: string): Kept<Value> {
    return kept('tab', `${this.#link.endpoint.storageKey}.${this.table.id}.${seat ?? 'public'}.${name}`);
  }

  /** Asks for one seat's tiles, or for nobody's. */
  show(seat: Viewer): void {
    this.#link.watch({ at: 'table', table: this.table.id, seat });
  }

  act(command: T['command'], quiet: readonly Refusal['code'][] = [], seat = this.#speaker()): Promise<Reply> {
    return this.#link.send({ type: 'act', table: this.table.id, seat, command }, quiet);
  }

  /** Asks the table's consent. */
  propose(command: T['command'], seat = this.#speaker()): void {
    void this.#link.send({ type: 'propose', table: this.table.id, seat, command });
  }

  proposeWord(word: ProposedWord, seat = this.#speaker()): Promise<Reply> {
    return this.#link.send({ type: 'propose-word', table: this.table.id, seat, ...word });
  }

  pause(): void {
    void this.#link.send({ type: 'pause', table: this.table.id }, ['game-over']);
  }

  resume(): void {
    void this.#link.send({ type: 'resume', table: this.table.id });
  }

  async rematch(changes: { kind?: Kind; options?: T['options'] } = {}): Promise<void> {
    const { table } = await this.#link.send({ type: 'rematch', table: this.table.id, ...changes });
    if (table !== undefined) goToTable(this.#link.endpoint, table);
  }

  goHome(): void {
    goHome(this.#link.endpoint);
  }

  #speaker(): Seat {
    return this.table.viewer ?? this.seats[0] ?? 0;
  }
}
