<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Buttons that share the width, and wrap before their words are cut. */
  const { children }: { children: Snippet } = $props();
</script>

<div class="row">{@render children()}</div>

<style>
  div {
    gap: var(--button-gap, 0.5rem);
  }
  div > :global(button) {
    flex: auto;
    min-height: var(--button-height, var(--target));
    padding: 0 0.4rem;
  }
</style>
