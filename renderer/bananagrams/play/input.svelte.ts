import { HOLD_MS } from '../../../shared/bananagrams/constants.ts';
import { moveToHand } from '../../../shared/bananagrams/layout.ts';
import type { GridTile, Layout, Tile, TileId } from '../../../shared/bananagrams/model.ts';
import { sameData } from '../../../shared/base/json.ts';
import type { Seat } from '../../../shared/core/game.ts';
import { boundsOf, type Bounds, type Square } from '../../../shared/grid/grid.ts';
import type { Alphabet } from '../../../shared/words/alphabet.ts';
import type { Camera } from '../../board/camera.svelte.ts';
import { animateTiles, Drag, type Drop } from '../../board/drag.svelte.ts';
import type { Key } from '../../board/keyboard.ts';
import type { Point, Press } from '../../board/pointer.ts';
import { t } from '../../locale/messages.ts';
import { notify } from '../../ui/notice.svelte.ts';
import { describeRefusal } from '../../ui/refusals.ts';
import type { Mark } from '../common/marks.ts';
import { shifted } from './blocks.ts';
import type { GridEditor } from './grid-editor.svelte.ts';

/** Whoever is laying tiles out: a player in a game, or somebody at a puzzle. */
export interface GridPlayer {
  readonly layout: Layout;
  readonly marks: readonly Mark[];
  readonly whyNotMove?: string | undefined;
  readonly whyNotDump?: string | undefined;
  /** The partner who has hold of a tile. */
  holderOf?(tile: TileId): Seat | undefined;
  hold?(tiles: readonly TileId[]): void;
  dump?(tile: TileId): void;
  call(): void;
}

/** The parts of the screen, other than the table, on which a tile can be dropped. */
interface DropZones {
  isOverDump(point: Point): boolean;
  slotAt(point: Point): number | undefined;
  putInSlot(tile: Tile, slot: number): void;
}

/** Turns presses and keys into calls on the editor. */
export class TableInput {
  /** Its payload is the dragged tiles, with the grabbed one at square 0, 0. */
  readonly drag: Drag<readonly GridTile[]>;
  /** While set, a drag on the table draws a box and does not pan. */
  isBoxSelecting = $state(false);
  box = $state.raw<Bounds | undefined>();

  readonly #camera: Camera;
  readonly #player: GridPlayer;
  readonly #editor: GridEditor;
  readonly #dropZones: DropZones;
  #holdTimer: ReturnType<typeof setInterval> | undefined;

  constructor(camera: Camera, player: GridPlayer, editor: GridEditor, dropZones: DropZones) {
    this.drag = new Drag(camera);
    this.#camera = camera;
    this.#player = player;
    this.#editor = editor;
    this.#dropZones = dropZones;
  }

  pressInHand(tile: Tile): Press {
    return (
      this.#blockedPress(tile) ?? {
        ...this.#dragPress(() => [{ ...tile, row: 0, col: 0 }]),
        tap: () => this.#editor.tapInHand(tile),
      }
    );
  }

  pressOnTable(square: Square, { shiftKey }: PointerEvent): Press {
    const editor = this.#editor;
    const tile = editor.at(square);
    const adding = shiftKey || this.isBoxSelecting;
    const tap = (): void => editor.tapSquare(square, adding);
    const blocked = this.#blockedPress(tile);
    if (blocked) return blocked;
    if (adding) return { ...this.#boxPress(square, shiftKey ? editor.block : []), tap };
    if (!tile) return { tap };

    const grabbed = (): GridTile[] =>
      (editor.block.some(({ id }) => id === tile.id) ? editor.block : [tile]).map((other) => ({
        ...other,
        row: other.row - tile.row,
        col: other.col - tile.col,
      }));
    // A slow start to dragging a chosen block must not shrink the choice to one word.
    const hold = editor.block.length > 1 && editor.block.includes(tile) ? undefined : () => editor.chooseWord(tile);
    return { ...this.#dragPress(grabbed), tap, hold };
  }

  /** Returns whether the key was handled. */
  key(key: Key, alphabet: Alphabet): boolean {
    const editor = this.#editor;
    const { row, col } = this.#player.layout.grid.length > 0 ? this.#camera.view : { row: 0, col: 0 };
    const middle = { row: Math.floor(row), col: Math.floor(col) };
    if (this.#player.whyNotMove !== undefined) return false;

    if (key.is === 'letter') editor.type(key.letter, alphabet, middle);
    else if (key.is === 'arrow') editor.nudge(key.by, middle, key.shift);
    else if (key.is === 'turn') editor.turn();
    else if (key.is === 'back') editor.takeBack();
    else if (key.is === 'escape') editor.recall();
    else if (key.is === 'enter') this.#player.call();
    else if (key.is !== 'shortcut') return false;
    else if (key.letter === 'D' && this.#player.dump) this.dump();
    else if (key.letter === 'A') editor.chooseAll();
    else if (key.letter === 'Y' || (key.letter === 'Z' && key.shift)) editor.redo();
    else if (key.letter === 'Z') editor.undo();
    else return false;
    return true;
  }

  /** Dumps the tile that is meant, where only one can be: the chosen one, the one at the arrow, or the last in hand. */
  dump(): void {
    const { chosen, cursor } = this.#editor;
    const pointed = cursor && this.#editor.at(cursor);
    const [tile, other] = chosen.length > 0 ? chosen : pointed ? [pointed] : this.#player.layout.hand;
    if (tile && !other) this.#player.dump?.(tile.id);
    else notify(t('Drag a tile to Dump, or choose one first. You give it up and draw three.'));
  }

  /** If the player may not touch this, a press that only shows the reason. */
  #blockedPress(tile: Tile | undefined): Press | undefined {
    const by = tile && this.#player.holderOf?.(tile.id);
    const why = this.#player.whyNotMove ?? (by === undefined ? undefined : describeRefusal({ code: 'tile-held', by }));
    return why === undefined ? undefined : { tap: () => notify(why) };
  }

  #boxPress(corner: Square, besides: readonly GridTile[]): Press {
    const move = (to: Point): void => {
      const { row, col } = this.#camera.toSquares(to);
      const box = boundsOf([corner, { row: Math.floor(row), col: Math.floor(col) }]);
      if (!box || sameData(box, this.box)) return;
      this.box = box;
      this.#editor.chooseBox(box, besides);
    };
    const cancel = (): void => {
      this.box = undefined;
      this.isBoxSelecting = false;
    };
    return { start: move, move, cancel, drop: (at) => (move(at), cancel()) };
  }

  #dragPress(grab: () => readonly GridTile[]): Press {
    return this.drag.press(
      () => {
        const tiles = grab();
        const hold = (): void => this.#player.hold?.(tiles.map(({ id }) => id));
        hold();
        this.#holdTimer = setInterval(hold, HOLD_MS / 2);
        if (tiles.length === 1) this.#editor.deselect();
        return tiles;
      },
      (tiles, drop) => {
        clearInterval(this.#holdTimer);
        animateTiles(tiles.map(({ id }) => id));
        if (drop && this.#player.whyNotMove === undefined) this.#drop(tiles, drop);
        this.#player.hold?.([]);
      },
    );
  }

  #drop(tiles: readonly GridTile[], { square, pointer, tile: point }: Drop): void {
    const only = tiles.length === 1 ? tiles[0] : undefined;
    const slot = this.#dropZones.slotAt(pointer) ?? this.#dropZones.slotAt(point);
    if (square) {
      this.#editor.move(shifted(tiles, square));
    } else if (only && (this.#dropZones.isOverDump(pointer) || this.#dropZones.isOverDump(point))) {
      this.#player.dump?.(only.id);
    } else if (slot !== undefined) {
      this.#editor.move(moveToHand(tiles));
      this.#editor.deselect();
      if (only) this.#dropZones.putInSlot(only, slot);
    }
  }
}
