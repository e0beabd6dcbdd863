<script lang="ts">
  import { RACK_SIZE } from '../../../shared/scrabble/constants.ts';
  import { BLANK, valueOf, type TileSet } from '../../../shared/words/tile-sets.ts';
  import { claimTouches, contains, pressable, type Point, type Press } from '../../board/pointer.ts';
  import { plural, t } from '../../locale/messages.ts';
  import { rovingFocus } from '../../ui/accessibility.ts';
  import RackTile from '../common/RackTile.svelte';
  import type { HeldTile } from './draft.ts';

  interface Props {
    tiles: readonly HeldTile[];
    tileSet: TileSet;
    /** It is this player's turn. */
    lit: boolean;
    chosen: number | null;
    dragged: number | null;
    /** Where the tiles part to make room for the dragged one. */
    gap: number | undefined;
    pressOn: (id: number) => Press;
  }

  const { tiles, tileSet, lit, chosen, dragged, gap, pressOn }: Props = $props();
  let row: HTMLElement | undefined = $state();

  const resting = $derived(tiles.filter(({ id }) => id !== dragged));

  /** Where on the rack a tile would go if it were dropped at a point, if that is on or near the rack. */
  export function placeAt(point: Point, tile: number): number | undefined {
    const box = row?.getBoundingClientRect();
    if (!box || !contains(box, point, 20)) return undefined;
    const others = tiles.filter(({ id }) => id !== tile).length;
    const place = Math.floor(((point.x - box.left) / box.width) * RACK_SIZE - (RACK_SIZE - others - 1) / 2);
    return Math.min(Math.max(place, 0), others);
  }

  function slotOf(tile: HeldTile): number {
    const place = resting.indexOf(tile);
    const margin = (RACK_SIZE - resting.length - (gap === undefined ? 0 : 1)) / 2;
    if (place < 0) return margin + (gap ?? tiles.indexOf(tile));
    return margin + place + (gap !== undefined && place >= gap ? 1 : 0);
  }
</script>

<div class="rack" {@attach claimTouches}>
  <div class={['slots', { lit }]} role="group" aria-label={t('Your rack')} bind:this={row} {@attach rovingFocus}>
    {#each tiles as tile, place (tile.id)}
      <button
        aria-label={tile.face === BLANK ? t('Blank') : tile.face}
        title={plural(valueOf(tileSet, tile.face), '{count} point', '{count} points')}
        tabindex={place === 0 ? 0 : -1}
        aria-pressed={tile.id === chosen}
        class={{ dragged: tile.id === dragged }}
        style:translate="{slotOf(tile)}em {tile.id === chosen ? -0.14 : 0}em"
        {@attach pressable(() => pressOn(tile.id))}
      >
        <RackTile face={tile.face} {tileSet} key={tile.id} look={tile.id === chosen ? 'chosen' : 'plain'} />
      </button>
    {/each}
  </div>
</div>

<style>
  .rack {
    width: 100%;
    max-width: 31rem;
    margin: auto;
    container-type: inline-size;
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
  }
  .slots {
    position: relative;
    height: 1.24em;
    border-radius: 0.18em;
    background: var(--rack);
    box-shadow:
      inset 0 1px 0 #fff3,
      var(--shadow);
    font-size: calc((100cqw - 4px) / 7);
  }
  .slots::before {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: linear-gradient(#f7b733, #d98613 78%, #ffd45e 80%, #e09a1c);
    box-shadow:
      0 0 0 0.04em #fff8dc,
      0 0 0.4em 0.12em #ffb81f;
    opacity: 0;
    transition: opacity 0.3s;
    content: '';
  }
  .lit::before {
    opacity: 1;
  }
  button {
    position: absolute;
    top: 0.05em;
    left: 2px;
    border-radius: 0.15em;
    cursor: grab;
    touch-action: none;
    transition: translate 0.16s var(--settle);
  }
  .dragged {
    opacity: 0;
    transition: none;
  }
</style>
