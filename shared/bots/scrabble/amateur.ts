// People miss most of the plays that are there, and the long ones first. They make the best of those they see.
import { range } from '../../base/lists.ts';
import { draw, type Random } from '../../base/random.ts';
import { playsRankedBy, type Candidate, type Evaluation } from './options.ts';
import { leaveMaskOf, lengthOf, scoreOf } from './plays/play-list.ts';

export interface Handicap {
  /** How many plays it sees in a turn. */
  readonly notices: number;
  /** It sees a longer word only when nothing else will go. */
  readonly longestWord: number;
  /** How much it minds what it keeps, from 0 to 1. */
  readonly thrift: number;
}

/** More than any play is worth, so that one which was seen comes before all that were not. */
const SEEN_BONUS = 10_000;

export function handicappedPlays(prospect: Evaluation, eye: Handicap, random: Random): Generator<Candidate> {
  const { plays, worth, position } = prospect;
  const lengths = range(plays.count).map((play) => lengthOf(plays, play, position.cells));
  const shortest = lengths.reduce((least, length) => Math.min(least, length), Infinity);
  const inReach = lengths.flatMap((length, play) => (length <= Math.max(eye.longestWord, shortest) ? play : []));
  const seen = new Set(draw(inReach, eye.notices, random));
  return playsRankedBy(
    prospect,
    (play) =>
      (seen.has(play) ? SEEN_BONUS : 0) + scoreOf(plays, play) + eye.thrift * (worth[leaveMaskOf(plays, play)] ?? 0),
  );
}
