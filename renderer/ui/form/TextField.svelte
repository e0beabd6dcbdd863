<script lang="ts">
  import Field from './Field.svelte';

  interface Props {
    label: string;
    value: string;
    placeholder?: string;
    /** Told on Enter, or when the field is left. */
    onchange: (text: string) => void;
  }

  const { label, value, placeholder, onchange }: Props = $props();
</script>

<Field {label}>
  {#snippet children(id)}
    <input
      {id}
      type="text"
      autocomplete="off"
      {value}
      {placeholder}
      onchange={(event) => onchange(event.currentTarget.value)}
    />
  {/snippet}
</Field>
