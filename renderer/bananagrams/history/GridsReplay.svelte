<script lang="ts">
  import { untrack } from 'svelte';
  import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
  import { wordsOf } from '../../../shared/bananagrams/layout.ts';
  import { snapshotsAfter } from '../../../shared/bananagrams/replay.ts';
  import type { Frame } from '../../../shared/bananagrams/schemas.ts';
  import { itemAt } from '../../../shared/base/lists.ts';
  import type { GameListing } from '../../../shared/protocol/history.ts';
  import Lineup from '../../history/Lineup.svelte';
  import Stepper from '../../history/Stepper.svelte';
  import { namesIn } from '../../history/wording.ts';
  import { plural, t } from '../../locale/messages.ts';
  import { useLookUp } from '../../table/look-up.svelte.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import { formatStopwatch, listed } from '../../ui/format.ts';
  import GridPicture from '../common/GridPicture.svelte';
  import { countTiles } from '../common/wording.ts';

  /** Every grid as it grew, side by side. */
  const { listing, replay }: { listing: GameListing; replay: Bananagrams['replay'] } = $props();
  const deals = $derived(replay.reels ?? []);
  /** However many moves it has, a replay takes about this long. */
  const REPLAY_MS = 30_000;

  const lookUp = useLookUp();
  let round = $state(untrack(() => deals.length - 1));
  const deal = $derived(itemAt(deals, round));
  let at = $derived(deal.frames.length);
  const frame = $derived(deal.frames[at - 1]);
  const snapshots = $derived(snapshotsAfter(deal, at));
  const isShared = $derived(listing.company === 'together');

  function describeDeed({ seat, deed, changes }: Frame): string {
    const name = namesIn(listing)(seat);
    const laid = changes.flatMap((change) => change.laid.map(({ face }) => face));
    const tiles = laid.length > 3 ? countTiles(laid.length) : listed(laid);
    return {
      move: laid.length > 0 ? t('{name} laid {tiles}', { name, tiles }) : t('{name} took tiles back', { name }),
      peel: t('{name} peeled', { name }),
      dump: t('{name} dumped a tile', { name }),
      bananas: t('{name} called Bananas!', { name }),
      'bad-call': t('{name} had words to fix', { name }),
      rotten: t('{name} was a rotten banana', { name }),
      left: t('{name} left the game', { name }),
      removed: t('{name} was removed from the game', { name }),
    }[deed];
  }

  const justLaid = (grid: number): number[] =>
    frame?.changes.flatMap((change) => (change.grid === grid ? change.laid.map(({ id }) => id) : [])) ?? [];
</script>

{#if deals.length === 0}
  <div class="card stack empty">
    <Lineup game={listing} />
    <p>{replay.reels ? t('No tile was turned over.') : t('The grids stay secret until the game is over.')}</p>
  </div>
{:else}
  <div class="stack">
    <div class="card stack controls">
      {#if deals.length > 1}
        <div class="row" role="group" aria-label={t('Rounds')}>
          {#each deals, index (index)}
            <Button pressed={index === round} onclick={() => (round = index)}>
              {t('Round {number}', { number: index + 1 })}
            </Button>
          {/each}
        </div>
      {/if}
      {#key round}
        <Stepper
          bind:at
          steps={deal.frames.length}
          noun="move"
          caption={frame ? `${formatStopwatch(frame.time)} · ${describeDeed(frame)}` : t('Split!')}
          msPerStep={Math.min(Math.max(REPLAY_MS / deal.frames.length, 30), 600)}
        />
      {/key}
    </div>
    <ul
      class="stack grids banana"
      style:--rows={snapshots.length > 3 ? 2 : 1}
      style:--columns={snapshots.length > 3 ? Math.ceil(snapshots.length / 2) : snapshots.length}
    >
      {#each snapshots as { grid, inHand }, index (index)}
        {const seat = $derived(isShared ? undefined : listing.seats[index])}
        <li class="card" aria-label={seat?.name ?? t('Everyone')}>
          <h2 class="one-row">
            {#if seat}<Avatar {...seat} />{/if}
            <span class="clip">{seat?.name ?? t('Everyone')}</span>
            <span class="small soft">
              {plural(grid.length, '{count} laid, {inHand} in hand', '{count} laid, {inHand} in hand', { inHand })}
            </span>
          </h2>
          <div class="picture">
            <GridPicture
              {grid}
              bad={at === deal.frames.length ? deal.bad[index] : []}
              starred={[{ text: '', tiles: justLaid(index) }]}
            />
          </div>
          <details>
            <summary>{t('Words')}</summary>
            <div class="row">
              {#each wordsOf({ grid, hand: [] }) as { text }, place (place)}
                <Button onclick={() => lookUp.show([text])}>{text}</Button>
              {:else}
                <span class="soft">{t('None yet.')}</span>
              {/each}
            </div>
          </details>
        </li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  .empty {
    padding: 1.25rem;
  }
  .controls {
    position: sticky;
    top: 0.25rem;
    z-index: 1;
    padding: 0.6rem 0.75rem;
  }
  .grids {
    align-items: start;
  }
  li {
    padding: 0.6rem 0.75rem 0;
  }
  h2 {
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
