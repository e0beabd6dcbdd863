<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import { untrack, type Snippet } from 'svelte';
  import { NO_TILES, splitGrid } from '../../../shared/bananagrams/layout.ts';
  import type { TileId } from '../../../shared/bananagrams/model.ts';
  import type { Seat } from '../../../shared/core/game.ts';
  import { boundsOf, keyOf, type Square } from '../../../shared/grid/grid.ts';
  import type { Language } from '../../../shared/words/alphabet.ts';
  import { alphabetOf, TILE_SETS } from '../../../shared/words/tile-sets.ts';
  import Arrow from '../../board/Arrow.svelte';
  import { Camera } from '../../board/camera.svelte.ts';
  import DragLayer from '../../board/DragLayer.svelte';
  import DropTarget from '../../board/DropTarget.svelte';
  import HintMarker from '../../board/HintMarker.svelte';
  import { readKey, type Key } from '../../board/keyboard.ts';
  import OnSquare from '../../board/OnSquare.svelte';
  import Tile, { type TileLook } from '../../board/Tile.svelte';
  import Viewport from '../../board/Viewport.svelte';
  import WordMark from '../../board/WordMark.svelte';
  import { t } from '../../locale/messages.ts';
  import { useLookUp } from '../../table/look-up.svelte.ts';
  import { focusBoard, retainFocus } from '../../ui/accessibility.ts';
  import type { Stored } from '../../ui/browser.ts';
  import { onChange } from '../../ui/on-change.svelte.ts';
  import { preferences } from '../../ui/preferences.svelte.ts';
  import type { Mark } from '../common/marks.ts';
  import { bringIntoView, followPartners, withTheirWords } from './follow.svelte.ts';
  import type { GridEditor } from './grid-editor.svelte.ts';
  import { arrange, EMPTY_HAND, sorted, withTileAt, type HandOrder } from './hand-order.ts';
  import Hand from './Hand.svelte';
  import { TableInput, type GridPlayer } from './input.svelte.ts';
  import { announceArrow, squareName } from './screen-reader.svelte.ts';
  import SelectionBar from './SelectionBar.svelte';
  import Toolbar from './Toolbar.svelte';
  import ViewControls from './ViewControls.svelte';

  interface Props {
    player: GridPlayer;
    editor: GridEditor;
    language: Language;
    savedOrder: Stored<HandOrder>;
    /** How to work the table, for a screen reader. */
    help: string;
    onread: (key: Extract<Key, { is: 'read' }>) => void;
    /** What becomes of the hand and the tools. An `empty` tray hides its tiles. */
    tray?: 'shown' | 'empty' | 'inert' | 'absent';
    hasDump?: boolean;
    /** Whose moves the view follows, unasked. */
    follows?: 'nobody' | 'partners' | 'everybody';
    hinted?: readonly (Square & { readonly face?: string })[];
    hintedTiles?: readonly TileId[];
    /** Drawn on a tile that a partner has hold of. */
    held?: Snippet<[holder: Seat]>;
    /** In a corner of the table, while nothing is being dragged. `show` brings squares into view. */
    corner?: Snippet<[show: (squares: readonly Square[]) => void]>;
    /** The last of the tools. */
    call: Snippet;
    /** What lies over the table. `find` brings tiles into view. */
    children: Snippet<[camera: Camera, find: (tiles: readonly TileId[]) => void]>;
  }

  /** The endless table, the hand and the tools, as three cells of a `.grid-screen`. It needs no game behind it. */
  const props: Props = $props();
  const { player, editor, savedOrder } = untrack(() => props);
  const { tray = 'shown', hasDump = false, follows = 'nobody', hinted = [], hintedTiles = [] } = $derived(props);
  const { layout } = $derived(player);

  const DEFAULT_SQUARE = (innerWidth < 600 ? 38 : 52) * (preferences.largeLetters ? 1.25 : 1);
  const camera = new Camera({ smallest: 8, largest: 88 }, DEFAULT_SQUARE);
  announceArrow(editor, () => layout);
  const lookUp = useLookUp();
  const helpId = $props.id();
  let hand: Hand | undefined = $state();
  let toolbar: Toolbar | undefined = $state();

  let lastOrder = $state.raw(savedOrder.read() ?? EMPTY_HAND);
  const input = new TableInput(camera, player, editor, {
    isOverDump: (point) => toolbar?.isOverDump(point) ?? false,
    slotAt: (point) => hand?.slotAt(point, order),
    putInSlot: (tile, slot) => (lastOrder = withTileAt(lastOrder, tile, slot)),
  });
  const { drag } = input;
  const order: HandOrder = $derived(arrange(lastOrder, layout.hand, drag.payload === null));
  $effect(() => savedOrder.write((lastOrder = order)));

  const single = $derived(drag.payload?.length === 1 && !drag.square ? drag.payload[0] : undefined);
  const gap = $derived(single && hand?.slotAt(drag.pointer, order));
  const dragged = $derived(new Set(drag.payload?.map(({ id }) => id)));
  const chosen = $derived(new Set(editor.chosen.map(({ id }) => id)));
  const strays = $derived(new Set(splitGrid(layout).strays.map(({ id }) => id)));
  const bad = $derived(new Set(player.marks.flatMap(({ tiles, verdict }) => (verdict === 'good' ? [] : tiles))));

  const mayMove = $derived(player.whyNotMove === undefined);

  // The grid lines cover more than the viewport and move in steps of this many squares, so they are seldom redrawn.
  const GRID_STEP = 8;
  const snapped = (squares: number): number => Math.round(squares / GRID_STEP) * GRID_STEP;
  const reach = $derived(snapped(Math.max(camera.width, camera.height) / camera.view.size / 2) + 2 * GRID_STEP);

  function lookOf(id: TileId): TileLook {
    if (dragged.has(id) || player.holderOf?.(id) !== undefined) return 'shadow';
    if (chosen.has(id)) return 'chosen';
    if (bad.has(id)) return 'bad';
    if (hintedTiles.includes(id)) return 'fresh';
    return strays.has(id) ? 'stray' : 'plain';
  }

  function fit(): void {
    camera.fit(boundsOf(layout.grid) ?? { top: 0, left: 0, bottom: 0, right: 0 }, 1.5, DEFAULT_SQUARE);
  }

  function show(squares: readonly Square[]): void {
    bringIntoView(camera, withTheirWords(squares, layout.grid));
  }

  function find(tiles: readonly TileId[]): void {
    bringIntoView(
      camera,
      layout.grid.filter(({ id }) => tiles.includes(id)),
    );
    if (mayMove) editor.choose(tiles);
  }

  const isMeasured = $derived(camera.height > 100);
  $effect(() => {
    if (isMeasured) untrack(fit);
  });
  onChange(
    () => editor.cursor,
    (cursor) => cursor && camera.reveal(cursor),
  );
  onChange(
    () => hinted.map(keyOf).join(' '),
    // A hint that is being laid tile by tile only loses squares, and the view then stays still.
    (_, before) => hinted.some((square) => !before.split(' ').includes(keyOf(square))) && show(hinted),
  );
  onChange(
    () => layout.grid.length,
    () => follows === 'everybody' && fit(),
  );
  followPartners(
    camera,
    () => (follows === 'partners' ? layout.grid : NO_TILES.grid),
    () => drag.payload !== null || input.box !== undefined,
  );

  const arrow = (row: number, col: number): Key => ({ is: 'arrow', by: { row, col }, shift: false });
  /** The endless table has no squares to swipe through, so a screen reader with no keyboard gets these as buttons. */
  const SCREEN_READER_KEYS: readonly [string, Key][] = [
    [t('Move left'), arrow(0, -1)],
    [t('Move right'), arrow(0, 1)],
    [t('Move up'), arrow(-1, 0)],
    [t('Move down'), arrow(1, 0)],
    [t('Say my words'), { is: 'read', what: 'words' }],
  ];

  function describeMark({ text: word, verdict }: Mark): string {
    if (verdict === 'good') return t('{word} is a word', { word });
    return verdict === 'bad' ? t('{word} is not in the list', { word }) : t('{word} is too short', { word });
  }

  /** Returns whether the key was handled. */
  function handleKey(key: Key): boolean {
    if (key.is === 'read') props.onread(key);
    else if (key.is === 'meaning') lookUp.atArrow(editor.words);
    else return input.key(key, alphabetOf(TILE_SETS[props.language]));
    return true;
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = readKey(event);
    if (!key || !handleKey(key)) return;
    event.preventDefault();
    // From here on Enter is for the call, and not for the button that was last clicked.
    focusBoard();
  }
</script>

<svelte:window {onkeydown} />

<div class="felt">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class="overlay"
    role="application"
    aria-label={t('Table')}
    aria-describedby={helpId}
    tabindex="0"
    data-board
    {@attach retainFocus}
  >
    <Viewport {camera} pressOn={(square, event) => input.pressOnTable(square, event)}>
      <div
        class="grid-lines"
        style:left="{snapped(camera.view.col) - reach}em"
        style:top="{snapped(camera.view.row) - reach}em"
        style:width="{2 * reach}em"
        style:height="{2 * reach}em"
      ></div>
      <OnSquare square={{ row: 0, col: 0 }} label={t('Middle of the table')}>
        <span class="centred middle"><Crosshair size="0.5em" /></span>
      </OnSquare>
      {#each layout.grid as tile (tile.id)}
        {const holder = $derived(player.holderOf?.(tile.id))}
        <OnSquare square={tile} label="{tile.face}, {squareName(tile)}">
          <Tile face={tile.face} key={tile.id} look={lookOf(tile.id)} />
          {#if holder !== undefined}{@render props.held?.(holder)}{/if}
        </OnSquare>
      {/each}
      {#each player.marks as mark (mark.tiles.join())}
        {const tiles = $derived(mark.tiles.flatMap((tile) => layout.grid.find(({ id }) => id === tile) ?? []))}
        <WordMark {tiles} good={mark.verdict === 'good'} label={describeMark(mark)} />
      {/each}
      <div class="hinted">
        {#each hinted as square (keyOf(square))}
          <HintMarker {square} face={square.face} label={t('Hint at {row}, {col}', square)} />
        {/each}
      </div>
      {#if editor.cursor}
        {const cursor = $derived(editor.cursor)}
        <Arrow
          {cursor}
          overTile={editor.at(cursor) !== undefined}
          label={cursor.direction === 'across'
            ? t('Arrow across at {row}, {col}', cursor)
            : t('Arrow down at {row}, {col}', cursor)}
        />
      {/if}
      {#if drag.payload}<DropTarget square={drag.square} shape={drag.payload} />{/if}
      {#if input.box}
        {const { top, left, bottom, right } = $derived(input.box)}
        <span
          class="box"
          style:translate="{left}em {top}em"
          style:width="{right - left + 1}em"
          style:height="{bottom - top + 1}em"
        ></span>
      {/if}
    </Viewport>
  </div>
  <p id={helpId} hidden>{props.help}</p>
  {#if mayMove}
    {#each SCREEN_READER_KEYS as [name, key] (name)}
      <button class="sr-only" tabindex="-1" onclick={() => handleKey(key)}>{name}</button>
    {/each}
  {/if}
  <ViewControls {camera} tiles={layout.grid} onfit={fit} />
  {#if mayMove && !drag.payload && !input.box}
    <SelectionBar
      {editor}
      atTop={camera.toPixels(editor.cursor ?? editor.block.at(-1) ?? { row: 0, col: 0 }).y > camera.height * 0.6}
    />
  {/if}
  {#if props.corner && !drag.payload}<div class="corner on-felt">{@render props.corner(show)}</div>{/if}
  {@render props.children(camera, find)}
</div>

{#if tray !== 'absent'}
  <div class="hand" inert={tray === 'inert'}>
    <Hand
      bind:this={hand}
      tiles={tray === 'empty' ? [] : layout.hand}
      order={single && gap !== undefined && gap < order.slots.length ? withTileAt(order, single, gap) : order}
      {lookOf}
      isFree={(id) => player.holderOf?.(id) === undefined}
      pressOn={(tile) => input.pressInHand(tile)}
    />
  </div>
  <div class="tools" inert={tray === 'inert'}>
    <Toolbar
      bind:this={toolbar}
      bind:isBoxSelecting={input.isBoxSelecting}
      {hasDump}
      call={props.call}
      {player}
      {editor}
      dumping={single !== undefined && toolbar?.isOverDump(drag.pointer) === true}
      ondump={() => input.dump()}
      onsort={() => (lastOrder = sorted(order, layout.hand))}
    />
  </div>
{/if}

{#if drag.payload}
  <DragLayer at={drag.tile} size={drag.payload.length > 1 ? camera.view.size : Math.max(camera.view.size * 1.1, 44)}>
    {#each drag.payload as tile (tile.id)}
      <OnSquare square={tile}><Tile face={tile.face} key={tile.id} /></OnSquare>
    {/each}
  </DragLayer>
{/if}

<style>
  :global(main.grid-screen) {
    --edge: clamp(4px, 1.2vw - 2px, 1rem);
    grid-template: 'top' auto 'table' minmax(0, 1fr) 'hand' auto 'tools' auto / minmax(0, 1fr);
    gap: 0.45rem;
    @media (min-width: 1100px) {
      grid-template: 'top top' auto 'table table' minmax(0, 1fr) 'hand tools' auto / minmax(0, 1fr) 30rem;
      gap: 0.75rem;
      padding-block: 0.75rem;
    }
    @media (orientation: landscape) and (max-height: 500px) {
      grid-template: 'table top' auto 'table hand' minmax(0, 1fr) 'table tools' auto / minmax(0, 1fr) 19.6rem;
    }
  }
  .felt {
    position: relative;
    grid-area: table;
    border-radius: var(--radius);
    background: var(--felt);
    box-shadow:
      0 0 0 3px var(--frame),
      var(--shadow);
  }
  [role='application'] {
    outline: 0;
  }
  .felt:has([role='application']:focus-visible) {
    box-shadow:
      0 0 0 2px var(--frame),
      0 0 0 4px var(--marker);
  }
  .hand {
    grid-area: hand;
    align-self: end;
  }
  .tools {
    grid-area: tools;
    align-self: end;
  }
  .grid-lines {
    position: absolute;
    background:
      linear-gradient(#8a5a0038 0.03em, #0000 0) 0 0 / 1em 1em,
      linear-gradient(90deg, #8a5a0038 0.03em, #0000 0) 0 0 / 1em 1em;
  }
  .middle {
    width: 1em;
    height: 1em;
    color: var(--frame);
  }
  /* A hint's marker is dark, by day as by night. */
  .hinted {
    --marker: var(--banana);
  }
  .corner {
    position: absolute;
    right: 0.4rem;
    bottom: 0.45rem;
    display: grid;
    min-width: 4.2rem;
  }
  /* A narrow table has no room for this beside the selection bar. */
  @media (max-width: 640px) and (max-height: 500px) {
    .corner {
      bottom: 3.6rem;
    }
  }
  .box {
    position: absolute;
    top: 0;
    left: 0;
    border: 0.06em dashed #2f80e4;
    border-radius: 0.15em;
    background: #8fc0ff33;
  }
</style>
