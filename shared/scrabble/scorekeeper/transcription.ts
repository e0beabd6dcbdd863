// Copies the real board onto the sheet, as one step: tiles for the turns that are written already, and then new turns.
import { sameData } from '../../base/json.ts';
import { refuse, succeed, type Result } from '../../base/result.ts';
import { accept, type Context, type Decision } from '../../core/game.ts';
import { gridOf, tileAt } from '../../grid/grid.ts';
import { MAX_LINES } from '../constants.ts';
import type { Setup } from '../model.ts';
import { pointsOf } from '../score.ts';
import { lineFor } from './new-line.ts';
import { notWords, revisionEvents } from './revision.ts';
import { laidAfter, withLine } from './rewrite.ts';
import type { CommandOf, SheetLine } from './schemas.ts';
import { boardOf } from './sheet.ts';
import type { Event, Refusal, State, Warning } from './state.ts';

export type Transcription = CommandOf<'transcribe'>;
type Placed = Transcription['placed'][number];

export function transcribe(state: State, command: Transcription, context: Context): Decision<Event, Refusal> {
  const { setup } = state;
  const { placed, entries } = command;
  if (state.result && entries.length > 0) return refuse({ code: 'not-in-play' });
  const written = withTilesPlaced(setup, state.turns, placed);
  if (!written.ok) return written;

  let turns = written.value;
  const warnings: Warning[] = [];
  for (const { seat, entry } of entries) {
    const made = lineFor(entry, { setup, before: turns, seat });
    if (!made.ok) return made;
    warnings.push(...made.value.warnings, ...notWords(state, made.value.line, context));
    turns = withLine(setup, turns, made.value.line);
    if (turns.length > MAX_LINES) return refuse({ code: 'sheet-full', limit: MAX_LINES });
  }
  if (warnings.length > 0 && !command.anyway) return refuse({ code: 'warnings', warnings });

  const line = turns.findIndex((turn, index) => !sameData(turn, state.turns[index]));
  const first = turns[line];
  if (!first) return accept();
  const action = line === state.turns.length && entries.length === 1 ? 'enter' : 'transcribe';
  const step = { action, line, seat: first.seat, points: pointsOf(first) } as const;
  return accept(...revisionEvents(state, { step, turns, source: state.source }, context.now));
}

/** No line comes or goes, and each keeps its player and its verdict. It keeps its score too, unless it is to be rescored. */
function withTilesPlaced(
  setup: Setup,
  old: readonly SheetLine[],
  placed: readonly Placed[],
): Result<readonly SheetLine[], Refusal> {
  if (placed.some(({ line }) => line >= old.length)) return refuse({ code: 'no-such-line' });
  const turns = old.slice(0, Math.min(...placed.map(({ line }) => line)));
  for (const turn of old.slice(turns.length)) {
    const given = placed.find(({ line }) => line === turns.length);
    const laid = given ? withTiles(setup, turns, turn, given) : succeed(withOwnTiles(setup, turns, turn));
    if (!laid.ok) return laid;
    turns.push(laid.value);
  }
  return succeed(turns);
}

function withTiles(
  setup: Setup,
  before: readonly SheetLine[],
  old: SheetLine,
  { tiles, rescore }: Placed,
): Result<SheetLine, Refusal> {
  const place = { setup, before, seat: old.seat };
  if (old.type === 'adjusted' && old.tiles) {
    const made = lineFor({ kind: 'adjustment', points: old.points, tiles }, place);
    return made.ok ? succeed({ ...made.value.line, ...(old.notes && { notes: old.notes }) }) : made;
  }
  if (!('verdict' in old)) return refuse({ code: 'no-such-line' });
  const made = lineFor({ kind: 'play', tiles }, place);
  return made.ok ? succeed(inPlaceOf(old, made.value.line, rescore)) : made;
}

/** The letters that a play was entered as going through give way to the board's. */
function withOwnTiles(setup: Setup, before: readonly SheetLine[], old: SheetLine): SheetLine {
  if (old.type !== 'played') return laidAfter(setup, before, old);
  const grid = gridOf(boardOf(before));
  const covered = old.covered.filter((tile) => tileAt(grid, tile)?.face === tile.face);
  return inPlaceOf(old, laidAfter(setup, before, { ...old, covered }), false);
}

function inPlaceOf(old: SheetLine & { type: 'played' | 'scored' }, laid: SheetLine, rescore = false): SheetLine {
  if (laid.type !== 'played') return laid;
  const { verdict, notes, judged, rack } = old;
  const total = rescore ? laid.computed : old.type === 'played' ? old.score.total : old.points;
  const wasComputed = old.type === 'played' && old.announced === null;
  const announced = (rescore || wasComputed) && total === laid.computed ? null : total;
  const kept = { verdict, ...(notes && { notes }), ...(judged && { judged }), ...(rack && { rack }) };
  return { ...laid, ...kept, announced, score: { ...laid.score, total } };
}
