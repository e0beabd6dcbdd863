<script lang="ts">
  import { plural } from '../../locale/messages.ts';
  import { listTurns } from '../sheet/wording.ts';

  /** Says that the board is incomplete while some turns have only a score. */
  const { gaps }: { gaps: readonly number[] } = $props();
  const MOST_NAMED = 4;
</script>

{#if gaps.length > 0}
  <p class="soft">
    {gaps.length > MOST_NAMED
      ? plural(
          gaps.length,
          'This board is incomplete: {count} turn has only a score.',
          'This board is incomplete: {count} turns have only a score.',
        )
      : plural(
          gaps.length,
          'This board is incomplete: turn {turns} has only a score.',
          'This board is incomplete: turns {turns} have only a score.',
          { turns: listTurns(gaps) },
        )}
  </p>
{/if}

<style>
  p {
    padding: 0.2em 0.4em;
    font-size: 0.82em;
  }
</style>
