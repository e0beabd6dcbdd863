<script lang="ts">
  import type { SeatSummary } from '../../../shared/protocol/views.ts';
  import type { View } from '../../../shared/scrabble/schemas.ts';
  import Button from '../../ui/Button.svelte';
  import ScoreSheet, { type Editing } from './ScoreSheet.svelte';
  import UnseenTiles from './UnseenTiles.svelte';

  const { game, seats, editing }: { game: View; seats: readonly SeatSummary[]; editing?: Editing } = $props();
  let tab = $state<'moves' | 'tiles'>('moves');
</script>

<div class="tabs">
  <Button look="quiet" pressed={tab === 'moves'} onclick={() => (tab = 'moves')}>Moves</Button>
  <Button look="quiet" pressed={tab === 'tiles'} onclick={() => (tab = 'tiles')}>Unseen tiles</Button>
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="tab" role="region" aria-label="Notebook" tabindex="0" data-scrolls>
  {#if tab === 'moves'}<ScoreSheet {game} {seats} {editing} />{:else}<UnseenTiles {game} />{/if}
</div>

<style>
  .tabs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.25rem;
  }
  .tab {
    min-height: 0;
    padding: 0.25rem 0.35rem 0;
    overflow-y: auto;
  }
</style>
