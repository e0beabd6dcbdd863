<script lang="ts" generics="Value">
  import type { LucideIcon } from '@lucide/svelte';
  import Check from '@lucide/svelte/icons/check';
  import { sameData } from '../../../shared/base/json.ts';
  import { t } from '../../locale/messages.ts';
  import type { Choices } from './choices.ts';
  import SettingCard from './SettingCard.svelte';

  interface Props {
    label: string;
    icon: LucideIcon;
    value: Value;
    /** The usual one comes first. */
    choices: Choices<NoInfer<Value>>;
    onchange: (value: Value) => void;
  }

  /** One of several, as a card that shows the one chosen. A tap on it offers the rest. */
  const { label, icon, value, choices, onchange }: Props = $props();
  const chosen = $derived(choices.findIndex(([other]) => sameData(other, value)));
  /** Such as `15 seconds a turn`. Its figure is shown large, so that many fit and can be told apart. */
  const AMOUNT = /^([+×]?\d\S*)(.*)$/;
</script>

<SettingCard {label} {icon} text={choices[chosen]?.[1] ?? t('Something else')} isSpecial={chosen !== 0}>
  {#snippet children(close)}
    <div>
      {#each choices as [choice, text], index (index)}
        {const [, figure, unit] = $derived(AMOUNT.exec(text) ?? [])}
        <button
          type="button"
          class={['option', { chosen: index === chosen, amount: figure }]}
          aria-label={text}
          aria-pressed={index === chosen}
          onclick={() => {
            onchange(choice);
            close();
          }}
        >
          {#if figure}<strong>{figure}</strong>{unit}{:else}<span class="grow">{text}</span>{/if}
          {#if index === chosen}<Check size={figure ? 15 : 22} strokeWidth={3.5} />{/if}
        </button>
      {/each}
    </div>
  {/snippet}
</SettingCard>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.4rem;
  }
  button {
    grid-column: 1 / -1;
    padding: 0.7rem 0.9rem;
    font-size: 1.1rem;
    font-weight: 800;
    line-height: 1.15;
    text-align: left;
    overflow-wrap: anywhere;
  }
  .amount {
    flex-direction: column;
    grid-column: auto;
    justify-content: center;
    padding: 0.4rem 0.2rem;
    font-size: 0.78rem;
    text-align: center;
  }
  strong {
    font-size: 1.6rem;
    font-weight: 900;
  }
  .amount > :global(svg) {
    position: absolute;
    top: 0.3rem;
    right: 0.3rem;
  }
</style>
