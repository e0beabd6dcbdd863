<script lang="ts" generics="Own extends Pick<SeatOptions, 'tiles' | 'shortestWord'>">
  import { SHORTEST_WORDS, type Way } from '../../../shared/bananagrams/constants.ts';
  import type { SeatOptions } from '../../../shared/bananagrams/model.ts';
  import { WAY_RULES } from '../../../shared/bananagrams/setup.ts';
  import { withTableDefault } from '../../ui/form/choices.ts';
  import Choice from '../../ui/form/Choice.svelte';

  const { way, own, onchange }: { way: Way; own: Own; onchange: (own: Own) => void } = $props();
  const { seatOptions } = $derived(WAY_RULES[way]);
  const DEALS = [5, 7, 9, 11, 15, 18, 21, 25, 30];
</script>

{#if seatOptions.includes('tiles')}
  <Choice
    label="Tiles dealt"
    mostChips={Infinity}
    value={own.tiles}
    choices={withTableDefault(DEALS.map((count) => [count, `${count} tiles`] as const))}
    onchange={(tiles: number | null) => onchange({ ...own, tiles })}
  />
{/if}
{#if seatOptions.includes('shortestWord')}
  <Choice
    label="Shortest word"
    value={own.shortestWord}
    choices={withTableDefault(SHORTEST_WORDS.slice(1).map((length) => [length, `${length} letters`] as const))}
    onchange={(shortestWord: number | null) => onchange({ ...own, shortestWord })}
  />
{/if}
