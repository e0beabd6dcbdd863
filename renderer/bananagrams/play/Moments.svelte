<script lang="ts">
  import { untrack } from 'svelte';
  import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
  import type { Announcement } from '../../../shared/bananagrams/model.ts';
  import { itemAt } from '../../../shared/base/lists.ts';
  import type { Seat } from '../../../shared/core/game.ts';
  import { t } from '../../locale/messages.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import { burst } from '../../ui/confetti.ts';
  import { onChange } from '../../ui/on-change.svelte.ts';
  import { playSound } from '../../ui/sounds.ts';
  import Burst, { CALLS } from '../common/Burst.svelte';
  import { describeAnnouncement, isSerious, onNews } from '../common/news.ts';

  interface Moment {
    readonly text: string;
    readonly seat: Seat | undefined;
    /** Spelt in tiles. */
    readonly call?: string | undefined;
  }

  /** What has just happened, for a second or two, over the table. Each takes the place of the last, and none waits. */
  const { client, me, leader }: { client: TableClient<Bananagrams>; me: Seat | undefined; leader: Seat | undefined } =
    $props();
  const { game, table, nameOf } = $derived(client);
  const calls: Partial<Record<Announcement['type'], string>> = CALLS;
  const COLOURS = ['--accent', '--banana-deep', '--on-premium', '--double-letter', '--seat-2'];
  let moment = $state.raw<Moment>();
  /** Apart from the rest, since a new leader is often about to peel. */
  let newLeader = $state<Seat>();
  const actor = $derived(moment?.seat === undefined ? undefined : table.seats[moment.seat]);

  onNews(
    () => game,
    (all) => {
      for (const news of all.filter((one) => !isSerious(one))) {
        const text = describeAnnouncement(news, game, nameOf);
        const seat = 'seat' in news ? news.seat : undefined;
        if (text !== undefined) moment = { text, seat, call: calls[news.type] };
        else if (news.type === 'peel') moment = { text: '', seat: undefined, call: CALLS.peel };
      }
    },
  );

  // The first to lead has taken it from nobody.
  let lastLeader: Seat | undefined;
  onChange(
    () => leader,
    (seat, before) => {
      lastLeader = before ?? lastLeader;
      if (seat === undefined || lastLeader === undefined || seat === lastLeader || game.phase !== 'playing') return;
      newLeader = seat;
      playSound('lead');
    },
  );

  /** Confetti is drawn by the page itself, so a rival's peel, which may come in mid-drag, gets none. */
  function celebrate(element: HTMLElement): void {
    if (moment?.call === CALLS.split || (me !== undefined && moment?.seat === me)) burst(element, COLOURS);
  }
</script>

<div class="moments">
  {#key moment}
    {#if moment?.call}
      <div
        class={['call fades', { split: moment.call === CALLS.split }]}
        {@attach (call) => untrack(() => celebrate(call))}
      >
        <Burst word={moment.call} by={actor} />
      </div>
    {/if}
  {/key}
  <div role="status" aria-label={t('News')}>
    {#key moment}
      {#if moment?.text}
        <p class={['one-row fades', { 'sr-only': moment.call === CALLS.split, brief: moment.call }]}>
          {#if actor && !moment.call}<Avatar {...actor} />{/if}{moment.text}
        </p>
      {/if}
    {/key}
  </div>
  <div class="lead" role="status" aria-label={t('The lead')}>
    {#key newLeader}
      {#if newLeader !== undefined}
        <p class="one-row fades">
          <Avatar {...itemAt(table.seats, newLeader)} />
          {newLeader === me ? t('You take the lead') : t('{name} takes the lead', { name: nameOf(newLeader) })}
        </p>
      {/if}
    {/key}
  </div>
</div>

<style>
  .moments {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    gap: 0.3rem;
    padding: 0 0.5rem 3.9rem;
    border-radius: inherit;
    overflow: hidden;
    pointer-events: none;
  }
  .lead {
    position: absolute;
    bottom: 0.6rem;
    max-width: calc(100% - 8.5rem);
    font-size: 0.9rem;
  }
  .fades {
    opacity: 0;
    animation: show-briefly 2.5s;
  }
  .call {
    font-size: clamp(2rem, 6.5vmin, 3.5rem);
    animation-duration: 1.1s;
  }
  .brief {
    animation-duration: 1.6s;
  }
  .split {
    position: absolute;
    top: 42%;
    font-size: clamp(2.5rem, 14vmin, 6.5rem);
  }
  p {
    min-height: 1.7rem;
    padding: 0.2rem 0.7rem;
    border-radius: 1.2rem;
    background: var(--marker);
    color: var(--on-marker);
    font-weight: 800;
  }
  @keyframes show-briefly {
    0%,
    75% {
      opacity: 1;
    }
  }
</style>
