<script lang="ts">
  import { listed } from '../../ui/phrases.ts';

  /** Over the foot of the board, while some turns have only a score. */
  const { gaps }: { gaps: readonly number[] } = $props();
  const which = $derived(
    gaps.length > 4
      ? `${gaps.length} turns have`
      : `${gaps.length > 1 ? 'turns' : 'turn'} ${listed(gaps.map((line) => String(line + 1)))} ${gaps.length > 1 ? 'have' : 'has'}`,
  );
</script>

{#if gaps.length > 0}<p>This board is incomplete: {which} only a score.</p>{/if}

<style>
  p {
    position: absolute;
    inset: auto 0 0;
    padding: 0.2em;
    background: #1b0f07d9;
    color: var(--marker);
    font-size: max(0.8rem, 2.4cqmin);
    font-weight: 800;
    text-align: center;
    pointer-events: none;
  }
</style>
