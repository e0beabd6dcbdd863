<script lang="ts">
  import Banana from '@lucide/svelte/icons/banana';
  import Flag from '@lucide/svelte/icons/flag';
  import Handshake from '@lucide/svelte/icons/handshake';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Repeat from '@lucide/svelte/icons/repeat';
  import SpellCheck from '@lucide/svelte/icons/spell-check';
  import ThumbsDown from '@lucide/svelte/icons/thumbs-down';
  import Ticket from '@lucide/svelte/icons/ticket';
  import Users from '@lucide/svelte/icons/users';
  import { ROUNDS } from '../../../shared/bananagrams/constants.ts';
  import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
  import type { Options } from '../../../shared/bananagrams/model.ts';
  import { tableRules, WAY_RULES } from '../../../shared/bananagrams/setup.ts';
  import { plural, t } from '../../locale/messages.ts';
  import type { OptionsProps } from '../../table/game-page.ts';
  import { fieldsOf } from '../../table/option-fields.ts';
  import { HINT_CHOICES } from '../../ui/form/choices.ts';
  import Picker from '../../ui/form/Picker.svelte';
  import SettingCard from '../../ui/form/SettingCard.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import { PEELING, ROTTEN, STALEMATE } from './choices.ts';

  const { options, onchange }: OptionsProps<Bananagrams> = $props();
  const { way } = $derived(options);
  const has = (option: keyof Options): boolean => WAY_RULES[way].options.includes(option);
  const field = $derived(fieldsOf(options, onchange));
</script>

<Picker
  label={t('Words are judged')}
  icon={SpellCheck}
  value={tableRules(options).checking}
  choices={[
    ['at-the-end', t('At the end')],
    ...(WAY_RULES[way].peels ? [['at-peel', t('At each peel')] as const] : []),
    ['live', t('As you build')],
  ]}
  onchange={field('checking').onchange}
/>
<Picker label={t('Hints')} icon={Lightbulb} choices={HINT_CHOICES} {...field('hints')} />
{#if has('peelForMe')}
  <Picker
    label={t('Peeling')}
    icon={Banana}
    value={options.peelForMe ?? way === 'solitaire'}
    choices={PEELING}
    onchange={field('peelForMe').onchange}
  />
{/if}
{#if has('tie')}
  <Picker
    label={t('A close finish')}
    icon={Flag}
    choices={[
      ['longest-word', t('Longest word wins')],
      ['first-call', t('First call wins')],
    ]}
    {...field('tie')}
  />
{/if}
{#if has('rotten')}
  <Picker label={t('A rotten banana')} icon={ThumbsDown} choices={ROTTEN} {...field('rotten')} />
{/if}
{#if has('stalemate')}
  <Picker label={t('If all agree to stop')} icon={Handshake} choices={STALEMATE} {...field('stalemate')} />
{/if}
{#if has('inTurns')}
  <Picker
    label={t('Building')}
    icon={Users}
    choices={[
      [false, t('All at once')],
      [true, t('In turns')],
    ]}
    {...field('inTurns')}
  />
{/if}
{#if has('rounds')}
  <Picker
    label={t('Rounds')}
    icon={Repeat}
    choices={ROUNDS.map((count) => [count, plural(count, '{count} round', '{count} rounds')] as const)}
    {...field('rounds')}
  />
{/if}
{#if has('dealCode')}
  <SettingCard
    label={t('Deal')}
    icon={Ticket}
    text={options.dealCode ?? t('A new one')}
    isSpecial={options.dealCode !== null}
  >
    <TextField
      label={t('Deal code')}
      placeholder={t('Empty for a new deal')}
      value={options.dealCode ?? ''}
      onchange={(text) => onchange({ ...options, dealCode: text.trim().slice(0, 20) || null })}
    />
  </SettingCard>
{/if}
