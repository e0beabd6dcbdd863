<script lang="ts">
  import type { Scorekeeper } from '../../../shared/scrabble/scorekeeping/types.ts';
  import SeatOptions from '../../scrabble/SeatOptions.svelte';
  import type { SeatOptionsProps } from '../../table/game-page.ts';

  const props: SeatOptionsProps<Scorekeeper> = $props();
</script>

<SeatOptions {...props} realBoard />
