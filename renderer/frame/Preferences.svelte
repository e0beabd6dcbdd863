<script lang="ts">
  import Select from '../ui/form/Select.svelte';
  import { preferences } from '../ui/preferences.svelte.ts';

  const { lettersOnly = false }: { lettersOnly?: boolean } = $props();
</script>

{#if !lettersOnly}
  <Select
    label="Sound"
    value={preferences.sound}
    choices={[
      [true, 'On'],
      [false, 'Off'],
    ]}
    onchange={(sound: boolean) => (preferences.sound = sound)}
  />
  <Select
    label="Look"
    value={preferences.theme}
    choices={[
      ['system', 'Follow this device'],
      ['light', 'Light'],
      ['dark', 'Dark'],
    ]}
    onchange={(theme: typeof preferences.theme) => (preferences.theme = theme)}
  />
{/if}
<Select
  label="Letters"
  value={preferences.largeLetters}
  choices={[
    [false, 'Usual'],
    [true, 'Large'],
  ]}
  onchange={(large: boolean) => (preferences.largeLetters = large)}
/>
