<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Repeat from '@lucide/svelte/icons/repeat';
  import { itemAt } from '../../../shared/base/lists.ts';
  import type { Order } from '../../../shared/scrabble/scorekeeper/photo/order.ts';
  import type { ProposedPlay } from '../../../shared/scrabble/scorekeeper/photo/proposal.ts';
  import { moved, respelt } from '../../../shared/scrabble/scorekeeper/photo/reordering.ts';
  import Word from '../../board/Word.svelte';
  import { t } from '../../locale/messages.ts';
  import { mainWord } from '../../scrabble/common/wording.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import type { WayProps } from '../sheet/way.svelte.ts';
  import { sumsOf } from '../sheet/wording.ts';
  import type { PhotoReview } from './review.svelte.ts';

  interface Props extends Pick<WayProps, 'client'> {
    review: PhotoReview;
    order: Order;
    plays: readonly ProposedPlay[];
  }

  /** Each play with its player and its score. Of several, one can be singled out and moved. */
  const { client, review, order, plays }: Props = $props();
  const { game, table, nameOf } = $derived(client);
  const isAlone = $derived(plays.length === 1);

  function detailOf({ change, play, line, written }: ProposedPlay): string {
    if (change === 'new') return `${nameOf(play.seat)} · ${sumsOf(play.score)}`;
    const turn = t('Turn {number}', { number: line + 1 });
    if (written === undefined || written === play.computed) return `${turn} · ${nameOf(play.seat)}`;
    return `${turn} · ${t('{written} is written. The tiles come to {computed}.', { written, computed: play.computed })}`;
  }

  function move(from: number, to: Order | undefined): void {
    if (!to) return;
    review.selected = to.indexOf(order[from] ?? null);
    review.reorder(to);
  }
</script>

{#snippet tools(index: number)}
  {const earlier = $derived(moved(game.setup, review.comparison, order, index, 'earlier'))}
  {const later = $derived(moved(game.setup, review.comparison, order, index, 'later'))}
  <div class="tools">
    <Button
      icon={ArrowUp}
      disabledBecause={earlier ? undefined : t('It could not have been played any earlier.')}
      onclick={() => move(index, earlier)}
    >
      {t('Earlier')}
    </Button>
    <Button
      icon={ArrowDown}
      disabledBecause={later ? undefined : t('It could not have been played any later.')}
      onclick={() => move(index, later)}
    >
      {t('Later')}
    </Button>
    {#each respelt(game.setup, review.comparison, order, index) as other, place (place)}
      <Button onclick={() => review.reorder(other)}>
        {t('It was {word}', { word: other[index]?.map(({ face }) => face).join('') ?? '' })}
      </Button>
    {/each}
  </div>
{/snippet}

<ol class={{ alone: isAlone }} aria-label={t('Plays in the photo')}>
  {#each plays as proposed (proposed.index)}
    {const { index, change, play, passes, written } = $derived(proposed)}
    {const faces = $derived(play.score.words[0]?.faces ?? [])}
    {const isSelected = $derived(!isAlone && review.selected === index)}
    {#each passes as seat, count (count)}
      <li class="pass small soft">{t('{name} passed.', { name: nameOf(seat) })}</li>
    {/each}
    <li class={{ selected: isSelected }} style:--letters={faces.length}>
      {#if change === 'new'}
        <button
          class="player centred"
          data-quick
          aria-label={t('{word} is for {name}. Change', { word: mainWord(play), name: nameOf(play.seat) })}
          onclick={() => review.giveTo(index, (play.seat + 1) % table.seats.length)}
        >
          <Avatar {...itemAt(table.seats, play.seat)} size="var(--face)" />
          <Repeat size={18} strokeWidth={3} />
        </button>
      {:else}
        <span class="player centred"><Avatar {...itemAt(table.seats, play.seat)} size="var(--face)" /></span>
      {/if}
      <div class="word">
        <span class="tiles"><Word {faces} look={isAlone || isSelected ? 'fresh' : 'plain'} /></span>
        <small class={written !== undefined && written !== play.computed ? 'odd' : 'soft'}>{detailOf(proposed)}</small>
        {#if !isAlone}
          <button
            class="overlay"
            aria-label={t('Move {word}', { word: mainWord(play) })}
            aria-expanded={isSelected}
            onclick={() => (review.selected = isSelected ? undefined : index)}
          ></button>
        {/if}
      </div>
      <strong>{play.score.total}</strong>
      {#if isSelected}{@render tools(index)}{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    --face: 2.25rem;
    --largest: 1.65rem;
  }
  .alone {
    --face: clamp(2.75rem, 7vh, 3.5rem);
    --largest: clamp(2rem, 5.5vh, 3rem);
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.3rem 0.5rem;
    padding: 0.2rem 0.4rem 0.2rem 0.2rem;
    border-radius: 12px;
  }
  .selected {
    background: var(--accent-wash);
  }
  .pass {
    display: block;
    font-style: italic;
    text-align: center;
  }
  .player {
    position: relative;
    min-width: var(--target);
    min-height: var(--target);
  }
  .player :global(svg) {
    position: absolute;
    right: -2px;
    bottom: 0;
    padding: 3px;
    border-radius: 50%;
    background: var(--paper);
    box-shadow: 0 0 0 1px var(--line-strong);
  }
  .word {
    position: relative;
    display: grid;
    align-content: center;
    min-height: var(--target);
    container-type: inline-size;
  }
  .word button {
    width: 100%;
  }
  .tiles {
    display: flex;
    font-size: min(var(--largest), 99cqw / var(--letters));
  }
  small {
    font-size: 0.8rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .odd {
    color: var(--bad);
    font-weight: 800;
  }
  strong {
    font-size: calc(0.9 * var(--largest));
    font-weight: 900;
  }
  .tools {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 0.3rem;
    padding: 0 0 0.3rem 0.2rem;
    font-size: 0.875rem;
  }
  .tools > :global(button) {
    flex: 1 1 auto;
    padding: 0 0.5rem;
  }
  /* With room to spare, one play is a headline. */
  @media (min-height: 740px) {
    .alone li:not(.pass) {
      grid-template-columns: 1fr 1fr;
      gap: 0.3rem 0.75rem;
    }
    .alone .word {
      grid-area: 1 / 1 / 2 / 3;
      justify-items: center;
      gap: 0.2rem;
    }
    .alone .player {
      justify-self: end;
    }
    .alone strong {
      font-size: 3.25rem;
    }
  }
</style>
