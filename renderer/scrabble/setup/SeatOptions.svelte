<script lang="ts">
  import BookA from '@lucide/svelte/icons/book-a';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Rocket from '@lucide/svelte/icons/rocket';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import SpellCheck from '@lucide/svelte/icons/spell-check';
  import Timer from '@lucide/svelte/icons/timer';
  import { MULTIPLIERS } from '../../../shared/scrabble/constants.ts';
  import type { Scrabble } from '../../../shared/scrabble/game.ts';
  import { t } from '../../locale/messages.ts';
  import ChildSeat from '../../table/ChildSeat.svelte';
  import type { SeatOptionsProps } from '../../table/game-page.ts';
  import { fieldsOf } from '../../table/option-fields.ts';
  import { HINT_CHOICES, withTableDefault } from '../../ui/form/choices.ts';
  import Picker from '../../ui/form/Picker.svelte';
  import { formatMultiplier } from '../common/handicap.ts';
  import { CHECKING, LOOK_UPS, TIMERS } from './choices.ts';

  const {
    options,
    own,
    seatCount,
    onchange,
    realBoard = false,
  }: SeatOptionsProps<Scrabble> & { realBoard?: boolean } = $props();
  const { everySeat } = $derived(options);
  const field = $derived(fieldsOf(own, onchange));

  const { headStart = 0, multiplier = 1 } = $derived(own);
  // A program may have chosen a figure that is not among the usual ones.
  const headStarts = $derived([...new Set([0, 25, 50, 100, 150, headStart])].sort((a, b) => a - b));

  const FOR_A_CHILD = { checkWords: true, timer: { kind: 'off' }, lookUps: true, hints: true } as const;
</script>

{#if !realBoard}
  <ChildSeat {own} helps={FOR_A_CHILD} {onchange} />
  <Picker
    label={t('Head start')}
    icon={Rocket}
    value={headStart}
    choices={headStarts.map((points) => [points, points === 0 ? t('None') : `+${points}`])}
    onchange={(points) => onchange({ ...own, headStart: points === 0 ? undefined : points })}
  />
  <Picker
    label={t('Each play counts')}
    icon={Sparkles}
    value={multiplier}
    choices={MULTIPLIERS.map((times) => [times, times === 1 ? t('Once') : formatMultiplier(times)])}
    onchange={(times) => onchange({ ...own, multiplier: times === 1 ? undefined : times })}
  />
{/if}
{#if seatCount > 1}
  <Picker
    label={t('Wrong words')}
    icon={SpellCheck}
    choices={withTableDefault(CHECKING, everySeat.checkWords)}
    {...field('checkWords')}
  />
{/if}
<Picker label={t('Timer')} icon={Timer} choices={withTableDefault(TIMERS, everySeat.timer)} {...field('timer')} />
{#if !realBoard}
  <Picker
    label={t('Dictionary')}
    icon={BookA}
    choices={withTableDefault(LOOK_UPS, everySeat.lookUps)}
    {...field('lookUps')}
  />
  <Picker
    label={t('Hints')}
    icon={Lightbulb}
    choices={withTableDefault(HINT_CHOICES, everySeat.hints)}
    {...field('hints')}
  />
{/if}
