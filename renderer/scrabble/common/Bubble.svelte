<script lang="ts">
  import { crosswise, gridOf, runThrough, step, type Direction, type Square } from '../../../shared/grid/grid.ts';
  import OnSquare from '../../board/OnSquare.svelte';

  interface Props {
    /** The play's tiles, and all that lie on the board with them. */
    tiles: readonly Square[];
    board: readonly Square[];
    side: number;
    points: number;
    trying: boolean;
  }

  /** A play's score. It sits just past the end of the word, or before its start, where it can cover no tile. */
  const { tiles, board, side, points, trying }: Props = $props();

  const square = $derived.by(() => {
    const [first = { row: 0, col: 0 }, second] = tiles;
    const run = (way: Direction): Square[] => runThrough(gridOf(board), first, way);
    const direction = (second ? second.row === first.row : run('across').length > 1) ? 'across' : 'down';
    const word = run(direction);
    const after = step(word.at(-1) ?? first, direction);
    const fitsAfter = Math.max(after.row, after.col) < side;
    // While tiles are being tried the arrow is past the end, so the score keeps to the start if it can.
    const before = step(word[0] ?? first, direction, -1);
    const fitsBefore = Math.min(before.row, before.col) >= 0;
    if (fitsBefore && (trying || !fitsAfter)) return before;
    return fitsAfter ? after : step(first, crosswise(direction), first.row + first.col > side ? -1 : 1);
  });
</script>

<OnSquare {square}><div><span class={{ trying }}>{points}</span></div></OnSquare>

<style>
  div {
    display: grid;
    place-content: center;
    width: 1em;
    height: 1em;
  }
  span {
    min-width: 1.7em;
    padding: 0 0.25em;
    border-radius: 1em;
    background: var(--tile-ink);
    box-shadow: 0 0 0 0.1em #fff;
    color: #fff;
    font-size: 0.42em;
    font-weight: 900;
    line-height: 1.45;
    text-align: center;
  }
  .trying {
    background: #1e6b45;
  }
</style>
