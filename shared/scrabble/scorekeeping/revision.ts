import { holds } from '../../base/lists.ts';
import { refuse } from '../../base/result.ts';
import { accept, type Context, type Decision } from '../../core/game.ts';
import { sameSquare } from '../../grid/grid.ts';
import { rackFace } from '../board.ts';
import { endWith } from '../ending.ts';
import { syncClockToSheet } from './clock.ts';
import type { CommandOf, Entry } from './commands.ts';
import type { Event } from './events.ts';
import { MOST_LINES } from './limits.ts';
import { lineFor } from './lines.ts';
import type { Refusal, Warning } from './refusals.ts';
import { rescored } from './rescoring.ts';
import { seatNext, type SheetLine } from './sheet.ts';
import { apply, toEnter, type State } from './state.ts';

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
  if (sheet.length > MOST_LINES) return refuse({ code: 'sheet-full', limit: MOST_LINES });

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
