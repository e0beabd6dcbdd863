<script lang="ts">
  import type { Component } from 'svelte';
  import MessageScreen from '../frame/MessageScreen.svelte';
  import type { Section } from '../link/route.svelte.ts';
  import Button from '../ui/Button.svelte';

  /** One of the screens that a phone fetches only when it is wanted. */
  const { section, rest }: { section: Section; rest: string } = $props();

  const LOADERS: Partial<Record<Section, () => Promise<{ default: Component<{ rest: string }> }>>> = {
    dictionary: () => import('../dictionary/Dictionary.svelte'),
    history: () => import('../history/History.svelte'),
    house: () => import('../house/House.svelte'),
    learn: () => import('../learn/Learn.svelte'),
  };
  // In two steps, so that a move within a section does not load it afresh.
  const loader = $derived(LOADERS[section]);
  const loading = $derived(loader?.());
</script>

{#await loading then loaded}
  {#if loaded}<loaded.default {rest} />{/if}
{:catch}
  <MessageScreen title="This screen could not be fetched">
    <p class="soft">The host did not answer.</p>
    <Button look="primary" onclick={() => location.reload()}>Try again</Button>
  </MessageScreen>
{/await}
