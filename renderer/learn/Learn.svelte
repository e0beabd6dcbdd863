<script lang="ts">
  import '../link/zod-config.ts';
  import BananagramsLesson from './BananagramsLesson.svelte';
  import Primer from './Primer.svelte';
  import ScrabbleLesson from './ScrabbleLesson.svelte';

  const { rest }: { rest: string } = $props();
</script>

{#if rest === 'scrabble'}
  <ScrabbleLesson />
{:else if rest === 'bananagrams'}
  <BananagramsLesson />
{:else}
  <Primer />
{/if}
