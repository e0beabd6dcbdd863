<script lang="ts">
  import Choice from '../ui/form/Choice.svelte';
  import { preferences } from '../ui/preferences.svelte.ts';

  const { lettersOnly = false }: { lettersOnly?: boolean } = $props();
</script>

{#if !lettersOnly}
  <Choice
    label="Sound"
    value={preferences.sound}
    choices={[
      [true, 'On'],
      [false, 'Off'],
    ]}
    onchange={(sound: boolean) => (preferences.sound = sound)}
  />
  <Choice
    label="Reactions"
    value={preferences.reactions}
    choices={[
      [true, 'Show'],
      [false, 'Mute'],
    ]}
    onchange={(shown: boolean) => (preferences.reactions = shown)}
  />
  <Choice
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
<Choice
  label="Letters"
  value={preferences.largeLetters}
  choices={[
    [false, 'Usual'],
    [true, 'Large'],
  ]}
  onchange={(large: boolean) => (preferences.largeLetters = large)}
/>
