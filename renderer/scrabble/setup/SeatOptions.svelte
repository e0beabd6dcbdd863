<script lang="ts">
  import type { Scrabble } from '../../../shared/scrabble/game.ts';
  import ChildSeat from '../../table/ChildSeat.svelte';
  import type { SeatOptionsProps } from '../../table/game-page.ts';
  import { fieldsOf } from '../../table/option-fields.ts';
  import { HINT_CHOICES, withTableDefault } from '../../ui/form/choices.ts';
  import Choice from '../../ui/form/Choice.svelte';
  import { CHECKING, LOOK_UPS, TIMERS } from './choices.ts';
  import Handicap from './Handicap.svelte';

  const {
    options,
    own,
    seatCount,
    onchange,
    realBoard = false,
  }: SeatOptionsProps<Scrabble> & { realBoard?: boolean } = $props();
  const { everySeat } = $derived(options);
  const field = $derived(fieldsOf(own, onchange));

  const FOR_A_CHILD = { checkWords: true, timer: { kind: 'off' }, lookUps: true, hints: true } as const;
</script>

{#if !realBoard}<ChildSeat {own} helps={FOR_A_CHILD} {onchange} /><Handicap {own} {onchange} />{/if}
{#if seatCount > 1}
  <Choice label="Wrong words" choices={withTableDefault(CHECKING, everySeat.checkWords)} {...field('checkWords')} />
{/if}
<Choice label="Timer" choices={withTableDefault(TIMERS, everySeat.timer)} {...field('timer')} />
{#if !realBoard}
  <Choice label="Dictionary" choices={withTableDefault(LOOK_UPS, everySeat.lookUps)} {...field('lookUps')} />
  <Choice label="Hints" choices={withTableDefault(HINT_CHOICES, everySeat.hints)} {...field('hints')} />
{/if}
