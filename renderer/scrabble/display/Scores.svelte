<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import { cubicOut } from 'svelte/easing';
  import { prefersReducedMotion, Tween } from 'svelte/motion';
  import { itemAt } from '../../../shared/base/lists.ts';
  import { t } from '../../locale/messages.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import { formatClock, formatPoints } from '../../ui/format.ts';
  import { LOW_TIME_MS, timeLeft, type ScrabbleClient } from '../common/client.ts';
  import { describeHandicap } from '../common/handicap.ts';
  import { leadIn } from '../common/moments.ts';
  import { describeSeat } from '../common/wording.ts';

  const { client }: { client: ScrabbleClient } = $props();
  const { table, game } = $derived(client);
  const leader = $derived(leadIn(game)?.seat);
  const COUNT_UP = { duration: () => (prefersReducedMotion.current ? 0 : 1200), easing: cubicOut };
</script>

<ul aria-label={t('Scores')} class={{ crowded: table.seats.length > 2 }}>
  {#each table.seats as player, seat (seat)}
    {const rules = $derived(itemAt(game.setup.seats, seat))}
    {const left = $derived(rules.timer.kind === 'off' ? undefined : timeLeft(game, seat, client.now))}
    {const score = Tween.of(() => itemAt(game.scores, seat), COUNT_UP)}
    <li
      class="card one-row"
      aria-label={player.name}
      aria-current={game.toAct.includes(seat)}
      style:--colour="var(--seat-{player.colour})"
    >
      {#if seat === leader}
        <span class="crown" role="img" aria-label={t('In the lead')}><Crown size="1.2em" fill="var(--marker)" /></span>
      {/if}
      <Avatar {...player} size="1.8em" />
      <span class="clip name">{player.name}</span>
      <span class="note">{describeHandicap(rules)} {describeSeat(client, seat)}</span>
      {#if left !== undefined}<span role="timer" class={{ low: left < LOW_TIME_MS }}>{formatClock(left)}</span>{/if}
      <strong>{formatPoints(Math.round(score.current))}</strong>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25em;
    font-size: 1.65em;
  }
  .crowded {
    gap: 0.18em;
    font-size: 1.2em;
  }
  li {
    position: relative;
    gap: 0.35em;
    padding: 0.15em 0.6em 0.15em 0.15em;
    border-radius: 1.1em 0.5em 0.5em 1.1em;
    font-weight: 900;
  }
  [aria-current='true'] {
    background: var(--colour);
    color: #fff;
  }
  li > :global(img) {
    box-shadow: 0 0 0 0.07em #fff;
  }
  .crown {
    position: absolute;
    top: -0.42em;
    left: -0.3em;
    display: flex;
    color: var(--tile-ink);
    transform: rotate(-30deg);
    animation: crown 0.5s cubic-bezier(0.3, 1.7, 0.5, 1);
  }
  .note {
    flex: 1 0 auto;
    font-size: 0.65em;
    font-weight: 700;
  }
  [role='timer'] {
    padding: 0 0.4em;
    border-radius: 1em;
    background: var(--paper-sunk);
    color: var(--ink);
    font-size: 0.85em;
  }
  [role='timer'].low {
    background: var(--bad);
    color: var(--paper);
  }
  strong {
    min-width: 1.9em;
    font-size: 1.45em;
    font-weight: 900;
    line-height: 1;
    text-align: right;
  }
  @keyframes crown {
    from {
      transform: translateY(-1em) scale(2.5);
    }
  }
</style>
