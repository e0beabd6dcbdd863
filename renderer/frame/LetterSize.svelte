<script lang="ts">
  import Select from '../ui/form/Select.svelte';
  import { preferences } from '../ui/preferences.svelte.ts';
</script>

<Select
  label="Letters"
  value={preferences.largeLetters}
  choices={[
    [false, 'Usual'],
    [true, 'Large'],
  ]}
  onchange={(large: boolean) => (preferences.largeLetters = large)}
/>
