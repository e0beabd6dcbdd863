<script lang="ts">
  import type { Companion } from '../../shared/bananagrams/companion/game.ts';
  import { WAYS } from '../../shared/bananagrams/constants.ts';
  import { WAY_RULES } from '../../shared/bananagrams/setup.ts';
  import { WAY_NAMES } from '../bananagrams/common/wording.ts';
  import { BUNCHES, ROTTEN, STALEMATE } from '../bananagrams/setup/choices.ts';
  import type { OptionsProps } from '../table/game-page.ts';
  import { fieldsOf } from '../table/option-fields.ts';
  import RadioCards from '../ui/form/RadioCards.svelte';
  import Choice from '../ui/form/Choice.svelte';

  const { options, names, onchange }: OptionsProps<Companion> = $props();
  const offered = $derived(WAY_RULES[options.way].options);
  const field = $derived(fieldsOf(options, onchange));
</script>

<RadioCards label="Way to play" cards={WAYS.map((value) => ({ value, ...WAY_NAMES[value] }))} {...field('way')} />
{#if options.way === 'solitaire' && names.length > 1}
  <Choice
    label="Who plays"
    value={Math.min(options.soloist, names.length - 1)}
    choices={[...names.entries()]}
    onchange={field('soloist').onchange}
  />
{/if}
{#if offered.includes('bunchSize')}
  <Choice label="Tiles" choices={BUNCHES} {...field('bunchSize')} />
{/if}
{#if offered.includes('rotten')}
  <Choice label="A rotten banana" choices={ROTTEN} {...field('rotten')} />
{/if}
{#if offered.includes('stalemate')}
  <Choice label="In a stalemate" choices={STALEMATE} {...field('stalemate')} />
{/if}
