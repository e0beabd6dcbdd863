<script lang="ts">
  import Select from '../ui/form/Select.svelte';
  import { preferences } from '../ui/preferences.svelte.ts';
  import LetterSize from './LetterSize.svelte';
</script>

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
<LetterSize />
