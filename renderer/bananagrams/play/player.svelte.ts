import { DUMP_DRAW } from '../../../shared/bananagrams/constants.ts';
import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
import { callProblem, NO_TILES, withoutTile, withPendingMoves } from '../../../shared/bananagrams/layout.ts';
import type { Layout, Move, TileId } from '../../../shared/bananagrams/model.ts';
import type { Command, View } from '../../../shared/bananagrams/schemas.ts';
import type { Seat } from '../../../shared/core/game.ts';
import type { Refusal } from '../../../shared/protocol/refusals.ts';
import { allWords } from '../../board/words.ts';
import type { TableClient } from '../../table/client.svelte.ts';
import { notify } from '../../ui/notice.svelte.ts';
import { describeRefusal } from '../../ui/refusals.ts';

/** Refusals of a command sent just as play ended. They get no notice, as the screen already shows why. */
const TOO_LATE: readonly Refusal['code'][] = ['frozen', 'not-in-play', 'game-over', 'turn-is-over'];

/** This device as a player: its tiles as they will lie once the host has caught up, and the calls that it can make. */
export class LocalPlayer {
  readonly #client: TableClient<Bananagrams>;

  /** The words that last blocked a peel. */
  #refused = $state.raw<readonly string[]>([]);

  /** Undefined for a watcher, or once out. People who share a device in Cooperative act as whoever has the turn. */
  readonly seat: Seat | undefined = $derived.by(() => {
    const stillIn = this.#client.seats.filter((seat) => this.#game.players[seat]?.out === null);
    return stillIn.find((seat) => seat === this.#game.turn?.seat) ?? stillIn[0];
  });

  /** Moves and dumps show at once. A draw is never guessed at. */
  readonly layout: Layout = $derived.by(() =>
    this.#client.pending.reduce((layout, command) => {
      if (command.type === 'move') return withPendingMoves(layout, [command.tiles]);
      return command.type === 'dump' ? withoutTile(layout, command.tile) : layout;
    }, this.#game.layout ?? NO_TILES),
  );

  readonly whyNotMove: string | undefined = $derived.by(() => {
    const { phase, turn, inspections } = this.#game;
    if (this.seat === undefined) return describeRefusal({ code: 'not-seated' });
    if (this.#client.table.pause) return describeRefusal({ code: 'paused' });
    if (phase === 'countdown') return 'Wait for Split.';
    if (turn && turn.seat !== this.seat) return `It is ${this.#client.nameOf(turn.seat)}’s turn.`;
    // For a second after a rival's Bananas, a call can still tie with it.
    const mayStillTie = phase === 'last-calls' && !inspections.some(({ seat }) => seat === this.seat);
    return phase === 'playing' || mayStillTie ? undefined : describeRefusal({ code: 'frozen' });
  });

  readonly whyNotCall: string | undefined = $derived.by(() => {
    const problem = callProblem(this.layout, this.#game.players[this.seat ?? 0]?.shortestWord ?? 0);
    const isWaiting = this.#client.pending.some(({ type }) => type === 'peel' || type === 'bananas' || type === 'dump');
    return (
      this.whyNotMove ?? (problem && describeRefusal(problem)) ?? (isWaiting ? 'Waiting for the host.' : undefined)
    );
  });

  constructor(client: TableClient<Bananagrams>) {
    this.#client = client;
  }

  get whyNotDump(): string | undefined {
    const { canDump, bunch: left, rules } = this.#game;
    if (this.whyNotMove !== undefined || canDump) return this.whyNotMove;
    const wayOut = rules.way === 'solitaire' ? ' If you are stuck, Give up in the menu shows how far you got.' : '';
    return describeRefusal({ code: 'bunch-too-small', needed: DUMP_DRAW, left }) + wayOut;
  }

  /** The grid's words that the host has said the list lacks, and that have not been voted in since. */
  get missingWords(): string[] {
    const { badWords, rules } = this.#game;
    // Where words are marked live, every half-built one is bad for a moment.
    if (rules.checking === 'live' && this.layout.hand.length > 0) return [];
    const named = [...badWords.map(({ text }) => text), ...this.#refused].filter(
      (word) => !this.#client.table.votedWords.includes(word),
    );
    return named.length > 0 ? allWords(this.layout.grid).filter((word) => named.includes(word)) : [];
  }

  /** The other seat that has hold of a tile, in Cooperative. */
  holderOf(tile: TileId): Seat | undefined {
    return this.#game.holds.find(({ seat, tiles }) => seat !== this.seat && tiles.includes(tile))?.seat;
  }

  send(command: Command): void {
    void this.#client.act(command, TOO_LATE, this.seat);
  }

  readonly move = (tiles: Move): void => this.send({ type: 'move', tiles });

  hold(tiles: readonly TileId[]): void {
    if (this.#game.rules.way === 'cooperative') this.send({ type: 'hold', tiles });
  }

  dump(tile: TileId): void {
    if (this.whyNotDump === undefined) this.send({ type: 'dump', tile });
    else notify(this.whyNotDump, 'refusal');
  }

  /** Peel or Bananas, whichever the button said. The host never turns one into the other. */
  call(): void {
    const { nextCall, peels } = this.#game;
    if (nextCall === null) return;
    if (this.whyNotCall !== undefined) return notify(this.whyNotCall, 'refusal');
    if (nextCall === 'bananas') return this.send({ type: 'bananas' });
    void this.#client.act({ type: 'peel', peels }, [...TOO_LATE, 'late-peel'], this.seat).then(({ refusal }) => {
      this.#refused = refusal?.code === 'bad-words' ? refusal.words.map(({ text }) => text) : [];
      if (refusal?.code === 'late-peel') notify(describeRefusal(refusal));
    });
  }

  get #game(): View {
    return this.#client.game;
  }
}
