<script lang="ts">
  import type { Face } from '../../../shared/words/alphabet.ts';
  import { BLANK, valueOf, type TileSet } from '../../../shared/words/tile-sets.ts';
  import Tile, { type TileLook } from '../../board/Tile.svelte';

  /** A tile off the board, where a blank is bare. */
  const { face, tileSet, look, key }: { face: Face; tileSet: TileSet; look?: TileLook; key?: number } = $props();
</script>

<Tile face={face === BLANK ? '' : face} value={valueOf(tileSet, face)} {look} {key} />
