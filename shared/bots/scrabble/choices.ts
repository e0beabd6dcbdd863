import type { Random } from '../../base/random.ts';
import type { Choice, ValuedChoice } from '../../scrabble/advice.ts';
import { place } from '../../scrabble/board.ts';
import type { Face } from '../../words/alphabet.ts';
import type { WordList } from '../../words/word-list.ts';
import type { Candidate, Evaluation } from './evaluation/equity.ts';
import type { KnownPosition } from './evaluation/position.ts';
import { facesOf, fullMask, tilesIn } from './movegen/cells.ts';
import { choiceOf } from './movegen/play-list.ts';

export interface PlayerDeps {
  /** The table's whole word list. */
  readonly list: WordList;
  /** The words to play with, along the play and across it. */
  readonly vocabulary: WordList;
  readonly isRude: (faces: readonly Face[]) => boolean;
  readonly random: Random;
  /** Asked many times a move by a level that searches. */
  readonly timeIsUp: () => boolean;
}

export type WordFilter = Pick<PlayerDeps, 'list' | 'isRude'>;

export function choiceFor(
  { position: { config: kit, cells, rack }, plays }: Evaluation,
  { play, leaveMask: kept }: Candidate,
): Choice {
  const { alphabet } = kit.graph;
  if (play !== null) return choiceOf(plays, play, cells, alphabet);
  const returned = tilesIn(rack, fullMask(rack) ^ kept);
  return returned.length > 0 ? { kind: 'exchange', tiles: facesOf(alphabet, returned) } : { kind: 'pass' };
}

export function valuedChoice(prospect: Evaluation, option: Candidate): ValuedChoice {
  const { config: kit, rack } = prospect.position;
  const leave = facesOf(kit.graph.alphabet, tilesIn(rack, option.leaveMask));
  return { ...choiceFor(prospect, option), leave, value: toTenths(option.equity) };
}

/** Adding 0 turns -0, which JSON loses, into 0. */
export function toTenths(value: number): number {
  return Math.round(value * 10) / 10 + 0;
}

/** The first few options whose every word is good at the table and not rude. */
export function firstAllowed(
  count: number,
  options: Iterable<Candidate>,
  prospect: Evaluation,
  { setup, board }: KnownPosition,
  { list, isRude }: WordFilter,
): Candidate[] {
  const isProper = (choice: Choice): boolean => {
    if (choice.kind !== 'play') return true;
    const placement = place(setup.layout, board, choice.tiles);
    if (!placement.ok) throw new Error(`The generator made a play that is refused: ${placement.refusal.code}`);
    const words = placement.value.words.map((word) => word.map(({ face }) => face));
    return words.every((faces) => list.has(faces) && !isRude(faces));
  };

  const proper: Candidate[] = [];
  for (const option of options) {
    // A pass comes last, and is for when there is nothing else.
    const choice = choiceFor(prospect, option);
    if (choice.kind === 'pass' && proper.length > 0 && prospect.position.bagSize > 0) break;
    if (isProper(choice) && proper.push(option) === count) break;
  }
  return proper;
}
