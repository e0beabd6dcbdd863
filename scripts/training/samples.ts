import { itemAt, range, sum, without } from '../../shared/base/lists.ts';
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
import { isVowel, kindOf, pairWeight, type LeaveTable } from '../../shared/bots/scrabble/evaluation/leaves.ts';
import { measureOpenings } from '../../shared/bots/scrabble/evaluation/openings.ts';
import type { Position } from '../../shared/bots/scrabble/evaluation/position.ts';
import { BLANK_TILE, fullMask, tilesIn, type Rack } from '../../shared/bots/scrabble/movegen/cells.ts';
import { RACK_SIZE } from '../../shared/scrabble/constants.ts';
import type { Alphabet } from '../../shared/words/alphabet.ts';
import type { Sample, Term } from './least-squares.ts';

/** For the trial positions. A game has its own, so that sampling a turn does not overwrite it. */
const buffers = evaluationBuffers();

/** A game in which both sides take the best value, while the bag can fill a rack. Each evaluation is valid until the next. */
export function* selfPlay(start: Position, random: Random): Generator<Evaluation> {
  const gameBuffers = evaluationBuffers();
  const kept: Rack[] = [[], []];
  let { cells, unseen: pool } = start;
  for (let turn = 0; pool.length >= 2 * RACK_SIZE; turn++) {
    const held = itemAt(kept, turn % 2);
    const drawn = draw(pool, RACK_SIZE - held.length, random);
    const rack = [...held, ...drawn];
    const unseen = without(pool, drawn);
    const evaluation = evaluate({ ...start, cells, rack, unseen, bagSize: unseen.length }, gameBuffers);
    yield evaluation;

    const candidate = bestCandidate(evaluation);
    const leave = tilesIn(rack, candidate.leaveMask);
    kept[turn % 2] = leave;
    cells = cellsAfter(evaluation, candidate);
    pool = candidate.play === null ? [...unseen, ...without(rack, leave)] : unseen;
  }
}

/** The best candidates' leaves are those that games turn on. The random ones teach why the rest are worse. */
const LEAVES_TRIED = { best: 3, random: 2 };

/** A table that holds each weight's place in one flat list. */
export interface LeaveLayout extends LeaveTable {
  readonly size: number;
}

export function leaveLayout(alphabet: Alphabet): LeaveLayout {
  let size = 0;
  const row = (length: number): number[] => range(length).map(() => size++);
  const kinds = alphabet.length + 1;
  const tiles = row(kinds);
  const pairs = range(kinds).map((kind) => row(kind + 1));
  const shapes = range(RACK_SIZE + 1).map((vowels) => row(RACK_SIZE + 1 - vowels));
  return { tiles, pairs, shapes, size };
}

export function leaveTable({ tiles, pairs, shapes }: LeaveLayout, weights: readonly number[]): LeaveTable {
  const filled = (row: readonly number[]): number[] => row.map((place) => weights[place] ?? 0);
  return { tiles: filled(tiles), pairs: pairs.map(filled), shapes: shapes.map(filled) };
}

/** What several leaves of one rack make of the next turn, on the same board and with the same draw. */
export function leaveSamples(layout: LeaveLayout, evaluation: Evaluation, random: Random): Sample[] {
  const { position } = evaluation;
  const { config, rack, unseen, weights } = position;
  const masks = new Set<number>();
  for (const { leaveMask } of candidatesByEquity(evaluation))
    if (masks.add(leaveMask).size === LEAVES_TRIED.best) break;
  const cells = cellsAfter(evaluation, bestCandidate(evaluation));
  const next = draw(unseen, RACK_SIZE, random);

  return [...masks, ...range(LEAVES_TRIED.random).map(() => random(fullMask(rack) + 1))].map((mask) => {
    const leave = tilesIn(rack, mask);
    const drawn = next.slice(leave.length);
    const { equity: value } = bestCandidate(evaluate({ ...position, cells, rack: [...leave, ...drawn] }, buffers));
    return {
      terms: termsOf(layout, config.graph.alphabet, leave),
      value: value - drawAdvantage(weights, leave, drawn, unseen),
    };
  });
}

/** How much better a draw is than the average one. It is nothing on the whole, so taking it off only removes noise. */
function drawAdvantage(table: LeaveTable, leave: Rack, drawn: Rack, unseen: Rack): number {
  const byKind = table.tiles.map(
    (weight, kind) => weight + sum(leave.map((kept) => pairWeight(table, kind, kindOf(kept)))),
  );
  const valueOf = (tiles: Rack): number => sum(tiles.map((tile) => itemAt(byKind, kindOf(tile))));
  return valueOf(drawn) - (drawn.length * valueOf(unseen)) / unseen.length;
}

/** Keeping nothing is worth nothing. */
function termsOf(layout: LeaveLayout, alphabet: Alphabet, leave: Rack): Term[] {
  const kinds = leave.map(kindOf);
  const letters = leave.filter((tile) => tile !== BLANK_TILE);
  const vowels = letters.filter((tile) => isVowel(alphabet, tile)).length;
  return [
    ...kinds.map((kind) => itemAt(layout.tiles, kind)),
    ...kinds.flatMap((kind, index) => kinds.slice(0, index).map((other) => pairWeight(layout, kind, other))),
    ...(letters.length > 0 ? [itemAt(itemAt(layout.shapes, vowels), letters.length - vowels)] : []),
  ].map((place) => [place, 1]);
}

const OPENINGS_TRIED = { count: 6, among: 16 };

/** What one rack makes of the boards that several good candidates leave. */
export function openingSamples(evaluation: Evaluation, random: Random): Sample[] {
  const { position } = evaluation;
  const candidates: Candidate[] = [];
  for (const candidate of candidatesByEquity(evaluation))
    if (candidates.push(candidate) === OPENINGS_TRIED.among) break;
  const rack = draw(position.unseen, RACK_SIZE, random);

  return draw(candidates, OPENINGS_TRIED.count, random).map((candidate) => {
    const cells = cellsAfter(evaluation, candidate);
    const features = measureOpenings(evaluation, [candidate], (amounts) => [...amounts.entries()]);
    const terms = features.flat().filter(([, amount]) => amount !== 0);
    return { terms, value: bestCandidate(evaluate({ ...position, cells, rack }, buffers)).equity };
  });
}
