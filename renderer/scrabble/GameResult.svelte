<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { LastLook } from '../ending/last-look.svelte.ts';
  import { currentRoute, goToReview, leaveReview } from '../link/route.svelte.ts';
  import Lazy from '../ui/Lazy.svelte';
  import { onChange } from '../ui/on-change.svelte.ts';
  import { isOnRealBoard, type ScrabbleClient } from './common/client.ts';

  interface Props {
    client: ScrabbleClient;
    canReview?: boolean;
    /** Whether a game that is already over opens on its result. */
    startsShown?: boolean;
    /** The game's own screen. It has no `showReview` where there is nothing to review. */
    children: Snippet<[showResult: () => void, showReview: (() => void) | undefined]>;
  }

  /** Wraps a game's screen, and adds the result dialog and the review once it is over. */
  const { client, canReview = true, startsShown = true, children }: Props = $props();
  const { game, table } = $derived(client);
  const tableId = $derived(table.id);
  const { screen } = $derived(currentRoute());
  const inReview = $derived(canReview && screen.name === 'table' && screen.inReview);
  const lastLook = new LastLook();
  let showing = $state<'news' | 'result' | 'board'>(untrack(() => (startsShown && game.result ? 'result' : 'board')));

  onChange(
    () => game.result !== null,
    (isOver) => {
      showing = isOver ? 'news' : 'board';
      lastLook.isOn = isOver && !isOnRealBoard(game);
    },
  );

  function showResult(): void {
    lastLook.isOn = false;
    if (showing === 'board') showing = 'result';
  }

  function showReview(): void {
    if (showing === 'news') showing = 'result';
    goToReview(tableId);
  }
</script>

{#if inReview}
  <Lazy module={import('./review/Review.svelte')}>
    {#snippet children(Review)}
      {#key tableId}<Review {client} onclose={() => leaveReview(tableId)} />{/key}
    {/snippet}
  </Lazy>
{:else}
  {@render children(showResult, canReview ? showReview : undefined)}
{/if}

{#if game.result}
  {const { result } = $derived(game)}
  <Lazy module={import('./results/ResultDialog.svelte')}>
    {#snippet children(ResultDialog)}
      {#if result && showing !== 'board' && !lastLook.isOn && !inReview}
        <ResultDialog
          {client}
          {result}
          isNews={showing === 'news'}
          onreview={canReview ? showReview : undefined}
          onclose={() => (showing = 'board')}
        />
      {/if}
    {/snippet}
  </Lazy>
{/if}
