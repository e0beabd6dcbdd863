// Turns the search's candidates into the choices that commands, hints and reviews hold.
import { range } from '../../base/lists.ts';
import type { Random } from '../../base/random.ts';
import { sameSquare } from '../../grid/grid.ts';
import type { Choice, ValuedChoice } from '../../scrabble/advice.ts';
import { rackFace } from '../../scrabble/board.ts';
import type { PlacedTile } from '../../scrabble/model.ts';
import type { Face } from '../../words/alphabet.ts';
import type { Lexicon } from '../../words/lexicon.ts';
import type { WordList } from '../../words/word-list.ts';
import {
  candidatesByEquity,
  nonPlayCandidate,
  playCandidate,
  type Candidate,
  type Evaluation,
} from './evaluation/equity.ts';
import type { Position } from './evaluation/position.ts';
import { facesOf, fullMask, rackOf, tilesIn } from './movegen/cells.ts';
import { choiceOf, directionOfPlay, leaveMaskOf, wordsOf } from './movegen/play-list.ts';

export type WordFilter = Pick<Lexicon, 'list' | 'isRude'>;

export interface PlayerWords extends WordFilter {
  /** The words to play with, along the play and across it. */
  readonly vocabulary: WordList;
}

export interface PlayerDeps extends PlayerWords {
  readonly random: Random;
  /** Called many times a move by a level that searches. */
  readonly timeIsUp: () => boolean;
}

export function choiceFor({ position, plays }: Evaluation, { play, leaveMask }: Candidate): Choice {
  const { config, cells, rack } = position;
  const { alphabet } = config.graph;
  if (play !== null) return choiceOf(plays, play, cells, alphabet);
  const returned = tilesIn(rack, fullMask(rack) ^ leaveMask);
  return returned.length > 0 ? { kind: 'exchange', tiles: facesOf(alphabet, returned) } : { kind: 'pass' };
}

/** The reverse of `choiceFor`. Nothing for a play that is not among those found. */
export function candidateFor(evaluation: Evaluation, choice: Choice): Candidate | undefined {
  const { position, plays } = evaluation;
  const leaveMask = leaveMaskAfter(position, choice);
  if (choice.kind !== 'play') return nonPlayCandidate(evaluation, leaveMask);
  const isLaid = (tile: PlacedTile): boolean =>
    choice.tiles.some((laid) => sameSquare(laid, tile) && laid.face === tile.face && laid.blank === tile.blank);
  const play = range(plays.count).find(
    (found) =>
      leaveMaskOf(plays, found) === leaveMask &&
      choiceOf(plays, found, position.cells, position.config.graph.alphabet).tiles.every(isLaid),
  );
  return play === undefined ? undefined : playCandidate(evaluation, play);
}

/** Of equal tiles the first are spent, as the move generator spends them. */
function leaveMaskAfter({ config, rack }: Position, choice: Choice): number {
  return rackOf(config.graph.alphabet, tilesSpent(choice)).reduce(
    (kept, tile) => kept & ~(1 << rack.findIndex((held, slot) => held === tile && kept & (1 << slot))),
    fullMask(rack),
  );
}

export function tilesSpent(choice: Choice): readonly Face[] {
  if (choice.kind === 'pass') return [];
  return choice.kind === 'play' ? choice.tiles.map(rackFace) : choice.tiles;
}

/** Its value is static: the score and the leave, with nothing for defence. */
export function valuedChoice(evaluation: Evaluation, candidate: Candidate): ValuedChoice {
  const { config, rack } = evaluation.position;
  const leave = facesOf(config.graph.alphabet, tilesIn(rack, candidate.leaveMask));
  const value = toTenths(candidate.score + (evaluation.leaveValues[candidate.leaveMask] ?? 0));
  return { ...choiceFor(evaluation, candidate), leave, value };
}

/** Any choice can be valued, even a play that the list does not allow. */
export function valueOfChoice(evaluation: Evaluation, choice: Choice): ValuedChoice {
  const leaveMask = leaveMaskAfter(evaluation.position, choice);
  const { leave, value } = valuedChoice(evaluation, nonPlayCandidate(evaluation, leaveMask));
  return { ...choice, leave, value: toTenths(value + (choice.kind === 'play' ? choice.score : 0)) };
}

/** By equity. An opening play is the same across as down, so only those that run the way of the move `made` are given. */
export function* distinctCandidates(evaluation: Evaluation, made?: Choice): Generator<Candidate> {
  const isOpening = evaluation.position.cells.every((tile) => tile === 0);
  const direction = made?.kind === 'play' ? made.at.direction : 'across';
  for (const candidate of candidatesByEquity(evaluation)) {
    const { play } = candidate;
    if (!isOpening || play === null || directionOfPlay(evaluation.plays, play) === direction) yield candidate;
  }
}

/** A pass is among them only when there is nothing else, or the bag is empty. */
export function bestByValue(evaluation: Evaluation, count: number, made?: Choice): ValuedChoice[] {
  const everyWord = { list: { has: () => true }, isRude: () => false };
  const best = firstAllowed(count, distinctCandidates(evaluation, made), evaluation, everyWord);
  return best.map((candidate) => valuedChoice(evaluation, candidate));
}

const MASK = '*';

/** Every new tile is hidden, since the rude word may be one that crosses the play. */
export function maskedIfRude<Valued extends ValuedChoice>(
  evaluation: Evaluation,
  choice: Valued,
  { isRude }: WordFilter,
): Valued {
  const candidate = candidateFor(evaluation, choice);
  if (choice.kind !== 'play' || !candidate || !wordsMade(evaluation, candidate).some(isRude)) return choice;
  const tiles = choice.tiles.map((tile) => ({ ...tile, face: MASK }));
  return { ...choice, word: MASK.repeat(choice.length), tiles, masked: true };
}

/** Adding 0 turns -0, which JSON loses, into 0. */
export function toTenths(value: number): number {
  return Math.round(value * 10) / 10 + 0;
}

/** The words that a candidate makes, along the play and across it. */
function wordsMade({ position, plays }: Evaluation, { play }: Candidate): Face[][] {
  return play === null ? [] : wordsOf(plays, play, position.cells, position.config.graph.alphabet);
}

/** The first few candidates whose every word is good at the table and not rude, within `margin` points of the first. */
export function firstAllowed(
  count: number,
  candidates: Iterable<Candidate>,
  evaluation: Evaluation,
  { list, isRude }: Pick<WordFilter, 'isRude'> & { readonly list: Pick<WordList, 'has'> },
  margin = Infinity,
): Candidate[] {
  const { rack, bagSize } = evaluation.position;
  const allowed: Candidate[] = [];
  for (const candidate of candidates) {
    // A pass comes last, and is for when there is nothing else.
    if (candidate.leaveMask === fullMask(rack) && allowed.length > 0 && bagSize > 0) break;
    if (allowed[0] && candidate.equity < allowed[0].equity - margin) break;
    const isAllowed = wordsMade(evaluation, candidate).every((faces) => list.has(faces) && !isRude(faces));
    if (isAllowed && allowed.push(candidate) === count) break;
  }
  return allowed;
}
