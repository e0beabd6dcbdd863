import { draw, type Random } from '../../shared/base/random.ts';
import {
  bestCandidate,
  candidatesByEquity,
  cellsAfter,
  evaluate,
  evaluationBuffers,
  type Candidate,
  type Evaluation,
} from '../../shared/bots/scrabble/evaluation/equity.ts';
import { forEachOpening } from '../../shared/bots/scrabble/evaluation/openings.ts';
import { RACK_SIZE } from '../../shared/scrabble/constants.ts';
import type { Sample, Term } from './least-squares.ts';

const OPENINGS_TRIED = { count: 6, among: 16 };

const openingScratch = evaluationBuffers();

/** What one rack makes of the boards that several good options leave. */
export function openingSamples(prospect: Evaluation, random: Random): Sample[] {
  const { position } = prospect;
  const options: Candidate[] = [];
  for (const option of candidatesByEquity(prospect)) if (options.push(option) === OPENINGS_TRIED.among) break;
  const rack = draw(position.unseen, RACK_SIZE, random);

  return draw(options, OPENINGS_TRIED.count, random).map((option) => {
    const cells = cellsAfter(prospect, option);
    const terms: Term[] = [];
    forEachOpening(position.config, cells, position.unseen, (weight, amount) => terms.push([weight, amount]));
    return { terms, value: bestCandidate(evaluate({ ...position, cells, rack }, openingScratch)).equity };
  });
}
