<script lang="ts">
  import type { Scrabble } from '../../../shared/scrabble/game.ts';
  import ChildSeat from '../../table/ChildSeat.svelte';
  import type { SeatOptionsProps } from '../../table/game-page.ts';
  import { HINT_CHOICES, withTableDefault } from '../../ui/form/choices.ts';
  import Select from '../../ui/form/Select.svelte';
  import { CHECKING, LOOK_UPS, TIMERS } from './choices.ts';

  const {
    options,
    own,
    seatCount,
    onchange,
    realBoard = false,
  }: SeatOptionsProps<Scrabble> & { realBoard?: boolean } = $props();
  const { everySeat } = $derived(options);

  const FOR_A_CHILD = { checkWords: true, timer: { kind: 'off' }, lookUps: true, hints: true } as const;
</script>

{#if !realBoard}<ChildSeat {own} helps={FOR_A_CHILD} {onchange} />{/if}
{#if seatCount > 1}
  <Select
    label="Wrong words"
    value={own.checkWords}
    choices={withTableDefault(CHECKING, everySeat.checkWords)}
    onchange={(checkWords) => onchange({ ...own, checkWords })}
  />
{/if}
<Select
  label="Timer"
  value={own.timer}
  choices={withTableDefault(TIMERS, everySeat.timer)}
  onchange={(timer) => onchange({ ...own, timer })}
/>
{#if !realBoard}
  <Select
    label="Dictionary"
    value={own.lookUps}
    choices={withTableDefault(LOOK_UPS, everySeat.lookUps)}
    onchange={(lookUps) => onchange({ ...own, lookUps })}
  />
  <Select
    label="Hints"
    value={own.hints}
    choices={withTableDefault(HINT_CHOICES, everySeat.hints)}
    onchange={(hints) => onchange({ ...own, hints })}
  />
{/if}
