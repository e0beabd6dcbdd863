<script lang="ts" generics="Value">
  import { sameData } from '../../../shared/base/json.ts';
  import type { Choices } from './choices.ts';
  import Select from './Select.svelte';

  interface Props {
    label: string;
    value: Value;
    choices: Choices<NoInfer<Value>>;
    onchange: (value: Value) => void;
    /** The chips say it all, so the label is only for a screen reader. */
    unlabelled?: boolean;
    mostChips?: number;
  }

  /** One of a few, as chips to tap. A list too long to take in at a glance drops down. */
  const { label, value, choices, onchange, unlabelled = false, mostChips = 6 }: Props = $props();
  const id = $props.id();
</script>

{#if choices.length > mostChips}
  <strong><Select {label} {value} {choices} {onchange} /></strong>
{:else}
  <div role="radiogroup" aria-labelledby={id}>
    <strong {id} hidden={unlabelled}>{label}</strong>
    {#each choices as [choice, text], index (index)}
      {const checked = $derived(sameData(choice, value))}
      <label class={['option', { chosen: checked }]} style:flex-grow={text.length + 8}>
        <input type="radio" name={id} {checked} onchange={() => onchange(choice)} />
        <span>{text}</span>
      </label>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
  strong {
    width: 100%;
  }
  label {
    /* As many share a line as can have their longest word whole. */
    flex: 1 1 0;
    min-width: auto;
    max-width: 100%;
    justify-content: center;
    padding: 0.3rem 0.55rem;
    font-size: 0.94rem;
    font-weight: 700;
    text-align: center;
    line-height: 1.15;
  }
  span {
    min-width: 1.65rem;
    overflow-wrap: break-word;
  }
</style>
