<script lang="ts">
  import type { Companion } from '../../shared/bananagrams/companion/game.ts';
  import { WAY_RULES } from '../../shared/bananagrams/setup.ts';
  import { WAY_CARDS } from '../bananagrams/common/wording.ts';
  import { BUNCHES, ROTTEN, STALEMATE } from '../bananagrams/setup/choices.ts';
  import { t } from '../locale/messages.ts';
  import type { OptionsProps } from '../table/game-page.ts';
  import { fieldsOf } from '../table/option-fields.ts';
  import RadioCards from '../ui/form/RadioCards.svelte';
  import Choice from '../ui/form/Choice.svelte';

  const { options, names, onchange }: OptionsProps<Companion> = $props();
  const offered = $derived(WAY_RULES[options.way].options);
  const field = $derived(fieldsOf(options, onchange));
</script>

<RadioCards label={t('Way to play')} cards={WAY_CARDS} {...field('way')} />
{#if options.way === 'solitaire' && names.length > 1}
  <Choice
    label={t('Who plays')}
    value={Math.min(options.soloist, names.length - 1)}
    choices={[...names.entries()]}
    onchange={field('soloist').onchange}
  />
{/if}
{#if offered.includes('bunchSize')}
  <Choice label={t('Tiles')} choices={BUNCHES} {...field('bunchSize')} />
{/if}
{#if offered.includes('rotten')}
  <Choice label={t('A rotten banana')} choices={ROTTEN} {...field('rotten')} />
{/if}
{#if offered.includes('stalemate')}
  <Choice label={t('In a stalemate')} choices={STALEMATE} {...field('stalemate')} />
{/if}
