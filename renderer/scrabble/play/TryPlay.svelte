<script lang="ts">
  import ArrowDownAZ from '@lucide/svelte/icons/arrow-down-a-z';
  import CornerRightDown from '@lucide/svelte/icons/corner-right-down';
  import Delete from '@lucide/svelte/icons/delete';
  import Shrink from '@lucide/svelte/icons/shrink';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { untrack, type Snippet } from 'svelte';
  import type { PlayChoice, ShownHint } from '../../../shared/scrabble/advice.ts';
  import { place, playChoiceOf } from '../../../shared/scrabble/board.ts';
  import { multiplied } from '../../../shared/scrabble/fair-game.ts';
  import type { Equipment, PlacedTile } from '../../../shared/scrabble/model.ts';
  import { scorePlay } from '../../../shared/scrabble/score.ts';
  import type { Face } from '../../../shared/words/alphabet.ts';
  import { alphabetOf } from '../../../shared/words/tile-sets.ts';
  import Arrow from '../../board/Arrow.svelte';
  import DragLayer from '../../board/DragLayer.svelte';
  import DropTarget from '../../board/DropTarget.svelte';
  import { readKey } from '../../board/keyboard.ts';
  import { describeWords } from '../../board/words.ts';
  import { announce, focusBoard } from '../../ui/accessibility.ts';
  import type { Stored } from '../../ui/browser.ts';
  import Button from '../../ui/Button.svelte';
  import { notify } from '../../ui/notice.svelte.ts';
  import Notice from '../../ui/Notice.svelte';
  import { onChange } from '../../ui/on-change.svelte.ts';
  import { describeRefusal } from '../../ui/refusals.ts';
  import Board, { boardCamera } from '../common/Board.svelte';
  import RackTile from '../common/RackTile.svelte';
  import { hintSquares, spokenDraft, spokenTiles, squareName } from '../common/wording.ts';
  import BlankPicker from './BlankPicker.svelte';
  import { DraftEditor } from './draft-editor.svelte.ts';
  import { onRack, type Draft } from './draft.ts';
  import { followPlay } from './follow-play.svelte.ts';
  import HintPointer from './HintPointer.svelte';
  import Rack from './Rack.svelte';
  import { editByKey, TilePresses } from './tile-input.ts';

  interface Props {
    equipment: Equipment;
    board: readonly PlacedTile[];
    rack: readonly Face[];
    /** Of every play's score, for a seat with a handicap. */
    multiplier?: number;
    /** Keeps the tiles as they lie through a reload. Without it they last as long as the component. */
    storage?: Stored<Draft>;
    /** The tiles lie where the rules allow. Whether they make words is for the caller to find out. */
    onplay: (play: PlayChoice) => void;
    /** Why no play can be made just now. */
    disabledBecause?: string | undefined;
    /** Pointed out on the board. */
    hint?: ShownHint | undefined;
    /** With an answer, the board shows it and no tile can be moved. */
    answer?: Pick<PlayChoice, 'tiles' | 'score'> | undefined;
    /** Above the board: a heading, and the way out. */
    top: Snippet;
    /** Between the board and the rack, or beside them. With an answer it has the rack's room too. */
    children: Snippet;
  }

  /** A whole screen on which to lay one play, away from any table. Key it on the position. */
  const {
    equipment,
    board,
    rack,
    multiplier = 1,
    storage,
    onplay,
    disabledBecause,
    hint,
    answer,
    top,
    children,
  }: Props = $props();
  const HELP = 'Arrow keys move, Space turns, letters lay tiles and Enter plays. 1 reads your rack, and 2 the words.';
  const { layout, tileSet } = $derived(equipment);
  const game = $derived({ setup: equipment, board, rack, turns: [] });

  const editor = untrack(
    () => new DraftEditor(() => game, storage ?? { read: () => undefined, write: () => undefined }),
  );
  const camera = untrack(() => boardCamera(layout));
  let rackView: Rack | undefined = $state();
  const presses = new TilePresses(camera, (point, tile) => rackView?.placeAt(point, tile));
  const { drag } = presses;
  const dragged = $derived(editor.draft.tiles.find(({ id }) => id === drag.payload));

  const tried = $derived(answer ? [] : editor.draft.tried);
  const placement = $derived(
    place(
      layout,
      board,
      tried.map(({ id, ...tile }) => tile),
    ),
  );
  const score = $derived.by(() => {
    const plain = placement.ok ? scorePlay(equipment, placement.value) : undefined;
    return plain && { ...plain, total: multiplied(plain.total, multiplier) };
  });
  const whyNotPlay = $derived(disabledBecause ?? (placement.ok ? undefined : describeRefusal(placement.refusal)));

  $effect(() => editor.syncWithView());
  onChange(() => (score ? spokenDraft(score) : ''), announce);
  onChange(
    () => answer !== undefined,
    () => camera.zoomOut(),
  );
  followPlay(camera, {
    tried: () => tried,
    cursor: () => editor.cursor,
    wanted: () => [...(placement.ok ? placement.value.words.flat() : tried), ...(hint ? hintSquares(hint) : [])],
  });

  /** Takes every tile back to the rack. */
  export function recall(): void {
    editor.recall();
  }

  function play(): void {
    if (whyNotPlay !== undefined) notify(whyNotPlay, 'refusal');
    else if (placement.ok && score) onplay(playChoiceOf(placement.value, score.total));
  }

  function readOut(what: string): void {
    const faces = onRack(editor.draft).map(({ face }) => face);
    if (what === 'words') announce(describeWords([...board, ...(answer?.tiles ?? tried)], squareName));
    else announce(faces.length > 0 ? `Your tiles: ${spokenTiles(faces)}.` : 'No tiles on the rack.');
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = readKey(event);
    if (key?.is === 'read') return readOut(key.what);
    if (!key || answer || key.is === 'shortcut') return;
    event.preventDefault();
    focusBoard();
    if (key.is === 'enter') play();
    else editByKey(editor, key);
  }
</script>

<svelte:window {onkeydown} />

<main class={['tabletop', { answered: answer }]}>
  <div class="top">{@render top()}</div>
  <div class="board">
    <Board
      {game}
      {camera}
      tried={answer?.tiles ?? tried}
      triedScore={answer?.score ?? score?.total}
      triedIsGood={answer && true}
      dragged={dragged?.id}
      cursor={answer ? null : editor.cursor}
      help={HELP}
      pressOn={answer ? undefined : (square) => presses.onBoard(editor, square)}
    >
      {#if !answer}
        {#if hint}<HintPointer advice={hint} side={layout.length} isTaken={(square) => editor.isTaken(square)} />{/if}
        {#if editor.cursor}<Arrow cursor={editor.cursor} overTile={editor.isTaken(editor.cursor)} />{/if}
        {#if dragged}<DropTarget square={drag.square} />{/if}
      {/if}

      {#snippet overlay()}
        {#if camera.isZoomed}
          <div class="zoom-out on-felt">
            <Button icon={Shrink} label="Show the whole board" onclick={() => camera.zoomOut()} />
          </div>
        {/if}
        <Notice within />
      {/snippet}
    </Board>
  </div>
  <div class="panel">{@render children()}</div>
  {#if !answer}
    <div class="rack">
      <Rack
        bind:this={rackView}
        tiles={onRack(editor.draft)}
        {tileSet}
        lit
        chosen={editor.chosen}
        dragged={dragged?.id ?? null}
        gap={presses.gap}
        pressOn={(tile) => presses.onRack(editor, tile)}
      />
    </div>
    <div class="tools">
      <Button look="tool" icon={Shuffle} onclick={() => editor.shuffle()}>Shuffle</Button>
      {#if tried.length > 0}
        <Button look="tool" icon={Undo2} shortcut="Escape" onclick={recall}>Recall</Button>
        <Button look="tool" icon={Delete} shortcut="Backspace" onclick={() => editor.backspace()}>Back</Button>
        <Button look="tool" icon={CornerRightDown} shortcut="Space" onclick={() => editor.turnCursor()}>Turn</Button>
      {:else}
        <Button look="tool" icon={ArrowDownAZ} onclick={() => editor.sort()}>Sort</Button>
      {/if}
      <Button look="primary" shortcut="Enter" disabledBecause={whyNotPlay} onclick={play}>
        Play{score ? ` ${score.total}` : ''}
      </Button>
    </div>
  {/if}
</main>

{#if dragged}
  <DragLayer at={drag.tile} size={Math.max(camera.view.size * 1.15, 44)}>
    <RackTile face={dragged.face} {tileSet} key={dragged.id} />
  </DragLayer>
{/if}

{#if !answer && editor.blankToName !== null}
  <BlankPicker alphabet={alphabetOf(tileSet)} onpick={(letter) => editor.nameBlank(letter)} />
{/if}

<style>
  /* No row's height depends on what the panel says, so that the board never shifts under a finger. */
  main {
    --edge: 4px;
    grid-template:
      'top' auto
      'board' minmax(0, 100vw)
      'panel' minmax(4.75rem, 1fr)
      'rack' calc(min(100vw - 2 * var(--edge), 31rem) / 7 * 1.24)
      'tools' 2.9rem
      / minmax(0, 1fr);
    gap: 0.3rem;
  }
  .top {
    grid-area: top;
  }
  .board {
    grid-area: board;
  }
  .panel {
    display: grid;
    grid-area: panel;
    grid-template-columns: minmax(0, 1fr);
    padding: 0 0.25rem 3px;
    overflow-y: auto;
    touch-action: pan-y;
  }
  .answered .panel {
    grid-row-end: tools-end;
  }
  .rack {
    grid-area: rack;
  }
  .tools {
    display: grid;
    grid-area: tools;
    grid-template-columns: repeat(4, 1fr) 1.8fr;
    gap: 0.3rem;
    width: 100%;
    max-width: 31rem;
    margin: auto;
  }
  .tools > :global(:last-child) {
    grid-column: 5;
    padding: 0 0.25rem;
    font-size: 1.1rem;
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
        'board panel' minmax(0, 1fr)
        'rack tools' 4.6rem
        / minmax(0, calc(100dvh - 7.2rem)) clamp(19rem, 30vw, 26rem);
      justify-content: center;
      gap: 0.6rem 1.25rem;
      padding: 1rem;
    }
    .rack {
      width: min(100%, 26rem);
      margin: auto;
    }
    .tools {
      height: 3.6rem;
    }
  }
  @media (orientation: landscape) and (max-height: 500px) {
    main {
      --side: min(26rem, max(19.5rem, 100vw - 100dvh - 1rem));
      grid-template:
        'board top' auto
        'board panel' minmax(0, 1fr)
        'board rack' calc(var(--side) / 7 * 1.24)
        'board tools' 2.9rem
        / minmax(0, calc(100dvh - 0.95rem)) var(--side);
      justify-content: center;
      column-gap: 0.5rem;
    }
  }
</style>
