import { itemAt, sum, without } from '../../base/lists.ts';
import { refuse, succeed, type Result } from '../../base/result.ts';
import { gridOf, step, tileAt } from '../../grid/grid.ts';
import { isOnBoard, makeCoordinate, place, rackFace, STANDARD_LAYOUT, type Placement } from '../../scrabble/board.ts';
import { MAX_SEATS, RACK_SIZE } from '../../scrabble/constants.ts';
import type { Layout, PlacedTile } from '../../scrabble/model.ts';
import { rackValue, scorePlay } from '../../scrabble/score.ts';
import type { Face, Language } from '../../words/alphabet.ts';
import { allTiles, alphabetOf, BLANK, TILE_SETS } from '../../words/tile-sets.ts';
import type { GcgError, GcgErrorAt } from './errors.ts';
import { readGcg } from './reader.ts';
import type { GcgEvent, GcgFinalScore, GcgPlay, GcgRecord } from './record.ts';

/** A record whose every move is possible. */
export interface Replay {
  readonly record: GcgRecord;
  readonly language: Language;
  /** One for each event of the record. */
  readonly steps: readonly Step[];
  /** How many tile plays were made, withdrawn ones included. */
  readonly plays: number;
  /** By seat: the last running totals, or the table's own where a marker gives them. */
  readonly scores: readonly number[];
  /** Irregularities that leave the scores sound: every tile that a rack lacks, and the first of each other kind. */
  readonly warnings: readonly GcgErrorAt[];
}

/** An event, and what the engine made of it. */
export interface Step extends Outcome {
  readonly event: GcgEvent;
}

interface Outcome {
  readonly score: number;
  /** Where the tiles went, if it was a play. */
  readonly placement?: Placement;
  /** A tile that was played or exchanged, and that the stated rack lacks. */
  readonly notOnRack?: GcgError & { readonly code: 'not-on-rack' };
}

interface Position {
  readonly language: Language;
  /** The plays that stand, in order. */
  readonly standing: readonly Step[];
  readonly last?: Step;
  readonly totals: readonly number[];
  readonly ended: boolean;
}

/** Reads and replays a GCG file, or names its first error. The tiles are `language`'s unless the file names others. */
export function replayGcg(text: string, language: Language): Result<Replay, GcgErrorAt> {
  const { record, error } = readGcg(text);
  const replay = replayRecord(record, record.language ?? language, errorIn);
  if (!replay.ok) return replay;
  const [first] = [error ?? [], ...(record.finalScores ?? []).map((final) => sumErrorIn(final, replay.value))].flat();
  return first ? refuse(first) : replay;
}

/** The table's final sums must go on from the score that the moves come to. */
function sumErrorIn({ line, seat, leftovers, overtime, total }: GcgFinalScore, { steps }: Replay): GcgErrorAt[] {
  const inPlay = steps.filter(({ event }) => event.seat === seat && !isFinalSum(event));
  const computed = sum(inPlay.map(({ score }) => score)) + leftovers + overtime;
  return total === computed ? [] : [{ code: 'wrong-total', recorded: total, computed, line }];
}

/** In a finished game, these lines come after the score sheet. */
export function isFinalSum({ action }: GcgEvent): boolean {
  return action.type === 'leftovers' || action.type === 'time-penalty';
}

/** `check` may find an error in a step that could be followed, given the player's total before it. */
export function replayRecord(
  record: GcgRecord,
  language: Language,
  check?: typeof errorIn,
): Result<Replay, GcgErrorAt> {
  let position: Position = { language, standing: [], totals: Array<number>(MAX_SEATS).fill(0), ended: false };
  const steps: Step[] = [];
  const warnings: GcgErrorAt[] = [];

  for (const event of record.events) {
    const step = stepOf(position, event);
    if (!step.ok) return refuse({ ...step.refusal, line: event.line });
    const error = check?.(step.value, itemAt(position.totals, event.seat), language);
    if (error) return refuse({ ...error, line: event.line });
    steps.push(step.value);
    position = positionAfter(position, step.value);

    const warning = warningFor(position, event);
    if (warning && !warnings.some(({ code }) => code === warning.code)) warnings.push({ ...warning, line: event.line });
    if (step.value.notOnRack) warnings.push({ ...step.value.notOnRack, line: event.line });
  }

  const plays = steps.filter(({ placement }) => placement).length;
  const scores = record.players.map(
    ({ seat }) => record.finalScores?.find((final) => final.seat === seat)?.total ?? itemAt(position.totals, seat),
  );
  return succeed({ record, language, steps, plays, scores, warnings });
}

function stepOf(position: Position, event: GcgEvent): Result<Step, GcgError> {
  const { language } = position;
  const alphabet = alphabetOf(TILE_SETS[language]);
  const face = facesIn(event).find((face) => face !== BLANK && !alphabet.includes(face));
  if (face !== undefined) return refuse({ code: 'no-such-tile', face, language });

  const outcome = outcomeOf(position, event);
  return outcome.ok ? succeed({ event, ...outcome.value }) : outcome;
}

function errorIn(
  { event, score, placement, notOnRack }: Step,
  before: number,
  language: Language,
): GcgError | undefined {
  // No score rests on an exchange. In a play, either the rack or the word is wrong, and the word is what scores.
  if (notOnRack?.use === 'played' && !event.rackIsDoubted) return notOnRack;
  // Old programs write a withdrawal as +0, and drop the total all the same.
  const unstated = event.action.type === 'withdrawal' && event.score === 0;
  if (event.score !== score && !unstated) {
    return { code: 'wrong-score', recorded: event.score, computed: score, language: placement && language };
  }
  const computed = before + score;
  return event.total === computed ? undefined : { code: 'wrong-total', recorded: event.total, computed };
}

function outcomeOf(position: Position, { seat, rack, action, score }: GcgEvent): Result<Outcome, GcgError> {
  const { language, standing, last } = position;
  switch (action.type) {
    case 'play':
      return playOutcome(position, action, rack);
    case 'withdrawal':
      if (!last?.placement || last.event.seat !== seat) return refuse({ code: 'stray-withdrawal' });
      return succeed({ score: 0 - last.score });
    case 'exchange':
      if (action.count > RACK_SIZE) return refuse({ code: 'too-many-tiles', count: action.count });
      return succeed({ score: 0, notOnRack: notOnRack(rack, action.tiles ?? [], 'exchanged') });
    case 'pass':
      return succeed({ score: 0 });
    // A record does not give its challenge rule or its clocks, so these two amounts stand as written.
    case 'challenge-bonus':
      return standing.some(({ event }) => event.seat === seat) ? succeed({ score }) : refuse({ code: 'stray-bonus' });
    case 'time-penalty':
    case 'score-only':
    case 'adjustment':
    case 'miscount':
      return succeed({ score });
    case 'leftovers': {
      const value = rackValue(TILE_SETS[language], action.tiles);
      if (score < 0) return succeed({ score: 0 - value });
      // The finisher gains the value once under the classic rule, and twice under the club rule.
      return succeed({ score: score === value ? value : 2 * value });
    }
  }
}

function playOutcome(position: Position, written: GcgPlay, rack: GcgEvent['rack']): Result<Outcome, GcgError> {
  if (position.ended) return refuse({ code: 'play-after-the-end' });
  const placed = placeWritten(STANDARD_LAYOUT, boardOf(position), written);
  if (!placed.ok) return placed;

  const placement = placed.value;
  const { total } = scorePlay({ layout: STANDARD_LAYOUT, tileSet: TILE_SETS[position.language] }, placement);
  return succeed({ score: total, placement, notOnRack: notOnRack(rack, placement.tiles.map(rackFace), 'played') });
}

function positionAfter(position: Position, step: Step): Position {
  const { seat, action, total } = step.event;
  const kept = action.type === 'withdrawal' ? position.standing.slice(0, -1) : position.standing;
  return {
    language: position.language,
    standing: step.placement || action.type === 'score-only' ? [...kept, step] : kept,
    last: step,
    totals: position.totals.with(seat, total),
    ended: position.ended || action.type === 'leftovers',
  };
}

/** At a real board a player may overdraw, or a tile may stray in from another set, and the result still stands. */
function warningFor(position: Position, { rack = [], action }: GcgEvent): GcgError | undefined {
  if (rack.length > RACK_SIZE) return { code: 'overfull-rack', count: rack.length };
  if (action.type !== 'play') return undefined;
  const { language } = position;
  const [face] = without(boardOf(position).map(rackFace), allTiles(TILE_SETS[language]));
  return face === undefined ? undefined : { code: 'too-many-copies', face, language };
}

function boardOf({ standing }: Position): PlacedTile[] {
  return standing.flatMap(({ placement }) => placement?.tiles ?? []);
}

/** A rack that is not known may hold anything. */
function notOnRack(rack: GcgEvent['rack'], tiles: readonly Face[], use: 'played' | 'exchanged'): Outcome['notOnRack'] {
  const [face] = without(tiles, rack ?? tiles);
  return face === undefined ? undefined : { code: 'not-on-rack', face, use };
}

function facesIn({ rack = [], action }: GcgEvent): Face[] {
  if (action.type === 'play') return [...rack, ...action.word.flatMap(({ face }) => face ?? [])];
  return [...rack, ...('tiles' in action ? (action.tiles ?? []) : [])];
}

/** Lays a written word over the board to find its new tiles, and places them by the rules of live play. */
function placeWritten(
  layout: Layout,
  board: readonly PlacedTile[],
  { at, word }: GcgPlay,
): Result<Placement, GcgError> {
  const ends = [at, step(at, at.direction, word.length - 1)];
  if (!ends.every((square) => isOnBoard(layout, square))) return refuse({ code: 'off-the-board' });

  const grid = gridOf(board);
  const tiles: PlacedTile[] = [];
  for (const [index, letter] of word.entries()) {
    const square = step(at, at.direction, index);
    const name = makeCoordinate({ ...square, direction: 'down' });
    const there = tileAt(grid, square);
    if (there) {
      // Case is not compared: records often write a blank that they play through as a capital.
      const matches = letter.face === undefined || letter.face === there.face;
      if (!matches) return refuse({ code: 'other-tile-there', square: name, face: there.face });
    } else if (letter.through) {
      return refuse({ code: 'nothing-to-play-through', square: name });
    } else {
      tiles.push({ ...square, face: letter.face, blank: letter.blank });
    }
  }
  if (tiles.length > RACK_SIZE) return refuse({ code: 'too-many-tiles', count: tiles.length });
  return place(layout, board, tiles);
}
