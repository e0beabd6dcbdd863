// Entering and correcting the lines of the score sheet, with a warning for whatever is odd.
import { holds, itemAt, without } from '../../base/lists.ts';
import { refuse, succeed, type Result } from '../../base/result.ts';
import { accept, type Context, type Decision, type Seat } from '../../core/game.ts';
import { sameSquare } from '../../grid/grid.ts';
import { allTiles, alphabetOf } from '../../words/tile-sets.ts';
import { joiningFault, placeAnywhere, rackFace } from '../board.ts';
import { MAX_LINES } from '../constants.ts';
import { endWith } from '../ending.ts';
import type { Setup } from '../model.ts';
import { badWords } from '../moves.ts';
import { syncClockToSheet } from './clock.ts';
import type { CommandOf, Entry, SheetLine } from './schemas.ts';
import { boardOf, gapsIn, playLine, rescored, seatNext, tileCounts } from './sheet.ts';
import { apply, toEnter, type Event, type Refusal, type State, type Warning } from './state.ts';

type Decided = Decision<Event, Refusal>;

/** Two devices may enter one turn. If they agree the second is done already, and if not it is told. */
export function enter(state: State, command: CommandOf<'enter'>, context: Context): Decided {
  const there = state.turns[command.line];
  if (!there) return state.result ? refuse({ code: 'not-in-play' }) : put(state, command, undefined, context);
  const isSame = (command.seat ?? there.seat) === there.seat && entryMatches(command.entry, there);
  return isSame ? accept() : refuse({ code: 'already-entered' });
}

export function correct(state: State, command: CommandOf<'edit' | 'insert' | 'remove'>, context: Context): Decided {
  if (command.type === 'insert') return put(state, command, undefined, context);
  const old = state.turns[command.line];
  if (!old) return refuse({ code: 'no-such-line' });
  if (old.type === 'turn-lost') return refuse({ code: 'follows-from-verdict' });
  if (command.type !== 'remove') return put(state, command, old, context);
  return revise(
    state,
    { from: command.line, lines: state.turns.slice(command.line + 1), anyway: command.anyway },
    context,
  );
}

function put(
  state: State,
  { line: from, entry, anyway, seat: named }: CommandOf<'enter' | 'edit' | 'insert'>,
  old: SheetLine | undefined,
  context: Context,
): Decided {
  const { setup, turns } = state;
  if (from > turns.length) return refuse({ code: 'no-such-line' });
  const before = turns.slice(0, from);
  const expected = old?.seat ?? seatNext(setup, before);
  const seat = named ?? expected ?? seatBefore(state);
  const written = lineFor(entry, { setup, before, seat }, context);
  if (!written.ok) return written;

  const isOutOfOrder = expected !== undefined && seat !== expected && entry.kind !== 'adjustment';
  const warnings: Warning[] = isOutOfOrder ? [{ code: 'out-of-order', expected }] : [];
  const line = old ? inPlaceOf(old, written.value.line) : written.value.line;
  const lines = [line, ...turns.slice(old ? from + 1 : from)];
  const entered = from === turns.length && entry.kind !== 'adjustment';
  return revise(state, { from, lines, entered, anyway, warnings: [...warnings, ...written.value.warnings] }, context);
}

/** Whose turn a new first line is. */
function seatBefore(state: State): number {
  const first = state.turns.find(({ type }) => type !== 'adjusted');
  const { length } = state.setup.seats;
  return first ? (first.seat + length - 1) % length : toEnter(state);
}

/** A corrected play keeps its challenge, and its rack if that could have made it. */
function inPlaceOf(old: SheetLine, line: SheetLine): SheetLine {
  if (old.seat !== line.seat || !('verdict' in old && 'verdict' in line)) return line;
  const keepsRack = old.rack && line.type === 'played' && holds(old.rack, line.tiles.map(rackFace));
  return { ...line, verdict: old.verdict, ...(keepsRack && { rack: old.rack }) };
}

function entryMatches(entry: Entry, line: SheetLine): boolean {
  switch (entry.kind) {
    case 'score':
      return line.type === 'played'
        ? line.score.total === entry.points
        : line.type === 'scored' && line.points === entry.points;
    case 'play':
      return (
        line.type === 'played' &&
        line.tiles.length === entry.tiles.length &&
        line.score.total === (entry.announced ?? line.computed) &&
        entry.tiles.every((tile) => line.tiles.some((other) => sameSquare(tile, other) && tile.face === other.face))
      );
    case 'pass':
      return line.type === 'passed';
    case 'exchange':
      return line.type === 'exchanged';
    case 'adjustment':
      return line.type === 'adjusted' && line.points === entry.points;
  }
}

interface Revision {
  readonly from: number;
  /** The sheet from there on, not yet rescored. */
  readonly lines: readonly SheetLine[];
  /** It adds the next turn, which the clock may have been passed for. */
  readonly entered?: boolean;
  readonly warnings?: readonly Warning[];
  readonly anyway?: boolean;
}

/** Every change to the sheet comes through here. The clock follows it, or after the end the final sums do. */
export function revise(state: State, revision: Revision, { now }: Context): Decided {
  const { from, lines, entered = false, anyway } = revision;
  const sheet = rescored(state.setup, state.turns.slice(0, from), lines);
  if (sheet.length > MAX_LINES) return refuse({ code: 'sheet-full', limit: MAX_LINES });

  const warnings = [...(revision.warnings ?? [])];
  const misfits = misfitsIn(sheet);
  if (misfits.length > misfitsIn(state.turns).length) warnings.push({ code: 'later-plays-misfit', lines: misfits });
  if (warnings.length > 0 && !anyway) return refuse({ code: 'warnings', warnings });

  const revised: Event = { type: 'revised', from, turns: sheet.slice(from) };
  const after = apply(state, revised);
  const { result } = state;
  if (result) return accept<Event>(revised, endWith(after, result.ending, result.tallies, result.time));
  return accept(revised, ...syncClockToSheet(state, after, entered, now));
}

function misfitsIn(turns: readonly SheetLine[]): number[] {
  return turns.flatMap((turn, line) => (turn.type === 'played' && !turn.fits ? [line] : []));
}

interface CheckedLine {
  readonly line: SheetLine;
  readonly warnings: readonly Warning[];
}

interface LineContext {
  readonly setup: Setup;
  /** The lines above. */
  readonly before: readonly SheetLine[];
  readonly seat: Seat;
}

/** The line that an entry makes, and whatever is odd about it. */
function lineFor(entry: Entry, place: LineContext, context: Context): Result<CheckedLine, Refusal> {
  const { seat } = place;
  switch (entry.kind) {
    case 'play':
      return lineForPlay(entry, place, context);
    case 'exchange':
      return succeed(lineForExchange(entry.count ?? 0, place));
    case 'score':
      return succeed({ line: { type: 'scored', seat, points: entry.points, verdict: null }, warnings: [] });
    case 'pass':
      return succeed({ line: { type: 'passed', seat, timedOut: false }, warnings: [] });
    case 'adjustment':
      return succeed({ line: { type: 'adjusted', seat, points: entry.points }, warnings: [] });
  }
}

function lineForPlay(
  { tiles, announced }: Entry & { readonly kind: 'play' },
  place: LineContext,
  context: Context,
): Result<CheckedLine, Refusal> {
  const { setup, before, seat } = place;
  const alphabet = alphabetOf(setup.tileSet);
  if (!tiles.every(({ face }) => alphabet.includes(face))) return refuse({ code: 'not-a-letter' });
  const board = boardOf(before);
  const placement = placeAnywhere(setup.layout, board, tiles);
  if (!placement.ok) return placement;
  const line = playLine(setup, seat, placement.value, announced ?? null);

  const warnings: Warning[] = [];
  // Over a gap, a word may join tiles that the board lacks, and some of its letters may be theirs.
  if (gapsIn(before).length === 0) {
    const fault = joiningFault(setup.layout, board, placement.value);
    warnings.push(...(fault ? [fault] : []), ...tooManyTiles(tiles.length, place));
  }
  const spare = without(tiles.map(rackFace), without(allTiles(setup.tileSet), board.map(rackFace)));
  for (const face of new Set(spare)) warnings.push({ code: 'too-many-copies', face });

  // Unless this seat's words are checked, no word is looked up until a challenge.
  const words = itemAt(setup.seats, seat).checkWords ? badWords(line.score, context) : [];
  if (words.length > 0) warnings.push({ code: 'not-words', words });
  return succeed({ line, warnings });
}

function lineForExchange(count: number, place: LineContext): CheckedLine {
  const { setup, before, seat } = place;
  const needed = Math.max(setup.rules.smallestBagForExchange, count);
  const left = tileCounts(setup, before).bagSize;
  const warnings = tooManyTiles(count, place);
  if (left < needed) warnings.push({ code: 'bag-too-small', needed, left });
  return { line: { type: 'exchanged', seat, count }, warnings };
}

function tooManyTiles(count: number, { setup, before, seat }: LineContext): Warning[] {
  const held = itemAt(tileCounts(setup, before).rackSizes, seat);
  return count > held ? [{ code: 'too-many-tiles', count, held }] : [];
}
