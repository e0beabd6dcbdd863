<script lang="ts">
  import BookA from '@lucide/svelte/icons/book-a';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import SpellCheck from '@lucide/svelte/icons/spell-check';
  import Timer from '@lucide/svelte/icons/timer';
  import type { Scrabble } from '../../../shared/scrabble/game.ts';
  import ChildSeat from '../../table/ChildSeat.svelte';
  import type { SeatOptionsProps } from '../../table/game-page.ts';
  import { fieldsOf } from '../../table/option-fields.ts';
  import { HINT_CHOICES, withTableDefault } from '../../ui/form/choices.ts';
  import Picker from '../../ui/form/Picker.svelte';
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
  <Picker
    label="Wrong words"
    icon={SpellCheck}
    choices={withTableDefault(CHECKING, everySeat.checkWords)}
    {...field('checkWords')}
  />
{/if}
<Picker label="Timer" icon={Timer} choices={withTableDefault(TIMERS, everySeat.timer)} {...field('timer')} />
{#if !realBoard}
  <Picker
    label="Dictionary"
    icon={BookA}
    choices={withTableDefault(LOOK_UPS, everySeat.lookUps)}
    {...field('lookUps')}
  />
  <Picker
    label="Hints"
    icon={Lightbulb}
    choices={withTableDefault(HINT_CHOICES, everySeat.hints)}
    {...field('hints')}
  />
{/if}
