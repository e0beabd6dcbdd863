<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Avatar from './Avatar.svelte';

  /** A huddle of the first few of some people. It takes its size from the font's. */
  const { people, most = 4 }: { people: readonly ComponentProps<typeof Avatar>[]; most?: number } = $props();
</script>

<span>
  {#each people.slice(0, most) as person, index (index)}<Avatar {...person} />{/each}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    padding-left: 0.6em;
  }
  span > :global(*) {
    margin-left: -0.6em;
    box-shadow: 0 0 0 2px var(--paper);
  }
</style>
