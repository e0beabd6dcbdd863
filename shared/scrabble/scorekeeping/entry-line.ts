import { gridOf, tileAt } from '../../grid/grid.ts';
import { spell, type Alphabet } from '../../words/alphabet.ts';
import { alphabetOf, BLANK } from '../../words/tile-sets.ts';
import { splitWords } from '../../words/verdict.ts';
import { parseCoordinate, type Placement, type PlacementRefusal } from '../board.ts';
import { RACK_SIZE } from '../constants.ts';
import type { Coordinate, PlacedTile, Score } from '../model.ts';
import { joins, placesFor, placesScoring, placeWord, type BoardContext, type Letter } from './candidates.ts';
import type { Entry } from './commands.ts';
import { playLine } from './rescoring.ts';
import { boardOf, gapsIn } from './sheet.ts';
import type { View } from './view.ts';

export interface Candidate {
  readonly at: Coordinate;
  /** The new ones. */
  readonly tiles: readonly PlacedTile[];
  /** What they come to, whatever was announced. */
  readonly score: Score;
  readonly joins: boolean;
  /** Ready to send. */
  readonly entry: Entry;
}

export type ParsedEntry =
  /** Nothing yet, or only the beginning of something. `at` is the square, once it is typed. */
  | { readonly kind: 'unfinished'; readonly at: Coordinate | null }
  /** A bare score, a pass or an exchange. */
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
      readonly code: PlacementRefusal['code'] | 'unreadable' | 'not-a-letter' | 'fits-nowhere';
    };

/** Where on the sheet a correction goes. */
export interface Correction {
  readonly type: 'edit' | 'insert';
  readonly line: number;
}

type Game = Pick<View, 'setup' | 'turns'>;

/** A square, a word and a score. The square and the score may be left out, and so may the spaces. */
const PLAY = /^(?:(\d{1,2}[a-z]|[a-z]\d{1,2}(?!\d)) ?)?([\p{L}?]*)(?: ?\+?(\d{1,4}))?$/iu;

/** What one line of typing says. */
export function parseEntry(typed: string, game: Game, correction?: Correction): ParsedEntry {
  const text = typed
    .normalize('NFKC')
    .replace(/\p{Pd}/gu, '-')
    .replace(/\s+/g, ' ')
    .trim();
  if (text === '') return { kind: 'unfinished', at: null };
  if (text.startsWith('!')) return { kind: 'challenge', words: splitWords(text.slice(1)) };
  const entry = plainEntry(text);
  if (entry) return { kind: 'entry', entry };

  const [whole, square = '', letters = '', points] = PLAY.exec(text) ?? [];
  if (whole === undefined) return { kind: 'fault', code: 'unreadable' };
  const at = parseCoordinate(square);
  const word = lettersOf(letters, alphabetOf(game.setup.tileSet));
  if (!word) return { kind: 'fault', code: 'not-a-letter' };
  if (word.length < 2 || letters.endsWith(BLANK)) return { kind: 'unfinished', at: at ?? null };
  return parsePlay(game, correction, { at, word, points: points === undefined ? null : Number(points) });
}

function plainEntry(text: string): Entry | undefined {
  if (/^\+?\d{1,4}$/.test(text)) return { kind: 'score', points: Number(text) };
  if (text === '-') return { kind: 'pass' };
  if (text === '=') return { kind: 'exchange' };
  const count = Number(/^= ?(\d)$/.exec(text)?.[1]);
  return count > 0 && count <= RACK_SIZE ? { kind: 'exchange', count } : undefined;
}

/** A blank is marked, and not told by its case: people type in small letters, or with Caps Lock on. */
function lettersOf(text: string, alphabet: Alphabet): Letter[] | undefined {
  return spell(text, [...alphabet, BLANK])?.flatMap((face, index, faces) =>
    face === BLANK ? [] : { face, blank: faces[index - 1] === BLANK },
  );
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
  const surface: BoardContext = { ...setup, board: boardOf(before), hasGaps: gapsIn(before).length > 0 };
  const placed = at && placeWord(surface, at, word);
  if (placed && !placed.ok) return { kind: 'fault', code: placed.refusal.code };
  const old = correction?.type === 'edit' ? turns[line] : undefined;
  const later = boardOf(turns.slice(old ? line + 1 : line));
  const places = placed ? [placed.value] : agreeingWith(later, placesFor(surface, word));
  if (places.length === 0) return { kind: 'fault', code: 'fits-nowhere' };

  // A gap was entered as a score, and that still counts once its tiles are known.
  const announced = points ?? (old?.type === 'scored' ? old.points : null);
  const matching = announced === null ? places : placesScoring(surface, places, announced);
  const candidates = (matching.length > 0 ? matching : places).map((place) => candidateOf(surface, place, announced));
  return { kind: 'play', candidates, announced, differs: matching.length === 0 };
}

/** The places that the later turns allow, if they allow any. */
function agreeingWith(later: readonly PlacedTile[], places: readonly Placement[]): readonly Placement[] {
  const grid = gridOf(later);
  const agreeing = places.filter(({ tiles }) => tiles.every((tile) => (tileAt(grid, tile) ?? tile).face === tile.face));
  return agreeing.length > 0 ? agreeing : places;
}

function candidateOf(surface: BoardContext, placement: Placement, announced: number | null): Candidate {
  const { at, tiles, score } = playLine(surface, 0, placement, null);
  const entry: Entry = { kind: 'play', tiles, ...(announced !== null && { announced }) };
  return { at, tiles, score, joins: joins(surface, placement), entry };
}
