<script lang="ts" generics="Value">
  import { sameValue, type Choices } from './choices.ts';
  import Select from './Select.svelte';

  interface Props {
    label: string;
    value: Value;
    choices: Choices<NoInfer<Value>>;
    onchange: (value: Value) => void;
  }

  /** One of a few, as chips to tap. A list too long to take in at a glance drops down. */
  const { label, value, choices, onchange }: Props = $props();
  const id = $props.id();
  const MOST_CHIPS = 6;
</script>

{#if choices.length > MOST_CHIPS}
  <strong><Select {label} {value} {choices} {onchange} /></strong>
{:else}
  <div role="radiogroup" aria-labelledby={id}>
    <strong {id}>{label}</strong>
    {#each choices as [choice, text], index (index)}
      {const checked = $derived(sameValue(choice, value))}
      <label class={['option', { chosen: checked }]}>
        <input type="radio" name={id} {checked} onchange={() => onchange(choice)} />
        {text}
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
    flex: 1 1 auto;
    justify-content: center;
    padding: 0.2rem 0.7rem;
    font-size: 0.94rem;
    font-weight: 700;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
