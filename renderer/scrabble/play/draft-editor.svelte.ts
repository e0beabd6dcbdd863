import { draw } from '../../../shared/base/random.ts';
import { sameSquare, step, type Square } from '../../../shared/grid/grid.ts';
import { isOnBoard, starOf } from '../../../shared/scrabble/board.ts';
import type { Equipment, PlacedTile } from '../../../shared/scrabble/model.ts';
import type { View } from '../../../shared/scrabble/schemas.ts';
import type { Face } from '../../../shared/words/alphabet.ts';
import { alphabetOf, BLANK } from '../../../shared/words/tile-sets.ts';
import { animateTiles } from '../../board/drag.svelte.ts';
import { KeyboardInput, pastTiles, pointedAt, turned, type Cursor, type TypingTarget } from '../../board/keyboard.ts';
import { wordsThrough } from '../../board/words.ts';
import { t } from '../../locale/messages.ts';
import type { Stored } from '../../ui/browser.ts';
import { notify } from '../../ui/notice.svelte.ts';
import { playSound } from '../../ui/sounds.ts';
import { EMPTY_DRAFT, onRack, put, recall, reconcile, tileFor, toRack, triedAt, type Draft } from './draft.ts';

type Position = Pick<View, 'board' | 'rack'> & { readonly setup: Equipment };

/** One seat's draft, with the arrow and the chosen tile: what taps, drags and keys all act on. */
export class DraftEditor implements TypingTarget {
  cursor = $state.raw<Cursor | null>(null);
  chosen = $state<number | null>(null);
  /** The blank whose letter is being picked. */
  blankToName = $state<number | null>(null);

  readonly #game: () => Position;
  readonly #storage: Stored<Draft>;
  readonly #keyboard = new KeyboardInput(this);
  #arranged: Draft;

  readonly draft: Draft = $derived.by(() => reconcile(this.#arranged, this.#game().rack ?? [], this.#game().board));

  constructor(game: () => Position, storage: Stored<Draft>) {
    this.#game = game;
    this.#storage = storage;
    const before = storage.read() ?? EMPTY_DRAFT;
    this.#arranged = $state.raw({ ...before, tried: before.tried.filter(({ face }) => face !== '') });
  }

  /** Saves the draft as reconciled with the host's latest view. Call it whenever the view changes. */
  syncWithView(): void {
    const { draft } = this;
    if (draft === this.#arranged || this.#game().rack === null) return;
    if (draft.tried.length < this.#arranged.tried.length) this.cursor = this.blankToName = null;
    if (!draft.tiles.some(({ id }) => id === this.chosen)) this.chosen = null;
    this.#save(draft);
  }

  isTaken(square: Square): boolean {
    return this.#isPlayed(square) || triedAt(this.draft, square) !== undefined;
  }

  wordsAt(square: Square): string[] {
    return wordsThrough([...this.#game().board, ...this.draft.tried], square);
  }

  /** A tile goes to a square, or back if it cannot. A blank is named again each time it is put down. */
  drop(id: number, square: Square | undefined): void {
    if (!square || this.#isPlayed(square)) return this.#move([{ id }], square ? this.draft : toRack(this.draft, id));
    this.cursor = null;
    this.#place(id, square);
  }

  dropOnRack(id: number, place: number): void {
    this.#move([{ id }], toRack(this.draft, id, place));
  }

  tapRackTile(id: number): void {
    if (this.cursor) return this.#placeAtCursor(id);
    const place = onRack(this.draft).findIndex((tile) => tile.id === id);
    if (this.chosen === null) this.chosen = id;
    else if (this.chosen === id) this.chosen = null;
    else this.dropOnRack(this.chosen, place);
  }

  tapSquare(square: Square): void {
    const tried = triedAt(this.draft, square);
    if (this.chosen !== null && !this.#isPlayed(square)) this.#place(this.chosen, square);
    else if (tried) this.#takeBack(tried.id, square);
    else this.cursor = pointedAt(this.cursor, square);
    this.chosen = null;
  }

  type(letter: string, forceBlank: boolean): void {
    const { board, setup } = this.#game();
    if (!this.cursor && board.length > 0) return notify(t('Click a square first, or use the arrow keys.'));
    const missing = this.#keyboard.type(letter, forceBlank, alphabetOf(setup.tileSet));
    if (missing)
      notify(
        missing.forceBlank
          ? t('You have no blank. Type without Shift.')
          : t('You have no {face}.', { face: missing.face }),
        'refusal',
      );
  }

  lay(face: Face, forceBlank: boolean): boolean {
    const tile = tileFor(this.draft, face, forceBlank);
    if (!tile) return false;
    this.cursor ??= this.#firstCursor();
    this.#placeAtCursor(tile.id, face);
    return true;
  }

  replaceLast(face: Face, forceBlank: boolean): boolean {
    const last = this.draft.tried.at(-1);
    const tile = last && tileFor(toRack(this.draft, last.id), face, forceBlank);
    if (tile) this.#place(tile.id, last, face);
    return tile !== undefined;
  }

  /** With no letter, a blank that had none goes back to the rack. */
  nameBlank(letter: Face | null): void {
    const blank = this.draft.tried.find(({ id }) => id === this.blankToName);
    this.blankToName = null;
    if (blank && letter !== null) this.#save(put(this.draft, blank.id, blank, letter));
    else if (blank?.face === '') this.#takeBack(blank.id, blank);
  }

  moveCursor(by: Square): void {
    const from = this.cursor;
    const to = from ? { ...from, row: from.row + by.row, col: from.col + by.col } : this.#firstCursor();
    if (isOnBoard(this.#game().setup.layout, to)) this.cursor = to;
  }

  /** With one tile down, the arrow turns round that tile, since that is where the word begins. */
  turnCursor(): void {
    const [first, second] = this.draft.tried;
    const cursor = turned(this.cursor ?? { ...(first ?? this.#firstCursor()), direction: 'down' });
    this.cursor =
      first && !second ? this.#nextFree({ row: first.row, col: first.col, direction: cursor.direction }) : cursor;
  }

  backspace(): void {
    const last = this.draft.tried.at(-1);
    if (last) this.#takeBack(last.id, last);
    else if (this.cursor) this.moveCursor(step({ row: 0, col: 0 }, this.cursor.direction, -1));
  }

  recall(): void {
    this.cursor = null;
    this.#move(this.draft.tried, recall(this.draft));
  }

  /** Lays a hinted play out, in place of whatever was being tried. */
  layOut(tiles: readonly PlacedTile[]): void {
    const draft = tiles.reduce((before, tile) => {
      const held = tileFor(before, tile.face, tile.blank);
      return held ? put(before, held.id, tile, tile.face) : before;
    }, recall(this.draft));
    this.cursor = null;
    this.#move(draft.tiles, draft);
  }

  shuffle(): void {
    const { tiles } = this.draft;
    this.#move([], { ...this.draft, tiles: draw(tiles, tiles.length, (below) => Math.floor(Math.random() * below)) });
  }

  sort(): void {
    const order = [...alphabetOf(this.#game().setup.tileSet), BLANK];
    const tiles = this.draft.tiles.toSorted((a, b) => order.indexOf(a.face) - order.indexOf(b.face));
    this.#move([], { ...this.draft, tiles });
  }

  #isPlayed(square: Square): boolean {
    return this.#game().board.some((tile) => sameSquare(tile, square));
  }

  #firstCursor(): Cursor {
    return { ...starOf(this.#game().setup.layout), direction: 'across' };
  }

  /** At the edge of the board the arrow stays where it is. */
  #nextFree(cursor: Cursor): Cursor {
    const next = pastTiles(cursor, (square) => this.isTaken(square));
    return isOnBoard(this.#game().setup.layout, next) ? next : cursor;
  }

  #placeAtCursor(id: number, letter?: Face): void {
    const at = this.cursor && this.#nextFree(this.cursor);
    if (!at || this.isTaken(at)) return notify(t('That is the edge of the board.'), 'refusal');
    this.#place(id, at, letter);
    this.cursor = this.#nextFree(at);
  }

  #place(id: number, square: Square, letter?: Face): void {
    const displaced = triedAt(this.draft, square);
    this.#move(displaced && displaced.id !== id ? [{ id }, displaced] : [{ id }], put(this.draft, id, square, letter));
    if (letter === undefined && triedAt(this.draft, square)?.blank) this.blankToName = id;
    playSound('tile');
  }

  #takeBack(id: number, { row, col }: Square): void {
    if (this.cursor) this.cursor = { row, col, direction: this.cursor.direction };
    this.#move([{ id }], toRack(this.draft, id));
  }

  #move(animated: readonly { id: number }[], draft: Draft): void {
    animateTiles(animated.map(({ id }) => id));
    this.chosen = null;
    this.#save(draft);
  }

  #save(draft: Draft): void {
    this.#arranged = draft;
    this.#storage.write(draft);
  }
}
