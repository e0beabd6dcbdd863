// Turns a score sheet and its result into the moves of a GCG record.
import { itemAt, range } from '../../base/lists.ts';
import { makeCoordinate, place, startOf, type Placement } from '../../scrabble/board.ts';
import { RACK_SIZE } from '../../scrabble/constants.ts';
import type { GameEnded, PlacedTile, Setup } from '../../scrabble/model.ts';
import type { PublicTurn, Scored } from '../../scrabble/schemas.ts';
import { rackValue, scorePlay } from '../../scrabble/score.ts';
import type { SheetLine, Source } from '../../scrabble/scorekeeper/schemas.ts';
import type { Face } from '../../words/alphabet.ts';
import { makeOwnNote } from './own-notes.ts';
import type { GcgAction, GcgLetter, PassMeaning } from './record.ts';
import { withStartPlayedOut } from './starting-tiles.ts';
import { SCORELESS_LIMIT, tilesTracked } from './tracking.ts';

type RecordedTurn = PublicTurn & Pick<SheetLine, 'rack' | 'returned' | 'notes'>;
type Play = RecordedTurn & { readonly type: 'played' };
type Rack = readonly Face[];

/** Any game's view is one. Whatever racks it holds are written. */
export interface RecordedGame {
  readonly setup: Setup;
  readonly turns: readonly RecordedTurn[];
  readonly result: GameEnded | null;
  readonly source?: Source | null;
}

/** A move to write. Its running total is worked out. */
export interface WrittenMove {
  readonly seat: number;
  readonly action: GcgAction;
  readonly score: number;
  /** As far as it is known. */
  readonly rack?: Rack;
  /** Written in place of `rack`. */
  readonly madeUpRack?: Rack;
  /** Part of a bare score or an adjustment, which other programs have no line for. It has no rack. */
  readonly isOursAlone?: boolean;
  /** What the points were for, on the line of their marker. */
  readonly detail?: string;
  readonly notes?: readonly string[];
}

/**
 * Other programs check each play and its score. So a play is written as one only if the record's own board bears it
 * out, and whatever else the table counted is written as points with a marker.
 */
export function movesOf(recorded: RecordedGame): WrittenMove[] {
  const game = { ...recorded, turns: withStartPlayedOut(recorded.setup, recorded.turns) };
  const { setup, turns, result } = game;
  const board: PlacedTile[] = [];
  const moves = setup.seats.flatMap(({ headStart }, seat): WrittenMove[] =>
    headStart ? otherMoves({ type: 'adjusted', seat, points: headStart }, undefined) : [],
  );
  for (const [line, turn] of turns.entries()) {
    // Other programs take it that two players move in turn.
    if (setup.seats.length === 2 && turn.type !== 'adjusted' && lastToMove(moves) === turn.seat) {
      moves.push(filler(1 - turn.seat, rackFrom(game, line, 1 - turn.seat)));
    }
    const placement = turn.type === 'played' ? legalPlacement(setup, board, turn) : undefined;
    const rackAfter = rackFrom(game, line + 1, turn.seat);
    const own =
      turn.type === 'played' && placement ? playMoves(setup, turn, placement, rackAfter) : otherMoves(turn, rackAfter);
    if (turn.type === 'played' && placement && turn.verdict?.good !== false) board.push(...placement.tiles);
    moves.push(...withNotes(own, turn.notes));
  }
  return withNotes(result ? [...moves, ...finalMoves(setup, result, moves)] : moves, game.source?.endNotes);
}

/** The racks where the sheet stops, one for each seat. An unknown rack is empty. */
export function lastRacksOf({ setup, turns, result, source }: RecordedGame): readonly Rack[] {
  if (result) return result.tallies.map(({ rack }) => rack);
  return source?.lastRacks?.after === turns.length ? source.lastRacks.racks : setup.seats.map(() => []);
}

/** What a seat held at a line of the sheet is what it held at its next turn. */
function rackFrom(game: RecordedGame, line: number, seat: number): Rack | undefined {
  const next = game.turns.find((turn, index) => index >= line && turn.seat === seat && turn.type !== 'adjusted');
  return next ? next.rack : lastRacksOf(game)[seat];
}

export function isTurn({ action: { type } }: WrittenMove): boolean {
  return type === 'play' || type === 'exchange' || type === 'pass';
}

function lastToMove(moves: readonly WrittenMove[]): number | undefined {
  return moves.findLast(isTurn)?.seat;
}

function withNotes(moves: WrittenMove[], notes: readonly string[] = []): WrittenMove[] {
  const last = moves.at(-1);
  return last ? moves.with(-1, { ...last, notes: [...(last.notes ?? []), ...notes] }) : moves;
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

function playMoves(setup: Setup, play: Play, placement: Placement, rackAfter: Rack | undefined): WrittenMove[] {
  const { seat, rack, tiles } = play;
  const main = itemAt(placement.words, 0);
  const word = main.map((tile): GcgLetter => (tiles.includes(tile) ? { ...tile, through: false } : { through: true }));
  const score = scorePlay(setup, placement).total;

  const played: WrittenMove = { seat, rack, action: { type: 'play', at: startOf(placement), word }, score };
  if (play.verdict?.good === false) return [played, { seat, rack, action: { type: 'withdrawal' }, score: 0 - score }];
  const miscount: WrittenMove = {
    seat,
    rack: rackAfter,
    action: { type: 'miscount' },
    score: play.score.total - score,
  };
  return [played, ...bonusFor(play, rackAfter), ...(miscount.score === 0 ? [] : [miscount])];
}

function otherMoves(turn: RecordedTurn, rackAfter: Rack | undefined): WrittenMove[] {
  const { seat, rack } = turn;
  const pass = (standsFor?: PassMeaning): WrittenMove => ({
    seat,
    rack,
    action: { type: 'pass', standsFor },
    score: 0,
  });
  const scoreOnly = (play: Play | Scored, score: number, detail?: string): WrittenMove[] =>
    play.verdict?.good === false
      ? [{ ...pass(), notes: [makeOwnNote('challenged-off')] }]
      : [
          { seat, action: { type: 'pass' }, score: 0, isOursAlone: true },
          { seat, action: { type: 'score-only' }, score, detail, isOursAlone: true },
          ...bonusFor(play, rackAfter),
        ];

  switch (turn.type) {
    case 'played': {
      const word = turn.score.words[0]?.faces.join('') ?? '';
      return scoreOnly(turn, turn.score.total, makeOwnNote('unplaced', { word, square: makeCoordinate(turn.at) }));
    }
    case 'scored':
      return scoreOnly(turn, turn.points);
    case 'exchanged':
      if (turn.count === 0 || turn.count > RACK_SIZE) return [pass('exchange')];
      return [{ seat, rack, action: { type: 'exchange', count: turn.count, tiles: turn.returned }, score: 0 }];
    case 'passed':
      return [pass(turn.timedOut ? 'time-out' : undefined)];
    case 'turn-lost':
      return [{ ...pass(), notes: [makeOwnNote('turn-lost')] }];
    case 'resigned':
      return [pass('resignation')];
    case 'adjusted':
      return [adjustment(seat, turn.points)];
  }
}

function bonusFor({ seat, verdict }: Play | Scored, rack: Rack | undefined): WrittenMove[] {
  const score = verdict?.good ? verdict.points : 0;
  if (score === 0) return [];
  return [score > 0 ? { seat, rack, action: { type: 'challenge-bonus' }, score } : adjustment(seat, score)];
}

function adjustment(seat: number, score: number): WrittenMove {
  return { seat, action: { type: 'adjustment' }, score, isOursAlone: true };
}

function filler(seat: number, rack: Rack | undefined): WrittenMove {
  return { seat, rack, action: { type: 'pass', standsFor: 'filler' }, score: 0 };
}

/**
 * The unplayed tiles, then overtime. Other programs take these lines only once a player is out or six turns have been
 * scoreless, so a game that ended with no tiles counted has none, and leaves its final sums to the markers.
 */
function finalMoves(setup: Setup, result: GameEnded, moves: readonly WrittenMove[]): WrittenMove[] {
  const counts = leftoverMoves(setup, result);
  const needsFillers = setup.seats.length === 2 && result.ending.how !== 'went-out' && counts.length > 0;
  const { scoreless } = itemAt(tilesTracked(setup, moves), moves.length);
  // The markers must have a move to stand under.
  const missing = needsFillers ? SCORELESS_LIMIT - scoreless : Number(moves.length + counts.length === 0);
  const next = 1 + (lastToMove(moves) ?? -1);
  const fillers = range(Math.max(0, missing)).map((turn) => {
    const seat = (next + turn) % setup.seats.length;
    return filler(seat, itemAt(result.tallies, seat).rack);
  });

  const penalties = result.tallies.flatMap(({ rack, overtime }, seat): WrittenMove[] =>
    overtime < 0 && counts.length > 0 ? [{ seat, rack, action: { type: 'time-penalty' }, score: overtime }] : [],
  );
  return [...fillers, ...counts, ...penalties];
}

/** Of two players, the finisher gains double and the other loses nothing. That keeps the spread under either rule. */
function leftoverMoves({ tileSet }: Setup, { ending, tallies }: GameEnded): WrittenMove[] {
  const out = ending.how === 'went-out' ? ending.seat : undefined;
  const losses = tallies.flatMap(({ rack, leftovers }, seat): WrittenMove[] => {
    const score = 0 - rackValue(tileSet, rack);
    return seat === out || leftovers === 0 || score === 0
      ? []
      : [{ seat, rack, action: { type: 'leftovers', tiles: rack }, score }];
  });
  const tiles = tallies.flatMap(({ rack }) => rack);
  if (out === undefined || tiles.length === 0) return losses;

  const value = rackValue(tileSet, tiles);
  const gain = (times: number): WrittenMove => ({
    seat: out,
    action: { type: 'leftovers', tiles },
    score: times * value,
  });
  return tallies.length === 2 ? [gain(2)] : [gain(itemAt(tallies, out).leftovers > value ? 2 : 1), ...losses];
}
