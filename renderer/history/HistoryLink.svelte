<script lang="ts">
  import type { Snippet } from 'svelte';
  import { navigate } from '../link/route.svelte.ts';
  import { historyPath, type HistoryRoute } from './routes.ts';

  /** A link to another page of history. Its parent gives it a shape. */
  const { to, current = false, children }: { to: HistoryRoute; current?: boolean; children: Snippet } = $props();
  const href = $derived(historyPath(to));

  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(href);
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
