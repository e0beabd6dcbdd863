<script lang="ts">
  import type { Bananagrams } from '../../shared/bananagrams/types.ts';
  import { WAY_RULES } from '../../shared/bananagrams/ways.ts';
  import type { SeatOptionsProps } from '../table/game-page.ts';
  import Choice from '../ui/Choice.svelte';
  import { AS_THE_TABLE, HINTS } from '../ui/choices.ts';
  import { PEELING } from './choices.ts';
  import Handicap from './Handicap.svelte';

  const { options, own, onchange }: SeatOptionsProps<Bananagrams> = $props();
  const { seatOptions } = $derived(WAY_RULES[options.way]);
</script>

<Handicap way={options.way} {own} {onchange} />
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
