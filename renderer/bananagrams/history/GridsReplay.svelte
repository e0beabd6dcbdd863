<script lang="ts">
  import { untrack } from 'svelte';
  import { wordsOf } from '../../../shared/bananagrams/layout.ts';
  import { snapshotsAfter } from '../../../shared/bananagrams/replay.ts';
  import type { DealReplay, Frame } from '../../../shared/bananagrams/schemas.ts';
  import { itemAt } from '../../../shared/base/lists.ts';
  import type { GameListing } from '../../../shared/protocol/history.ts';
  import { namesIn } from '../../history/seats.ts';
  import Stepper from '../../history/Stepper.svelte';
  import { useLookUp } from '../../table/look-up.svelte.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import { counted, listed } from '../../ui/format.ts';
  import GridPicture from '../common/GridPicture.svelte';
  import { formatStopwatch } from '../common/wording.ts';

  /** Every grid as it grew, side by side. */
  const { card, reels }: { card: GameListing; reels: readonly DealReplay[] } = $props();
  /** However many moves it has, a replay takes about this long. */
  const REPLAY_MS = 30_000;

  const lookUp = useLookUp();
  let round = $state(untrack(() => reels.length - 1));
  const reel = $derived(itemAt(reels, round));
  let at = $derived(reel.frames.length);
  const frame = $derived(reel.frames[at - 1]);
  const stills = $derived(snapshotsAfter(reel, at));
  const isShared = $derived(card.company === 'together');

  const DEEDS: Readonly<Record<Exclude<Frame['deed'], 'move'>, string>> = {
    peel: 'peeled',
    dump: 'dumped a tile',
    bananas: 'called Bananas!',
    'bad-call': 'had words to fix',
    rotten: 'was a rotten banana',
    left: 'left the game',
    removed: 'was removed from the game',
  };

  function wordFrame({ time, seat, deed, changes }: Frame): string {
    const laid = changes.flatMap((change) => change.laid);
    const tiles = laid.length > 3 ? counted(laid.length, 'tile') : listed(laid.map(({ face }) => face));
    const move = laid.length > 0 ? `laid ${tiles}` : 'took tiles back';
    return `${formatStopwatch(time)} · ${namesIn(card)(seat)} ${deed === 'move' ? move : DEEDS[deed]}`;
  }

  const justLaid = (grid: number): number[] =>
    frame?.changes.flatMap((change) => (change.grid === grid ? change.laid.map(({ id }) => id) : [])) ?? [];
</script>

<div class="stack">
  <div class="card stack controls">
    {#if reels.length > 1}
      <div class="row" role="group" aria-label="Rounds">
        {#each reels, index (index)}
          <Button pressed={index === round} onclick={() => (round = index)}>Round {index + 1}</Button>
        {/each}
      </div>
    {/if}
    {#key round}
      <Stepper
        bind:at
        steps={reel.frames.length}
        noun="move"
        caption={frame ? wordFrame(frame) : 'Split!'}
        msPerStep={Math.min(Math.max(REPLAY_MS / reel.frames.length, 30), 600)}
      />
    {/key}
  </div>
  <ul
    class="grids"
    style:--rows={stills.length > 3 ? 2 : 1}
    style:--columns={stills.length > 3 ? Math.ceil(stills.length / 2) : stills.length}
  >
    {#each stills as { grid, inHand }, index (index)}
      {const seat = $derived(isShared ? undefined : card.seats[index])}
      <li class="card" aria-label={seat?.name ?? 'Everyone'}>
        <h2>
          {#if seat}<Avatar {...seat} />{/if}
          <span class="clip">{seat?.name ?? 'Everyone'}</span>
          <span class="small soft">{grid.length} laid, {inHand} in hand</span>
        </h2>
        <div class="picture">
          <GridPicture
            {grid}
            bad={at === reel.frames.length ? reel.bad[index] : []}
            starred={[{ text: '', tiles: justLaid(index) }]}
          />
        </div>
        <details>
          <summary>Words</summary>
          <div class="row">
            {#each wordsOf({ grid, hand: [] }) as { text }, place (place)}
              <Button onclick={() => lookUp.show([text])}>{text}</Button>
            {:else}
              <span class="soft">None yet.</span>
            {/each}
          </div>
        </details>
      </li>
    {/each}
  </ul>
</div>

<style>
  .controls {
    position: sticky;
    top: 0.25rem;
    z-index: 1;
    padding: 0.6rem 0.75rem;
  }
  .grids {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.75rem;
  }
  li {
    padding: 0.6rem 0.75rem 0;
  }
  h2 {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    margin-bottom: 0.4rem;
    font-size: 1rem;
  }
  h2 .soft {
    margin-left: auto;
    font-weight: 600;
    white-space: nowrap;
  }
  .picture {
    height: min(85vw, 45dvh);
  }
  .row:last-child {
    padding-bottom: 0.75rem;
  }
  @media (min-width: 50rem) {
    .grids {
      grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    }
    .picture {
      height: max(12rem, (var(--stage) - 4.5rem) / var(--rows) - 6.5rem);
    }
  }
</style>
