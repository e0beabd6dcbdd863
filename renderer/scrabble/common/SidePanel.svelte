<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { SeatSummary } from '../../../shared/protocol/views.ts';
  import type { View } from '../../../shared/scrabble/schemas.ts';
  import { t } from '../../locale/messages.ts';
  import Button from '../../ui/Button.svelte';
  import { onChange } from '../../ui/on-change.svelte.ts';
  import ScoreSheet, { type Editing } from './ScoreSheet.svelte';
  import UnseenTiles from './UnseenTiles.svelte';

  interface Props {
    game: View;
    seats: readonly SeatSummary[];
    editing?: Editing;
    /** Above the moves or the tiles. */
    children?: Snippet;
  }

  const { game, seats, editing, children }: Props = $props();
  let tab = $state<'moves' | 'tiles'>('moves');
  let scroller: HTMLElement | undefined = $state();

  // After a correction the latest turn comes back into sight.
  onChange(
    () => editing?.picked,
    (picked) => picked === undefined && scroller?.scrollTo(0, 0),
  );
</script>

<div class="tabs">
  <Button look="quiet" pressed={tab === 'moves'} onclick={() => (tab = 'moves')}>{t('Moves')}</Button>
  <Button look="quiet" pressed={tab === 'tiles'} onclick={() => (tab = 'tiles')}>{t('Unseen tiles')}</Button>
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="tab" role="region" aria-label={t('Notebook')} tabindex="0" data-scrolls bind:this={scroller}>
  {@render children?.()}
  {#if tab === 'moves'}<ScoreSheet {game} {seats} {editing} />{:else}<UnseenTiles {game} />{/if}
</div>

<style>
  .tabs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.25rem;
  }
  .tabs > :global(button) {
    padding: 0 0.25rem;
  }
  .tab {
    min-height: 0;
    padding: 0.25rem 0.35rem 0;
    overflow-y: auto;
  }
</style>
