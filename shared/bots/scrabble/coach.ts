// Grades one move beside the best, and says why it fell short.
import { itemAt, without } from '../../base/lists.ts';
import type { Choice, CoachedChoice, Coaching, Reason, TurnToReview, ValuedChoice } from '../../scrabble/advice.ts';
import { RACK_SIZE } from '../../scrabble/constants.ts';
import { gradeOf, leadBefore, lossOf, scoreOf } from '../../scrabble/grades.ts';
import type { Setup } from '../../scrabble/model.ts';
import { VOWELS, type Face } from '../../words/alphabet.ts';
import { BLANK } from '../../words/tile-sets.ts';
import type { WordList } from '../../words/word-list.ts';
import { analyse, type AnalysedChoice, type AnalysisDeps } from './analysis.ts';
import { bestByValue, candidateFor, maskedIfRude, tilesSpent, valueOfChoice, type WordFilter } from './choices.ts';
import { evaluate, exchangeOrPass, type Evaluation } from './evaluation/equity.ts';
import { tripleWordAccess } from './evaluation/openings.ts';
import { positionOf, type KnownPosition, type Position } from './evaluation/position.ts';
import { chanceAbove, outlookAfter } from './evaluation/win-chance.ts';

const CHOICES = 5;

/** The smallest differences that are worth a mention: in points, and in ways to reach a triple word square. */
const WORTH_SAYING = { score: 6, leave: 4, tripleWord: 0.5 };
const MAX_REASONS = 2;
/** The tiles that most help a later bingo. */
const GOOD_TILES: readonly Face[] = [BLANK, 'S'];

export type CoachDeps = AnalysisDeps & WordFilter;

export function evaluateTurn(setup: Setup, turn: TurnToReview, list: WordList): Evaluation {
  return evaluate(positionOf({ ...turn, setup, toMove: turn.seat }, list));
}

/** `tried` is graded in place of the move that was made. */
export function coachTurn(
  setup: Setup,
  turn: TurnToReview,
  deps: CoachDeps,
  tried?: Choice,
  evaluation = evaluateTurn(setup, turn, deps.list),
): Coaching {
  const isWithdrawn = turn.withdrawn && !tried;
  const made = valueOfChoice(evaluation, isWithdrawn ? { kind: 'pass' } : (tried ?? turn.done));
  const { best, done, isExact } = isGameOfTwo(setup, evaluation.position)
    ? byWinChance(evaluation, { ...turn, setup, toMove: turn.seat, lead: leadBefore(turn) }, made, deps)
    : { best: bestByValue(evaluation, CHOICES, made), done: made, isExact: false };

  const top = itemAt(best, 0);
  const grade = gradeOf(lossOf(top, done));
  const reasons = grade === 'best' ? [] : reasonsFor(evaluation, top, done, setup.seats.length > 1);
  const fault = isWithdrawn ? 'challenged-off' : candidateFor(evaluation, made) ? undefined : 'not-a-word';
  return {
    best: best.map((choice) => maskedIfRude(evaluation, choice, deps)),
    done,
    grade,
    reasons: fault ? [{ code: fault }] : reasons,
    isExact,
  };
}

function byWinChance(
  evaluation: Evaluation,
  known: KnownPosition & { readonly lead: number },
  made: ValuedChoice,
  deps: CoachDeps,
): Pick<Coaching, 'best' | 'done' | 'isExact'> {
  const analysis = analyse({ ...known, passed: false, count: CHOICES, made }, deps, evaluation);
  const best = analysis.choices.map(flattened);
  if (analysis.made) return { best, done: flattened(analysis.made), isExact: analysis.isExact };

  // A phony that stayed on the board cannot be simulated.
  const bagSize = Math.max(0, known.bagSize - tilesSpent(made).length);
  const goesOut = known.bagSize === 0 && made.leave.length === 0;
  const outlook = goesOut
    ? { spread: made.value, winChance: chanceAbove(known.lead + made.value, 0) }
    : outlookAfter(evaluation.position, { lead: known.lead, gain: made.value, bagSize });
  return { best, done: { ...made, ...outlook }, isExact: false };
}

/** A record of a real game may have lost or gained a tile, and then the opponent's tiles cannot be worked out. */
function isGameOfTwo({ seats }: Setup, { rack, unseen, bagSize }: Position): boolean {
  const theirs = unseen.length - bagSize;
  const fewest = bagSize > 0 ? RACK_SIZE : 1;
  return seats.length === 2 && Math.min(theirs, rack.length) >= fewest && theirs <= RACK_SIZE;
}

function flattened({ choice, winChance, spread }: AnalysedChoice): CoachedChoice {
  return { ...choice, winChance, spread };
}

/** The weightiest first. Each is a fact about the two choices, which a player can check on the board. */
function reasonsFor(evaluation: Evaluation, best: ValuedChoice, done: ValuedChoice, hasRivals: boolean): Reason[] {
  const { bagSize } = evaluation.position;
  const isBingo = (choice: Choice): boolean => choice.kind === 'play' && choice.tiles.length === RACK_SIZE;
  if (isBingo(best) && !isBingo(done)) return [{ code: 'missed-bingo' }];
  if (bagSize === 0 && best.leave.length === 0 && done.leave.length > 0) return [{ code: 'missed-going-out' }];

  const points = scoreOf(best) - scoreOf(done);
  const reasons: (Reason | false)[] = [
    best.kind === 'exchange' && done.kind !== 'exchange' && { code: 'should-exchange' },
    points >= WORTH_SAYING.score && { code: 'fewer-points', points },
    ...(bagSize > 0 ? [leaveReason(best, done), hasRivals && boardReason(evaluation, best, done)] : []),
  ];
  const found = reasons.filter((reason) => reason !== false).slice(0, MAX_REASONS);
  return found.length > 0 ? found : [{ code: bagSize > 0 ? 'worse-later' : 'worse-ending' }];
}

function leaveReason(best: ValuedChoice, done: ValuedChoice): Reason | false {
  const worth = (choice: ValuedChoice): number => choice.value - scoreOf(choice);
  if (worth(best) - worth(done) < WORTH_SAYING.leave) return false;
  const face = GOOD_TILES.find((good) => without(best.leave, done.leave).includes(good));
  if (face) return { code: 'spent-good-tile', face };
  if (worth(done) >= 0) return { code: 'weaker-leave' };

  const letters = done.leave.filter((kept) => kept !== BLANK);
  const vowels = letters.filter((kept) => VOWELS.has(kept)).length;
  const consonants = letters.length - vowels;
  if (letters.includes('Q') && !letters.includes('U')) return { code: 'poor-leave', fault: 'lone-q' };
  if (vowels > consonants + 1) return { code: 'poor-leave', fault: 'vowels' };
  if (consonants > 2 * vowels + 2) return { code: 'poor-leave', fault: 'consonants' };
  return { code: 'poor-leave', fault: new Set(letters).size < letters.length ? 'repeats' : 'awkward' };
}

function boardReason(evaluation: Evaluation, best: Choice, done: Choice): Reason | false {
  const candidates = [best, done].flatMap((choice) => candidateFor(evaluation, choice) ?? []);
  if (candidates.length < 2) return false;
  const [afterBest = 0, afterDone = 0, before = 0] = tripleWordAccess(evaluation, [
    ...candidates,
    exchangeOrPass(evaluation),
  ]);
  if (afterDone - afterBest < WORTH_SAYING.tripleWord) return false;
  if (afterDone - before >= WORTH_SAYING.tripleWord) return { code: 'opened-triple' };
  return before - afterBest >= WORTH_SAYING.tripleWord && { code: 'left-triple-open' };
}
