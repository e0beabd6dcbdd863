<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import { onMount, untrack, type Snippet } from 'svelte';
  import { prefersReducedMotion, Tween } from 'svelte/motion';
  import { itemAt } from '../../shared/base/lists.ts';
  import { t } from '../locale/messages.ts';
  import type { TableClient } from '../table/client.svelte.ts';
  import Avatar from '../ui/Avatar.svelte';
  import { confetti } from '../ui/confetti.ts';
  import { playSound } from '../ui/sounds.ts';
  import type { Finisher } from './distinction.ts';
  import FinisherRow from './FinisherRow.svelte';
  import NameTiles from './NameTiles.svelte';

  interface Props {
    client: Pick<TableClient, 'table' | 'seats'>;
    title: string;
    /** What decided it. */
    text: string;
    /** Best first. */
    finishers: readonly Finisher[];
    /** In tiles, in place of the winners' names. */
    spelt?: string | undefined;
    /** The game has just ended, so the scores count up and the tiles drop. */
    isNews: boolean;
    level?: 1 | 2;
    /** Only the words, to leave room for a table of the same players. */
    isBrief?: boolean;
    children?: Snippet;
  }

  /** How every game ends, on any screen. It scales with the font size. */
  const {
    client,
    title,
    text,
    finishers,
    spelt,
    isNews: isNewsNow,
    level = 1,
    isBrief = false,
    children,
  }: Props = $props();
  const { seats, words } = $derived(client.table);
  const winners = $derived(finishers.filter(({ isWinner }) => isWinner).map(({ seat }) => seat));
  const MOST_NAMES = 3;
  const names = $derived(spelt === undefined ? winners.map((seat) => itemAt(seats, seat).name) : [spelt]);

  const isNews = untrack(() => isNewsNow);
  const top = untrack(() => Math.max(0, ...finishers.map(({ score = 0 }) => score)));
  const countingMs = isNews && top > 0 && !prefersReducedMotion.current ? 1100 : 0;
  /** All scores climb together, so the highest is the last to stop. */
  const counted = new Tween(countingMs > 0 ? 0 : top, { duration: countingMs });

  onMount(() => {
    if (!isNews) return;
    counted.target = top;
    for (let ms = 0; ms < countingMs; ms += 90) playSound('count', ms / 1000);
    const isForWinner = client.seats.length === 0 || client.seats.some((seat) => winners.includes(seat));
    if (winners.length === 0 || !isForWinner) return;
    const cheer = setTimeout(() => {
      playSound('win');
      confetti();
    }, countingMs + 400);
    return () => clearTimeout(cheer);
  });
</script>

<div class={['ending', { news: isNews, brief: isBrief }]} style:--counting="{countingMs}ms">
  <div class="head">
    {#if winners.length > 0}
      <div class="faces late" style:font-size="{winners.length > 4 ? 1 : 1.9}em">
        <span class="crown"><Crown size="0.9em" fill="currentColor" /></span>
        {#each winners as seat (seat)}<Avatar {...itemAt(seats, seat)} />{/each}
      </div>
    {/if}
    {#if names.length > 0 && names.length <= MOST_NAMES}<NameTiles {names} drops={isNews} />{/if}
    <div class="late">
      <svelte:element this={`h${level}`} class={['title', { long: title.length > 28 }]}>{title}</svelte:element>
      <p>{text}</p>
    </div>
  </div>
  <ol aria-label={t('How everyone did')}>
    {#each finishers as finisher (finisher.seat)}
      <FinisherRow
        {finisher}
        player={itemAt(seats, finisher.seat)}
        language={words.language}
        countedTo={counted.current < top ? Math.round(counted.current) : undefined}
      />
    {/each}
  </ol>
  {@render children?.()}
</div>

<style>
  .ending {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0.8em;
    padding: 1.1em 0.75em 0.75em;
    border-radius: 0.9em;
    background: var(--felt);
    color: var(--on-felt);
    text-align: center;
    text-wrap: balance;
  }
  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45em;
    background: radial-gradient(closest-side, #fff3, #fff0);
  }
  .faces {
    position: relative;
    display: flex;
    justify-content: center;
    gap: 0.15em;
    padding-top: 0.62em;
  }
  .crown {
    position: absolute;
    top: -0.15em;
    display: flex;
    color: var(--marker);
    transform: rotate(-8deg);
  }
  .title {
    color: var(--marker);
    font-size: 1.5em;
    font-weight: 900;
  }
  .long {
    font-size: 1.1em;
  }
  p {
    font-size: 0.95em;
  }
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0.45em;
  }
  .brief .head {
    padding: 0 2.2em;
  }
  .brief .head > :global(:not(:last-child)),
  .brief ol {
    display: none;
  }
  .news .late {
    animation: appear 0.35s var(--counting) backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @media (max-height: 600px) {
    /* Clear of a dialog's Close. */
    .head {
      padding: 0 2.2em;
    }
    .faces {
      display: none;
    }
  }
</style>
