<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A label beside its control, or above it where there is no room. */
  const { label, children }: { label: string; children: Snippet<[id: string]> } = $props();
  const id = $props.id();
</script>

<div class="row">
  <label for={id}>{label}</label>
  {@render children(id)}
</div>

<style>
  div {
    gap: 0.15rem 0.75rem;
  }
  label {
    flex: 1 1 8rem;
  }
  label + :global(*) {
    flex: 2 1 13rem;
    width: 13rem;
    text-overflow: ellipsis;
  }
</style>
