<script lang="ts">
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Eraser from '@lucide/svelte/icons/eraser';
  import { gridOf, tileAt, type Square } from '../../../shared/grid/grid.ts';
  import { isOnBoard } from '../../../shared/scrabble/board.ts';
  import type { Equipment, PlacedTile } from '../../../shared/scrabble/model.ts';
  import type { Letter } from '../../../shared/scrabble/scorekeeper/photo/comparison.ts';
  import { fold } from '../../../shared/words/alphabet.ts';
  import { alphabetOf, BLANK } from '../../../shared/words/tile-sets.ts';
  import Tile from '../../board/Tile.svelte';
  import { t } from '../../locale/messages.ts';
  import { squareName } from '../../scrabble/common/coordinates.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Crop from './Crop.svelte';

  interface Props {
    src: string;
    equipment: Equipment;
    tiles: readonly PlacedTile[];
    square: Square;
    onmove: (square: Square | null) => void;
    onmend: (square: Square, letter: Letter | null) => void;
  }

  /** A square close up, and all that it could hold. A finger may have missed it by one, so it can be moved. */
  const { src, equipment, tiles, square, onmove, onmend }: Props = $props();
  const alphabet = $derived(alphabetOf(equipment.tileSet));
  const tile = $derived(tileAt(gridOf(tiles), square));
  let blank = $derived(tile?.blank ?? false);

  const STEPS = [
    { key: 'ArrowUp', label: t('Square above'), rows: -1, cols: 0 },
    { key: 'ArrowRight', label: t('Square to the right'), rows: 0, cols: 1 },
    { key: 'ArrowDown', label: t('Square below'), rows: 1, cols: 0 },
    { key: 'ArrowLeft', label: t('Square to the left'), rows: 0, cols: -1 },
  ];

  function step({ rows, cols }: (typeof STEPS)[number]): void {
    const next = { row: square.row + rows, col: square.col + cols };
    if (isOnBoard(equipment.layout, next)) onmove(next);
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key } = event;
    const face = key.length === 1 ? fold(key, alphabet) : '';
    const arrow = STEPS.find((one) => one.key === key);
    if (event.ctrlKey || event.metaKey) return;
    if (arrow) step(arrow);
    else if (key === BLANK) blank = !blank;
    else if (key === 'Backspace' || key === 'Delete') onmend(square, null);
    else if (alphabet.includes(face)) onmend(square, { face, blank });
    else return;
    event.preventDefault();
  }
</script>

<svelte:document {onkeydown} />

<Dialog
  title={blank ? t('Which letter is the blank?') : t('What is on {square}?', { square: squareName(square) })}
  onclose={() => onmove(null)}
>
  <div class="parts">
    <div class="top">
      <div class="close-up">
        <Crop {src} {square} margin={1} />
        <span class="here"></span>
        {#each STEPS as arrow, quarter (arrow.key)}
          <button
            class="centred"
            aria-label={arrow.label}
            style:top="{1 + arrow.rows}em"
            style:left="{1 + arrow.cols}em"
            style:rotate="{quarter / 4}turn"
            onclick={() => step(arrow)}
          >
            <ChevronUp size={24} strokeWidth={3.5} />
          </button>
        {/each}
      </div>
      <div class="kinds grow">
        <Button pressed={blank} shortcut="?" onclick={() => (blank = !blank)}>{t('Blank')}</Button>
        <Button icon={Eraser} shortcut="Backspace" onclick={() => onmend(square, null)}>{t('No tile')}</Button>
      </div>
    </div>
    <div class="letters">
      {#each alphabet as face (face)}
        {const isCurrent = $derived(tile?.face === face && tile.blank === blank)}
        <button aria-label={face} aria-pressed={isCurrent} onclick={() => onmend(square, { face, blank })}>
          <Tile {face} {blank} look={isCurrent ? 'chosen' : 'plain'} />
        </button>
      {/each}
    </div>
  </div>
</Dialog>

<style>
  .parts,
  .kinds {
    display: grid;
    gap: 0.6rem;
  }
  .top {
    display: flex;
    align-items: center;
    gap: 0.75rem;
  }
  .close-up {
    position: relative;
    font-size: var(--target);
  }
  .close-up button,
  .here {
    position: absolute;
    width: 1em;
    height: 1em;
  }
  .close-up button {
    align-content: start;
    color: #fff;
    filter: drop-shadow(0 0 2px #000);
  }
  .here {
    inset: 1em;
    border-radius: 6px;
    box-shadow:
      0 0 0 2px #1259b8,
      0 0 0 4px #fff;
  }
  .letters {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1px;
    font-size: clamp(var(--target), 12vmin, 3.1rem);
  }
  @media (max-height: 500px) {
    .parts {
      grid-template-columns: 132px 1fr;
      align-items: start;
    }
    .top {
      display: grid;
      gap: 0.4rem;
    }
    .kinds {
      gap: 0.3rem;
    }
  }
</style>
