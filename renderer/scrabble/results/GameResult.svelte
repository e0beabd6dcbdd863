<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import { untrack, type Snippet } from 'svelte';
  import NextGame from '../../table/NextGame.svelte';
  import { describeWinners } from '../../table/seats.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { onChange } from '../../ui/on-change.svelte.ts';
  import type { ScrabbleClient } from '../common/client.ts';
  import ExportButtons from './ExportButtons.svelte';
  import FinalScores from './FinalScores.svelte';
  import PersonalBest from './PersonalBest.svelte';
  import Review from './Review.svelte';

  interface Props {
    client: ScrabbleClient;
    canReview?: boolean;
    /** Whether a game that is already over opens on its result. */
    startsShown?: boolean;
    /** The game's own screen. */
    children: Snippet<[showResult: () => void]>;
  }

  /** Adds to a game's screen what comes once it is over: the result, and the review. */
  const { client, canReview = true, startsShown = true, children }: Props = $props();
  const { game, table, nameOf } = $derived(client);
  let showing = $state<'result' | 'board' | 'review'>(untrack(() => startsShown) ? 'result' : 'board');
  onChange(
    () => game.result !== null,
    () => (showing = 'result'),
  );
</script>

{#if showing === 'review'}
  <Review {client} onclose={() => (showing = 'result')} />
{:else}
  {@render children(() => (showing = 'result'))}
{/if}

{#if game.result && showing === 'result'}
  <Dialog title={describeWinners(game.result.standings, nameOf)} onclose={() => (showing = 'board')}>
    <FinalScores {game} result={game.result} seats={table.seats} />
    <PersonalBest {client} />
    {#if canReview}<Button icon={ChartLine} onclick={() => (showing = 'review')}>Review the game</Button>{/if}
    <ExportButtons {client} />
    {#snippet actions()}<NextGame {client} />{/snippet}
  </Dialog>
{/if}
