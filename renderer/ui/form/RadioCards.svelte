<script lang="ts" generics="Value extends string">
  import Check from '@lucide/svelte/icons/check';

  interface Props {
    label: string;
    value: Value | undefined;
    cards: readonly { readonly value: Value; readonly title: string; readonly text: string }[];
    onchange: (value: Value) => void;
  }

  const { label, value, cards, onchange }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each cards as card (card.value)}
    {const chosen = $derived(card.value === value)}
    <label class={['option', { chosen }]}>
      <input type="radio" {name} checked={chosen} onchange={() => onchange(card.value)} />
      <span class="grow"><strong>{card.title}</strong> <span class="small soft">{card.text}</span></span>
      <Check strokeWidth={3} visibility={chosen ? 'visible' : 'hidden'} />
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    gap: 0.35rem;
  }
  label {
    gap: 0.5rem;
    padding: 0.5rem 0.75rem 0.5rem 0.9rem;
    line-height: 1.15;
  }
  strong {
    display: block;
    font-size: 1.1rem;
  }
</style>
