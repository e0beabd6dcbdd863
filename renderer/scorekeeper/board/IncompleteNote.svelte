<script lang="ts">
  import { listed } from '../../ui/format.ts';

  /** Says that the board is incomplete while some turns have only a score. */
  const { gaps }: { gaps: readonly number[] } = $props();
  const which = $derived.by(() => {
    if (gaps.length > 4) return `${gaps.length} turns have`;
    const numbers = listed(gaps.map((line) => String(line + 1)));
    return gaps.length > 1 ? `turns ${numbers} have` : `turn ${numbers} has`;
  });
</script>

{#if gaps.length > 0}<p class="soft">This board is incomplete: {which} only a score.</p>{/if}

<style>
  p {
    padding: 0.2em 0.4em;
    font-size: 0.82em;
  }
</style>
