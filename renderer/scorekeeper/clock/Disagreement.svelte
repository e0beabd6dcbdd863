<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Scorekeeper } from '../../../shared/scrabble/scorekeeper/game.ts';
  import { t } from '../../locale/messages.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import Button from '../../ui/Button.svelte';

  /** Says when the clock and the sheet differ about whose turn it is, and offers to follow the sheet. */
  const { client }: { client: TableClient<Scorekeeper> } = $props();
  const { game, nameOf } = $derived(client);
</script>

{#if game.clockDisagrees && !game.result}
  <section aria-label={t('Clock and sheet disagree')}>
    <TriangleAlert size={22} />
    <p role="status">
      {t('The clock is with {other}, but the sheet says it is {name}’s turn.', {
        other: nameOf(game.toMove),
        name: nameOf(game.toEnter),
      })}
    </p>
    <Button onclick={() => void client.act({ type: 'give-clock', seat: game.toEnter })}>
      {t('Give it to {name}', { name: nameOf(game.toEnter) })}
    </Button>
  </section>
{/if}

<style>
  section {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.3rem 0.4rem 0.4rem 0.6rem;
    border-radius: 12px;
    background: var(--marker);
    color: var(--tile-ink);
  }
  p {
    flex: 1;
    font-size: 0.875rem;
    font-weight: 800;
    line-height: 1.15;
  }
  section > :global(button) {
    max-width: 45%;
    padding: 0 0.6rem;
    color: var(--ink);
  }
</style>
