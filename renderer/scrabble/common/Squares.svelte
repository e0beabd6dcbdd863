<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import { range } from '../../../shared/base/lists.ts';
  import { gridOf, sameSquare, tileAt, type Square } from '../../../shared/grid/grid.ts';
  import { premiumAt, starOf } from '../../../shared/scrabble/board.ts';
  import type { Layout, PlacedTile } from '../../../shared/scrabble/model.ts';
  import type { Cursor } from '../../board/keyboard.ts';
  import { describeNeighbours } from '../../board/words.ts';
  import { t } from '../../locale/messages.ts';
  import { retainFocus } from '../../ui/accessibility.ts';
  import { squareName } from './coordinates.ts';
  import { premiumLabel, premiumName, squareColours } from './wording.ts';

  interface Props {
    layout: Layout;
    /** Only to name the squares. They are drawn elsewhere. */
    tiles: readonly PlacedTile[];
    cursor: Cursor | null;
    /** How to work the board, for a screen reader. A board that has it keeps the keyboard focus. */
    help: string | undefined;
  }

  const { layout, tiles, cursor, help }: Props = $props();
  const id = $props.id();
  const grid = $derived(gridOf(tiles));
  const lines = $derived(range(layout.length));

  const atCursor = $derived(
    cursor &&
      [describeNeighbours(tiles, cursor), cursor.direction === 'across' ? t('arrow across') : t('arrow down')]
        .filter(Boolean)
        .join(', '),
  );

  function nameOf(square: Square): string {
    const tile = tileAt(grid, square);
    const premium = premiumAt(layout, square);
    const place = squareName(square);
    if (tile) return `${place}, ${tile.blank ? t('blank {face}', { face: tile.face }) : tile.face}`;
    return premium ? `${place}, ${premiumName(premium)}` : place;
  }
</script>

<div
  role="grid"
  aria-label={t('Board')}
  tabindex="0"
  data-board
  aria-describedby={help && `${id}-help`}
  {@attach help !== undefined && retainFocus}
  aria-activedescendant={cursor ? `${id}-${cursor.row}-${cursor.col}` : undefined}
>
  {#each lines as row (row)}
    <div role="row">
      {#each lines as col (col)}
        {const premium = $derived(premiumAt(layout, { row, col }))}
        {const { colour, ink } = $derived(squareColours(premium))}
        <div
          role="gridcell"
          class="centred"
          id="{id}-{row}-{col}"
          style:background="var({colour})"
          style:color="var({ink})"
          aria-label={nameOf({ row, col })}
          aria-describedby={cursor?.row === row && cursor.col === col ? `${id}-here` : undefined}
        >
          {#if sameSquare({ row, col }, starOf(layout))}
            <Star size="0.62em" fill="currentColor" />
          {:else if premium}
            <span>{premiumLabel(premium)}</span>
          {/if}
        </div>
      {/each}
    </div>
  {/each}
</div>
<p id="{id}-help" hidden>{help}</p>
<p id="{id}-here" hidden>{atCursor}</p>

<style>
  [role='grid'] {
    outline: 0;
  }
  [role='row'] {
    display: flex;
  }
  [role='gridcell'] {
    flex: none;
    width: 0.93em;
    height: 0.93em;
    margin: 0.035em;
    border-radius: 0.12em;
    box-shadow: inset 0 0.035em 0 #0002;
  }
  span {
    font-size: 0.38em;
    font-weight: 900;
    line-height: 1;
  }
</style>
