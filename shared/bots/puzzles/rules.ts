// What differs between the two puzzles: how a try is judged, and what each hint tells.
import { callProblem, judge, type CallProblem } from '../../bananagrams/layout.ts';
import { holds, itemAt, without } from '../../base/lists.ts';
import { refuse, succeed, type Result } from '../../base/result.ts';
import { gridOf } from '../../grid/grid.ts';
import { DEAL_SIZE, MAX_HINTS, type PuzzleKind } from '../../puzzles/constants.ts';
import type { Attempt, PuzzleTry, PuzzleView, TriedTiles } from '../../puzzles/schemas.ts';
import { place, rackFace, STANDARD_LAYOUT, type PlacementRefusal } from '../../scrabble/board.ts';
import { badWords } from '../../scrabble/moves.ts';
import { scorePlay } from '../../scrabble/score.ts';
import type { Language } from '../../words/alphabet.ts';
import { TILE_SETS } from '../../words/tile-sets.ts';
import type { WordList } from '../../words/word-list.ts';
import { hintAtStep } from '../scrabble/hint.ts';
import type { BananagramsPuzzle, DailyPuzzles, ScrabblePuzzle } from './daily.ts';

export type TryRefusal =
  | PlacementRefusal
  | CallProblem
  | { readonly code: 'not-your-tiles' }
  | { readonly code: 'not-words'; readonly words: readonly string[] };

export interface PuzzleRules {
  /** The score of a try that solves it. */
  readonly target: number;
  readonly hintSteps: number;
  /** A try that is refused costs nothing. */
  judge(tiles: TriedTiles, list: WordList): Result<PuzzleTry, TryRefusal>;
  /** Built field by field, so that it holds no more of the answer than the attempt has earned. */
  view(attempt: Attempt, language: Language): PuzzleView;
}

export function rulesOf(puzzles: DailyPuzzles, kind: PuzzleKind): PuzzleRules {
  return kind === 'scrabble' ? scrabbleRules(puzzles.scrabble) : bananagramsRules(puzzles.bananagrams);
}

/** The hints are where the play lies, which tiles it takes, and how it starts. */
function scrabbleRules({ board, rack, best }: ScrabblePuzzle): PuzzleRules {
  const uses = without(rack, without(rack, best.tiles.map(rackFace)));
  return {
    target: best.score,
    hintSteps: MAX_HINTS,
    judge(tiles, list) {
      if (!holds(rack, tiles.map(rackFace))) return refuse({ code: 'not-your-tiles' });
      const placement = place(STANDARD_LAYOUT, board, tiles);
      if (!placement.ok) return placement;
      const score = scorePlay({ layout: STANDARD_LAYOUT, tileSet: TILE_SETS[list.language] }, placement.value);
      const words = badWords(score, { isWord: list.has });
      if (words.length > 0) return refuse({ code: 'not-words', words });
      return succeed({ tiles: placement.value.tiles, score: score.total, words: [itemAt(score.words, 0).faces] });
    },
    view: (attempt, language) => ({
      kind: 'scrabble',
      ...attempt,
      language,
      target: best.score,
      hintsLeft: MAX_HINTS - attempt.hints,
      board,
      rack,
      hint: attempt.hints === 0 ? null : hintAtStep(best, attempt.hints < MAX_HINTS ? 1 : 2),
      uses: attempt.hints >= 2 ? uses : null,
      answer: attempt.result && best,
    }),
  };
}

/** Each hint shows more words of one solution. The last word is always left to be found. */
function bananagramsRules({ tiles: deal, solution }: BananagramsPuzzle): PuzzleRules {
  const hintSteps = Math.min(MAX_HINTS, solution.length - 1);
  const firstWords = (count: number): TriedTiles => solution.slice(0, count).flatMap(({ tiles }) => tiles);
  return {
    target: DEAL_SIZE,
    hintSteps,
    judge(tiles, list) {
      const faces = tiles.map(rackFace);
      if (!holds(deal, faces)) return refuse({ code: 'not-your-tiles' });
      if (gridOf(tiles).size < tiles.length) return refuse({ code: 'square-taken' });
      const layout = {
        hand: without(deal, faces).map((face, index) => ({ id: tiles.length + index, face })),
        grid: tiles.map((tile, id) => ({ ...tile, id })),
      };
      const problem = callProblem(layout, 2);
      if (problem) return refuse(problem);
      const { bad } = judge(layout, (word) => list.has(word));
      const rotten = new Set(bad.flatMap((word) => word.tiles));
      const words = bad.map((word) => word.tiles.map((id) => itemAt(faces, id)));
      return succeed({ tiles, score: DEAL_SIZE - rotten.size, words });
    },
    view: (attempt, language) => ({
      kind: 'bananagrams',
      ...attempt,
      language,
      target: DEAL_SIZE,
      hintsLeft: Math.max(hintSteps - attempt.hints, 0),
      deal,
      hint: firstWords(Math.floor((Math.min(attempt.hints, hintSteps) * (solution.length - 1)) / hintSteps)),
      answer: attempt.result && firstWords(solution.length),
    }),
  };
}
