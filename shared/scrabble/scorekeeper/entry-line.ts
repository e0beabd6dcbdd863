// Reads a line that the scorekeeper types, and finds where on the board its word can lie.
import { itemAt, range, sum } from '../../base/lists.ts';
import { refuse, type Result } from '../../base/result.ts';
import { DIRECTIONS, gridOf, keyOf, neighbours, step, tileAt, type Grid } from '../../grid/grid.ts';
import type { Face } from '../../words/alphabet.ts';
import { BLANK } from '../../words/tile-sets.ts';
import { splitWords } from '../../words/verdict.ts';
import {
  isOnBoard,
  joiningFault,
  parseCoordinate,
  placeAnywhere,
  type Placement,
  type PlacementRefusal,
} from '../board.ts';
import { MAX_POINTS, RACK_SIZE } from '../constants.ts';
import type { Coordinate, Equipment, PlacedTile, Score } from '../model.ts';
import { scorePlay } from '../score.ts';
import type { Entry, View } from './schemas.ts';
import { boardOf, gapsIn, playLine } from './sheet.ts';
import { lettersOf } from './word-score.ts';

export interface Candidate {
  readonly at: Coordinate;
  /** The new ones. */
  readonly tiles: readonly PlacedTile[];
  /** The new tiles that are blanks, each with its place in the main word, counted from 1. */
  readonly blanks: readonly { readonly face: Face; readonly position: number }[];
  /** What they come to, whatever was announced. */
  readonly score: Score;
  readonly joins: boolean;
  /** Ready to send. */
  readonly entry: Entry;
}

export type ParsedEntry =
  /** Nothing yet, or only the beginning of something. `at` is the square, once it is typed. */
  | { readonly kind: 'unfinished'; readonly at: Coordinate | null }
  /** A bare score, an adjustment, a pass or an exchange. */
  | { readonly kind: 'entry'; readonly entry: Entry }
  | { readonly kind: 'challenge'; readonly words: readonly string[] }
  /** At least one candidate, the likeliest first. If none comes to the announced score, it holds all and `differs`. */
  | {
      readonly kind: 'play';
      readonly candidates: readonly Candidate[];
      readonly announced: number | null;
      readonly differs: boolean;
    }
  | {
      readonly kind: 'fault';
      readonly code: PlacementRefusal['code'] | 'unreadable' | 'not-a-letter' | 'fits-nowhere' | 'too-many-points';
    };

/** Where on the sheet a correction goes. */
export interface Correction {
  readonly type: 'edit' | 'insert';
  readonly line: number;
}

type Game = Pick<View, 'setup' | 'turns'>;

/** Points, or a sum of them, which may be waiting for its next figure. */
const SUM = String.raw`\+? ?\d+(?: ?[+-] ?\d+)*(?: ?[+-])?`;
const SCORE = new RegExp(`^${SUM}$`);

/** A square, a word and a score. The square and the score may be left out, and so may the spaces. */
const PLAY = new RegExp(String.raw`^(?:(\d{1,2}[a-z]|[a-z]\d{1,2}(?!\d)) ?)?([\p{L}?]*)(?: ?(${SUM}))?$`, 'iu');

/** What one line of typing says. `readSquare` is for a notation other than the usual one. */
export function parseEntry(
  typed: string,
  game: Game,
  correction?: Correction,
  readSquare = parseCoordinate,
): ParsedEntry {
  const text = typed
    .normalize('NFKC')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ')
    .trim();
  if (text === '') return { kind: 'unfinished', at: null };
  if (text.startsWith('!')) return { kind: 'challenge', words: splitWords(text.slice(1)) };
  const replaced = correction?.type === 'edit' ? game.turns[correction.line] : undefined;
  const plain = plainEntry(text, replaced?.type === 'adjusted');
  if (plain) return plain;

  const [whole, square = '', letters = '', figures] = PLAY.exec(text) ?? [];
  if (whole === undefined) return { kind: 'fault', code: 'unreadable' };
  const at = readSquare(square);
  const word = lettersOf(letters, game.setup.tileSet)?.map(({ face, blank }) => ({ face, blank }));
  if (!word) return { kind: 'fault', code: 'not-a-letter' };
  if (word.length < 2 || letters.endsWith(BLANK)) return { kind: 'unfinished', at: at ?? null };
  if (figures === undefined) return parsePlay(game, correction, { at, word, points: null });
  return withSum(figures, 0, (points) => parsePlay(game, correction, { at, word, points }));
}

/** A number typed over an adjustment corrects its points, and does not make a turn of it. */
function plainEntry(text: string, isOverAdjustment: boolean): ParsedEntry | undefined {
  const of = (entry: Entry): ParsedEntry => ({ kind: 'entry', entry });
  if (text === '-') return of({ kind: 'pass' });
  if (text === '=') return of({ kind: 'exchange' });
  if (text === '+') return { kind: 'unfinished', at: null };
  const count = Number(/^= ?(\d)$/.exec(text)?.[1]);
  if (count > 0 && count <= RACK_SIZE) return of({ kind: 'exchange', count });

  if (!SCORE.test(text.replace(/^-(?= ?\d)/, ''))) return undefined;
  if (text.startsWith('-') || isOverAdjustment) {
    return withSum(text, -MAX_POINTS, (points) => of({ kind: 'adjustment', points }));
  }
  return withSum(text, 0, (points) => of({ kind: 'score', points }));
}

function withSum(figures: string, least: number, read: (points: number) => ParsedEntry): ParsedEntry {
  if (!/\d$/.test(figures)) return { kind: 'unfinished', at: null };
  const points = sum(
    figures
      .replaceAll(' ', '')
      .split(/(?=[+-])/)
      .map(Number),
  );
  if (!(Math.abs(points) <= MAX_POINTS)) return { kind: 'fault', code: 'too-many-points' };
  return points < least ? { kind: 'fault', code: 'unreadable' } : read(points);
}

interface TypedPlay {
  readonly at: Coordinate | undefined;
  readonly word: readonly Letter[];
  readonly points: number | null;
}

function parsePlay(
  { setup, turns }: Game,
  correction: Correction | undefined,
  { at, word, points }: TypedPlay,
): ParsedEntry {
  const line = correction?.line ?? turns.length;
  const before = turns.slice(0, line);
  const context: BoardContext = { ...setup, board: boardOf(before), hasGaps: gapsIn(before).length > 0 };
  const placed = at && placeWord(context, at, word);
  if (placed && !placed.ok) return { kind: 'fault', code: placed.refusal.code };
  const old = correction?.type === 'edit' ? turns[line] : undefined;
  const later = boardOf(turns.slice(old ? line + 1 : line));
  const places = placed ? [placed.value] : agreeingWith(later, placesFor(context, word));
  if (places.length === 0) return { kind: 'fault', code: 'fits-nowhere' };

  // A gap was entered as a score, and that still counts once its tiles are known.
  const announced = points ?? (old?.type === 'scored' ? old.points : null);
  const matching = announced === null ? places : placesScoring(context, places, announced);
  const candidates = (matching.length > 0 ? matching : places).map((place) => candidateOf(context, place, announced));
  return { kind: 'play', candidates, announced, differs: matching.length === 0 };
}

/** The places that the later turns allow, if they allow any. */
function agreeingWith(later: readonly PlacedTile[], places: readonly Placement[]): readonly Placement[] {
  const grid = gridOf(later);
  const agreeing = places.filter(({ tiles }) => tiles.every((tile) => (tileAt(grid, tile) ?? tile).face === tile.face));
  return agreeing.length > 0 ? agreeing : places;
}

function candidateOf(context: BoardContext, placement: Placement, announced: number | null): Candidate {
  const { at, tiles, score } = playLine(context, 0, placement, null);
  const entry: Entry = { kind: 'play', tiles, ...(announced !== null && { announced }) };
  const main = itemAt(placement.words, 0);
  const blanks = tiles.flatMap((tile) => (tile.blank ? { face: tile.face, position: main.indexOf(tile) + 1 } : []));
  return { at, tiles, blanks, score, joins: joins(context, placement), entry };
}

// Where a typed word can lie. No word list is consulted, so the places offered tell nothing of what is good.

type Letter = Pick<PlacedTile, 'face' | 'blank'>;

interface BoardContext extends Equipment {
  readonly board: readonly PlacedTile[];
  readonly hasGaps: boolean;
}

/** The whole word, laid from a square over whatever of it is there already. */
function placeWord(
  { layout, board }: BoardContext,
  at: Coordinate,
  word: readonly Letter[],
): Result<Placement, PlacementRefusal> {
  const tiles = newTiles(gridOf(board), at, word);
  return tiles ? placeAnywhere(layout, board, tiles) : refuse({ code: 'square-taken' });
}

/** Every place where the word fits and is the whole word, the likelier first. */
function placesFor(context: BoardContext, word: readonly Letter[]): Placement[] {
  const { layout, board, hasGaps } = context;
  const grid = gridOf(board);
  const starts = DIRECTIONS.flatMap((direction) =>
    range(layout.length).flatMap((row) => range(layout.length).map((col) => ({ row, col, direction }))),
  );

  // One tile may spell the word both ways.
  const places = new Map<string, Placement>();
  for (const at of starts) {
    const beyond = [step(at, at.direction, -1), step(at, at.direction, word.length)];
    if (!isOnBoard(layout, step(at, at.direction, word.length - 1))) continue;
    const tiles = beyond.some((square) => tileAt(grid, square)) ? undefined : newTiles(grid, at, word);
    if (!tiles || (tiles.length > RACK_SIZE && !hasGaps)) continue;

    // Most places touch nothing, and those are quicker placed on a bare board.
    const touches = tiles.flatMap(neighbours).some((square) => tileAt(grid, square));
    const placement = placeAnywhere(layout, touches ? board : [], tiles);
    if (placement.ok && (hasGaps || joins(context, placement.value)))
      places.set(tiles.map(keyOf).join(), placement.value);
  }
  const oddness = (placement: Placement): number =>
    joins(context, placement) ? placement.words.length : layout.length;
  return [...places.values()].sort((a, b) => oddness(a) - oddness(b) || a.tiles.length - b.tiles.length);
}

function joins({ layout, board }: BoardContext, placement: Placement): boolean {
  return joiningFault(layout, board, placement) === undefined;
}

/** The placements that come to a score, taking as few more of their tiles for blanks as will do it. */
function placesScoring(context: BoardContext, placements: readonly Placement[], score: number): Placement[] {
  const totalOf = (placement: Placement): number => scorePlay(context, placement).total;
  const blanksIn = (tiles: readonly PlacedTile[]): number => tiles.filter(({ blank }) => blank).length;
  const spare = context.tileSet.blanks - blanksIn(context.board);

  let exact = placements.filter((placement) => totalOf(placement) === score);
  // Of the hundreds of places that touch nothing, some would come to almost any score with a blank or two.
  let tried = placements.filter((placement) => placements.length === 1 || joins(context, placement));
  while (exact.length === 0 && tried.length > 0) {
    // A blank only ever lowers a score.
    tried = withOneMoreBlank(tried.filter((place) => blanksIn(place.tiles) < spare && totalOf(place) > score));
    exact = tried.filter((placement) => totalOf(placement) === score);
  }
  return exact;
}

function withOneMoreBlank(placements: readonly Placement[]): Placement[] {
  const all = placements.flatMap((place) => place.tiles.flatMap((tile) => (tile.blank ? [] : asBlank(place, tile))));
  return [...new Map(all.map((place) => [JSON.stringify(place.tiles), place])).values()];
}

function asBlank({ tiles, direction, words }: Placement, tile: PlacedTile): Placement {
  const blank = { ...tile, blank: true };
  const swapped = (run: readonly PlacedTile[]): PlacedTile[] => run.map((other) => (other === tile ? blank : other));
  return { tiles: swapped(tiles), direction, words: words.map(swapped) };
}

function newTiles(grid: Grid<PlacedTile>, at: Coordinate, word: readonly Letter[]): PlacedTile[] | undefined {
  const tiles = word.map((letter, index) => ({ ...step(at, at.direction, index), ...letter }));
  const agrees = tiles.every((tile) => (tileAt(grid, tile) ?? tile).face === tile.face);
  return agrees ? tiles.filter((tile) => !tileAt(grid, tile)) : undefined;
}
