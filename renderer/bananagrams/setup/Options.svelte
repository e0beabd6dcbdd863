<script lang="ts">
  import { ROUNDS, WAYS } from '../../../shared/bananagrams/constants.ts';
  import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
  import type { Options } from '../../../shared/bananagrams/model.ts';
  import { tableRules, WAY_RULES } from '../../../shared/bananagrams/setup.ts';
  import type { OptionsProps } from '../../table/game-page.ts';
  import { fieldsOf } from '../../table/option-fields.ts';
  import { HINT_CHOICES } from '../../ui/form/choices.ts';
  import RadioCards from '../../ui/form/RadioCards.svelte';
  import Select from '../../ui/form/Select.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import { counted } from '../../ui/format.ts';
  import { describeDeal, WAY_NAMES } from '../common/wording.ts';
  import { BUNCHES, PEELING, ROTTEN, STALEMATE } from './choices.ts';

  const { options, names, seats, onchange }: OptionsProps<Bananagrams> = $props();
  const { way } = $derived(options);
  const has = (option: keyof Options): boolean => WAY_RULES[way].options.includes(option);
  const field = $derived(fieldsOf(options, onchange));
</script>

<RadioCards label="Way to play" cards={WAYS.map((value) => ({ value, ...WAY_NAMES[value] }))} {...field('way')} />
{#if has('bunchSize')}
  <Select label="Tiles" choices={BUNCHES} {...field('bunchSize')} />
{:else}
  <p class="small soft">{describeDeal(options, seats, names)}</p>
{/if}
<details>
  <summary>More rules</summary>
  <div class="stack">
    <Select
      label="Words are judged"
      value={tableRules(options).checking}
      choices={[
        ['at-the-end', 'At the end'],
        ...(WAY_RULES[way].peels ? [['at-peel', 'At each peel'] as const] : []),
        ['live', 'As you build'],
      ]}
      onchange={field('checking').onchange}
    />
    {#if has('hints')}
      <Select label="Hints" choices={HINT_CHOICES} {...field('hints')} />
    {/if}
    {#if has('peelForMe')}
      <Select
        label="Peeling"
        value={options.peelForMe ?? way === 'solitaire'}
        choices={PEELING}
        onchange={field('peelForMe').onchange}
      />
    {/if}
    {#if has('tie')}
      <Select
        label="A close finish"
        choices={[
          ['longest-word', 'Longest word wins'],
          ['first-call', 'First call wins'],
        ]}
        {...field('tie')}
      />
    {/if}
    {#if has('rotten')}
      <Select label="A rotten banana" choices={ROTTEN} {...field('rotten')} />
    {/if}
    {#if has('stalemate')}
      <Select label="If all agree to stop" choices={STALEMATE} {...field('stalemate')} />
    {/if}
    {#if has('inTurns')}
      <Select
        label="Building"
        choices={[
          [false, 'All at once'],
          [true, 'In turns'],
        ]}
        {...field('inTurns')}
      />
    {/if}
    {#if has('rounds')}
      <Select
        label="Rounds"
        choices={ROUNDS.map((count) => [count, counted(count, 'round')] as const)}
        {...field('rounds')}
      />
    {/if}
    {#if has('dealCode')}
      <TextField
        label="Deal code"
        placeholder="Empty for a new deal"
        value={options.dealCode ?? ''}
        onchange={(text) => onchange({ ...options, dealCode: text.trim().slice(0, 20) || null })}
      />
    {/if}
  </div>
</details>
