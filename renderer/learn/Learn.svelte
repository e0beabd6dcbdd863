<script lang="ts">
  import '../link/zod-config.ts';
  import BananagramsLesson from '../bananagrams/learn/BananagramsLesson.svelte';
  import ScrabbleLesson from '../scrabble/learn/ScrabbleLesson.svelte';
  import Primer from './Primer.svelte';

  const { rest }: { rest: string } = $props();
</script>

{#if rest === 'scrabble'}
  <ScrabbleLesson />
{:else if rest === 'bananagrams'}
  <BananagramsLesson />
{:else}
  <Primer />
{/if}
