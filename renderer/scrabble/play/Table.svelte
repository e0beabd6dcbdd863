<script lang="ts">
  import Shrink from '@lucide/svelte/icons/shrink';
  import { untrack, type Snippet } from 'svelte';
  import type { Square } from '../../../shared/grid/grid.ts';
  import type { Scrabble } from '../../../shared/scrabble/game.ts';
  import { alphabetOf } from '../../../shared/words/tile-sets.ts';
  import Arrow from '../../board/Arrow.svelte';
  import { Drag } from '../../board/drag.svelte.ts';
  import DragLayer from '../../board/DragLayer.svelte';
  import DropTarget from '../../board/DropTarget.svelte';
  import HintMarker from '../../board/HintMarker.svelte';
  import { readKey } from '../../board/keyboard.ts';
  import type { Press } from '../../board/pointer.ts';
  import type { TableClient } from '../../table/client.svelte.ts';
  import { useLookUp } from '../../table/look-up.svelte.ts';
  import PauseCover from '../../table/PauseCover.svelte';
  import Watching from '../../table/Watching.svelte';
  import { focusBoard } from '../../ui/accessibility.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { onChange } from '../../ui/on-change.svelte.ts';
  import { preferences } from '../../ui/preferences.svelte.ts';
  import Board, { boardCamera } from '../common/Board.svelte';
  import OpeningDraw from '../common/OpeningDraw.svelte';
  import Players from '../common/Players.svelte';
  import RackTile from '../common/RackTile.svelte';
  import SidePanel from '../common/SidePanel.svelte';
  import { hintSquares } from '../common/wording.ts';
  import { announceGame, BOARD_HELP } from './announcements.svelte.ts';
  import BlankPicker from './BlankPicker.svelte';
  import Curtain from './Curtain.svelte';
  import { DraftEditor } from './draft-editor.svelte.ts';
  import { onRack, triedAt } from './draft.ts';
  import ExchangeDialog from './ExchangeDialog.svelte';
  import GameMenu from './GameMenu.svelte';
  import Rack from './Rack.svelte';
  import StatusBar from './StatusBar.svelte';
  import TableLayout from './TableLayout.svelte';
  import Toolbar from './Toolbar.svelte';
  import { TurnActions, VisibleSeat } from './turn.svelte.ts';

  const props: { client: TableClient<Scrabble>; whenOver: Snippet; menu?: Snippet } = $props();
  const client = untrack(() => props.client);
  const { table, game, nameOf } = $derived(client);
  const { viewer } = $derived(table);
  const { tileSet } = $derived(game.setup);

  const onShow = new VisibleSeat(client);
  const hasRack = $derived(onShow.seat !== null);
  const isLive = $derived(hasRack && !table.pause);
  const deskOf = (seat: number | null): DraftEditor =>
    untrack(() => new DraftEditor(() => game, client.storedFor(seat, 'draft')));
  const desk = $derived(deskOf(viewer));
  const tried = $derived(hasRack ? desk.draft.tried : []);
  const turn = new TurnActions(client, () => tried);
  const readOut = announceGame(client, onShow, turn, () => desk);
  const lookUp = useLookUp();

  const camera = boardCamera(client.game.setup.layout);
  const LARGE_SQUARE = 42;
  /** Its payload is a tile's id. */
  const carry = new Drag<number>(camera);
  let ledge: Rack | undefined = $state();
  const carried = $derived(hasRack ? desk.draft.tiles.find(({ id }) => id === carry.payload) : undefined);
  const spots = $derived(hasRack && table.hint?.status === 'found' ? hintSquares(table.hint.advice) : []);
  let dialog = $state<'exchange' | 'notebook' | null>(null);

  $effect(() => desk.syncWithView());
  onChange(
    () => desk.cursor,
    (cursor) => cursor && camera.reveal(cursor),
  );
  // A small board has no room for large letters, so it closes in on where a word is begun.
  onChange(
    () => tried[0] ?? desk.cursor,
    (start, before) => start && !before && preferences.largeLetters && camera.zoomInOn(start, LARGE_SQUARE),
  );
  onChange(
    () => game,
    (now, before) => {
      if (now.turn === before.turn) return;
      if (dialog === 'exchange' || now.result) dialog = null;
      // When time runs out, the tiles come back.
      if (now.turns.slice(before.turns.length).some(({ type, seat }) => type === 'passed' && seat === viewer))
        desk.recall();
      // A play may have landed out of sight.
      if (tried.length === 0 && !carried) camera.zoomOut();
    },
  );

  // A press takes its editor as an argument, so that it ends on the same draft even if the visible seat changes.
  function dragPress(desk: DraftEditor, tile: number): Press {
    return carry.press(
      () => tile,
      (_, drop) => {
        const place = drop && !drop.square ? ledge?.placeAt(drop.pointer, tile) : undefined;
        if (place === undefined) desk.drop(tile, drop?.square);
        else desk.dropOnRack(tile, place);
      },
    );
  }

  function pressOnRack(desk: DraftEditor, tile: number): Press {
    return { ...dragPress(desk, tile), tap: () => desk.tapRackTile(tile) };
  }

  /** A tap on a word shows its meaning, unless the player is in the middle of laying one. */
  function pressOnBoard(desk: DraftEditor, square: Square): Press {
    const tile = triedAt(desk.draft, square);
    const words = desk.chosen === null && desk.draft.tried.length === 0 ? desk.wordsAt(square) : [];
    if (words.length > 0 && lookUp.isOpen) return { tap: () => lookUp.show(words) };
    return { ...(tile && dragPress(desk, tile.id)), tap: () => desk.tapSquare(square) };
  }

  function type(event: KeyboardEvent): void {
    const key = readKey(event);
    if (key?.is === 'read') return readOut(key);
    if (!key || !isLive || key.is === 'shortcut') return;
    event.preventDefault();
    // From here on Enter is for the play, and not for the button that was last clicked.
    focusBoard();
    if (key.is === 'letter') desk.type(key.letter, key.shift);
    else if (key.is === 'arrow') desk.moveCursor(key.by);
    else if (key.is === 'turn') desk.turnCursor();
    else if (key.is === 'back') desk.backspace();
    else if (key.is === 'escape') desk.recall();
    else if (key.is === 'enter') turn.play();
    else if (key.is === 'meaning') lookUp.atArrow(desk.cursor ? desk.wordsAt(desk.cursor) : []);
  }
</script>

<svelte:window onkeydown={type} />

{#snippet instead()}
  {#if game.result}
    <div class="over">{@render props.whenOver()}</div>
  {:else if onShow.playing.length > 0}
    <Curtain seats={onShow.playing} toAct={game.toAct} {nameOf} onreveal={onShow.show} />
  {:else}
    <Watching {table} />
  {/if}
{/snippet}

<TableLayout instead={hasRack ? undefined : instead}>
  {#snippet menu()}{#if props.menu}{@render props.menu()}{:else}<GameMenu
        {client}
        playing={onShow.playing}
      />{/if}{/snippet}
  {#snippet players()}<Players {client} />{/snippet}
  {#snippet notebook()}<SidePanel {game} seats={table.seats} />{/snippet}
  {#snippet status()}<StatusBar
      {client}
      visible={onShow}
      {turn}
      editor={desk}
      onopenpanel={() => (dialog = 'notebook')}
    />{/snippet}
  {#snippet tools()}<Toolbar editor={desk} {turn} onexchange={() => (dialog = 'exchange')} />{/snippet}

  {#snippet board()}
    <Board
      {game}
      {camera}
      {tried}
      triedScore={typeof turn.preview === 'object' ? turn.preview.total : undefined}
      dragged={carried?.id}
      cursor={hasRack ? desk.cursor : null}
      help={BOARD_HELP}
      pressOn={isLive ? (square) => pressOnBoard(desk, square) : undefined}
    >
      {#each spots.filter((spot) => !desk.isTaken(spot)) as spot, index (index)}<HintMarker
          square={spot}
          face={spot.face}
        />{/each}
      {#if hasRack && desk.cursor}<Arrow cursor={desk.cursor} overTile={desk.isTaken(desk.cursor)} />{/if}
      {#if carried}<DropTarget square={carry.square} />{/if}

      {#snippet overlay()}
        {#if game.turn === 1 && game.draws.length > 0 && tried.length === 0}<OpeningDraw {game} {nameOf} />{/if}
        {#if camera.isZoomed}
          <div class="whole on-felt">
            <Button icon={Shrink} label="Show the whole board" onclick={() => camera.zoomOut()} />
          </div>
        {/if}
        {#if table.pause}
          <PauseCover pause={table.pause} onresume={client.seats.length > 0 ? () => client.resume() : undefined} />
        {/if}
        <Notice within />
      {/snippet}
    </Board>
  {/snippet}

  {#snippet rack()}
    <Rack
      bind:this={ledge}
      tiles={table.pause ? [] : onRack(desk.draft)}
      {tileSet}
      chosen={desk.chosen}
      dragged={carried?.id ?? null}
      gap={carried && !carry.square ? ledge?.placeAt(carry.pointer, carried.id) : undefined}
      pressOn={(tile) => pressOnRack(desk, tile)}
    />
  {/snippet}
</TableLayout>

{#if carried}
  <DragLayer at={carry.tile} size={Math.max(camera.view.size * 1.15, 44)}>
    <RackTile face={carried.face} {tileSet} key={carried.id} />
  </DragLayer>
{/if}

{#if isLive && desk.blankToName !== null}
  <BlankPicker alphabet={alphabetOf(tileSet)} onpick={(letter) => desk.nameBlank(letter)} />
{:else if isLive && dialog === 'exchange'}
  <ExchangeDialog
    tiles={desk.draft.tiles}
    {tileSet}
    onclose={() => (dialog = null)}
    onexchange={(faces) => {
      dialog = null;
      turn.exchange(faces);
    }}
  />
{:else if dialog === 'notebook'}
  <Dialog title="The game so far" onclose={() => (dialog = null)}><SidePanel {game} seats={table.seats} /></Dialog>
{/if}

<style>
  .whole {
    position: absolute;
    top: 0.4rem;
    right: 0.4rem;
  }
  .over {
    text-align: center;
  }
</style>
