<script lang="ts">
  import type { Companion } from '../../shared/bananagrams/companion/game.ts';
  import Handicap from '../bananagrams/setup/Handicap.svelte';
  import type { SeatOptionsProps } from '../table/game-page.ts';

  const { options, own, onchange }: SeatOptionsProps<Companion> = $props();
</script>

<Handicap way={options.way} {own} {onchange} />
