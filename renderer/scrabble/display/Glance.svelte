<script lang="ts">
  import type { View } from '../../../shared/scrabble/schemas.ts';
  import BoardPicture from './BoardPicture.svelte';

  const { table }: { table: { readonly game: View | null; readonly pause: unknown } } = $props();
</script>

<!-- As on the players' screens, nobody may study the board on stopped time. -->
{#if table.game}<BoardPicture game={table.pause ? { ...table.game, board: [] } : table.game} />{/if}
