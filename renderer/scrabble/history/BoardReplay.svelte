<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameListing } from '../../../shared/protocol/history.ts';
  import type { Scrabble } from '../../../shared/scrabble/game.ts';
  import { boardOf, scoresOf } from '../../../shared/scrabble/scorekeeper/sheet.ts';
  import Stepper from '../../history/Stepper.svelte';
  import { namesIn } from '../../history/wording.ts';
  import { t } from '../../locale/messages.ts';
  import Board from '../common/Board.svelte';
  import FairGame from '../common/FairGame.svelte';
  import RackTile from '../common/RackTile.svelte';
  import ScoreChart from '../common/ScoreChart.svelte';
  import ScoreSheet from '../common/ScoreSheet.svelte';
  import { describeTurn } from '../common/wording.ts';
  import Sums from '../results/Sums.svelte';
  import { describeResult } from '../results/wording.ts';

  const { listing, replay }: { listing: GameListing; replay: Scrabble['replay'] } = $props();
  const { game, racks } = $derived(replay);
  const { setup, turns, result } = $derived(game);
  // The score sheet and the chart expect the seats of a live table.
  const seats = $derived(listing.seats.map((seat) => ({ ...seat, device: 0, here: true, standIn: false })));
  let at = $state(untrack(() => turns.length));

  const past = $derived(turns.slice(0, at));
  const gameSoFar = $derived({ ...game, turns: past, board: boardOf(past) });
  const turn = $derived(past.at(-1));
  const rack = $derived(racks[at - 1]);
  const challengedOff = $derived(turn?.type === 'played' && turn.verdict?.good === false ? turn.tiles : []);
  const running = $derived(turns.map((_, line) => ({ scores: scoresOf(setup, turns.slice(0, line + 1)) })));
</script>

<div class="stack replay">
  <div class="board"><Board game={gameSoFar} tried={challengedOff} /></div>
  <div class="card stack side">
    <Stepper
      bind:at
      steps={turns.length}
      noun="move"
      caption={turn ? describeTurn(turn, namesIn(listing)) : t('The board is empty.')}
      msPerStep={1200}
    />
    {#if rack?.length}
      <div class="row rack" role="img" aria-label={t('From the rack {tiles}', { tiles: rack.join('') })}>
        <span class="small soft">{t('From the rack')}</span>
        {#each rack as face, index (index)}<RackTile {face} tileSet={setup.tileSet} />{/each}
      </div>
    {/if}
    {#if turns.length > 0}<div class="chart"><ScoreChart moves={running} {setup} {seats} at={at - 1} /></div>{/if}
    {#if result && at === turns.length}
      <p class="soft">{describeResult(game, result, namesIn(listing))}</p>
      <Sums {game} {result} {seats} />
      <FairGame {setup} {seats} />
    {/if}
    <ScoreSheet game={gameSoFar} {seats} />
  </div>
</div>

<style>
  .replay {
    align-items: start;
    gap: 0.6rem 1.25rem;
  }
  .board {
    aspect-ratio: 1;
  }
  .side {
    position: relative;
    gap: 0.5rem;
    padding: 0.75rem;
  }
  .rack {
    gap: 0;
    font-size: 2rem;
  }
  .rack > .soft {
    margin-right: 0.5rem;
  }
  .chart {
    max-width: 30rem;
  }
  @media (orientation: landscape) {
    .replay {
      grid-template-columns: minmax(0, var(--stage)) minmax(19rem, 1fr);
    }
    .side {
      grid-auto-rows: max-content;
      height: var(--stage);
      overflow-y: auto;
    }
  }
</style>
