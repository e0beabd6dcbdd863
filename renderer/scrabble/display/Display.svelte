<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { LastLook } from '../../ending/last-look.svelte.ts';
  import ShrinkToFit from '../../ending/ShrinkToFit.svelte';
  import { useHost } from '../../link/host-client.svelte.ts';
  import { rich, t } from '../../locale/messages.ts';
  import Sentence from '../../locale/Sentence.svelte';
  import PauseCover from '../../table/PauseCover.svelte';
  import Tonight from '../../table/Tonight.svelte';
  import { isOnRealBoard, type ScrabbleClient } from '../common/client.ts';
  import OpeningDraw from '../common/OpeningDraw.svelte';
  import { headline } from '../common/wording.ts';
  import ScrabbleEnding from '../results/ScrabbleEnding.svelte';
  import Sums from '../results/Sums.svelte';
  import BoardPicture from './BoardPicture.svelte';
  import LastPlay from './LastPlay.svelte';
  import Moments from './Moments.svelte';
  import Scores from './Scores.svelte';

  const { client, boardOverlay, footer }: { client: ScrabbleClient; boardOverlay?: Snippet; footer?: Snippet } =
    $props();
  const { table, game, nameOf } = $derived(client);
  const title = $derived(game.result ? t('The last tile!') : headline(game, null, nameOf));
  const isNews = untrack(() => !game.result);
  const host = useHost();
  const lastLook = new LastLook();
  const wentOut = $derived(game.result?.ending.how === 'went-out');
  // Before the page is drawn, or the result would start up and be taken down again.
  $effect.pre(() => {
    lastLook.isOn = isNews && wentOut;
  });
</script>

<div class={['scrabble', { over: game.result && !lastLook.isOn, crowded: table.seats.length > 2 }]}>
  <BoardPicture {game}>
    {#if game.turn === 1 && game.draws.length > 0}<div class="draw"><OpeningDraw {game} {nameOf} /></div>{/if}
    <Moments {client} />
    {#if table.pause}<PauseCover pause={table.pause} />{/if}
    {@render boardOverlay?.()}
  </BoardPicture>
  <div class="side">
    {#if game.result && !lastLook.isOn}
      <ShrinkToFit>
        <ScrabbleEnding {client} result={game.result} {isNews} />
        <!-- Those at a real board want to check the sums. Others have them on their own screens. -->
        {#if isOnRealBoard(game)}
          <div class="card"><Sums {game} result={game.result} seats={table.seats} /></div>
        {:else}
          <Tonight tally={host.view?.house.tonight} limit={4} />
        {/if}
      </ShrinkToFit>
    {:else}
      <header class="one-row">
        <h1 class={['grow', { long: title.length > 15, longer: title.length > 22 }]}>{title}</h1>
        {#snippet bagSize()}<strong>{game.bagSize}</strong>{/snippet}
        {#if !footer}<p><Sentence parts={rich('{bagSize} in the bag', { bagSize })} /></p>{/if}
      </header>
      <Scores {client} />
      <LastPlay {client} isShort={footer !== undefined} />
      {@render footer?.()}
    {/if}
  </div>
</div>

<style>
  .scrabble {
    display: grid;
    grid-template: minmax(0, 1fr) / min(94vh, 53vw) minmax(0, 1fr);
    gap: 1.1em;
    height: 100%;
  }
  .over {
    grid-template-columns: 45vw minmax(0, 1fr);
  }
  .over.crowded {
    grid-template-columns: 32vw minmax(0, 1fr);
  }
  .over .side {
    font-size: 1.1em;
  }
  .draw > :global(section) {
    top: 50%;
    font-size: 1.25em;
    transform: translate(-50%, -50%);
  }
  .card {
    padding: 0.3em 0.8em;
  }
  header {
    flex: none;
    height: 2.8em;
  }
  .side {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    min-height: 0;
  }
  h1 {
    display: -webkit-box;
    overflow: hidden;
    font-size: 2.3em;
    font-weight: 900;
    line-height: 1.1;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .long {
    font-size: 1.75em;
  }
  .longer {
    font-size: 1.25em;
  }
  p {
    font-size: 0.85em;
    font-weight: 700;
    line-height: 1;
    text-align: center;
  }
  strong {
    display: block;
    font-size: 1.9em;
    font-weight: 900;
    line-height: 1;
  }
  @media (orientation: portrait) {
    .scrabble,
    .over.crowded {
      grid-template: min(94vw, 53vh) minmax(0, 1fr) / minmax(0, 1fr);
    }
  }
</style>
