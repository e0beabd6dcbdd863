<script lang="ts">
  import Shrink from '@lucide/svelte/icons/shrink';
  import { untrack, type ComponentProps, type Snippet } from 'svelte';
  import type { Square } from '../../../shared/grid/grid.ts';
  import type { ShownHint } from '../../../shared/scrabble/advice.ts';
  import { alphabetOf } from '../../../shared/words/tile-sets.ts';
  import Arrow from '../../board/Arrow.svelte';
  import { Drag } from '../../board/drag.svelte.ts';
  import DragLayer from '../../board/DragLayer.svelte';
  import DropTarget from '../../board/DropTarget.svelte';
  import { readKey, type Readable } from '../../board/keyboard.ts';
  import type { Press } from '../../board/pointer.ts';
  import { t } from '../../locale/messages.ts';
  import { useLookUp } from '../../table/look-up.svelte.ts';
  import { focusBoard } from '../../ui/accessibility.ts';
  import Button from '../../ui/Button.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Board, { boardCamera } from '../common/Board.svelte';
  import RackTile from '../common/RackTile.svelte';
  import BlankPicker from './BlankPicker.svelte';
  import type { DraftEditor } from './draft-editor.svelte.ts';
  import { onRack, triedAt } from './draft.ts';
  import { followPlay, hintSquares } from './follow-play.svelte.ts';
  import Rack from './Rack.svelte';

  interface Props {
    board: Pick<ComponentProps<typeof Board>, 'game' | 'tried' | 'triedScore' | 'triedIsGood' | 'help'>;
    editor: DraftEditor;
    /** A `lit` rack is that of the player whose turn it is. A `paused` one is empty. */
    rack: 'lit' | 'unlit' | 'paused' | 'none';
    /** The squares of the words being made, which are kept in sight. */
    wordSquares: readonly Square[];
    hint: ShownHint | undefined;
    /** The height, in rem, below which `top` does not shrink. With it `top` takes the spare room, and without it `status` does. */
    leastTop?: number;
    onenter: () => void;
    /** For the keys that have a screen reader read something out. */
    onread: (what: Readable) => void;
    top: Snippet;
    status: Snippet;
    tools: Snippet;
    /** In the place of the rack and tools, when there is no rack. Without it `status` has their room. */
    noRack?: Snippet;
    /** Beside the board, on a large screen. */
    side?: Snippet | undefined;
    onSquares?: Snippet;
    overBoard?: Snippet<[isDragging: boolean]>;
  }

  /** A whole screen on which tiles go between a rack and the board, by drags, taps and keys. */
  const props: Props = $props();
  const { board, editor, rack, hint, leastTop } = $derived(props);
  const { layout, tileSet } = $derived(board.game.setup);
  const hasRack = $derived(rack !== 'none');
  const isLive = $derived(hasRack && rack !== 'paused');
  const cursor = $derived(hasRack ? editor.cursor : null);
  const tried = $derived(hasRack ? editor.draft.tried : []);

  const lookUp = useLookUp();
  const camera = untrack(() => boardCamera(layout));
  let rackView: Rack | undefined = $state();
  /** Its payload is a tile's id. */
  const drag = new Drag<number>(camera);
  const dragged = $derived(hasRack ? editor.draft.tiles.find(({ id }) => id === drag.payload) : undefined);
  const gap = $derived(dragged && !drag.square ? rackView?.placeAt(drag.pointer, dragged.id) : undefined);

  $effect(() => editor.syncWithView());
  followPlay(camera, {
    tried: () => tried,
    cursor: () => editor.cursor,
    wanted: () => [...tried, ...props.wordSquares, ...(hint ? hintSquares(hint) : [])],
  });

  /** Unless a tile is being dragged. */
  export function zoomOut(): void {
    if (!dragged) camera.zoomOut();
  }

  /** A press takes its editor, so that it ends on the draft that it began on. */
  function dragOf(editor: DraftEditor, tile: number): Press {
    return drag.press(
      () => tile,
      (_, drop) => {
        const place = drop && !drop.square ? rackView?.placeAt(drop.pointer, tile) : undefined;
        if (place === undefined) editor.drop(tile, drop?.square);
        else editor.dropOnRack(tile, place);
      },
    );
  }

  function pressOnRack(editor: DraftEditor, tile: number): Press {
    return { ...dragOf(editor, tile), tap: () => editor.tapRackTile(tile) };
  }

  /** A tap on a word shows its meaning, unless the player is in the middle of laying one. */
  function pressOnBoard(editor: DraftEditor, square: Square): Press {
    const words = editor.chosen === null && tried.length === 0 ? editor.wordsAt(square) : [];
    if (words.length > 0 && lookUp.isOpen) return { tap: () => lookUp.show(words) };
    const tile = triedAt(editor.draft, square);
    return { ...(tile && dragOf(editor, tile.id)), tap: () => editor.tapSquare(square) };
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = readKey(event);
    if (key?.is === 'read') return props.onread(key.what);
    if (!key || !isLive || key.is === 'shortcut') return;
    event.preventDefault();
    // From here on Enter is for the play, and not for the button that was last clicked.
    focusBoard();
    if (key.is === 'letter') editor.type(key.letter, key.shift);
    else if (key.is === 'arrow') editor.moveCursor(key.by);
    else if (key.is === 'turn') editor.turnCursor();
    else if (key.is === 'back') editor.backspace();
    else if (key.is === 'escape') editor.recall();
    else if (key.is === 'meaning') lookUp.atArrow(cursor ? editor.wordsAt(cursor) : []);
    else props.onenter();
  }
</script>

<svelte:window {onkeydown} />

<main class={['tabletop', { 'tall-top': leastTop }]} style:--least-top={leastTop && `${leastTop}rem`}>
  <div class="top" style:grid-area="top">{@render props.top()}</div>
  <div class="board" style:grid-area="board">
    <Board
      {...board}
      {camera}
      {cursor}
      dragged={dragged?.id}
      pressOn={isLive ? (square) => pressOnBoard(editor, square) : undefined}
    >
      {#if hint && hasRack}
        <Lazy module={import('./HintPointer.svelte')}>
          {#snippet children(HintPointer)}
            <HintPointer advice={hint} side={layout.length} isTaken={(square) => editor.isTaken(square)} />
          {/snippet}
        </Lazy>
      {/if}
      {@render props.onSquares?.()}
      {#if cursor}<Arrow {cursor} overTile={editor.isTaken(cursor)} />{/if}
      {#if dragged}<DropTarget square={drag.square} />{/if}

      {#snippet overlay()}
        {#if camera.isZoomed}
          <div class="zoom-out on-felt">
            <Button icon={Shrink} label={t('Show the whole board')} onclick={() => camera.zoomOut()} />
          </div>
        {/if}
        {@render props.overBoard?.(dragged !== undefined)}
        <Notice within />
      {/snippet}
    </Board>
  </div>
  <div class={['status', { tall: !hasRack && !props.noRack }]}>{@render props.status()}</div>
  {#if hasRack}
    <div class="rack" style:grid-area="rack">
      <Rack
        bind:this={rackView}
        tiles={isLive ? onRack(editor.draft) : []}
        {tileSet}
        lit={rack === 'lit'}
        chosen={editor.chosen}
        dragged={dragged?.id ?? null}
        {gap}
        pressOn={(tile) => pressOnRack(editor, tile)}
      />
    </div>
    <div class="tools" style:grid-area="tools">{@render props.tools()}</div>
  {:else if props.noRack}
    <div class="no-rack">{@render props.noRack()}</div>
  {/if}
  {#if props.side}<div class="card side">{@render props.side()}</div>{/if}
</main>

{#if dragged}
  <DragLayer at={drag.tile} size={Math.max(camera.view.size * 1.15, 44)}>
    <RackTile face={dragged.face} {tileSet} key={dragged.id} />
  </DragLayer>
{/if}

{#if isLive && editor.blankToName !== null}
  <BlankPicker alphabet={alphabetOf(tileSet)} onpick={(letter) => editor.nameBlank(letter)} />
{/if}

<style>
  /* No row's height depends on what it holds, so that the board never shifts under a finger. */
  main {
    --edge: 4px;
    --top-row: auto;
    --status-row: minmax(4.75rem, 1fr);
    grid-template:
      'top' var(--top-row)
      'board' minmax(0, 100vw)
      'status' var(--status-row)
      'rack' calc(min(100vw - 2 * var(--edge), 31rem) / 7 * 1.24)
      'tools' 2.9rem
      / minmax(0, 1fr);
    gap: 0.3rem;
  }
  .tall-top {
    --top-row: minmax(var(--least-top), 1fr);
    --status-row: auto;
  }
  .top,
  .status,
  .tools,
  .no-rack {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .status {
    grid-area: status;
  }
  .tall {
    grid-row-end: tools-end;
  }
  .no-rack {
    grid-area: rack-start / rack-start / tools-end / tools-end;
    align-items: center;
  }
  .side {
    display: grid;
    grid-area: side;
    grid-template-rows: auto minmax(0, 1fr);
    padding: 0.4rem;
  }
  .zoom-out {
    position: absolute;
    top: 0.4rem;
    right: 0.4rem;
  }

  @media (orientation: portrait) and (max-width: 599px) {
    .board {
      margin-inline: calc(-1 * var(--edge));
    }
  }
  @media (orientation: portrait) and (min-width: 600px) {
    main {
      --edge: 1rem;
      gap: 0.5rem;
      padding-block: 1rem;
    }
  }
  @media (orientation: landscape) and (min-height: 501px) {
    main {
      grid-template:
        'board top' auto
        'board side' minmax(0, 1fr)
        'board status' auto
        'rack tools' 4.6rem
        / minmax(0, calc(100dvh - 7.2rem)) clamp(19rem, 30vw, 26rem);
      justify-content: center;
      gap: 0.6rem 1.25rem;
      padding: 1rem;
    }
    main:not(.tall-top) .status {
      grid-row-start: side;
    }
    .rack {
      width: min(100%, 26rem);
      margin: auto;
    }
    .tools {
      padding: 0.5rem 0;
    }
  }
  @media (orientation: landscape) and (max-height: 500px) {
    main {
      --side: min(26rem, max(19.5rem, 100vw - 100dvh - 1rem));
      grid-template:
        'board top' var(--top-row)
        'board status' var(--status-row)
        'board rack' calc(var(--side) / 7 * 1.24)
        'board tools' 2.9rem
        / minmax(0, calc(100dvh - 0.95rem)) var(--side);
      justify-content: center;
      column-gap: 0.5rem;
    }
  }
</style>
