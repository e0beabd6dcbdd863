import { forEachOpening } from '../../shared/bots/scrabble/worth/openings.ts';
import {
  bestOption,
  cellsAfter,
  optionsOf,
  prospectOf,
  workspace,
  type Option,
  type Prospect,
} from '../../shared/bots/scrabble/options.ts';
import { draw } from '../../shared/core/draw.ts';
import type { Random } from '../../shared/core/random.ts';
import { RACK_SIZE } from '../../shared/scrabble/board.ts';
import type { Sample, Term } from './least-squares.ts';

const TRIED = { count: 6, among: 16 };

const room = workspace();

/** What one rack makes of the boards that several good options leave. */
export function openingSamples(prospect: Prospect, random: Random): Sample[] {
  const { position } = prospect;
  const options: Option[] = [];
  for (const option of optionsOf(prospect)) if (options.push(option) === TRIED.among) break;
  const rack = draw(position.unseen, RACK_SIZE, random);

  return draw(options, TRIED.count, random).map((option) => {
    const cells = cellsAfter(prospect, option);
    const terms: Term[] = [];
    forEachOpening(position.kit, cells, position.unseen, (weight, amount) => terms.push([weight, amount]));
    return { terms, value: bestOption(prospectOf({ ...position, cells, rack }, room)).value };
  });
}
