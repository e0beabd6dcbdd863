<script lang="ts">
  import Shrink from '@lucide/svelte/icons/shrink';
  import { untrack, type Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Square } from '../../../shared/grid/grid.ts';
  import { hasHandicap } from '../../../shared/scrabble/fair-game.ts';
  import type { Scrabble } from '../../../shared/scrabble/game.ts';
  import { alphabetOf } from '../../../shared/words/tile-sets.ts';
  import Arrow from '../../board/Arrow.svelte';
  import DragLayer from '../../board/DragLayer.svelte';
  import DropTarget from '../../board/DropTarget.svelte';
  import { readKey } from '../../board/keyboard.ts';
  import type { Press } from '../../board/pointer.ts';
  import WordMark from '../../board/WordMark.svelte';
  import type { TableClient } from '../../table/client.svelte.ts';
  import { useLookUp } from '../../table/look-up.svelte.ts';
  import PauseCover from '../../table/PauseCover.svelte';
  import Watching from '../../table/Watching.svelte';
  import { focusBoard } from '../../ui/accessibility.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { onChange } from '../../ui/on-change.svelte.ts';
  import Board, { boardCamera } from '../common/Board.svelte';
  import Players from '../common/Players.svelte';
  import RackTile from '../common/RackTile.svelte';
  import SidePanel from '../common/SidePanel.svelte';
  import { hintSquares } from '../common/wording.ts';
  import { announceGame, BOARD_HELP } from './announcements.svelte.ts';
  import BlankPicker from './BlankPicker.svelte';
  import Curtain from './Curtain.svelte';
  import { DraftEditor } from './draft-editor.svelte.ts';
  import { onRack } from './draft.ts';
  import ExchangeDialog from './ExchangeDialog.svelte';
  import { followPlay } from './follow-play.svelte.ts';
  import GameMenu from './GameMenu.svelte';
  import Rack from './Rack.svelte';
  import StatusBar from './StatusBar.svelte';
  import { editByKey, TilePresses } from './tile-input.ts';
  import Toolbar from './Toolbar.svelte';
  import { TurnActions, VisibleSeat } from './turn.svelte.ts';

  const props: { client: TableClient<Scrabble>; whenOver: Snippet; menu?: Snippet } = $props();
  const client = untrack(() => props.client);
  const { table, game } = $derived(client);
  const { viewer } = $derived(table);
  const { tileSet } = $derived(game.setup);

  const visible = new VisibleSeat(client);
  const hasRack = $derived(visible.seat !== null);
  const isLive = $derived(hasRack && !table.pause);
  const editorFor = (seat: number | null): DraftEditor =>
    untrack(() => new DraftEditor(() => game, client.storedFor(seat, 'draft')));
  const editor = $derived(editorFor(viewer));
  const tried = $derived(hasRack ? editor.draft.tried : []);
  const turn = new TurnActions(client, () => tried);
  const readOut = announceGame(client, visible, turn, () => editor);
  const lookUp = useLookUp();

  const camera = boardCamera(client.game.setup.layout);
  let rackView: Rack | undefined = $state();
  const presses = new TilePresses(camera, (point, tile) => rackView?.placeAt(point, tile));
  const { drag } = presses;
  const dragged = $derived(hasRack ? editor.draft.tiles.find(({ id }) => id === drag.payload) : undefined);
  const advice = $derived(hasRack && table.hint?.status === 'found' ? table.hint.advice : undefined);
  const hasLongNotes = $derived(game.setup.seats.some((seat) => seat.timer.kind !== 'off' || hasHandicap(seat)));
  const hasSidePanel = new MediaQuery('(orientation: landscape) and (min-height: 501px)');
  let dialog = $state<'exchange' | 'panel' | null>(null);

  $effect(() => editor.syncWithView());
  followPlay(camera, {
    tried: () => tried,
    cursor: () => editor.cursor,
    wanted: () => [...tried, ...turn.words.flatMap(({ tiles }) => tiles), ...(advice ? hintSquares(advice) : [])],
  });
  onChange(
    () => game,
    (now, before) => {
      if (now.turn === before.turn) return;
      if (dialog === 'exchange' || now.result) dialog = null;
      // When time runs out, the tiles come back.
      if (now.turns.slice(before.turns.length).some(({ type, seat }) => type === 'passed' && seat === viewer))
        editor.recall();
      // A play may have landed out of sight.
      if (!dragged && (tried.length === 0 || now.board.length > before.board.length)) camera.zoomOut();
    },
  );

  /** A tap on a word shows its meaning, unless the player is in the middle of laying one. */
  function pressOnBoard(editor: DraftEditor, square: Square): Press {
    const words = editor.chosen === null && editor.draft.tried.length === 0 ? editor.wordsAt(square) : [];
    if (words.length > 0 && lookUp.isOpen) return { tap: () => lookUp.show(words) };
    return presses.onBoard(editor, square);
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = readKey(event);
    if (key?.is === 'read') return readOut(key);
    if (!key || !isLive || key.is === 'shortcut') return;
    event.preventDefault();
    // From here on Enter is for the play, and not for the button that was last clicked.
    focusBoard();
    if (key.is === 'enter') turn.play();
    else if (key.is === 'meaning') lookUp.atArrow(editor.cursor ? editor.wordsAt(editor.cursor) : []);
    else editByKey(editor, key);
  }
</script>

<svelte:window {onkeydown} />

<main class={['tabletop', { crowded: table.seats.length > 2, noted: hasLongNotes }]}>
  <div class="top">
    <div class="grow"><Players {client} /></div>
    {#if props.menu}{@render props.menu()}{:else}<GameMenu {client} playing={visible.playing} />{/if}
  </div>
  <div class="board">
    <Board
      {game}
      {camera}
      {tried}
      triedScore={typeof turn.preview === 'object' ? turn.preview.total : undefined}
      triedIsGood={turn.isGood}
      dragged={dragged?.id}
      cursor={hasRack ? editor.cursor : null}
      help={BOARD_HELP}
      pressOn={isLive ? (square) => pressOnBoard(editor, square) : undefined}
    >
      {#if advice}
        <Lazy module={import('./HintPointer.svelte')}>
          {#snippet children(HintPointer)}
            <HintPointer {advice} side={game.setup.layout.length} isTaken={(square) => editor.isTaken(square)} />
          {/snippet}
        </Lazy>
      {/if}
      {#each turn.words as { tiles, good }, index (index)}
        {#if good !== undefined}<WordMark {tiles} {good} />{/if}
      {/each}
      {#if hasRack && editor.cursor}<Arrow cursor={editor.cursor} overTile={editor.isTaken(editor.cursor)} />{/if}
      {#if dragged}<DropTarget square={drag.square} />{/if}

      {#snippet overlay()}
        {#await import('./Moments.svelte') then { default: Moments }}
          <Moments {client} laid={tried.length} isDragging={dragged !== undefined} />
        {:catch}
          <!-- The game is whole without them. -->
        {/await}
        {#if camera.isZoomed}
          <div class="zoom-out on-felt">
            <Button icon={Shrink} label="Show the whole board" onclick={() => camera.zoomOut()} />
          </div>
        {/if}
        {#if table.pause}
          <PauseCover pause={table.pause} onresume={client.seats.length > 0 ? () => client.resume() : undefined} />
        {/if}
        <Notice within />
      {/snippet}
    </Board>
  </div>
  <div class="status"><StatusBar {client} {visible} {turn} {editor} onopenpanel={() => (dialog = 'panel')} /></div>
  {#if hasRack}
    <div class="rack">
      <Rack
        bind:this={rackView}
        tiles={table.pause ? [] : onRack(editor.draft)}
        {tileSet}
        lit={visible.isToAct}
        chosen={editor.chosen}
        dragged={dragged?.id ?? null}
        gap={presses.gap}
        pressOn={(tile) => presses.onRack(editor, tile)}
      />
    </div>
    <div class="tools"><Toolbar {editor} {turn} onexchange={() => (dialog = 'exchange')} /></div>
  {:else}
    <div class="rack-replacement">
      {#if game.result}
        <div class="over">{@render props.whenOver()}</div>
      {:else if visible.playing.length > 0}
        <Curtain {client} {visible} />
      {:else if client.seats.length > 0}
        <p class="card resigned">You have resigned. The others play on.</p>
      {:else}
        <Watching {table} />
      {/if}
    </div>
  {/if}
  {#if hasSidePanel.current}<div class="card panel"><SidePanel {game} seats={table.seats} /></div>{/if}
</main>

{#if dragged}
  <DragLayer at={drag.tile} size={Math.max(camera.view.size * 1.15, 44)}>
    <RackTile face={dragged.face} {tileSet} key={dragged.id} />
  </DragLayer>
{/if}

{#if isLive && editor.blankToName !== null}
  <BlankPicker alphabet={alphabetOf(tileSet)} onpick={(letter) => editor.nameBlank(letter)} />
{:else if isLive && dialog === 'exchange'}
  <ExchangeDialog tiles={editor.draft.tiles} {game} {turn} onclose={() => (dialog = null)} />
{:else if dialog === 'panel'}
  <Dialog title="The game so far" onclose={() => (dialog = null)}><SidePanel {game} seats={table.seats} /></Dialog>
{/if}

<style>
  /* The rack's and tools' rows have set heights, so that the board stays put behind a curtain. */
  main {
    --top: 2.9rem;
    --edge: 4px;
    --width: calc(100vw - 2 * var(--edge));
    grid-template:
      'top' minmax(var(--top), 1fr)
      'board' minmax(0, 100vw)
      'status' auto
      'rack' calc(min(var(--width), 31rem) / 7 * 1.24)
      'tools' 2.9rem
      / minmax(0, 1fr);
    gap: 0.3rem;
  }
  .crowded {
    --top: 3.6rem;
  }
  .crowded.noted {
    --top: 4.2rem;
  }
  /* The faces take whatever height the board has no use for. */
  .top {
    display: flex;
    grid-area: top;
    align-items: center;
    gap: 0.35rem;
    container: seats / size;
  }
  .board {
    grid-area: board;
  }
  .panel {
    display: grid;
    grid-area: panel;
    grid-template-rows: auto minmax(0, 1fr);
    padding: 0.4rem;
  }
  .status {
    grid-area: status;
  }
  .rack {
    grid-area: rack;
  }
  .tools {
    display: grid;
    grid-area: tools;
  }
  .rack-replacement {
    display: grid;
    grid-area: rack-start / rack-start / tools-end / tools-end;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
  }
  .zoom-out {
    position: absolute;
    top: 0.4rem;
    right: 0.4rem;
  }
  .resigned {
    padding: 0.75rem;
  }
  .over,
  .resigned {
    text-align: center;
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
      --side: clamp(19rem, 30vw, 26rem);
      --least-player: 100%;
      grid-template:
        'board top' auto
        'board panel' minmax(0, 1fr)
        'board status' auto
        'rack tools' 4.6rem
        / minmax(0, calc(100dvh - 7.2rem)) var(--side);
      justify-content: center;
      gap: 0.6rem 1.25rem;
      padding: 1rem;
    }
    .top {
      align-items: start;
      container: none;
    }
    .rack {
      width: min(100%, 26rem);
      margin: auto;
    }
    .tools {
      padding: 0.5rem 0;
    }
    .tools > :global(*) {
      height: 100%;
    }
    .status {
      font-size: 1.15rem;
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    main {
      --side: min(26rem, max(19.5rem, 100vw - 100dvh - 1rem));
      grid-template:
        'board top' minmax(var(--top), 1fr)
        'board status' auto
        'board rack' calc(var(--side) / 7 * 1.24)
        'board tools' 2.9rem
        / minmax(0, calc(100dvh - 0.95rem)) var(--side);
      justify-content: center;
      column-gap: 0.5rem;
    }
  }
</style>
