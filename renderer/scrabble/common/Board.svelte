<script lang="ts" module>
  import type { Layout } from '../../../shared/scrabble/model.ts';
  import { Camera } from '../../board/camera.svelte.ts';

  export function boardCamera({ length }: Layout): Camera {
    return new Camera({ bounds: { top: 0, left: 0, bottom: length - 1, right: length - 1 }, smallest: 1, largest: 96 });
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { range } from '../../../shared/base/lists.ts';
  import { keyOf, sameSquare } from '../../../shared/grid/grid.ts';
  import { columnName, rackFace } from '../../../shared/scrabble/board.ts';
  import type { PlacedTile } from '../../../shared/scrabble/model.ts';
  import type { View } from '../../../shared/scrabble/schemas.ts';
  import { valueOf } from '../../../shared/words/tile-sets.ts';
  import type { PressOn } from '../../board/camera.svelte.ts';
  import type { Cursor } from '../../board/keyboard.ts';
  import OnSquare from '../../board/OnSquare.svelte';
  import Tile, { type TileLook } from '../../board/Tile.svelte';
  import Viewport from '../../board/Viewport.svelte';
  import { wordsThrough } from '../../board/words.ts';
  import { useLookUp } from '../../table/look-up.svelte.ts';
  import Bubble from './Bubble.svelte';
  import Squares from './Squares.svelte';
  import { lastPlay } from './wording.ts';

  interface Props {
    game: View;
    camera: Camera;
    /** Without it, a tap on a word shows its meaning. */
    pressOn?: PressOn;
    tried?: readonly (PlacedTile & { readonly id?: number })[];
    triedScore?: number | undefined;
    /** The id of the tried tile that has been lifted. */
    dragged?: number | undefined;
    cursor?: Cursor | null;
    /** How to work the board, for a screen reader. */
    help?: string;
    /** Drawn on the squares. */
    children?: Snippet;
    /** Drawn over the whole board, unzoomed. */
    overlay?: Snippet;
  }

  const lookUp = useLookUp();
  const {
    game,
    camera,
    pressOn = (square) => ({ tap: () => lookUp.isOpen && lookUp.show(wordsThrough(lying, square)) }),
    tried = [],
    triedScore,
    dragged,
    cursor = null,
    help,
    children,
    overlay,
  }: Props = $props();
  const { layout, tileSet } = $derived(game.setup);
  const play = $derived(lastPlay(game));
  const scoring = $derived(tried.length > 0 ? tried : (play?.tiles ?? []));
  const lying = $derived([...game.board, ...tried]);
  const points = $derived(tried.length > 0 ? triedScore : play?.score.total);
</script>

{#snippet laid(tile: PlacedTile, mood: TileLook, key?: number)}
  <Tile face={tile.face} value={valueOf(tileSet, rackFace(tile))} blank={tile.blank} look={mood} {key} />
{/snippet}

<div class="room">
  <div class="frame">
    {#if !camera.isZoomed}
      <div class="marks columns" aria-hidden="true">
        {#each range(layout.length) as col (col)}<span>{columnName(col)}</span>{/each}
      </div>
      <div class="marks rows" aria-hidden="true">
        {#each range(layout.length) as row (row)}<span>{row + 1}</span>{/each}
      </div>
    {/if}
    <div class="felt">
      <Viewport {camera} {pressOn}>
        <Squares {layout} tiles={lying} {cursor} {help} />
        {#each game.board as tile (keyOf(tile))}
          {const order = $derived(play?.tiles.findIndex((laid) => sameSquare(laid, tile)) ?? -1)}
          <OnSquare square={tile} dropsIn={order < 0 ? undefined : order}>
            {@render laid(tile, order < 0 ? 'plain' : 'fresh')}
          </OnSquare>
        {/each}
        {#each tried as tile (tile.id ?? keyOf(tile))}
          <OnSquare square={tile}>
            {@render laid(tile, dragged !== undefined && tile.id === dragged ? 'shadow' : 'trying', tile.id)}
          </OnSquare>
        {/each}
        {#if points !== undefined}
          <Bubble tiles={scoring} board={lying} side={layout.length} {points} trying={tried.length > 0} />
        {/if}
        {@render children?.()}
      </Viewport>
      {@render overlay?.()}
    </div>
  </div>
</div>

<style>
  .room {
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    container-type: size;
  }
  .frame {
    --rim: 3px;
    position: relative;
    width: 100cqmin;
    height: 100cqmin;
    padding: var(--rim);
    border-radius: calc(var(--rim) * 0.5 + 6px);
    background: linear-gradient(150deg, #fff2, transparent 60%), var(--frame);
    box-shadow:
      inset 0 1px 0 #fff3,
      var(--shadow);
  }
  .felt {
    position: relative;
    height: 100%;
    border-radius: 5px;
    background: var(--felt);
    box-shadow: 0 0 0 2px var(--felt);
  }
  .frame:has(:global([role='grid']:focus-visible)) .felt {
    box-shadow: 0 0 0 2px var(--marker);
  }
  .marks {
    position: absolute;
    display: none;
    place-items: center;
    color: #e9d3b0;
    font-size: 1.6cqmin;
    font-weight: 800;
  }
  .columns {
    inset: 0 var(--rim) auto;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    height: calc(var(--rim) - 2px);
  }
  .rows {
    inset: var(--rim) auto var(--rim) 0;
    grid-auto-rows: 1fr;
    width: calc(var(--rim) - 2px);
  }
  @container (min-width: 520px) and (min-height: 520px) {
    .frame {
      --rim: 2.9cqmin;
    }
    .marks {
      display: grid;
    }
  }
</style>
