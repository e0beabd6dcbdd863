<script lang="ts">
  import type { Snippet } from 'svelte';
  import { keyOf, sameSquare } from '../../../shared/grid/grid.ts';
  import { rackFace } from '../../../shared/scrabble/board.ts';
  import type { View } from '../../../shared/scrabble/schemas.ts';
  import { valueOf } from '../../../shared/words/tile-sets.ts';
  import Fit from '../../board/Fit.svelte';
  import OnSquare from '../../board/OnSquare.svelte';
  import Tile from '../../board/Tile.svelte';
  import Squares from '../common/Squares.svelte';
  import { lastPlay } from '../common/wording.ts';

  /** The board, only to be looked at, as large as fits its parent. `children` cover it. */
  const { game, children }: { game: View; children?: Snippet } = $props();
  const { layout, tileSet } = $derived(game.setup);
  const fresh = $derived(lastPlay(game)?.tiles ?? []);
  const RIM = 0.2;
</script>

<Fit columns={layout.length + 2 * RIM} rows={layout.length + 2 * RIM}>
  <div class="felt" style:border-width="{RIM}em">
    <Squares {layout} tiles={game.board} cursor={null} help={undefined} />
    {#each game.board as tile (keyOf(tile))}
      {const order = $derived(fresh.findIndex((laid) => sameSquare(laid, tile)))}
      <OnSquare square={tile} dropsIn={order < 0 ? undefined : order}>
        <Tile {...tile} value={valueOf(tileSet, rackFace(tile))} look={order < 0 ? 'plain' : 'fresh'} />
      </OnSquare>
    {/each}
    {#if children}<div class="overlay covers">{@render children()}</div>{/if}
  </div>
</Fit>

<style>
  .felt {
    position: relative;
    height: 100%;
    border: solid var(--frame);
    border-radius: 0.35em;
    background: var(--felt);
    box-shadow: var(--shadow);
  }
  .covers {
    border-radius: 0.3em;
    font-size: 0.55em;
  }
</style>
