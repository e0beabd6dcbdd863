<script lang="ts">
  import type { HouseView, TableSummary } from '../../shared/protocol/views.ts';
  import { t } from '../locale/messages.ts';
  import Button from '../ui/Button.svelte';
  import TableCard from './TableCard.svelte';

  interface Props {
    title: string;
    tables: readonly TableSummary[];
    you: HouseView['you'];
    /** The rest wait behind a button, so that a busy night does not bury what comes after. */
    most: number;
  }

  const { title, tables, you, most }: Props = $props();
  let showsAll = $state(false);
</script>

{#if tables.length > 0}
  <section aria-label={title}>
    <div class="one-row">
      <h2 class="grow">{title}</h2>
      {#if tables.length > most}
        <Button look="quiet" onclick={() => (showsAll = !showsAll)}>
          {showsAll ? t('Show fewer') : t('Show all {number}', { number: tables.length })}
        </Button>
      {/if}
    </div>
    <ul class="auto-columns">
      {#each showsAll ? tables : tables.slice(0, most) as table (table.id)}
        <TableCard {table} {you} />
      {/each}
    </ul>
  </section>
{/if}

<style>
  ul {
    --column: 23rem;
    gap: 0.5rem 0.75rem;
    margin-top: 0.4rem;
  }
</style>
