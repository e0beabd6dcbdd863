<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { untrack, type Snippet } from 'svelte';
  import { currentRoute, goToReview, leaveReview } from '../../link/route.svelte.ts';
  import NextGame from '../../table/NextGame.svelte';
  import { describeWinners } from '../../table/seats.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { onChange } from '../../ui/on-change.svelte.ts';
  import { scoreToBeat, type ScoreToBeat, type ScrabbleClient } from '../common/client.ts';
  import ExportButtons from './ExportButtons.svelte';
  import FinalScores from './FinalScores.svelte';
  import Review from './Review.svelte';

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
  const { game, table, nameOf } = $derived(client);
  const toBeat = $derived(scoreToBeat(client));
  let showing = $state<'result' | 'board'>(untrack(() => startsShown) ? 'result' : 'board');
  onChange(
    () => game.result !== null,
    () => (showing = 'result'),
  );
  const { screen } = $derived(currentRoute());
  const inReview = $derived(canReview && screen.name === 'table' && screen.inReview);
  const showReview = (): void => goToReview(table.id);
</script>

{#snippet personalBest(score: number, { best, assisted }: ScoreToBeat)}
  {const title = $derived(assisted ? 'best assisted score' : 'best score')}
  {#if best === undefined || score > best}
    <p class="one-row record">
      <Trophy size="1.2em" />
      {best === undefined ? `The ${title} so far, and the one to beat.` : `A new ${title}, up from ${best}!`}
    </p>
  {:else}
    <p>{score === best ? `That equals the ${title}.` : `The ${title} is still ${best}.`}</p>
  {/if}
{/snippet}

{#if inReview}
  <Review {client} onclose={() => leaveReview(table.id)} />
{:else}
  {@render children(() => (showing = 'result'), canReview ? showReview : undefined)}
{/if}

{#if game.result && showing === 'result' && !inReview}
  <Dialog title={describeWinners(game.result.standings, nameOf)} onclose={() => (showing = 'board')}>
    <FinalScores {game} result={game.result} seats={table.seats} />
    {#if toBeat && game.resigned.length === 0}{@render personalBest(game.scores[0] ?? 0, toBeat)}{/if}
    {#if canReview}<Button icon={ChartLine} onclick={showReview}>Review the game</Button>{/if}
    <ExportButtons {client} />
    {#snippet actions()}<NextGame {client} />{/snippet}
  </Dialog>
{/if}

<style>
  .record {
    gap: 0.4em;
    color: var(--good);
    font-weight: 800;
  }
</style>
