import { holds, itemAt } from '../../base/lists.ts';
import { makeCoordinate, place, rackFace, startOf, type Placement } from '../../scrabble/board.ts';
import { RACK_SIZE } from '../../scrabble/constants.ts';
import type { GameEnded, PlacedTile, Setup } from '../../scrabble/model.ts';
import type { PublicTurn, Scored } from '../../scrabble/schemas.ts';
import { rackValue, scorePlay } from '../../scrabble/score.ts';
import type { Source } from '../../scrabble/scorekeeper/schemas.ts';
import type { Face } from '../../words/alphabet.ts';
import type { GcgLetter } from './record.ts';
import { makeGcg, type WrittenMove } from './writer.ts';

export type RecordedTurn = PublicTurn & { readonly rack?: readonly Face[]; readonly returned?: readonly Face[] };

/** Any game's view is one. Whatever racks it holds are written. */
export interface RecordedGame {
  readonly setup: Setup;
  readonly turns: readonly RecordedTurn[];
  readonly result: GameEnded | null;
  readonly source?: Source | null;
}

type Play = RecordedTurn & { readonly type: 'played' };

/**
 * Other programs check each play and its score. So a play is written as one only if the record's own board bears it
 * out, and whatever else the table counted is written as points under a note. The totals are always the table's.
 */
export function exportGcg({ setup, turns, result, source }: RecordedGame, names: readonly string[]): string {
  const board: PlacedTile[] = [];
  const moves: WrittenMove[] = [];
  for (const turn of turns) {
    const placement = turn.type === 'played' ? legalPlacement(setup, board, turn) : undefined;
    if (turn.type === 'played' && placement) {
      moves.push(...playMoves(setup, turn, placement));
      if (turn.verdict?.good !== false) board.push(...placement.tiles);
    } else {
      moves.push(...otherMoves(turn));
    }
  }

  const heading = {
    names,
    language: setup.words.language,
    title: source?.title ?? null,
    lexicon: source?.lexicon ?? null,
  };
  // With more than two players, the finisher's line does not say whose tiles were whose.
  const racks = result && names.length > 2 ? result.tallies.map(({ rack }) => rack) : [];
  return makeGcg(heading, [...moves, ...(result ? finalMoves(setup, result) : [])], racks);
}

function legalPlacement(
  { layout }: Setup,
  board: readonly PlacedTile[],
  { tiles, score }: Play,
): Placement | undefined {
  const placement = place(layout, board, tiles);
  if (!placement.ok || tiles.length > RACK_SIZE) return undefined;
  return itemAt(placement.value.words, 0).length === score.words[0]?.faces.length ? placement.value : undefined;
}

function playMoves(setup: Setup, play: Play, placement: Placement): WrittenMove[] {
  const { seat, tiles } = play;
  const main = itemAt(placement.words, 0);
  const word = main.map((tile): GcgLetter => (tiles.includes(tile) ? { ...tile, through: false } : { through: true }));
  const at = startOf(placement);
  const score = scorePlay(setup, placement).total;
  // Where the rack is not known, the custom is to give the tiles that were played.
  const rack = play.rack && holds(play.rack, tiles.map(rackFace)) ? play.rack : tiles.map(rackFace);

  const played: WrittenMove = { seat, rack, action: { type: 'play', at, word }, score };
  if (play.verdict?.good === false) return [played, { seat, rack, action: { type: 'withdrawal' }, score: 0 - score }];
  return [played, ...bonusFor(play), ...adjustment(seat, play.score.total - score)];
}

function otherMoves(turn: RecordedTurn): WrittenMove[] {
  const { seat, rack } = turn;
  const pass = (note?: string): WrittenMove => ({ seat, rack, action: { type: 'pass' }, score: 0, note });
  const scoreOnly = (play: Play | Scored, score: number, note?: string): WrittenMove[] =>
    play.verdict?.good === false
      ? [pass('A play was challenged off.')]
      : [pass(), { seat, action: { type: 'score-only' }, score, note }, ...bonusFor(play)];

  switch (turn.type) {
    case 'played': {
      const word = turn.score.words[0]?.faces.join('') ?? '';
      return scoreOnly(turn, turn.score.total, `It was ${word} at ${makeCoordinate(turn.at)}.`);
    }
    case 'scored':
      return scoreOnly(turn, turn.points);
    case 'exchanged':
      if (turn.count === 0 || turn.count > RACK_SIZE) return [pass('Tiles were exchanged.')];
      return [{ seat, rack, action: { type: 'exchange', count: turn.count, tiles: turn.returned }, score: 0 }];
    case 'passed':
      return [pass(turn.timedOut ? 'Out of time.' : undefined)];
    case 'turn-lost':
      return [pass('This turn was lost to a challenge.')];
    case 'resigned':
      return [pass('Resigned.')];
    case 'adjusted':
      return adjustment(seat, turn.points);
  }
}

function bonusFor({ seat, verdict }: Play | Scored): WrittenMove[] {
  return verdict?.good && verdict.points !== 0
    ? [{ seat, action: { type: 'challenge-bonus' }, score: verdict.points }]
    : [];
}

function adjustment(seat: number, score: number): WrittenMove[] {
  return score === 0 ? [] : [{ seat, action: { type: 'adjustment' }, score }];
}

/** The finisher's gain, the others' losses, then overtime. */
function finalMoves({ tileSet }: Setup, { ending, tallies }: GameEnded): WrittenMove[] {
  const out = ending.how === 'went-out' ? ending.seat : undefined;
  const seats = [...tallies.keys()].sort((a, b) => Number(b === out) - Number(a === out));
  const counts = seats.flatMap((seat): WrittenMove[] => {
    const { rack, leftovers } = itemAt(tallies, seat);
    const tiles = seat === out ? tallies.flatMap((tally) => tally.rack) : rack;
    if (tiles.length === 0 || (seat !== out && leftovers === 0)) return adjustment(seat, leftovers);
    const value = rackValue(tileSet, tiles);
    const score = seat === out ? value * (leftovers > value ? 2 : 1) : 0 - value;
    return [{ seat, rack, action: { type: 'leftovers', tiles }, score }, ...adjustment(seat, leftovers - score)];
  });
  const penalties = tallies.flatMap(({ rack, overtime }, seat): WrittenMove[] =>
    overtime === 0 ? [] : [{ seat, rack, action: { type: 'time-penalty' }, score: overtime }],
  );
  return [...counts, ...penalties];
}
