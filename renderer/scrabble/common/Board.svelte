<script lang="ts" module>
  import type { Layout } from '../../../shared/scrabble/model.ts';
  import { Camera } from '../../board/camera.svelte.ts';

  export function boardCamera({ length }: Layout): Camera {
    return new Camera({ bounds: { top: 0, left: 0, bottom: length - 1, right: length - 1 }, smallest: 1, largest: 96 });
  }
</script>

<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { range } from '../../../shared/base/lists.ts';
  import {
    crosswise,
    gridOf,
    keyOf,
    runThrough,
    sameSquare,
    step,
    type Direction,
    type Square,
  } from '../../../shared/grid/grid.ts';
  import { rackFace } from '../../../shared/scrabble/board.ts';
  import type { Equipment, PlacedTile } from '../../../shared/scrabble/model.ts';
  import type { View } from '../../../shared/scrabble/schemas.ts';
  import { valueOf } from '../../../shared/words/tile-sets.ts';
  import type { Cursor } from '../../board/keyboard.ts';
  import OnSquare from '../../board/OnSquare.svelte';
  import Tile, { type TileLook } from '../../board/Tile.svelte';
  import Viewport, { type PressOn } from '../../board/Viewport.svelte';
  import { wordsThrough } from '../../board/words.ts';
  import { useLookUp } from '../../table/look-up.svelte.ts';
  import { columnLabel, rowLabel } from './coordinates.ts';
  import Squares from './Squares.svelte';
  import { lastPlay } from './wording.ts';

  interface Props {
    game: Pick<View, 'board' | 'turns'> & { readonly setup: Equipment };
    /** For a screen that moves the camera itself. */
    camera?: Camera;
    /** Without it, a tap on a word shows its meaning. */
    pressOn?: PressOn;
    tried?: readonly (PlacedTile & { readonly id?: number })[];
    triedScore?: number | undefined;
    /** Whether the words being tried are good, where the host has said. */
    triedIsGood?: boolean | undefined;
    /** The id of the tried tile that is being dragged. */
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
    camera: givenCamera,
    pressOn = (square) => ({ tap: () => lookUp.isOpen && lookUp.show(wordsThrough(allTiles, square)) }),
    tried = [],
    triedScore,
    triedIsGood,
    dragged,
    cursor = null,
    help,
    children,
    overlay,
  }: Props = $props();
  const { layout, tileSet } = $derived(game.setup);
  const camera = untrack(() => givenCamera ?? boardCamera(layout));
  const play = $derived(lastPlay(game));
  const trying = $derived(tried.length > 0);
  const allTiles = $derived([...game.board, ...tried]);
  const points = $derived(trying ? triedScore : play?.score.total);

  /** The score sits just past the end of the word, or before its start, where it can cover no tile. */
  const scoreSquare = $derived.by(() => {
    const [first = { row: 0, col: 0 }, second] = trying ? tried : (play?.tiles ?? []);
    const run = (way: Direction): Square[] => runThrough(gridOf(allTiles), first, way);
    const direction = (second ? second.row === first.row : run('across').length > 1) ? 'across' : 'down';
    const word = run(direction);
    const after = step(word.at(-1) ?? first, direction);
    const fitsAfter = Math.max(after.row, after.col) < layout.length;
    // While tiles are being tried the arrow is past the end, so the score keeps to the start if it can.
    const before = step(word[0] ?? first, direction, -1);
    const fitsBefore = Math.min(before.row, before.col) >= 0;
    if (fitsBefore && (trying || !fitsAfter)) return before;
    return fitsAfter ? after : step(first, crosswise(direction), first.row + first.col > layout.length ? -1 : 1);
  });
</script>

{#snippet laid(tile: PlacedTile, look: TileLook, key?: number)}
  <Tile face={tile.face} value={valueOf(tileSet, rackFace(tile))} blank={tile.blank} {look} {key} />
{/snippet}

<div class="centred container">
  <div class="frame">
    {#if !camera.isZoomed}
      <div class="labels columns" aria-hidden="true">
        {#each range(layout.length) as col (col)}<span>{columnLabel(col)}</span>{/each}
      </div>
      <div class="labels rows" aria-hidden="true">
        {#each range(layout.length) as row (row)}<span>{rowLabel(row)}</span>{/each}
      </div>
    {/if}
    <div class="felt">
      <Viewport {camera} {pressOn}>
        <Squares {layout} tiles={allTiles} {cursor} {help} />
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
          <OnSquare square={scoreSquare}>
            <div class="score">
              <span class={{ good: triedIsGood, bad: triedIsGood === false }} data-score>{points}</span>
            </div>
          </OnSquare>
        {/if}
        {@render children?.()}
      </Viewport>
      {@render overlay?.()}
    </div>
  </div>
</div>

<style>
  .container {
    width: 100%;
    height: 100%;
    container-type: size;
  }
  .frame {
    --rim: 2px;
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
  .labels {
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
    .labels {
      display: grid;
    }
  }
  .score {
    display: grid;
    place-content: center;
    width: 1em;
    height: 1em;
  }
  .score span {
    min-width: 1.7em;
    padding: 0 0.25em;
    border-radius: 1em;
    background: var(--tile-ink);
    box-shadow: 0 0 0 0.1em #fff;
    color: #fff;
    font-size: 0.42em;
    font-weight: 900;
    line-height: 1.45;
    text-align: center;
  }
  .score .good {
    background: #14854d;
  }
  .score .bad {
    background: #ad1f2d;
    text-decoration: line-through;
  }
</style>
