<script lang="ts">
  import { listed } from '../../ui/format.ts';

  /** Warns that the board is incomplete while some turns have only a score. */
  const { gaps }: { gaps: readonly number[] } = $props();
  const which = $derived.by(() => {
    if (gaps.length > 4) return `${gaps.length} turns have`;
    const numbers = listed(gaps.map((line) => String(line + 1)));
    return gaps.length > 1 ? `turns ${numbers} have` : `turn ${numbers} has`;
  });
</script>

{#if gaps.length > 0}<p>This board is incomplete: {which} only a score.</p>{/if}

<style>
  p {
    padding: 0.3em 0.6em;
    border-radius: 0.6em;
    background: var(--felt);
    color: var(--marker);
    font-size: 0.9em;
    font-weight: 800;
    text-align: center;
    text-wrap: balance;
  }
</style>
