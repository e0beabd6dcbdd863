<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import { untrack } from 'svelte';
  import type { Scrabble } from '../../shared/scrabble/types.ts';
  import NextGame from '../table/NextGame.svelte';
  import type { Sitting } from '../table/sitting.svelte.ts';
  import { wordWinners } from '../table/winners.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { giveCues } from './cues.svelte.ts';
  import Review from './Review.svelte';
  import Table from './Table.svelte';
  import Tallies from './Tallies.svelte';

  const { sitting }: { sitting: Sitting<Scrabble> } = $props();
  const { game, table, nameOf } = $derived(sitting);
  /** What is on screen once the game is over. */
  let afterwards = $state<'result' | 'board' | 'review'>('result');
  giveCues(untrack(() => sitting));
</script>

{#if afterwards === 'review'}
  <Review {sitting} onclose={() => (afterwards = 'result')} />
{:else}
  <Table {sitting}>
    {#snippet whenOver()}
      <Button look="primary" onclick={() => (afterwards = 'result')}>Result and rematch</Button>
    {/snippet}
  </Table>
{/if}

{#if game.result && afterwards === 'result'}
  <Dialog title={wordWinners(game.result.standings, nameOf)} onclose={() => (afterwards = 'board')}>
    <Tallies {game} result={game.result} seats={table.seats} />
    <Button icon={ChartLine} onclick={() => (afterwards = 'review')}>Review the game</Button>
    {#snippet actions()}<NextGame {sitting} />{/snippet}
  </Dialog>
{/if}
