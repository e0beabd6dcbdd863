<script lang="ts">
  import { BOARD_SIDE } from '../../../shared/core/board-reading.ts';
  import { keyOf, sameSquare, type Square } from '../../../shared/grid/grid.ts';
  import { rackFace, starOf } from '../../../shared/scrabble/board.ts';
  import type { Equipment, PlacedTile } from '../../../shared/scrabble/model.ts';
  import { valueOf } from '../../../shared/words/tile-sets.ts';
  import OnSquare from '../../board/OnSquare.svelte';
  import Tile, { type TileLook } from '../../board/Tile.svelte';
  import { t } from '../../locale/messages.ts';

  interface Props {
    src: string;
    equipment: Equipment;
    tiles: readonly PlacedTile[];
    /** If there are any, the other tiles stand back. */
    singled: readonly Square[];
    /** Tiles that are left out, or are not there. */
    odd: readonly PlacedTile[];
    doubts: readonly Square[];
    onsquare: (square: Square) => void;
  }

  /** The straightened photo, with what would be entered lying over it. */
  const { src, equipment, tiles, singled, odd, doubts, onsquare }: Props = $props();

  /** A key has no place on the picture, so it begins at the likeliest square to need mending. */
  function onclick({ detail, clientX, clientY, currentTarget }: MouseEvent & { currentTarget: HTMLElement }): void {
    if (detail === 0) return onsquare(doubts[0] ?? tiles[0] ?? starOf(equipment.layout));
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const at = (pixels: number): number =>
      Math.min(BOARD_SIDE - 1, Math.max(0, Math.floor((pixels / width) * BOARD_SIDE)));
    onsquare({ row: at(clientY - top), col: at(clientX - left) });
  }

  function lookOf(tile: PlacedTile): TileLook {
    return singled.length === 0 || singled.some((square) => sameSquare(square, tile)) ? 'fresh' : 'plain';
  }
</script>

{#snippet laid(tile: PlacedTile, look: TileLook)}
  <Tile face={tile.face} value={valueOf(equipment.tileSet, rackFace(tile))} blank={tile.blank} {look} />
{/snippet}

<img class="overlay" {src} alt={t('The board, straightened')} />
{#each tiles as tile, index (keyOf(tile))}
  <OnSquare square={tile} dropsIn={tiles.length > 12 ? undefined : index}>{@render laid(tile, lookOf(tile))}</OnSquare>
{/each}
{#each odd as tile (keyOf(tile))}
  <OnSquare square={tile}>{@render laid(tile, 'bad')}</OnSquare>
{/each}
{#each doubts as square (keyOf(square))}
  <OnSquare {square}><span class="doubt"><b>?</b></span></OnSquare>
{/each}
<button class="overlay" aria-label={t('Mend a square')} {onclick}></button>

<style>
  img,
  button {
    width: 100%;
    height: 100%;
    border-radius: 2px;
  }
  img {
    filter: brightness(0.82) saturate(0.85);
  }
  .doubt {
    display: block;
    width: 1em;
    height: 1em;
    border-radius: 0.16em;
    box-shadow:
      0 0 0 max(2px, 0.07em) #1259b8,
      0 0 0 max(3.5px, 0.12em) #fff;
  }
  b {
    position: absolute;
    top: -0.75em;
    right: -0.6em;
    z-index: 1;
    width: 1.25em;
    border-radius: 50%;
    background: #1259b8;
    box-shadow: 0 0 0 1px #fff;
    color: #fff;
    font-size: max(10px, 0.38em);
    font-weight: 900;
    line-height: 1.25;
    text-align: center;
  }
</style>
