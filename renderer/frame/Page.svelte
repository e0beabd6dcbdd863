<script lang="ts">
  import type { Snippet } from 'svelte';
  import Notice from '../ui/Notice.svelte';
  import Banners from './Banners.svelte';

  /** The frame of the lobby's screens: a heading with its buttons, and then columns of cards. */
  const { heading, children, banners }: { heading: Snippet; children: Snippet; banners?: Snippet } = $props();
</script>

<div class="page">
  <header>{@render heading()}</header>
  <main>{@render children()}</main>
</div>
<Banners>{@render banners?.()}</Banners>
<Notice />

<style>
  .page {
    max-width: 64rem;
    margin: auto;
    padding: clamp(0.75rem, 3vh, 2rem) clamp(0.6rem, 3vw, 2rem) 1rem;
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    margin-bottom: clamp(0.75rem, 3vh, 1.75rem);
  }
  header :global(h1) {
    flex: 1;
    min-width: 0;
    font-size: clamp(1.35rem, 5vw, 2.25rem);
    line-height: 1.1;
  }
  main {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    align-items: start;
    gap: 0.75rem 1.25rem;
  }
  main :global(section.card) {
    padding: clamp(0.75rem, 3vw, 1.25rem);
  }
</style>
