<script lang="ts">
  import Choice from './Choice.svelte';
  import LetterSize from './LetterSize.svelte';
  import { preferences } from './preferences.svelte.ts';
</script>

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
  label="Look"
  value={preferences.theme}
  choices={[
    ['system', 'Follow this device'],
    ['light', 'Light'],
    ['dark', 'Dark'],
  ]}
  onchange={(theme: typeof preferences.theme) => (preferences.theme = theme)}
/>
<LetterSize />
