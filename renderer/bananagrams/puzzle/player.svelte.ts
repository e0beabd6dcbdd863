import { afterMove, callProblem, tilesOf, wordsOf } from '../../../shared/bananagrams/layout.ts';
import type { Layout, Move } from '../../../shared/bananagrams/model.ts';
import { MAX_SECONDS } from '../../../shared/puzzles/constants.ts';
import type { TriedTiles } from '../../../shared/puzzles/schemas.ts';
import type { PuzzleClient, PuzzleProps } from '../../puzzles/client.svelte.ts';
import type { Stored } from '../../ui/browser.ts';
import { notify } from '../../ui/notice.svelte.ts';
import { describeRefusal } from '../../ui/refusals.ts';
import type { Mark } from '../common/marks.ts';
import type { GridPlayer } from '../play/input.svelte.ts';

const SHORTEST_WORD = 2;

type Puzzle = PuzzleProps<'bananagrams'>['puzzle'];

/** Somebody at the day's deal. Their tiles and their stopwatch stay on this device, and the host sees only each call. */
export class PuzzlePlayer implements GridPlayer {
  layout: Layout;
  seconds: number;

  readonly #client: PuzzleClient;
  readonly #puzzle: () => Puzzle;
  readonly #savedLayout: Stored<Layout>;
  readonly #savedSeconds: Stored<number>;

  /** A word that the host has called bad is marked wherever it is laid again. */
  readonly marks: readonly Mark[] = $derived.by(() => {
    const bad = this.#puzzle().tries.flatMap(({ words }) => words);
    return wordsOf(this.layout)
      .filter(({ text, tiles }) => bad.some((faces) => faces.join('') === text && faces.length === tiles.length))
      .map((word) => ({ ...word, verdict: 'bad' }));
  });

  constructor(client: PuzzleClient, puzzle: () => Puzzle) {
    this.#client = client;
    this.#puzzle = puzzle;
    this.#savedLayout = client.storedFor('device', 'layout');
    this.#savedSeconds = client.storedFor('device', 'seconds');
    const { deal, tries } = puzzle();
    const dealt = { hand: deal.map((face, id) => ({ id, face })), grid: [] };
    // On another device, they carry on from their last try.
    this.layout = $state.raw(this.#savedLayout.read() ?? afterMove(dealt, moveTo(dealt, tries.at(-1)?.tiles ?? [])));
    this.seconds = $state(this.#savedSeconds.read() ?? 0);
    $effect(() => {
      const timer = setInterval(() => this.#tick(), 1000);
      return () => clearInterval(timer);
    });
  }

  get whyNotCall(): string | undefined {
    const problem = callProblem(this.layout, SHORTEST_WORD);
    if (problem) return describeRefusal(problem);
    const words = this.marks.map(({ text }) => text);
    return words.length > 0 ? describeRefusal({ code: 'not-words', words }) : this.#client.whyWait;
  }

  readonly move = (move: Move): void => {
    this.layout = afterMove(this.layout, move);
    this.#savedLayout.write(this.layout);
  };

  call(): void {
    if (this.whyNotCall !== undefined) return notify(this.whyNotCall, 'refusal');
    const tiles = this.layout.grid.map(({ id, ...tile }) => ({ ...tile, blank: false }));
    this.#client.try(tiles, this.seconds);
  }

  #tick(): void {
    if (document.hidden || this.#puzzle().result) return;
    this.seconds = Math.min(this.seconds + 1, MAX_SECONDS);
    this.#savedSeconds.write(this.seconds);
  }
}

/** The move that lays these letters on these squares, and takes every other tile back to the hand. */
export function moveTo(layout: Layout, wanted: TriedTiles): Move {
  const unplaced = [...wanted];
  return tilesOf(layout).map(({ id, face }) => {
    const index = unplaced.findIndex((tile) => tile.face === face);
    const [to] = index < 0 ? [] : unplaced.splice(index, 1);
    return { tile: id, to: to ? { row: to.row, col: to.col } : null };
  });
}
