<script lang="ts">
  import type { Scrabble } from '../../../shared/scrabble/game.ts';
  import { PRESETS } from '../../../shared/scrabble/setup.ts';
  import type { OptionsProps } from '../../table/game-page.ts';
  import { fieldsOf } from '../../table/option-fields.ts';
  import { HINT_CHOICES, sameValue } from '../../ui/form/choices.ts';
  import RadioCards from '../../ui/form/RadioCards.svelte';
  import Select from '../../ui/form/Select.svelte';
  import { CHECKING, LOOK_UPS, TIMERS } from './choices.ts';
  import GameLength from './GameLength.svelte';

  const { options, names, onchange, realBoard = false }: OptionsProps<Scrabble> & { realBoard?: boolean } = $props();
  const { rules, everySeat } = $derived(options);

  const CARDS = [
    {
      value: 'classic',
      title: 'Classic',
      text: 'By the rule book: no dictionary, and any word stands unless it is challenged.',
    },
    {
      value: 'family',
      title: 'Family',
      text: 'Easy-going: a wrong word costs nothing, with hints, and any word’s meaning at a tap.',
    },
    { value: 'club', title: 'Club', text: '25-minute clocks, and the tournament rules for exchanges and endings.' },
  ] as const;
  const preset = $derived(CARDS.find(({ value }) => sameValue(PRESETS[value], { rules, everySeat }))?.value);

  const field = $derived(fieldsOf(options, onchange));
  const ruleField = $derived(fieldsOf(rules, field('rules').onchange));
  const seatField = $derived(fieldsOf(everySeat, field('everySeat').onchange));
</script>

<RadioCards
  label="Preset"
  value={preset}
  cards={CARDS.filter(({ value }) => !realBoard || value !== 'family')}
  onchange={(name) => onchange({ ...options, ...PRESETS[name] })}
/>
{#if !realBoard}<GameLength {options} {onchange} />{/if}
<details>
  <summary>More rules{preset ? '' : ' (changed)'}</summary>
  <div class="stack">
    <Select
      label="Who starts"
      choices={[
        [null, realBoard ? 'The first on the list' : 'Draw for it'],
        ...names.map((name, seat) => [seat, name] as const),
      ]}
      {...field('starter')}
    />
    <Select label="Wrong words" choices={CHECKING} {...seatField('checkWords')} />
    {#if !realBoard}
      <Select label="Dictionary" choices={LOOK_UPS} {...seatField('lookUps')} />
      <Select label="Hints" choices={HINT_CHOICES} {...seatField('hints')} />
    {/if}
    <Select label="Timer" choices={TIMERS} {...seatField('timer')} />
    <Select
      label="Ten minutes over"
      choices={[
        [false, 'Only costs points'],
        [true, 'Forfeits the game'],
      ]}
      value={rules.forfeitOnTime ?? false}
      onchange={(forfeits) => ruleField('forfeitOnTime').onchange(forfeits || undefined)}
    />
    <Select
      label="A failed challenge"
      choices={[
        ['turn', 'Costs a turn'],
        [0, 'Is free'],
        [5, 'Gives the player 5'],
        [10, 'Gives the player 10'],
      ]}
      {...ruleField('failedChallenge')}
    />
    <Select
      label="The verdict"
      choices={[
        [false, 'Says only good or bad'],
        [true, 'Names the bad words'],
      ]}
      {...ruleField('nameBadWords')}
    />
    <Select
      label="Exchanging needs"
      choices={[
        [8, 'More than 7 in the bag'],
        [7, '7 or more in the bag'],
        [1, 'Any tiles in the bag'],
      ]}
      {...ruleField('smallestBagForExchange')}
    />
    <Select
      label="A stuck game ends"
      choices={[
        ['all-pass-twice', 'When all pass twice'],
        ['six-scoreless-turns', 'After six scoreless turns'],
      ]}
      {...ruleField('standstill')}
    />
    <Select
      label="Tiles left at the end"
      choices={[
        ['transfer', 'Move to the finisher'],
        ['double', 'Count double for the finisher'],
      ]}
      {...ruleField('leftovers')}
    />
  </div>
</details>
{#if names.length === 1 && !realBoard}<p class="small soft">Playing alone, your words are always checked.</p>{/if}
