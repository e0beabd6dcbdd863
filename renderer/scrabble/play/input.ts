import type { Square } from '../../../shared/grid/grid.ts';
import type { Drag } from '../../board/drag.svelte.ts';
import type { Key } from '../../board/keyboard.ts';
import type { Point, Press } from '../../board/pointer.ts';
import type { LookUp } from '../../table/look-up.svelte.ts';
import type { DraftEditor } from './draft-editor.svelte.ts';
import { triedAt } from './draft.ts';
import type { TurnActions } from './turn.svelte.ts';

/** What presses and keys act on. The carry's load is a tile's id. */
export interface Hands {
  readonly desk: DraftEditor;
  readonly lookUp: LookUp;
  readonly carry: Drag<number>;
  readonly placeOnRack: (point: Point, tile: number) => number | undefined;
}

export function pressOnRack(hands: Hands, tile: number): Press {
  return { ...carrying(hands, tile), tap: () => hands.desk.tapRackTile(tile) };
}

/** A tap on a word shows its meaning, unless the player is in the middle of laying one. */
export function pressOnBoard(hands: Hands, square: Square): Press {
  const { desk, lookUp } = hands;
  const tile = triedAt(desk.draft, square);
  const words = desk.chosen === null && desk.draft.tried.length === 0 ? desk.wordsAt(square) : [];
  if (words.length > 0 && lookUp.isOpen) return { tap: () => lookUp.show(words) };
  return { ...(tile && carrying(hands, tile.id)), tap: () => desk.tapSquare(square) };
}

export function pressKey({ desk, lookUp }: Hands, turn: TurnActions, key: Key): void {
  if (key.is === 'letter') desk.type(key.letter, key.shift);
  else if (key.is === 'arrow') desk.moveCursor(key.by);
  else if (key.is === 'turn') desk.turnCursor();
  else if (key.is === 'back') desk.backspace();
  else if (key.is === 'escape') desk.recall();
  else if (key.is === 'enter') turn.play();
  else if (key.is === 'meaning') lookUp.atArrow(desk.cursor ? desk.wordsAt(desk.cursor) : []);
}

function carrying({ desk, carry, placeOnRack }: Hands, tile: number): Press {
  return carry.press(
    () => tile,
    (_, landing) => {
      const place = landing && !landing.square ? placeOnRack(landing.pointer, tile) : undefined;
      if (place === undefined) desk.drop(tile, landing?.square);
      else desk.dropOnRack(tile, place);
    },
  );
}
