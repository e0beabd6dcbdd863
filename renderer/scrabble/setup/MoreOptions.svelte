<script lang="ts">
  import type { Scrabble } from '../../../shared/scrabble/game.ts';
  import type { OptionsProps } from '../../table/game-page.ts';
  import { fieldsOf } from '../../table/option-fields.ts';
  import Choice from '../../ui/form/Choice.svelte';
  import { HINT_CHOICES } from '../../ui/form/choices.ts';
  import { CHECKING, LOOK_UPS, TIMERS } from './choices.ts';

  const { options, names, onchange, realBoard = false }: OptionsProps<Scrabble> & { realBoard?: boolean } = $props();
  const { rules, everySeat } = $derived(options);

  const field = $derived(fieldsOf(options, onchange));
  const ruleField = $derived(fieldsOf(rules, field('rules').onchange));
  const seatField = $derived(fieldsOf(everySeat, field('everySeat').onchange));
</script>

<Choice
  label="Who starts"
  choices={[
    [null, realBoard ? 'The first on the list' : 'Draw for it'],
    ...names.map((name, seat) => [seat, name] as const),
  ]}
  {...field('starter')}
/>
<Choice label="Wrong words" choices={CHECKING} {...seatField('checkWords')} />
{#if !realBoard}
  <Choice label="Dictionary" choices={LOOK_UPS} {...seatField('lookUps')} />
  <Choice label="Hints" choices={HINT_CHOICES} {...seatField('hints')} />
{/if}
<Choice label="Timer" choices={TIMERS} {...seatField('timer')} />
<Choice
  label="Ten minutes over"
  choices={[
    [false, 'Only costs points'],
    [true, 'Forfeits the game'],
  ]}
  value={rules.forfeitOnTime ?? false}
  onchange={(forfeits) => ruleField('forfeitOnTime').onchange(forfeits || undefined)}
/>
<Choice
  label="A failed challenge"
  choices={[
    ['turn', 'Costs a turn'],
    [0, 'Is free'],
    [5, 'Gives the player 5'],
    [10, 'Gives the player 10'],
  ]}
  {...ruleField('failedChallenge')}
/>
<Choice
  label="The verdict"
  choices={[
    [false, 'Says only good or bad'],
    [true, 'Names the bad words'],
  ]}
  {...ruleField('nameBadWords')}
/>
<Choice
  label="Exchanging needs"
  choices={[
    [8, 'More than 7 in the bag'],
    [7, '7 or more in the bag'],
    [1, 'Any tiles in the bag'],
  ]}
  {...ruleField('smallestBagForExchange')}
/>
<Choice
  label="A stuck game ends"
  choices={[
    ['all-pass-twice', 'When all pass twice'],
    ['six-scoreless-turns', 'After six scoreless turns'],
  ]}
  {...ruleField('standstill')}
/>
<Choice
  label="Tiles left at the end"
  choices={[
    ['transfer', 'Move to the finisher'],
    ['double', 'Count double for the finisher'],
  ]}
  {...ruleField('leftovers')}
/>
