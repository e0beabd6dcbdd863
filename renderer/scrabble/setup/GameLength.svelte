<script lang="ts">
  import type { Options } from '../../../shared/scrabble/model.ts';
  import Choice from '../../ui/form/Choice.svelte';

  const { options, onchange }: { options: Options; onchange: (options: Options) => void } = $props();
</script>

<Choice
  label="Length"
  value={options.short ?? false}
  choices={[
    [false, 'Full game'],
    [true, 'Short: half the tiles'],
  ]}
  onchange={(short) => onchange({ ...options, short: short || undefined })}
/>
