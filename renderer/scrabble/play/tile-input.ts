import type { Square } from '../../../shared/grid/grid.ts';
import type { Camera } from '../../board/camera.svelte.ts';
import { Drag } from '../../board/drag.svelte.ts';
import type { Key } from '../../board/keyboard.ts';
import type { Point, Press } from '../../board/pointer.ts';
import type { DraftEditor } from './draft-editor.svelte.ts';
import { triedAt } from './draft.ts';

/** Where on the rack a tile would go if it were dropped at a point. */
type PlaceOnRack = (point: Point, tile: number) => number | undefined;

/** Drags and taps of a player's tiles. Each press takes its editor, so that it ends on the draft that it began on. */
export class TilePresses {
  /** Its payload is a tile's id. */
  readonly drag: Drag<number>;
  readonly #placeOnRack: PlaceOnRack;

  constructor(camera: Camera, placeOnRack: PlaceOnRack) {
    this.drag = new Drag(camera);
    this.#placeOnRack = placeOnRack;
  }

  /** Where the rack's tiles part to make room for the dragged one. */
  get gap(): number | undefined {
    const { payload } = this.drag;
    return typeof payload === 'number' && !this.drag.square ? this.#placeOnRack(this.drag.pointer, payload) : undefined;
  }

  onRack(editor: DraftEditor, tile: number): Press {
    return { ...this.#dragging(editor, tile), tap: () => editor.tapRackTile(tile) };
  }

  onBoard(editor: DraftEditor, square: Square): Press {
    const tile = triedAt(editor.draft, square);
    return { ...(tile && this.#dragging(editor, tile.id)), tap: () => editor.tapSquare(square) };
  }

  #dragging(editor: DraftEditor, tile: number): Press {
    return this.drag.press(
      () => tile,
      (_, drop) => {
        const place = drop && !drop.square ? this.#placeOnRack(drop.pointer, tile) : undefined;
        if (place === undefined) editor.drop(tile, drop?.square);
        else editor.dropOnRack(tile, place);
      },
    );
  }
}

/** The keys that lay tiles and move the arrow. Others do nothing here. */
export function editByKey(editor: DraftEditor, key: Key): void {
  if (key.is === 'letter') editor.type(key.letter, key.shift);
  else if (key.is === 'arrow') editor.moveCursor(key.by);
  else if (key.is === 'turn') editor.turnCursor();
  else if (key.is === 'back') editor.backspace();
  else if (key.is === 'escape') editor.recall();
}
