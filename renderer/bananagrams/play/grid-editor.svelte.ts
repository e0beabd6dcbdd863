import { changesOf, moveToHand, tilesOf } from '../../../shared/bananagrams/layout.ts';
import type { GridTile, Layout, Move, Tile, TileId } from '../../../shared/bananagrams/model.ts';
import { sameData } from '../../../shared/base/json.ts';
import { compareSquares, sameSquare, step, type Bounds, type Square } from '../../../shared/grid/grid.ts';
import type { Alphabet, Face } from '../../../shared/words/alphabet.ts';
import { isWithin } from '../../board/camera.svelte.ts';
import { animateTiles } from '../../board/drag.svelte.ts';
import { KeyboardInput, pastTiles, pointedAt, turned, type Cursor, type TypingTarget } from '../../board/keyboard.ts';
import { allWords, wordsThrough } from '../../board/words.ts';
import { t } from '../../locale/messages.ts';
import type { Stored } from '../../ui/browser.ts';
import { notify } from '../../ui/notice.svelte.ts';
import { playSound } from '../../ui/sounds.ts';
import { shifted, transposed, wideningSelections, withDisplaced } from './blocks.ts';
import { latestReversal, NO_HISTORY, stepOf, type Step, type UndoHistory } from './undo.ts';

const MAX_UNDOS = 200;

/** Edits a player's grid, and holds the selection, the arrow and the undo history. Each change is one move to the host. */
export class GridEditor implements TypingTarget {
  cursor = $state.raw<Cursor | null>(null);
  history = $state.raw(NO_HISTORY);

  readonly #layout: () => Layout;
  readonly #send: (move: Move) => void;
  readonly #isHeld: (tile: TileId) => boolean;
  readonly #keyboard = new KeyboardInput(this);
  #picked = $state.raw<readonly TileId[]>([]);
  /** The tiles laid since the arrow was put down. */
  #typed: readonly (Square & Pick<Tile, 'id'>)[] = [];
  #savedHistory: Stored<UndoHistory> | undefined;

  /** One tile of the hand, or any number on the grid. */
  readonly chosen: readonly Tile[] = $derived.by(() =>
    tilesOf(this.#layout()).filter(({ id }) => this.#picked.includes(id)),
  );
  readonly block: readonly GridTile[] = $derived.by(() =>
    this.#layout()
      .grid.filter(({ id }) => this.#picked.includes(id))
      .sort(compareSquares),
  );

  /** The words at the arrow or the chosen tile, or else those that the chosen block spells. */
  readonly words: readonly string[] = $derived.by(() => {
    const [first, second] = this.block;
    const square = first ?? this.cursor;
    if (second) return allWords(this.block);
    return square ? wordsThrough(this.#layout().grid, square) : [];
  });

  /** `isHeld` is whether a partner has picked a tile up. */
  constructor(layout: () => Layout, send: (move: Move) => void, isHeld: (tile: TileId) => boolean = () => false) {
    this.#layout = layout;
    this.#send = send;
    this.#isHeld = isHeld;
  }

  /** Takes up one player's undo history, and keeps it there from now on. */
  resume(saved: Stored<UndoHistory>): void {
    this.#savedHistory = saved;
    this.history = saved.read() ?? NO_HISTORY;
    this.#typed = [];
  }

  at(square: Square): GridTile | undefined {
    return this.#layout().grid.find((tile) => sameSquare(tile, square));
  }

  choose(tiles: readonly TileId[]): void {
    this.#picked = tiles;
    if (tiles.length > 0) this.cursor = null;
  }

  chooseWord(tile: GridTile): void {
    const [alone = [], word = alone] = wideningSelections(this.#layout(), tile);
    this.choose(word);
  }

  chooseBox(box: Bounds, besides: readonly GridTile[]): void {
    const boxed = this.#layout().grid.filter((tile) => isWithin(box, tile));
    this.choose([...besides, ...boxed].map(({ id }) => id));
  }

  chooseAll(): void {
    this.choose(this.#layout().grid.map(({ id }) => id));
  }

  tapInHand({ id }: Tile): void {
    if (this.cursor) this.#lay(id, this.cursor);
    else this.choose(this.#picked.includes(id) ? [] : [id]);
  }

  tapSquare(square: Square, adding: boolean): void {
    const tile = this.at(square);
    const { hand } = this.#layout();
    const [first] = this.block;
    const fromHand = first ? undefined : (this.chosen[0] ?? (tile || hand.length > 1 ? undefined : hand[0]));

    if (tile && adding) this.#toggle(tile);
    else if (fromHand) this.#finish([{ tile: fromHand.id, to: square }]);
    else if (tile) this.#widen(tile);
    else if (first) this.#finish(shifted(this.block, { row: square.row - first.row, col: square.col - first.col }));
    else this.#setCursor(pointedAt(this.cursor, square));
  }

  /** `start` is where to begin if there is no arrow yet. */
  type(letter: string, alphabet: Alphabet, start: Square): void {
    if (!this.cursor && this.#layout().grid.length > 0)
      return notify(t('Click a square first, or use the arrow keys.'));
    if (!this.cursor) this.#setCursor({ ...start, direction: 'across' });
    const missing = this.#keyboard.type(letter, false, alphabet);
    if (missing) notify(t('You have no {face} in hand.', missing), 'refusal');
  }

  lay(face: Face): boolean {
    const tile = this.#inHand(face);
    if (tile && this.cursor) this.#lay(tile.id, this.cursor);
    return tile !== undefined;
  }

  replaceLast(face: Face): boolean {
    const last = this.#stillTyped().at(-1);
    if (last?.face === face) return true;
    const tile = this.#inHand(face);
    if (!last || !tile) return false;
    this.#type(tile.id, last);
    return true;
  }

  /** Moves the chosen block, or else the arrow. With `choosing`, the arrow gathers the tiles that it passes over. */
  nudge(by: Square, start: Square, choosing: boolean): void {
    if (this.block.length > 0 && !choosing) return this.move(shifted(this.block, by));
    const from = this.cursor;
    const to = from
      ? { ...from, row: from.row + by.row, col: from.col + by.col }
      : { ...start, direction: 'across' as const };
    const passed = choosing ? [...this.block, this.at(from ?? to), this.at(to)] : [];
    this.#setCursor(to);
    this.#picked = passed.flatMap((tile) => tile?.id ?? []);
  }

  /** Flips the chosen block, or else turns the arrow: round the first tile, if just one has been typed. */
  turn(): void {
    if (this.block.length > 0) return this.move(transposed(this.#layout(), this.block));
    if (!this.cursor) return;
    const typed = this.#stillTyped();
    const pivot = typed.length === 1 ? typed[0] : undefined;
    const cursor = turned({ ...this.cursor, ...(pivot && { row: pivot.row, col: pivot.col }) });
    this.cursor = pivot ? this.#nextFree(cursor) : cursor;
  }

  /** Returns the chosen block to the hand, or else the tile last typed, or else the one at or behind the arrow. */
  takeBack(): void {
    if (this.block.length > 0) return this.#finish(moveToHand(this.block));
    if (!this.cursor) return;
    const behind = step(this.cursor, this.cursor.direction, -1);
    const tile = this.#stillTyped().at(-1) ?? this.at(this.cursor) ?? this.at(behind);
    const { row, col } = tile ?? behind;
    this.cursor = { ...this.cursor, row, col };
    if (tile) this.move(moveToHand([tile]));
  }

  /** Clears the selection, or else takes back all that was typed at the arrow. */
  recall(): void {
    if (this.chosen.length === 0 && this.cursor) this.move(moveToHand(this.#stillTyped()));
    this.deselect();
  }

  deselect(): void {
    this.#picked = [];
    this.cursor = null;
  }

  move(move: Move): void {
    const step = this.#apply(move);
    if (step) this.#keep({ undos: [...this.history.undos, step].slice(-MAX_UNDOS), redos: [] });
  }

  undo(): void {
    const [undos, redos] = this.#reverse(this.history.undos, this.history.redos);
    this.#keep({ undos, redos });
  }

  redo(): void {
    const [redos, undos] = this.#reverse(this.history.redos, this.history.undos);
    this.#keep({ undos, redos });
  }

  /** Reverses a step of one list, and adds the reversal to the other. */
  #reverse(steps: readonly Step[], reversed: readonly Step[]): [readonly Step[], readonly Step[]] {
    const { move, rest, passedOver } = latestReversal(steps, this.#layout(), this.#isHeld);
    if (passedOver) notify(t('A move was passed over: someone has used its tile or its square since.'));
    const step = this.#apply(move);
    return [rest, step ? [...reversed, step] : reversed];
  }

  #keep(history: UndoHistory): void {
    this.history = history;
    this.#savedHistory?.write(history);
  }

  /** Sends what the move would change, and returns that. */
  #apply(wanted: Move): Step | undefined {
    const layout = this.#layout();
    const own = wanted.filter(({ tile }) => tilesOf(layout).some(({ id }) => id === tile));
    const move = changesOf(layout, withDisplaced(layout, own));
    animateTiles(wanted.map(({ tile }) => tile).concat(move.map(({ tile }) => tile)));
    if (move.length === 0) return undefined;
    this.#send(move);
    playSound('tile');
    return stepOf(layout, move);
  }

  #inHand(face: Face): Tile | undefined {
    return this.#layout().hand.find((held) => held.face === face);
  }

  #finish(move: Move): void {
    this.move(move);
    this.deselect();
  }

  #setCursor(cursor: Cursor): void {
    this.#typed = [];
    this.cursor = cursor;
  }

  #nextFree(cursor: Cursor): Cursor {
    return pastTiles(cursor, (square) => this.at(square) !== undefined);
  }

  #lay(tile: TileId, from: Cursor): void {
    const at = this.#nextFree(from);
    this.#picked = [];
    this.#type(tile, at);
    this.cursor = this.#nextFree(at);
  }

  #type(id: TileId, { row, col }: Square): void {
    this.move([{ tile: id, to: { row, col } }]);
    this.#typed = [...this.#typed.filter((typed) => typed.id !== id), { id, row, col }];
  }

  /** A typed tile that has been moved since, perhaps by a partner, is no longer the arrow's to take back. */
  #stillTyped(): GridTile[] {
    return this.#typed.flatMap((typed) => {
      const tile = this.at(typed);
      return tile?.id === typed.id ? tile : [];
    });
  }

  #toggle({ id }: GridTile): void {
    const others = this.block.map((tile) => tile.id).filter((other) => other !== id);
    this.choose(others.length < this.block.length ? others : [...others, id]);
  }

  #widen(tile: GridTile): void {
    const choices = wideningSelections(this.#layout(), tile);
    const chosen = this.chosen.map(({ id }) => id);
    const now = choices.findIndex((ids) => sameData(ids, chosen));
    this.choose(choices[now + 1] ?? []);
  }
}
