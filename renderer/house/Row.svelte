<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A line of one of the owner's lists: a name, a few words under it, and its buttons. */
  const { name, about, picture, children }: { name: string; about?: string; picture?: Snippet; children: Snippet } =
    $props();
</script>

<li class="one-row" aria-label={name}>
  {@render picture?.()}
  <div class="grow">
    <p class="clip"><strong>{name}</strong></p>
    {#if about}<p class="small soft">{about}</p>{/if}
  </div>
  {@render children()}
</li>

<style>
  li {
    gap: 0.6rem;
    min-height: 3.5rem;
    padding: 0.35rem 0.4rem 0.35rem 0.75rem;
    border-radius: 12px;
    background: var(--paper-sunk);
  }
</style>
