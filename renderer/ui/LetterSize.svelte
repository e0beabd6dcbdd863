<script lang="ts">
  import Choice from './Choice.svelte';
  import { preferences } from './preferences.svelte.ts';
</script>

<Choice
  label="Letters"
  value={preferences.largeLetters}
  choices={[
    [false, 'Usual'],
    [true, 'Large'],
  ]}
  onchange={(large: boolean) => (preferences.largeLetters = large)}
/>
