<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Shows what `rich` returns. */
  const { parts }: { parts: readonly (string | number | Snippet)[] } = $props();
</script>

{#each parts as part, index (index)}{#if typeof part === 'function'}{@render part()}{:else}{part}{/if}{/each}
