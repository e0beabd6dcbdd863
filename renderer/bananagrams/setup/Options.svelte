<script lang="ts">
  import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
  import { WAY_RULES } from '../../../shared/bananagrams/setup.ts';
  import { t } from '../../locale/messages.ts';
  import type { OptionsProps } from '../../table/game-page.ts';
  import { fieldsOf } from '../../table/option-fields.ts';
  import RadioCards from '../../ui/form/RadioCards.svelte';
  import Choice from '../../ui/form/Choice.svelte';
  import { describeDeal, WAY_CARDS } from '../common/wording.ts';
  import { BUNCHES } from './choices.ts';

  const { options, names, seats, onchange }: OptionsProps<Bananagrams> = $props();
  const field = $derived(fieldsOf(options, onchange));
</script>

<RadioCards label={t('Way to play')} cards={WAY_CARDS} {...field('way')} />
{#if WAY_RULES[options.way].options.includes('bunchSize')}
  <Choice label={t('Tiles')} choices={BUNCHES} {...field('bunchSize')} />
{:else}
  <p class="small soft">{describeDeal(options, seats, names)}</p>
{/if}
{#if options.dealCode && WAY_RULES[options.way].options.includes('dealCode')}
  <p class="small soft">{t('The tiles will come from deal {code}.', { code: options.dealCode })}</p>
{/if}
