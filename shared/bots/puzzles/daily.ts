// The two puzzles of a day, from the date and a built-in word list alone. They ask the move generator only which plays
// are legal, and break every tie themselves, so no change to a computer player or to the solver can alter one.
import { range, without } from '../../base/lists.ts';
import { draw, seededRandom, type Random } from '../../base/random.ts';
import { DEAL_SIZE } from '../../puzzles/constants.ts';
import type { PlayChoice } from '../../scrabble/advice.ts';
import { makeCoordinate, STANDARD_LAYOUT } from '../../scrabble/board.ts';
import { RACK_SIZE } from '../../scrabble/constants.ts';
import type { PlacedTile } from '../../scrabble/model.ts';
import type { Face } from '../../words/alphabet.ts';
import type { Lexicon } from '../../words/lexicon.ts';
import { allTiles, BLANK, bunchOf, TILE_SETS } from '../../words/tile-sets.ts';
import type { WordList } from '../../words/word-list.ts';
import { tilesSpent } from '../scrabble/choices.ts';
import { cellsOf, generatorConfig, rackOf } from '../scrabble/movegen/cells.ts';
import { findPlays } from '../scrabble/movegen/generator.ts';
import { choiceOf } from '../scrabble/movegen/play-list.ts';

/** The rarest words on a puzzle's board, or in its answer. */
const COMMONNESS = 20;
const TURNS_PLAYED = { fewest: 6, most: 11 };
const RACKS_TRIED_ON_A_BOARD = 100;
/** What makes the best play clear, and worth finding. `margin` is its lead in points over every other play. */
const BEST_PLAY = { score: 30, margin: 10, tiles: 4 };
const BINGO_DAYS_A_WEEK = 2;

export interface ScrabblePuzzle {
  readonly board: readonly PlacedTile[];
  readonly rack: readonly Face[];
  /** The solver's score first. */
  readonly scores: readonly number[];
  readonly best: PlayChoice;
}

export interface BananagramsPuzzle {
  readonly tiles: readonly Face[];
  /** One crossword of all the tiles, word by word. */
  readonly solution: readonly PlayChoice[];
}

export interface DailyPuzzles {
  readonly scrabble: ScrabblePuzzle;
  readonly bananagrams: BananagramsPuzzle;
}

/** `date` is written YYYY-MM-DD. A language with no built-in words has no puzzles. */
export function dailyPuzzles(date: string, { list, vocabulary }: Lexicon): DailyPuzzles | undefined {
  if (list.graph.wordCount === 0) return undefined;
  const day = Number(date.replaceAll('-', ''));
  const everyday = vocabulary(COMMONNESS);
  return {
    scrabble: scrabblePuzzle(list, everyday, seededRandom(2 * day)),
    bananagrams: bananagramsPuzzle(everyday, seededRandom(2 * day + 1)),
  };
}

function scrabblePuzzle(list: WordList, everyday: WordList, random: Random): ScrabblePuzzle {
  const wantsBingo = random(7) < BINGO_DAYS_A_WEEK;
  for (;;) {
    const { board, bag, scores } = openingOf(everyday, random);
    for (let tried = 0; tried < RACKS_TRIED_ON_A_BOARD; tried++) {
      const rack = draw(bag, RACK_SIZE, random);
      const [best] = playsByScore(everyday, board, rack);
      if (!best || best.score < BEST_PLAY.score || best.tiles.length < BEST_PLAY.tiles) continue;
      if ((best.tiles.length === RACK_SIZE) !== wantsBingo) continue;
      // The everyday play is among the whole list's, so if no second play comes near it, it is the first.
      const [, second] = playsByScore(list, board, rack);
      if (best.score - (second?.score ?? 0) >= BEST_PLAY.margin) return { board, rack, scores, best };
    }
  }
}

/** Some turns of a game with no blanks. Long words keep the board open. */
function openingOf(everyday: WordList, random: Random): Pick<ScrabblePuzzle, 'board' | 'scores'> & { bag: Face[] } {
  let bag = allTiles(TILE_SETS[everyday.language]).filter((face) => face !== BLANK);
  let [toMove, other] = [0, 0];
  const board: PlacedTile[] = [];
  for (let turns = TURNS_PLAYED.fewest + random(TURNS_PLAYED.most - TURNS_PLAYED.fewest + 1); turns > 0; turns--) {
    const play = longestPlay(everyday, board, draw(bag, RACK_SIZE, random));
    if (!play) continue;
    board.push(...play.tiles);
    bag = without(bag, tilesSpent(play));
    [toMove, other] = [other, toMove + play.score];
  }
  return { board, bag, scores: [toMove, other] };
}

/** Deals until a hand can be laid out, a rack's worth at a time. */
function bananagramsPuzzle(everyday: WordList, random: Random): BananagramsPuzzle {
  for (;;) {
    const tiles = draw(bunchOf(everyday.language), DEAL_SIZE, random);
    const solution: PlayChoice[] = [];
    for (let hand = draw(tiles, DEAL_SIZE, random); ;) {
      if (hand.length === 0) return { tiles, solution };
      const grid = solution.flatMap((play) => play.tiles);
      const play = longestPlay(everyday, grid, hand.slice(0, RACK_SIZE));
      if (!play) break;
      solution.push(play);
      hand = without(hand, tilesSpent(play));
    }
  }
}

function longestPlay(list: WordList, board: readonly PlacedTile[], rack: readonly Face[]): PlayChoice | undefined {
  const plays = playsByScore(list, board, rack);
  const most = Math.max(...plays.map(({ tiles }) => tiles.length));
  return plays.find(({ tiles }) => tiles.length === most);
}

function playsByScore(
  { graph, language }: WordList,
  board: readonly PlacedTile[],
  rack: readonly Face[],
): PlayChoice[] {
  const config = generatorConfig({ layout: STANDARD_LAYOUT, tileSet: TILE_SETS[language] }, graph);
  const cells = cellsOf(graph.alphabet, board);
  const plays = findPlays(config, cells, rackOf(graph.alphabet, rack));
  const nameOf = ({ at, word }: PlayChoice): string => `${makeCoordinate(at)} ${word}`;
  return range(plays.count)
    .map((play) => choiceOf(plays, play, cells, graph.alphabet))
    .sort((a, b) => b.score - a.score || (nameOf(a) < nameOf(b) ? -1 : 1));
}
