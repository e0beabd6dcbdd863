<script lang="ts">
  import type { Scorekeeper } from '../../../shared/scrabble/scorekeeper/game.ts';
  import MoreOptions from '../../scrabble/setup/MoreOptions.svelte';
  import type { OptionsProps } from '../../table/game-page.ts';

  const props: OptionsProps<Scorekeeper> = $props();
</script>

<MoreOptions {...props} realBoard />
