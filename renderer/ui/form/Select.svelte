<script lang="ts" generics="Value">
  import { sameData } from '../../../shared/base/json.ts';
  import { t } from '../../locale/messages.ts';
  import type { Choices } from './choices.ts';
  import Field from './Field.svelte';

  interface Props {
    label: string;
    value: Value;
    choices: Choices<NoInfer<Value>>;
    onchange: (value: Value) => void;
  }

  const { label, value, choices, onchange }: Props = $props();
  const chosen = $derived(choices.findIndex(([other]) => sameData(other, value)));

  function choose(index: number): void {
    const choice = choices[index];
    if (choice) onchange(choice[0]);
  }
</script>

<Field {label}>
  {#snippet children(id)}
    <select {id} value={chosen} onchange={(event) => choose(Number(event.currentTarget.value))}>
      {#each choices as [, text], index (index)}
        <option value={index}>{text}</option>
      {/each}
      {#if chosen < 0}<option value={-1}>{t('Something else')}</option>{/if}
    </select>
  {/snippet}
</Field>
