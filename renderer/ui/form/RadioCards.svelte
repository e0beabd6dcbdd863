<script lang="ts" generics="Value extends string">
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
    <label class="one-row">
      <input type="radio" {name} checked={card.value === value} onchange={() => onchange(card.value)} />
      <span><strong>{card.title}</strong> <span class="small soft">{card.text}</span></span>
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    gap: 0.5rem;
  }
  label {
    gap: 0.75rem;
    padding: 0.55rem 0.85rem;
    border-radius: 12px;
    box-shadow: inset 0 0 0 1px var(--line);
    cursor: pointer;
  }
  label:has(:checked) {
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 2px var(--accent-ink);
  }
  input {
    flex: none;
    width: 1.25rem;
    height: 1.25rem;
    accent-color: var(--accent);
  }
  strong {
    display: block;
  }
</style>
