<script lang="ts">
  import type { Companion } from '../../shared/bananagrams/companion/game.ts';
  import type { Options } from '../../shared/bananagrams/companion/schemas.ts';
  import { WAYS } from '../../shared/bananagrams/constants.ts';
  import { WAY_RULES } from '../../shared/bananagrams/setup.ts';
  import { WAY_NAMES } from '../bananagrams/common/wording.ts';
  import { BUNCHES, ROTTEN, STALEMATE } from '../bananagrams/setup/choices.ts';
  import type { OptionsProps } from '../table/game-page.ts';
  import RadioCards from '../ui/form/RadioCards.svelte';
  import Select from '../ui/form/Select.svelte';

  const { options, names, onchange }: OptionsProps<Companion> = $props();
  const offered = $derived(WAY_RULES[options.way].options);
  const set = (changes: Partial<Options>): void => onchange({ ...options, ...changes });
</script>

<RadioCards
  label="Way to play"
  value={options.way}
  cards={WAYS.map((value) => ({ value, ...WAY_NAMES[value] }))}
  onchange={(way) => set({ way })}
/>
{#if options.way === 'solitaire' && names.length > 1}
  <Select
    label="Who plays"
    value={Math.min(options.soloist, names.length - 1)}
    choices={[...names.entries()]}
    onchange={(soloist) => set({ soloist })}
  />
{/if}
{#if offered.includes('bunchSize')}
  <Select label="Tiles" value={options.bunchSize} choices={BUNCHES} onchange={(bunchSize) => set({ bunchSize })} />
{/if}
{#if offered.includes('rotten')}
  <Select label="A rotten banana" value={options.rotten} choices={ROTTEN} onchange={(rotten) => set({ rotten })} />
{/if}
{#if offered.includes('stalemate')}
  <Select
    label="In a stalemate"
    value={options.stalemate}
    choices={STALEMATE}
    onchange={(stalemate) => set({ stalemate })}
  />
{/if}
