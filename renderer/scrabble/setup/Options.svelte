<script lang="ts">
  import type { Scrabble } from '../../../shared/scrabble/game.ts';
  import type { Rules, SeatRules } from '../../../shared/scrabble/model.ts';
  import { PRESETS } from '../../../shared/scrabble/setup.ts';
  import type { OptionsProps } from '../../table/game-page.ts';
  import { HINT_CHOICES, sameValue } from '../../ui/form/choices.ts';
  import RadioCards from '../../ui/form/RadioCards.svelte';
  import Select from '../../ui/form/Select.svelte';
  import { CHECKING, LOOK_UPS, TIMERS } from './choices.ts';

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

  const setRules = (changes: Partial<Rules>): void => onchange({ ...options, rules: { ...rules, ...changes } });
  const setSeats = (changes: Partial<SeatRules>): void =>
    onchange({ ...options, everySeat: { ...everySeat, ...changes } });
</script>

<RadioCards
  label="Preset"
  value={preset}
  cards={CARDS.filter(({ value }) => !realBoard || value !== 'family')}
  onchange={(name) => onchange({ ...options, ...PRESETS[name] })}
/>
<details>
  <summary>More rules{preset ? '' : ' (changed)'}</summary>
  <div class="stack">
    <Select
      label="Who starts"
      value={options.starter}
      choices={[
        [null, realBoard ? 'The first on the list' : 'Draw for it'],
        ...names.map((name, seat) => [seat, name] as const),
      ]}
      onchange={(starter) => onchange({ ...options, starter })}
    />
    <Select
      label="Wrong words"
      value={everySeat.checkWords}
      choices={CHECKING}
      onchange={(checkWords) => setSeats({ checkWords })}
    />
    {#if !realBoard}
      <Select
        label="Dictionary"
        value={everySeat.lookUps}
        choices={LOOK_UPS}
        onchange={(lookUps) => setSeats({ lookUps })}
      />
      <Select label="Hints" value={everySeat.hints} choices={HINT_CHOICES} onchange={(hints) => setSeats({ hints })} />
    {/if}
    <Select label="Timer" value={everySeat.timer} choices={TIMERS} onchange={(timer) => setSeats({ timer })} />
    <Select
      label="A failed challenge"
      value={rules.failedChallenge}
      choices={[
        ['turn', 'Costs a turn'],
        [0, 'Is free'],
        [5, 'Gives the player 5'],
        [10, 'Gives the player 10'],
      ]}
      onchange={(failedChallenge) => setRules({ failedChallenge })}
    />
    <Select
      label="The verdict"
      value={rules.nameBadWords}
      choices={[
        [false, 'Says only good or bad'],
        [true, 'Names the bad words'],
      ]}
      onchange={(nameBadWords) => setRules({ nameBadWords })}
    />
    <Select
      label="Exchanging needs"
      value={rules.smallestBagForExchange}
      choices={[
        [8, 'More than 7 in the bag'],
        [7, '7 or more in the bag'],
        [1, 'Any tiles in the bag'],
      ]}
      onchange={(smallestBagForExchange) => setRules({ smallestBagForExchange })}
    />
    <Select
      label="A stuck game ends"
      value={rules.standstill}
      choices={[
        ['all-pass-twice', 'When all pass twice'],
        ['six-scoreless-turns', 'After six scoreless turns'],
      ]}
      onchange={(standstill) => setRules({ standstill })}
    />
    <Select
      label="Tiles left at the end"
      value={rules.leftovers}
      choices={[
        ['transfer', 'Move to the finisher'],
        ['double', 'Count double for the finisher'],
      ]}
      onchange={(leftovers) => setRules({ leftovers })}
    />
  </div>
</details>
{#if names.length === 1 && !realBoard}<p class="small soft">Playing alone, your words are always checked.</p>{/if}
