<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { itemAt } from '../../../shared/base/lists.ts';
  import { t } from '../../locale/messages.ts';
  import { hasClocks, timeLeft } from '../../scrabble/common/client.ts';
  import { winnersOf } from '../../table/seats.ts';
  import { formatClock, formatPoints } from '../../ui/format.ts';
  import type { TurnEntry } from '../sheet/turn-entry.svelte.ts';
  import type { WayProps } from '../sheet/way.svelte.ts';

  /** The heads of the pad's columns. A tap on a name gives that player the turn that is being entered. */
  const { client, turnEntry }: { client: WayProps['client']; turnEntry: TurnEntry | undefined } = $props();
  const { game, table } = $derived(client);
  const isWriting = $derived(!game.result || Boolean(turnEntry?.correction));
  const player = $derived(isWriting ? (turnEntry?.player ?? game.toMove) : undefined);
  const winners = $derived(game.result ? winnersOf(game.result.standings) : []);

  function give(seat: number): void {
    turnEntry?.giveTo(seat);
    // Before anything has happened this says who starts, which the clock and the other devices need to know.
    const isFresh = game.turns.length === 0 && game.unentered === 0 && game.stoppedAt !== null;
    if (isFresh) void client.act({ type: 'give-clock', seat });
  }
</script>

<ul aria-label={t('Scores')} class={{ crowded: table.seats.length > 2 }}>
  {#each table.seats as { name, colour }, seat (seat)}
    {const left = $derived(hasClocks(game) ? timeLeft(game, seat, client.now) : undefined)}
    <li aria-label={name} aria-current={seat === player} style:--colour="var(--seat-{colour})">
      <span class="name clip">{name}</span>
      <span class="score">
        {#if winners.includes(seat)}<Trophy size="0.7em" role="img" aria-label={t('Winner')} />{/if}
        <strong>{formatPoints(itemAt(game.scores, seat))}</strong>
      </span>
      {#if left !== undefined}<span role="timer"><Timer size="1em" />{formatClock(left)}</span>{/if}
      {#if turnEntry && isWriting}
        <button aria-label={t('Give this turn to {name}', { name })} onclick={() => give(seat)}></button>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    position: sticky;
    top: 0;
    z-index: 1;
    display: grid;
    grid-template-columns: repeat(var(--players), minmax(0, 1fr));
    background: var(--paper);
  }
  li {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: center;
    column-gap: 0.5em;
    padding: 0.25em 0.3em 0.1em;
    border-bottom: 0.2em solid var(--colour);
    line-height: 1.1;
    text-align: center;
  }
  li[aria-current='true'] {
    background: var(--colour);
    color: #fff;
  }
  /* It points down its column, so whose turn it is is not told by colour alone. */
  li[aria-current='true']::after {
    position: absolute;
    top: 100%;
    left: calc(50% - 0.5em);
    border: 0.5em solid #0000;
    border-top-color: var(--colour);
    content: '';
    pointer-events: none;
  }
  .name {
    flex-basis: 100%;
    font-weight: 800;
    line-height: 1.2;
  }
  .score {
    font-size: min(1.9em, 40 * var(--cqw) / var(--players));
    white-space: nowrap;
  }
  .crowded .score {
    flex-basis: 100%;
  }
  strong {
    font-weight: 900;
    line-height: 1;
  }
  [role='timer'] {
    font-size: 0.85em;
    font-weight: 800;
    white-space: nowrap;
  }
  [role='timer'] :global(svg) {
    vertical-align: -0.12em;
  }
  button {
    position: absolute;
    inset: 0;
    outline-offset: -3px;
  }
</style>
