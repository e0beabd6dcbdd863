<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useLink } from '../link/link.svelte.ts';
  import { go } from '../link/route.svelte.ts';
  import { pathOf, type Place } from './places.ts';

  /** A link to another page of history. Its parent gives it a shape. */
  const { place, current = false, children }: { place: Place; current?: boolean; children: Snippet } = $props();
  const link = useLink();
  const href = $derived(pathOf(link.way, place));

  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(href);
  }
</script>

<a {href} aria-current={current ? 'page' : undefined} onclick={follow}>{@render children()}</a>

<style>
  a {
    color: inherit;
    text-decoration: none;
  }
  @media (hover: hover) {
    a:hover {
      background: #8882;
    }
  }
</style>
