<script lang="ts">
  import AlarmClock from '@lucide/svelte/icons/alarm-clock';
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import BookA from '@lucide/svelte/icons/book-a';
  import Calculator from '@lucide/svelte/icons/calculator';
  import Flag from '@lucide/svelte/icons/flag';
  import Gavel from '@lucide/svelte/icons/gavel';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import OctagonPause from '@lucide/svelte/icons/octagon-pause';
  import Scale from '@lucide/svelte/icons/scale';
  import SpellCheck from '@lucide/svelte/icons/spell-check';
  import Timer from '@lucide/svelte/icons/timer';
  import type { Scrabble } from '../../../shared/scrabble/game.ts';
  import { t } from '../../locale/messages.ts';
  import type { OptionsProps } from '../../table/game-page.ts';
  import { fieldsOf } from '../../table/option-fields.ts';
  import Picker from '../../ui/form/Picker.svelte';
  import { HINT_CHOICES } from '../../ui/form/choices.ts';
  import { CHECKING, LOOK_UPS, TIMERS } from './choices.ts';

  const { options, names, onchange, realBoard = false }: OptionsProps<Scrabble> & { realBoard?: boolean } = $props();
  const { rules, everySeat } = $derived(options);

  const field = $derived(fieldsOf(options, onchange));
  const ruleField = $derived(fieldsOf(rules, field('rules').onchange));
  const seatField = $derived(fieldsOf(everySeat, field('everySeat').onchange));
</script>

<Picker
  label={t('Who starts')}
  icon={Flag}
  choices={[
    [null, realBoard ? t('The first on the list') : t('Draw for it')],
    ...names.map((name, seat) => [seat, name] as const),
  ]}
  {...field('starter')}
/>
<Picker label={t('Wrong words')} icon={SpellCheck} choices={CHECKING} {...seatField('checkWords')} />
{#if !realBoard}
  <Picker label={t('Dictionary')} icon={BookA} choices={LOOK_UPS} {...seatField('lookUps')} />
  <Picker label={t('Hints')} icon={Lightbulb} choices={HINT_CHOICES} {...seatField('hints')} />
{/if}
<Picker label={t('Timer')} icon={Timer} choices={TIMERS} {...seatField('timer')} />
<Picker
  label={t('Ten minutes over')}
  icon={AlarmClock}
  choices={[
    [false, t('Only costs points')],
    [true, t('Forfeits the game')],
  ]}
  value={rules.forfeitOnTime ?? false}
  onchange={(forfeits) => ruleField('forfeitOnTime').onchange(forfeits || undefined)}
/>
<Picker
  label={t('A failed challenge')}
  icon={Gavel}
  choices={[
    ['turn', t('Costs a turn')],
    [0, t('Is free')],
    [5, t('Gives the player 5')],
    [10, t('Gives the player 10')],
  ]}
  {...ruleField('failedChallenge')}
/>
<Picker
  label={t('The verdict')}
  icon={Scale}
  choices={[
    [false, t('Says only good or bad')],
    [true, t('Names the bad words')],
  ]}
  {...ruleField('nameBadWords')}
/>
<Picker
  label={t('Exchanging needs')}
  icon={ArrowLeftRight}
  choices={[
    [8, t('More than 7 in the bag')],
    [7, t('7 or more in the bag')],
    [1, t('Any tiles in the bag')],
  ]}
  {...ruleField('smallestBagForExchange')}
/>
<Picker
  label={t('A stuck game ends')}
  icon={OctagonPause}
  choices={[
    ['all-pass-twice', t('When all pass twice')],
    ['six-scoreless-turns', t('After six scoreless turns')],
  ]}
  {...ruleField('standstill')}
/>
<Picker
  label={t('Tiles left at the end')}
  icon={Calculator}
  choices={[
    ['transfer', t('Move to the finisher')],
    ['double', t('Count double for the finisher')],
  ]}
  {...ruleField('leftovers')}
/>
