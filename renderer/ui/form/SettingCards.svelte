<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Lays out setting cards, two or more abreast. */
  const { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(8.5rem, 45%), 1fr));
    gap: 0.6rem 0.5rem;
  }
</style>
