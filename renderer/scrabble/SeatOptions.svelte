<script lang="ts">
  import type { Scrabble } from '../../shared/scrabble/types.ts';
  import type { SeatOptionsProps } from '../table/game-page.ts';
  import Choice from '../ui/Choice.svelte';
  import { AS_THE_TABLE, HINTS } from '../ui/choices.ts';
  import { CHECKING, LOOK_UPS, TIMERS } from './choices.ts';

  const {
    own,
    seatCount,
    onchange,
    realBoard = false,
  }: SeatOptionsProps<Scrabble> & { realBoard?: boolean } = $props();
</script>

{#if seatCount > 1}
  <Choice
    label="Wrong words"
    value={own.checkWords}
    choices={[AS_THE_TABLE, ...CHECKING]}
    onchange={(checkWords) => onchange({ ...own, checkWords })}
  />
{/if}
<Choice
  label="Timer"
  value={own.timer}
  choices={[AS_THE_TABLE, ...TIMERS]}
  onchange={(timer) => onchange({ ...own, timer })}
/>
{#if !realBoard}
  <Choice
    label="Dictionary"
    value={own.lookUps}
    choices={[AS_THE_TABLE, ...LOOK_UPS]}
    onchange={(lookUps) => onchange({ ...own, lookUps })}
  />
  <Choice
    label="Hints"
    value={own.hints}
    choices={[AS_THE_TABLE, ...HINTS]}
    onchange={(hints) => onchange({ ...own, hints })}
  />
{/if}
