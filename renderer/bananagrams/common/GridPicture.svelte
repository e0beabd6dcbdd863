<script lang="ts">
  import type { GridTile, Word } from '../../../shared/bananagrams/model.ts';
  import { boundsOf } from '../../../shared/grid/grid.ts';
  import Fit from '../../board/Fit.svelte';
  import OnSquare from '../../board/OnSquare.svelte';
  import Tile from '../../board/Tile.svelte';
  import { wordsThrough } from '../../board/words.ts';
  import { plural, t } from '../../locale/messages.ts';
  import { useLookUp } from '../../table/look-up.svelte.ts';

  /** A whole grid, as large as fits its parent. */
  const {
    grid,
    bad = [],
    starred = [],
  }: { grid: readonly GridTile[]; bad?: readonly Word[]; starred?: readonly Word[] } = $props();
  const { top, left, bottom, right } = $derived(boundsOf(grid) ?? { top: 0, left: 0, bottom: 0, right: 0 });
  const lookUp = useLookUp();

  function tap({ currentTarget, clientX, clientY }: MouseEvent & { currentTarget: HTMLElement }): void {
    const { x, y, width } = currentTarget.getBoundingClientRect();
    const squares = (pixels: number): number => Math.floor((pixels / width) * (right - left + 1));
    if (lookUp.isOpen)
      lookUp.show(wordsThrough(grid, { row: top + squares(clientY - y), col: left + squares(clientX - x) }));
  }

  const isIn = (words: readonly Word[], id: number): boolean => words.some(({ tiles }) => tiles.includes(id));
</script>

<div
  class="centred picture"
  role="img"
  aria-label={plural(grid.length, 'A grid of {count} tile', 'A grid of {count} tiles')}
>
  {#if grid.length === 0}<p>{t('No tiles laid')}</p>{/if}
  <div class="overlay">
    <Fit columns={right - left + 2} rows={bottom - top + 2} largest="3em">
      <!-- The list of words beside the picture does the same for a keyboard. -->
      <div class="tiles" role="presentation" onclick={tap}>
        {#each grid as { id, face, row, col } (id)}
          <OnSquare square={{ row: row - top, col: col - left }}>
            <Tile {face} look={isIn(bad, id) ? 'bad' : isIn(starred, id) ? 'fresh' : 'plain'} />
          </OnSquare>
        {/each}
      </div>
    </Fit>
  </div>
</div>

<style>
  .picture {
    position: relative;
    height: 100%;
    border-radius: 0.6em;
    background: var(--felt);
    color: var(--on-felt);
  }
  .tiles {
    position: absolute;
    inset: 0.5em;
  }
</style>
