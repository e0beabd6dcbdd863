<script lang="ts">
  import { ROUNDS } from '../../../shared/bananagrams/constants.ts';
  import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
  import type { Options } from '../../../shared/bananagrams/model.ts';
  import { tableRules, WAY_RULES } from '../../../shared/bananagrams/setup.ts';
  import type { OptionsProps } from '../../table/game-page.ts';
  import { fieldsOf } from '../../table/option-fields.ts';
  import { HINT_CHOICES } from '../../ui/form/choices.ts';
  import Choice from '../../ui/form/Choice.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import { counted } from '../../ui/format.ts';
  import { PEELING, ROTTEN, STALEMATE } from './choices.ts';

  const { options, onchange }: OptionsProps<Bananagrams> = $props();
  const { way } = $derived(options);
  const has = (option: keyof Options): boolean => WAY_RULES[way].options.includes(option);
  const field = $derived(fieldsOf(options, onchange));
</script>

<Choice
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
  <Choice label="Hints" choices={HINT_CHOICES} {...field('hints')} />
{/if}
{#if has('peelForMe')}
  <Choice
    label="Peeling"
    value={options.peelForMe ?? way === 'solitaire'}
    choices={PEELING}
    onchange={field('peelForMe').onchange}
  />
{/if}
{#if has('tie')}
  <Choice
    label="A close finish"
    choices={[
      ['longest-word', 'Longest word wins'],
      ['first-call', 'First call wins'],
    ]}
    {...field('tie')}
  />
{/if}
{#if has('rotten')}
  <Choice label="A rotten banana" choices={ROTTEN} {...field('rotten')} />
{/if}
{#if has('stalemate')}
  <Choice label="If all agree to stop" choices={STALEMATE} {...field('stalemate')} />
{/if}
{#if has('inTurns')}
  <Choice
    label="Building"
    choices={[
      [false, 'All at once'],
      [true, 'In turns'],
    ]}
    {...field('inTurns')}
  />
{/if}
{#if has('rounds')}
  <Choice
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
