import { range } from '../../shared/base/lists.ts';
import type { GameTypes, Seat, Viewer } from '../../shared/core/game.ts';
import type { Kind } from '../../shared/games.ts';
import type { Answers } from '../../shared/protocol/questions.ts';
import type { Refusal } from '../../shared/protocol/refusals.ts';
import type { ProposedWord, Reply, TableView } from '../../shared/protocol/views.ts';
import { playTime, type HostClient } from '../link/host-client.svelte.ts';
import { goToTable } from '../link/route.svelte.ts';
import { stored, type Stored } from '../ui/browser.ts';

export type StartedTable<T extends GameTypes = GameTypes> = TableView<T> & { readonly game: T['view'] };

/** What a table needs of the host client. A lesson, which has no host, supplies its own, and answers no questions. */
export type TableHost = Pick<HostClient, 'view' | 'viewArrivedAt' | 'endpoint' | 'pending' | 'watch' | 'send'> &
  Partial<Pick<HostClient, 'ask'>>;

/** This device at one game: its view, and the commands that it can send. A game's screen needs no more of the host. */
export class TableClient<T extends GameTypes = GameTypes> {
  readonly #host: TableHost;
  readonly #table: () => StartedTable<T>;

  /** The seats that this device holds. */
  readonly seats: readonly Seat[] = $derived.by(() =>
    range(this.table.seats.length).filter((seat) => this.table.seats[seat]?.device === this.#host.view?.house.you.id),
  );

  constructor(host: TableHost, table: () => StartedTable<T>) {
    this.#host = host;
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
    return playTime(this.#host, this.table);
  }

  /** This table's commands that the view does not show yet, oldest first. */
  get pending(): T['command'][] {
    return this.#host.pending('act').flatMap(({ table, command }) => (table === this.table.id ? [command] : []));
  }

  readonly nameOf = (seat: Seat): string => this.table.seats[seat]?.name ?? '';

  /** Something of the page's own about one seat, which outlives a reload. */
  storedFor<Value>(seat: Viewer, name: string): Stored<Value> {
    return stored('tab', `${this.#host.endpoint.storageKey}.${this.table.id}.${seat ?? 'public'}.${name}`);
  }

  /** Asks for one seat's tiles, or for nobody's. */
  viewAs(seat: Viewer): void {
    this.#host.watch({ at: 'table', table: this.table.id, seat });
  }

  act(command: T['command'], quiet: readonly Refusal['code'][] = [], seat = this.#actingSeat()): Promise<Reply> {
    return this.#host.send({ type: 'act', table: this.table.id, seat, command }, quiet);
  }

  /** Whether each word that a command would make is good, where the rules tell. */
  async marksOf(command: T['command'], seat: Seat): Promise<Answers['marks']> {
    const answer = await this.#host.ask?.({ about: 'marks', table: this.table.id, seat, command });
    return answer?.ok ? answer.value : [];
  }

  /** Asks the table's consent. The caller deals with the `quiet` refusals itself. */
  propose(command: T['command'], seat = this.#actingSeat(), quiet: readonly Refusal['code'][] = []): Promise<Reply> {
    return this.#host.send({ type: 'propose', table: this.table.id, seat, command }, quiet);
  }

  proposeWord(word: ProposedWord, seat = this.#actingSeat()): Promise<Reply> {
    return this.#host.send({ type: 'propose-word', table: this.table.id, seat, ...word });
  }

  pause(): void {
    void this.#host.send({ type: 'pause', table: this.table.id }, ['game-over']);
  }

  resume(): void {
    void this.#host.send({ type: 'resume', table: this.table.id });
  }

  async rematch(changes: { kind?: Kind; options?: T['options']; usual?: boolean } = {}): Promise<void> {
    const { table } = await this.#host.send({ type: 'rematch', table: this.table.id, ...changes });
    if (table !== undefined) goToTable(table);
  }

  #actingSeat(): Seat {
    return this.table.viewer ?? this.seats[0] ?? 0;
  }
}
