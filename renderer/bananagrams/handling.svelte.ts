import type { GridTile, Tile } from '../../shared/bananagrams/layout.ts';
import { HOLD_MS } from '../../shared/bananagrams/rules.ts';
import { boundsOf, type Bounds, type Square } from '../../shared/grid/square.ts';
import type { Alphabet } from '../../shared/words/alphabet.ts';
import type { Camera } from '../board/camera.svelte.ts';
import { Carry, type Landing } from '../board/carry.svelte.ts';
import { fly } from '../board/flights.ts';
import type { Key } from '../board/keys.ts';
import type { Point, Press } from '../board/press.ts';
import { notify } from '../ui/notice.svelte.ts';
import { describeRefusal } from '../ui/refusal-wording.ts';
import { sameValue } from '../ui/same-value.ts';
import { shifted, toHand } from './blocks.ts';
import type { Builder } from './builder.svelte.ts';
import type { Player } from './player.svelte.ts';

/** The parts of the screen, other than the table, on which a tile can be dropped. */
export interface Places {
  isOverDump(point: Point): boolean;
  slotAt(point: Point): number | undefined;
  putInSlot(tile: Tile, slot: number): void;
}

/** Turns presses and keys into the builder's doings. */
export class Handling {
  /** Its load is the tiles that are carried, with the one that was taken hold of at square 0, 0. */
  readonly carry: Carry<readonly GridTile[]>;
  /** While set, a drag on the table draws a box and does not pan. */
  boxing = $state(false);
  box = $state.raw<Bounds | undefined>();

  readonly #camera: Camera;
  readonly #player: Player;
  readonly #builder: Builder;
  readonly #places: Places;
  #renewal: ReturnType<typeof setInterval> | undefined;

  constructor(camera: Camera, player: Player, builder: Builder, places: Places) {
    this.carry = new Carry(camera);
    this.#camera = camera;
    this.#player = player;
    this.#builder = builder;
    this.#places = places;
  }

  pressInHand(tile: Tile): Press {
    return (
      this.#barred(tile) ?? {
        ...this.#carrying(() => [{ ...tile, row: 0, col: 0 }]),
        tap: () => this.#builder.tapInHand(tile),
      }
    );
  }

  pressOnTable(square: Square, { shiftKey }: PointerEvent): Press {
    const builder = this.#builder;
    const tile = builder.at(square);
    const adding = shiftKey || this.boxing;
    const tap = (): void => builder.tapSquare(square, adding);
    const barred = this.#barred(tile);
    if (barred) return barred;
    if (adding) return { ...this.#boxingFrom(square, shiftKey ? builder.block : []), tap };
    if (!tile) return { tap };

    const lifted = (): GridTile[] =>
      (builder.block.some(({ id }) => id === tile.id) ? builder.block : [tile]).map((other) => ({
        ...other,
        row: other.row - tile.row,
        col: other.col - tile.col,
      }));
    // A slow start to dragging a chosen block must not shrink the choice to one word.
    const hold = builder.block.length > 1 && builder.block.includes(tile) ? undefined : () => builder.chooseWord(tile);
    return { ...this.#carrying(lifted), tap, hold };
  }

  /** Whether the key was ours. */
  key(key: Key, alphabet: Alphabet): boolean {
    const builder = this.#builder;
    const { row, col } = this.#player.layout.grid.length > 0 ? this.#camera.shot : { row: 0, col: 0 };
    const middle = { row: Math.floor(row), col: Math.floor(col) };
    if (this.#player.whyNotMove !== undefined) return false;

    if (key.is === 'letter') builder.type(key.letter, alphabet, middle);
    else if (key.is === 'arrow') builder.nudge(key.by, middle, key.shift);
    else if (key.is === 'turn') builder.turn();
    else if (key.is === 'back') builder.takeBack();
    else if (key.is === 'escape') builder.recall();
    else if (key.is === 'enter') this.#player.call();
    else if (key.is !== 'shortcut') return false;
    else if (key.letter === 'D') this.dump();
    else if (key.letter === 'A') builder.chooseAll();
    else if (key.letter === 'Y' || (key.letter === 'Z' && key.shift)) builder.redo();
    else if (key.letter === 'Z') builder.undo();
    else return false;
    return true;
  }

  /** Dumps the tile that is meant, where only one can be: the chosen one, the one at the arrow, or the last in hand. */
  dump(): void {
    const { chosen, cursor } = this.#builder;
    const pointed = cursor && this.#builder.at(cursor);
    const [tile, other] = chosen.length > 0 ? chosen : pointed ? [pointed] : this.#player.layout.hand;
    if (tile && !other) this.#player.dump(tile.id);
    else notify('Drag a tile to Dump, or choose one first. You give it up and draw three.');
  }

  /** A press that only says why not, if the player may not touch this. */
  #barred(tile: Tile | undefined): Press | undefined {
    const by = tile && this.#player.holderOf(tile.id);
    const why = this.#player.whyNotMove ?? (by === undefined ? undefined : describeRefusal({ code: 'tile-held', by }));
    return why === undefined ? undefined : { tap: () => notify(why) };
  }

  #boxingFrom(corner: Square, besides: readonly GridTile[]): Press {
    const move = (to: Point): void => {
      const { row, col } = this.#camera.placeOf(to);
      const box = boundsOf([corner, { row: Math.floor(row), col: Math.floor(col) }]);
      if (!box || sameValue(box, this.box)) return;
      this.box = box;
      this.#builder.chooseBox(box, besides);
    };
    const cancel = (): void => {
      this.box = undefined;
      this.boxing = false;
    };
    return { start: move, move, cancel, drop: (at) => (move(at), cancel()) };
  }

  #carrying(lift: () => readonly GridTile[]): Press {
    return this.carry.press(
      () => {
        const tiles = lift();
        const hold = (): void => this.#player.hold(tiles.map(({ id }) => id));
        hold();
        this.#renewal = setInterval(hold, HOLD_MS / 2);
        if (tiles.length === 1) this.#builder.letGo();
        return tiles;
      },
      (tiles, landing) => {
        clearInterval(this.#renewal);
        fly(tiles.map(({ id }) => id));
        if (landing && this.#player.whyNotMove === undefined) this.#land(tiles, landing);
        this.#player.hold([]);
      },
    );
  }

  #land(tiles: readonly GridTile[], { square, pointer, tile: point }: Landing): void {
    const only = tiles.length === 1 ? tiles[0] : undefined;
    const slot = this.#places.slotAt(pointer) ?? this.#places.slotAt(point);
    if (square) {
      this.#builder.move(shifted(tiles, square));
    } else if (only && (this.#places.isOverDump(pointer) || this.#places.isOverDump(point))) {
      this.#player.dump(only.id);
    } else if (slot !== undefined) {
      this.#builder.move(toHand(tiles.map(({ id }) => id)));
      this.#builder.letGo();
      if (only) this.#places.putInSlot(only, slot);
    }
  }
}
