import type { Hint, MoveHint, ShownHint } from '../../bananagrams/advice.ts';
import {
  afterMove,
  changesOf,
  judge,
  moveProblem,
  moveToHand,
  splitGrid,
  tilesOf,
  wordsOf,
} from '../../bananagrams/layout.ts';
import type { GridTile, Layout, Move } from '../../bananagrams/model.ts';
import type { View } from '../../bananagrams/schemas.ts';
import { itemAt } from '../../base/lists.ts';
import type { Seat } from '../../core/game.ts';
import type { HintStep } from '../../core/hints.ts';
import { compareSquares, sameSquare } from '../../grid/grid.ts';
import { HINT_COMMONNESS, type Lexicon } from '../../words/lexicon.ts';
import type { WordList } from '../../words/word-list.ts';
import { addWord, repairGrid } from '../solver/solver.ts';
import { hardestFirst, heldByOthers, moveTo, touching } from './tiles.ts';

/** A repair that lays more tiles than this is hard to follow, and is given only where there is no dump. */
const MAX_TILES_IN_REPAIR = 8;
/** How many of the loose tiles a repair is sought for. */
const REPAIRS_TRIED = 5;

/** A new word if one fits, or else a small repair, in everyday words before rare ones. Stray tiles count as in hand. */
export function findHint(view: View, layout: Layout, seat: Seat, lexicon: Lexicon): Hint {
  const { shortestWord } = itemAt(view.players, seat);
  const { crossword, strays } = splitGrid(layout);
  const { good, bad } = judge({ hand: [], grid: crossword }, lexicon.list.has);
  const word = bad[0] ?? good.find(({ tiles }) => tiles.length < shortestWord);
  if (word) return { kind: 'bad-word', word };
  if (layout.hand.length + strays.length === 0) return { kind: 'ready' };

  const held = heldByOthers(view, seat);
  const loose = hardestFirst([...layout.hand, ...strays], lexicon.list).filter(({ id }) => !held.has(id));
  const repair = (words: WordList, added: typeof loose): GridTile[] | undefined =>
    repairGrid(words, crossword, added, { shortestWord })?.filter((tile) => !crossword.includes(tile));

  function* candidates(): Generator<GridTile[] | undefined> {
    for (const words of [lexicon.vocabulary(HINT_COMMONNESS), lexicon.vocabulary(null)]) {
      yield addWord(words, crossword, loose, { shortestWord });
      for (const tile of loose.slice(0, REPAIRS_TRIED)) {
        const tiles = repair(words, [tile]);
        if (tiles && tiles.length <= MAX_TILES_IN_REPAIR) yield tiles;
      }
    }
    if (!view.canDump)
      yield repair(lexicon.vocabulary(HINT_COMMONNESS), loose) ?? repair(lexicon.vocabulary(null), loose);
  }

  for (const tiles of candidates()) {
    if (!tiles?.length) continue;
    const inTheWay = touching(strays, tiles).filter(({ id }) => !tiles.some((tile) => tile.id === id));
    const move = [...moveTo(tiles.toSorted(compareSquares)), ...moveToHand(inTheWay)];
    if (!move.some(({ tile }) => held.has(tile))) return { kind: 'move', move, words: wordsMade(layout, move) };
  }
  return view.canDump && loose[0] ? { kind: 'dump', tile: loose[0].id } : { kind: 'none' };
}

/**
 * Built field by field, so that a step holds nothing of the steps after it. A move still fits while the player lays it
 * tile by tile, and is then shown less the tiles that are in place.
 */
export function hintAtStep(hint: MoveHint, step: HintStep, layout: Layout): ShownHint | undefined {
  const whole = withTwinsSwapped(hint.move, layout);
  const move = changesOf(layout, whole);
  const laid = move.flatMap(({ tile, to }) => (to ? { tile, square: to } : []));
  const [first] = laid;
  if (!first || moveProblem(layout, move) || wordsMade(layout, whole).join() !== hint.words.join()) return undefined;

  const count = laid.length;
  if (step === 1) return { kind: 'where', square: itemAt(laid, Math.floor(count / 2)).square, count };
  return step === 2 ? { kind: 'start', ...first, count } : { kind: 'move', move, words: hint.words };
}

/** Any E will do for an E. Where the player has laid a tile's twin on its square, the two change parts in the move. */
function withTwinsSwapped(move: Move, layout: Layout): Move {
  const faces = new Map(tilesOf(layout).map(({ id, face }) => [id, face]));
  return layout.grid.reduce((swapped, laid) => {
    const meant = swapped.find(({ to }) => to && sameSquare(to, laid))?.tile;
    if (meant === undefined || faces.get(meant) !== laid.face) return swapped;
    const other = (tile: number): number => (tile === meant ? laid.id : tile === laid.id ? meant : tile);
    return swapped.map(({ tile, to }) => ({ tile: other(tile), to }));
  }, move);
}

/** Longest first. */
function wordsMade(layout: Layout, move: Move): string[] {
  return wordsOf(afterMove(layout, move))
    .filter(({ tiles }) => move.some(({ tile }) => tiles.includes(tile)))
    .sort((a, b) => b.tiles.length - a.tiles.length)
    .map(({ text }) => text);
}
