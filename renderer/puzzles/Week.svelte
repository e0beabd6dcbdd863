<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Circle from '@lucide/svelte/icons/circle';
  import CircleDot from '@lucide/svelte/icons/circle-dot';
  import X from '@lucide/svelte/icons/x';
  import type { PuzzleDay } from '../../shared/protocol/puzzles.ts';
  import { PUZZLE_KINDS } from '../../shared/puzzles/constants.ts';
  import { t } from '../locale/messages.ts';
  import { goToDay } from './routes.ts';
  import { dayOfMonth, longDate, weekday } from './wording.ts';

  /** Seven days to choose from, each with a sign for each of its puzzles. */
  const { week, chosen }: { week: PuzzleDay['week']; chosen: string } = $props();
  const SIGNS = { new: Circle, begun: CircleDot, solved: Check, missed: X };
</script>

<nav class="full-width" aria-label={t('Days')}>
  {#each week as { date, statuses } (date)}
    {const solved = $derived(PUZZLE_KINDS.filter((kind) => statuses[kind] === 'solved').length)}
    <button
      aria-label={t('{date}: {solved} of {number} solved', {
        date: longDate(date),
        solved,
        number: PUZZLE_KINDS.length,
      })}
      aria-current={date === chosen}
      class={{ solved: solved > 0 }}
      onclick={() => goToDay(date, 'replace')}
    >
      <small>{weekday(date)}</small>
      <strong>{dayOfMonth(date)}</strong>
      <span>
        {#each PUZZLE_KINDS as kind (kind)}
          {const Sign = $derived(SIGNS[statuses[kind]])}
          <Sign size={12} strokeWidth={statuses[kind] === 'new' ? 2 : 4} />
        {/each}
      </span>
    </button>
  {/each}
</nav>

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: clamp(1px, 3vw - 9px, 0.5rem);
    /* On a narrow phone it takes the page's margins, to keep each day as wide as a finger. */
    margin-inline: min(0px, (100% - 7 * var(--target) - 6px) / 2);
  }
  button {
    display: grid;
    justify-items: center;
    padding: 0.25rem 0 0.4rem;
    border-radius: 10px;
    background: var(--paper);
  }
  .solved {
    background: var(--tile-fresh);
    box-shadow: 0 2px 0 var(--tile-edge);
    color: var(--tile-ink);
  }
  [aria-current='true'] {
    box-shadow: inset 0 0 0 3px var(--accent);
  }
  small {
    font-size: 0.75rem;
  }
  strong {
    font-size: 1.25rem;
  }
  span {
    display: flex;
    gap: 1px;
  }
</style>
