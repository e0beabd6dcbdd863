<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import { itemAt } from '../../../shared/base/lists.ts';
  import { plural, t, tc } from '../../locale/messages.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import { confetti } from '../../ui/confetti.ts';
  import { onChange } from '../../ui/on-change.svelte.ts';
  import { playSound } from '../../ui/sounds.ts';
  import BigWord from '../common/BigWord.svelte';
  import type { ScrabbleClient } from '../common/client.ts';
  import { isLastPlayHigh, momentsBetween, type Moment } from '../common/moments.ts';

  /** A ribbon across the board for a bingo or a change of lead. The next move takes it away, so it never lags. */
  const { client }: { client: ScrabbleClient } = $props();
  const SHOWN_MS = 2600;
  let queue = $state.raw<readonly Moment[]>([]);
  const moment = $derived(queue[0]);

  onChange(
    () => client.game,
    (now, before) => {
      const moments = momentsBetween(before, now);
      if (moments.some(({ is }) => is === 'play')) playSound('play');
      if (moments.length > 0 || now.turn !== before.turn) queue = moments.filter(({ is }) => is !== 'play');
    },
  );

  $effect(() => {
    if (!moment) return;
    playSound(moment.is, moment.is === 'lead' ? 0.5 : 0);
    if (moment.is === 'bingo') confetti();
    const timer = setTimeout(() => (queue = queue.slice(1)), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if moment}
  {const player = $derived(itemAt(client.table.seats, moment.seat))}
  {#key moment}
    <section
      class={{ low: isLastPlayHigh(client.game) }}
      aria-label={t('News')}
      style:background="var(--seat-{player.colour})"
    >
      <Avatar {...player} size="5.2em" />
      {#if moment.is === 'lead'}
        <p>
          <strong>{t('{name} takes the lead', { name: player.name })}</strong>
          <span>
            <Crown size="1em" fill="currentColor" />
            {plural(moment.by, '{count} point ahead', '{count} points ahead')}
          </span>
        </p>
      {:else}
        <p class="sr-only">{t('Bingo!')}</p>
        <div><BigWord faces={Array.from(tc('tiles', 'BINGO!'))} look="fresh" /></div>
      {/if}
    </section>
  {/key}
{/if}

<style>
  section {
    position: absolute;
    inset: 8% -0.9em auto;
    z-index: 2;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1em;
    height: 7em;
    padding: 0 1.4em;
    border-radius: 0.6em;
    box-shadow:
      0 0 0 0.2em #fff,
      0 0.5em 1.2em #000a;
    color: #fff;
    transform: rotate(-3deg);
    animation: sweep 0.4s var(--settle);
  }
  .low {
    top: auto;
    bottom: 8%;
  }
  section > :global(img) {
    box-shadow: 0 0 0 0.2em #fff;
  }
  div {
    flex: 1;
    height: 100%;
  }
  p {
    min-width: 0;
    max-height: 100%;
    overflow: hidden;
    font-weight: 800;
  }
  strong {
    display: block;
    font-size: 2.1em;
    font-weight: 900;
    line-height: 1.05;
  }
  span {
    font-size: 1.3em;
  }
  @keyframes sweep {
    from {
      opacity: 0;
      transform: translateX(-60%) rotate(-3deg);
    }
  }
</style>
