<script lang="ts">
  import type { Square } from '../../shared/grid/square.ts';
  import OnSquare from '../board/OnSquare.svelte';

  /** A play's score, at the corner of its last tile. It keeps inside the board. */
  const { square, points, trying = false }: { square: Square; points: number; trying?: boolean } = $props();
</script>

<OnSquare square={{ row: square.row < 14 ? square.row + 0.78 : 13.6, col: square.col < 14 ? square.col + 0.78 : 13.6 }}>
  <span class={{ trying }}>{points}</span>
</OnSquare>

<style>
  span {
    display: block;
    min-width: 1.5em;
    padding: 0 0.3em;
    border-radius: 1em;
    background: #33231a;
    box-shadow: 0 0 0 0.1em #fff;
    color: #fff;
    font-size: 0.38em;
    font-weight: 900;
    line-height: 1.35;
    text-align: center;
  }
  .trying {
    background: #1e6b45;
  }
</style>
