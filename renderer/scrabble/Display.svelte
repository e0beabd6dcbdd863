<script lang="ts">
  import type { Snippet } from 'svelte';
  import PauseCover from '../table/PauseCover.svelte';
  import Board from './common/Board.svelte';
  import type { ScrabbleClient } from './common/client.ts';
  import OpeningDraw from './common/OpeningDraw.svelte';
  import Players from './common/Players.svelte';
  import ScoreSheet from './common/ScoreSheet.svelte';
  import { headline, latestNews } from './common/wording.ts';
  import FinalScores from './results/FinalScores.svelte';

  const { client, boardOverlay, footer }: { client: ScrabbleClient; boardOverlay?: Snippet; footer?: Snippet } =
    $props();
  const { table, game, nameOf } = $derived(client);
</script>

<div class="scrabble">
  <Board {game}>
    {#snippet overlay()}
      {#if game.turn === 1 && game.draws.length > 0}<OpeningDraw {game} {nameOf} />{/if}
      {#if table.pause}<PauseCover pause={table.pause} />{/if}
      {@render boardOverlay?.()}
    {/snippet}
  </Board>
  <div class="side">
    <h1>{headline(game, null, nameOf)}</h1>
    {#if game.result}
      <div class="card result"><FinalScores {game} result={game.result} seats={table.seats} /></div>
    {:else}
      <p class="news">{latestNews(game, nameOf)}</p>
      <div class="players"><Players {client} /></div>
      <div class="card sheet"><ScoreSheet {game} seats={table.seats} /></div>
      {#if footer}{@render footer()}{:else}<p><strong>{game.bagSize}</strong> in the bag</p>{/if}
    {/if}
  </div>
</div>

<style>
  .scrabble {
    --least-player: 100%;
    display: grid;
    grid-template: minmax(0, 1fr) / min(100cqh, 60cqw) minmax(0, 1fr);
    gap: 1.25em;
    height: 100%;
  }
  .side {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    min-height: 0;
  }
  h1 {
    display: -webkit-box;
    flex: none;
    overflow: hidden;
    font-size: 2em;
    font-weight: 900;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .news {
    font-size: 1.15em;
  }
  .players {
    font-size: 1.2em;
  }
  .card {
    padding: 0.3em 0.7em;
    border-radius: 0.7em;
    overflow: hidden;
  }
  .sheet {
    flex: 1;
    min-height: 0;
  }
  .result {
    padding: 0.8em;
  }
  @media (orientation: portrait) {
    .scrabble {
      grid-template: min(100cqw, 60cqh) minmax(0, 1fr) / minmax(0, 1fr);
      --least-player: 40%;
    }
  }
</style>
