<script lang="ts">
  import { sameData } from '../../../shared/base/json.ts';
  import type { Scrabble } from '../../../shared/scrabble/game.ts';
  import { PRESETS } from '../../../shared/scrabble/setup.ts';
  import { t } from '../../locale/messages.ts';
  import type { OptionsProps } from '../../table/game-page.ts';
  import Choice from '../../ui/form/Choice.svelte';
  import RadioCards from '../../ui/form/RadioCards.svelte';

  const { options, names, onchange, realBoard = false }: OptionsProps<Scrabble> & { realBoard?: boolean } = $props();
  const { rules, everySeat } = $derived(options);

  const CARDS = [
    {
      value: 'classic',
      title: t('Classic'),
      text: t('By the rule book: no dictionary, and any word stands unless it is challenged.'),
    },
    {
      value: 'family',
      title: t('Family'),
      text: t('Easy-going: a wrong word costs nothing, with hints, and any word’s meaning at a tap.'),
    },
    {
      value: 'club',
      title: t('Club'),
      text: t('25-minute clocks, and the tournament rules for exchanges and endings.'),
    },
  ] as const;
  const OWN = { value: 'own', title: t('Our own'), text: t('As changed under More rules.') } as const;
  const offered = $derived(CARDS.filter(({ value }) => !realBoard || value !== 'family'));
  const preset = $derived(offered.find(({ value }) => sameData(PRESETS[value], { rules, everySeat }))?.value);
</script>

<RadioCards
  label={t('Preset')}
  value={preset ?? OWN.value}
  cards={[...offered, ...(preset ? [] : [OWN])]}
  onchange={(name) => name !== OWN.value && onchange({ ...options, ...PRESETS[name] })}
/>
{#if !realBoard}
  <Choice
    label={t('Length')}
    value={options.short ?? false}
    choices={[
      [false, t('Full game')],
      [true, t('Short: half the tiles')],
    ]}
    onchange={(short) => onchange({ ...options, short: short || undefined })}
  />
{/if}
{#if names.length === 1 && !realBoard}
  <p class="small soft">
    {t('Playing alone, your words are always checked.')}
  </p>
{/if}
