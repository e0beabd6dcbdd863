<script lang="ts">
  import type { Square } from '../../shared/grid/grid.ts';
  import OnSquare from './OnSquare.svelte';

  /** Marks a hinted square, with the letter that belongs there if that is known. */
  const { square, face = '', label }: { square: Square; face?: string; label?: string } = $props();
</script>

<OnSquare {square} {label}><div class="centred"><span>{face}</span></div></OnSquare>

<style>
  div {
    width: 1em;
    height: 1em;
    border: 0.08em dashed var(--marker);
    border-radius: 0.16em;
    background: #14302ed9;
    box-shadow: 0 0 0.35em var(--marker);
    color: var(--marker);
    animation: glow 0.5s 2;
  }
  span {
    font-size: 0.6em;
    font-weight: 900;
    line-height: 1;
  }
  @keyframes glow {
    50% {
      scale: 1.25;
    }
  }
</style>
