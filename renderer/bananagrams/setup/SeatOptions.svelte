<script lang="ts">
  import Banana from '@lucide/svelte/icons/banana';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
  import { WAY_RULES } from '../../../shared/bananagrams/setup.ts';
  import { t } from '../../locale/messages.ts';
  import ChildSeat from '../../table/ChildSeat.svelte';
  import type { SeatOptionsProps } from '../../table/game-page.ts';
  import { fieldsOf } from '../../table/option-fields.ts';
  import { HINT_CHOICES, withTableDefault } from '../../ui/form/choices.ts';
  import Picker from '../../ui/form/Picker.svelte';
  import { PEELING } from './choices.ts';
  import Handicap from './Handicap.svelte';

  const { options, own, onchange }: SeatOptionsProps<Bananagrams> = $props();
  const { seatOptions } = $derived(WAY_RULES[options.way]);
  const field = $derived(fieldsOf(own, onchange));

  const FOR_A_CHILD = { tiles: 9, peelForMe: true, hints: true };
</script>

{#if seatOptions.includes('tiles')}<ChildSeat {own} helps={FOR_A_CHILD} {onchange} />{/if}
<Handicap way={options.way} {own} {onchange} />
{#if seatOptions.includes('peelForMe')}
  <Picker
    label={t('Peeling')}
    icon={Banana}
    choices={withTableDefault(PEELING, options.peelForMe ?? false)}
    {...field('peelForMe')}
  />
{/if}
{#if seatOptions.includes('hints')}
  <Picker
    label={t('Hints')}
    icon={Lightbulb}
    choices={withTableDefault(HINT_CHOICES, options.hints)}
    {...field('hints')}
  />
{/if}
