<script lang="ts">
  import type { Scorekeeper } from '../../../shared/scrabble/scorekeeper/game.ts';
  import SeatOptions from '../../scrabble/setup/SeatOptions.svelte';
  import type { SeatOptionsProps } from '../../table/game-page.ts';

  const props: SeatOptionsProps<Scorekeeper> = $props();
</script>

<SeatOptions {...props} realBoard />
