// Turns the search's candidates into the choices that commands, hints and reviews hold.
import type { Random } from '../../base/random.ts';
import type { Choice, ValuedChoice } from '../../scrabble/advice.ts';
import type { Face } from '../../words/alphabet.ts';
import type { Lexicon } from '../../words/lexicon.ts';
import type { WordList } from '../../words/word-list.ts';
import type { Candidate, Evaluation } from './evaluation/equity.ts';
import { facesOf, fullMask, tilesIn } from './movegen/cells.ts';
import { choiceOf, wordsOf } from './movegen/play-list.ts';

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

export function valuedChoice(evaluation: Evaluation, candidate: Candidate): ValuedChoice {
  const { config, rack } = evaluation.position;
  const leave = facesOf(config.graph.alphabet, tilesIn(rack, candidate.leaveMask));
  return { ...choiceFor(evaluation, candidate), leave, value: toTenths(candidate.equity) };
}

/** Adding 0 turns -0, which JSON loses, into 0. */
export function toTenths(value: number): number {
  return Math.round(value * 10) / 10 + 0;
}

/** The words that a candidate makes, along the play and across it. */
export function wordsMade({ position, plays }: Evaluation, { play }: Candidate): Face[][] {
  return play === null ? [] : wordsOf(plays, play, position.cells, position.config.graph.alphabet);
}

/** The first few candidates whose every word is good at the table and not rude, within `margin` points of the first. */
export function firstAllowed(
  count: number,
  candidates: Iterable<Candidate>,
  evaluation: Evaluation,
  { list, isRude }: WordFilter,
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
