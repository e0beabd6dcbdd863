<script lang="ts">
  import type { TableView } from '../../shared/protocol/views.ts';
  import { t } from '../locale/messages.ts';

  /** With a seed the deals can be known, so every screen of the table says so. */
  const { table }: { table: TableView | null | undefined } = $props();
</script>

{#if table && table.seed !== null}<p>{t('Repeatable deals: seed {seed}', { seed: table.seed })}</p>{/if}

<style>
  p {
    position: fixed;
    top: 0;
    right: 0;
    z-index: 5;
    padding: 0 0.4rem;
    border-bottom-left-radius: 6px;
    background: var(--frame);
    color: var(--on-felt);
    font-size: 0.625rem;
    pointer-events: none;
  }
</style>
