// The turns of a review that are worth setting again, and the marking of a second try.
import { holds } from '../../base/lists.ts';
import type { CardGrade } from '../../protocol/practice.ts';
import type { Choice, MissedPlay, PlayChoice, ReviewedTurn, TurnToReview } from '../../scrabble/advice.ts';
import { place, rackFace } from '../../scrabble/board.ts';
import type { Event } from '../../scrabble/events.ts';
import type { Equipment, PlacedTile, Setup } from '../../scrabble/model.ts';
import { scorePlay } from '../../scrabble/score.ts';
import type { WordList } from '../../words/word-list.ts';
import type { WordFilter } from '../scrabble/choices.ts';
import { reviewGame, turnsToReview } from '../scrabble/review.ts';
import type { Word, WordMarking } from './word-cards.ts';

/** The game whose turns are set again, and whose computer players make the ladder. */
export const PRACTISED_GAME = 'scrabble';

/** A play was missed if it is this much better than the move made, both in score and in value. */
const CLEARLY_BETTER = 10;

/** A finished game of `PRACTISED_GAME`, as the host has it. */
export interface SavedGame {
  readonly setup: unknown;
  readonly events: readonly { readonly type: string }[];
}

interface Miss {
  readonly better: PlayChoice;
  readonly isEveryday: boolean;
  readonly gain: number;
}

type IsEveryday = (word: Word) => boolean;

/** The review's best play in everyday words, or failing that its best. An endgame is left out: points mislead there. */
export function missIn(game: Pick<SavedGame, 'setup'>, turn: ReviewedTurn, isEveryday: IsEveryday): Miss | undefined {
  if (turn.bagSize === 0 || turn.coaching?.grade === 'best') return undefined;
  const equipment = game.setup as Setup;
  const scored = scoredIn(equipment, turn);
  const misses = turn.best.flatMap((choice) => {
    if (choice.kind !== 'play' || choice.masked) return [];
    const { leave, value, masked, ...better } = choice;
    const gain = Math.min(better.score - scored, value - turn.done.value);
    const words = laid(equipment, turn.board, better)?.words ?? [];
    return gain >= CLEARLY_BETTER ? { better, gain, isEveryday: words.every(isEveryday) } : [];
  });
  return misses.find((miss) => miss.isEveryday) ?? misses[0];
}

/** `move` counts from the start of the review. */
export function turnAt({ setup, events }: SavedGame, move: number): TurnToReview | undefined {
  return turnsToReview(setup as Setup, events as readonly Event[])[move];
}

/** The same as `missIn`, where the game's review is not at hand. */
export function missAt(
  game: SavedGame,
  turn: TurnToReview,
  words: WordFilter,
  isEveryday: IsEveryday,
): Miss | undefined {
  const [reviewed] = turn.bagSize > 0 ? reviewGame(game.setup as Setup, [turn], words) : [];
  return reviewed && missIn(game, reviewed, isEveryday);
}

export function positionToSet(game: SavedGame, turn: TurnToReview, better: PlayChoice): MissedPlay {
  const { layout, tileSet } = game.setup as Setup;
  const equipment = { layout, tileSet };
  return { equipment, board: turn.board, rack: turn.rack, scored: scoredIn(equipment, turn), goal: better.score };
}

/** The score is worked out here, whatever the try claims. One that closes half the gap is nearly right. */
export function markPlay(
  position: MissedPlay,
  better: PlayChoice,
  tried: Choice | undefined,
  list: WordList,
): WordMarking {
  const { equipment, board, rack, scored, goal } = position;
  const isHeld = tried?.kind === 'play' && holds(rack, tried.tiles.map(rackFace));
  const play = isHeld ? laid(equipment, board, tried) : undefined;
  const notWords = play?.words.filter((word) => !list.has(word)) ?? [];
  const score = play && notWords.length === 0 ? play.score : 0;
  const grade: CardGrade = score >= goal ? 'right' : score >= (scored + goal) / 2 ? 'nearly' : 'wrong';
  const words = (laid(equipment, board, better)?.words ?? []).map((faces) => ({
    faces,
    found: play?.words.some((word) => word.join() === faces.join()) ?? false,
  }));
  return { grade, words, notWords };
}

function scoredIn(equipment: Equipment, { board, done, withdrawn }: TurnToReview): number {
  return done.kind === 'play' && !withdrawn ? (laid(equipment, board, done)?.score ?? 0) : 0;
}

/** Nothing if the tiles cannot lie there. */
function laid(
  equipment: Equipment,
  board: readonly PlacedTile[],
  { tiles }: PlayChoice,
): { readonly words: Word[]; readonly score: number } | undefined {
  const placement = place(equipment.layout, board, tiles);
  if (!placement.ok) return undefined;
  const words = placement.value.words.map((word) => word.map(({ face }) => face));
  return { words, score: scorePlay(equipment, placement.value).total };
}
