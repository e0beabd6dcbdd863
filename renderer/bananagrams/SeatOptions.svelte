<script lang="ts">
  import { SHORTEST_WORDS } from '../../shared/bananagrams/rules.ts';
  import type { Bananagrams } from '../../shared/bananagrams/types.ts';
  import { WAY_RULES } from '../../shared/bananagrams/ways.ts';
  import type { SeatOptionsProps } from '../table/game-page.ts';
  import Choice from '../ui/Choice.svelte';
  import { AS_THE_TABLE, HINTS } from '../ui/choices.ts';
  import { PEELING } from './choices.ts';

  const { options, own, onchange }: SeatOptionsProps<Bananagrams> = $props();
  const { seatOptions } = $derived(WAY_RULES[options.way]);
  const DEALS = [5, 7, 9, 11, 15, 18, 21, 25, 30];
</script>

{#if seatOptions.includes('tiles')}
  <Choice
    label="Tiles dealt"
    value={own.tiles}
    choices={[AS_THE_TABLE, ...DEALS.map((count) => [count, `${count} tiles`] as const)]}
    onchange={(tiles) => onchange({ ...own, tiles })}
  />
{/if}
{#if seatOptions.includes('shortestWord')}
  <Choice
    label="Shortest word"
    value={own.shortestWord}
    choices={[AS_THE_TABLE, ...SHORTEST_WORDS.slice(1).map((length) => [length, `${length} letters`] as const)]}
    onchange={(shortestWord) => onchange({ ...own, shortestWord })}
  />
{/if}
{#if seatOptions.includes('peelForMe')}
  <Choice
    label="Peeling"
    value={own.peelForMe}
    choices={[AS_THE_TABLE, ...PEELING]}
    onchange={(peelForMe) => onchange({ ...own, peelForMe })}
  />
{/if}
{#if seatOptions.includes('hints')}
  <Choice
    label="Hints"
    value={own.hints}
    choices={[AS_THE_TABLE, ...HINTS]}
    onchange={(hints) => onchange({ ...own, hints })}
  />
{/if}
