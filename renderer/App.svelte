<script lang="ts">
  import { Link } from './link/link.svelte.ts';
  import { currentRoute } from './link/route.svelte.ts';
  import { OWN_HOUSE } from './link/ways.ts';
  import HouseScreens from './lobby/HouseScreens.svelte';
  import { applyPreferences } from './ui/preferences.svelte.ts';
  import Question from './ui/Question.svelte';
  import { wakeSound } from './ui/sounds.ts';

  const { visiting } = $derived(currentRoute());
  $effect.pre(applyPreferences);
</script>

<svelte:window onpointerup={wakeSound} onkeydown={wakeSound} />

{#key visiting}
  <HouseScreens link={new Link(OWN_HOUSE)} />
{/key}
<Question />
