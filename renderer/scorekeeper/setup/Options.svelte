<script lang="ts">
  import type { Scorekeeper } from '../../../shared/scrabble/scorekeeper/game.ts';
  import Options from '../../scrabble/setup/Options.svelte';
  import type { OptionsProps } from '../../table/game-page.ts';

  const props: OptionsProps<Scorekeeper> = $props();
</script>

<Options {...props} realBoard />
