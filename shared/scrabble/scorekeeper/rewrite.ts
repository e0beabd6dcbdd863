// The one operation on the score sheet: a line is put in, taken out or replaced, and the rest is worked out again.
// `apply` never calls it, so that a saved game outlives a change of rules.
import { sameData } from '../../base/json.ts';
import { holds } from '../../base/lists.ts';
import type { Seat } from '../../core/game.ts';
import { gridOf, tileAt } from '../../grid/grid.ts';
import { placeAnywhere } from '../board.ts';
import type { PlacedTile, Setup } from '../model.ts';
import type { PlayLine, SheetLine } from './schemas.ts';
import { boardOf, playLine, seatNext, takesTurn, turnsOwedBy } from './sheet.ts';

export interface Splice {
  readonly line: number;
  /** The line that is there now, if it is to go. */
  readonly old: SheetLine | undefined;
  readonly put: SheetLine | undefined;
  /** The later turns go to the players in order, as far as the first that has the right player already. */
  readonly shift?: boolean;
}

interface PlacedLine {
  readonly line: number;
  readonly turn: SheetLine;
}

/** A line that comes has no `before`, and one that goes has no `after`. */
export interface LineChange {
  readonly before: PlacedLine | null;
  readonly after: PlacedLine | null;
}

export interface Rewritten {
  readonly turns: readonly SheetLine[];
  /** The line that was asked for. */
  readonly own: LineChange;
  /** Every other line that is not as it was. To move up or down the sheet is no change. */
  readonly others: readonly LineChange[];
  /** For each line of the old sheet, its place on the new one. */
  readonly movedTo: readonly (number | null)[];
}

/** A line with a name that it has on both the old sheet and the new. */
interface NamedLine {
  readonly name: string;
  readonly turn: SheetLine;
}

const OWN = 'own';

export function rewrite(setup: Setup, turns: readonly SheetLine[], splice: Splice): Rewritten {
  const was = withLostTurnsNamed(
    turns.map((turn, line) => ({ turn, name: splice.old && line === splice.line ? OWN : String(line) })),
  );
  const now = withLostTurnsNamed(spliced(setup, was, splice));
  const [before, after] = [byName(was), byName(now)];
  const changeOf = (name: string): LineChange => ({ before: before.get(name) ?? null, after: after.get(name) ?? null });

  const changes = [...new Set([...before.keys(), ...after.keys()])].filter((name) => name !== OWN).map(changeOf);
  const placeOf = (change: LineChange): number => (change.after ?? change.before)?.line ?? 0;
  // A lost turn that stays keeps its notes.
  const kept = now.map(({ name, turn }) => (turn.type === 'turn-lost' && before.get(name)?.turn) || turn);
  const differs = (change: LineChange): boolean =>
    !change.after || !sameData(change.before?.turn, kept[change.after.line]);
  return {
    turns: kept,
    own: changeOf(OWN),
    others: changes.filter(differs).sort((a, b) => placeOf(a) - placeOf(b)),
    movedTo: was.map(({ name }) => after.get(name)?.line ?? null),
  };
}

/** Lost turns follow from the verdicts, so those after the splice are written anew. */
function spliced(setup: Setup, was: readonly NamedLine[], { line, old, put, shift }: Splice): NamedLine[] {
  const lines = was.slice(0, line);
  const sheet = lines.map(({ turn }) => turn);
  // Finding who owes a turn reads the whole sheet, which is too slow to do at every line for nothing.
  let mayOweTurns = sheet.some(costsTurn);
  const write = (name: string, turn: SheetLine): void => {
    const laid = laidAfter(setup, sheet, turn);
    lines.push({ name, turn: laid });
    sheet.push(laid);
    mayOweTurns ||= costsTurn(laid);
    const next = mayOweTurns ? seatNext(setup, sheet) : undefined;
    if (next !== undefined && turnsOwedBy(next, sheet) > 0) write('', { type: 'turn-lost', seat: next });
  };

  if (put) write(OWN, put);
  let isShifting = shift;
  for (const { name, turn } of was.slice(old ? line + 1 : line)) {
    if (turn.type === 'turn-lost') continue;
    const seat = isShifting && takesTurn(turn) ? (seatNext(setup, sheet) ?? old?.seat ?? turn.seat) : turn.seat;
    if (takesTurn(turn) && seat === turn.seat) isShifting = false;
    write(name, givenTo(seat, turn));
  }
  return lines;
}

function costsTurn(turn: SheetLine): boolean {
  return 'verdict' in turn && turn.verdict?.good === true && turn.verdict.costsTurn;
}

/** A lost turn is the same one if the same player loses it at the same place among the other lines. */
function withLostTurnsNamed(lines: readonly NamedLine[]): NamedLine[] {
  let above = '';
  return lines.map(({ name, turn }) => {
    if (name === OWN) return { name, turn };
    above = turn.type === 'turn-lost' ? `${above} lost by ${turn.seat}` : name;
    return { name: above, turn };
  });
}

function byName(lines: readonly NamedLine[]): Map<string, PlacedLine> {
  return new Map(lines.map(({ name, turn }, line) => [name, { line, turn }]));
}

/** A verdict stays with its word. Nobody challenges their own play, so a challenger who is given it swaps places. */
export function givenTo(seat: Seat, turn: SheetLine): SheetLine {
  if (seat === turn.seat) return turn;
  if (!('verdict' in turn) || turn.verdict?.by !== seat) return { ...turn, seat };
  return { ...turn, seat, verdict: { ...turn.verdict, by: turn.seat } };
}

/** The sheet with one more line, and any lost turn that follows from it. */
export function withLine(setup: Setup, turns: readonly SheetLine[], put: SheetLine): readonly SheetLine[] {
  return rewrite(setup, turns, { line: turns.length, old: undefined, put }).turns;
}

/** A line as it stands below these others. */
export function laidAfter(setup: Setup, above: readonly SheetLine[], turn: SheetLine): SheetLine {
  if (turn.type === 'played') return laidAgain(setup, boardOf(above), turn);
  if (turn.type !== 'adjusted' || !turn.tiles) return turn;
  const grid = gridOf(boardOf(above));
  return { ...turn, tiles: turn.tiles.filter((tile) => !tileAt(grid, tile)) };
}

/** A word entered over a gap brought the gap's letters with it. Once the gap is filled, it plays through them. */
function laidAgain(setup: Setup, board: readonly PlacedTile[], play: PlayLine): PlayLine {
  const grid = gridOf(board);
  const entered = [...play.tiles, ...play.covered];
  const tiles = entered.filter((tile) => !tileAt(grid, tile));
  const covered = entered.filter((tile) => tileAt(grid, tile));

  const placement = placeAnywhere(setup.layout, board, tiles);
  const agrees = covered.every((tile) => tileAt(grid, tile)?.face === tile.face);
  if (!placement.ok || !agrees) return { ...play, tiles, covered, fits: false };

  const laid = playLine(setup, play.seat, placement.value, play.announced);
  // A verdict on typed words does not rest on the board. Any other goes with the words that it was given for.
  const isJudged = play.judged !== undefined || holds(wordsMade(laid), wordsMade(play));
  return { ...play, ...laid, covered, verdict: isJudged ? play.verdict : null };
}

export function wordsMade({ score }: PlayLine): string[] {
  return score.words.map(({ faces }) => faces.join(''));
}
