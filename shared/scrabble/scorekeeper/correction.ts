// What a change does to the score sheet. The host decides by it, and the page shows it before anything is sent.
import { sameData } from '../../base/json.ts';
import { holds } from '../../base/lists.ts';
import { refuse, succeed, type Result } from '../../base/result.ts';
import type { Seat } from '../../core/game.ts';
import { rackFace } from '../board.ts';
import { MAX_LINES } from '../constants.ts';
import type { Verdict } from '../model.ts';
import { lineFor } from './new-line.ts';
import { givenTo, rewrite, wordsMade, type Rewritten, type Splice } from './rewrite.ts';
import type { CommandOf, Entry, PlayLine, SheetLine, View } from './schemas.ts';
import { scoresOf, seatNext, seatOut, takesTurn } from './sheet.ts';
import type { Refusal, Warning } from './state.ts';

type Unsent<Sent> = Sent extends unknown ? Omit<Sent, 'turn'> & { readonly turn?: number } : never;

/** A command that changes a line of the sheet. It needs no `turn` until it is sent. */
export type Change = Unsent<CommandOf<'enter' | 'edit' | 'insert' | 'remove' | 'reassign' | 'overrule'>>;

export interface Preview extends Rewritten {
  /** Before any leftovers and overtime. */
  readonly scores: readonly number[];
  /** All but `not-words`, which needs the word list. */
  readonly warnings: readonly Warning[];
}

type Game = Pick<View, 'setup' | 'turns' | 'toEnter' | 'result'>;

/** The splice that a change asks for, and what is odd about its own line. */
type Asked = Result<Splice & { readonly warnings?: readonly Warning[] }, Refusal>;

export function previewChange(game: Game, change: Change): Result<Preview, Refusal> {
  const asked = spliceFor(game, change);
  if (!asked.ok) return asked;
  const preview = previewSplice(game, asked.value);
  if (!preview.ok) return preview;

  // What follows from the next turn or from a verdict is the game itself, and no correction.
  const isCorrection = change.type !== 'enter' && change.type !== 'overrule';
  const warnings = [...(asked.value.warnings ?? []), ...(isCorrection ? aboutOtherTurns(preview.value) : [])];
  return succeed({ ...preview.value, warnings });
}

export function previewSplice({ setup, turns }: Game, splice: Splice): Result<Preview, Refusal> {
  const rewritten = rewrite(setup, turns, splice);
  if (rewritten.turns.length > MAX_LINES) return refuse({ code: 'sheet-full', limit: MAX_LINES });
  return succeed({ ...rewritten, scores: scoresOf(setup, rewritten.turns), warnings: [] });
}

/** Whose turn is missing, if one is missing before this line. */
export function seatMissingAt({ setup, turns, toEnter }: Game, line: number): Seat {
  const first = turns.find(takesTurn);
  const { length } = setup.seats;
  return (
    seatNext(setup, turns.slice(0, pastLostTurns(turns, line))) ??
    (first ? (first.seat + length - 1) % length : toEnter)
  );
}

/** Whether the change leaves the next turn with a player who is out of order, so that `shift` would move it. */
export function offersShift(game: Game, change: Change): boolean {
  if (change.type === 'enter' || change.type === 'overrule') return false;
  const [plain, shifted] = [false, true].map((shift) => {
    const preview = previewChange(game, { ...change, shift });
    return preview.ok ? preview.value.turns.filter(takesTurn).map(({ seat }) => seat) : [];
  });
  return !sameData(plain, shifted);
}

export function verdictOf({ setup, turns, result }: Game, by: Seat, good: boolean, bad: readonly string[]): Verdict {
  const { failedChallenge, nameBadWords } = setup.rules;
  if (!good) return { by, good, named: nameBadWords ? bad : [] };
  if (failedChallenge !== 'turn') return { by, good, points: failedChallenge, costsTurn: false };
  return { by, good, points: 0, costsTurn: !result && seatOut(setup, turns) === null };
}

function aboutOtherTurns({ turns, others }: Rewritten): Warning[] {
  const isMisfit = (turn?: SheetLine): boolean => turn?.type === 'played' && !turn.fits;
  const lines = turns.flatMap((turn, line) => (isMisfit(turn) ? [line] : []));
  const warnings: Warning[] = [];
  if (others.some(({ before, after }) => isMisfit(after?.turn) && !isMisfit(before?.turn))) {
    warnings.push({ code: 'later-plays-misfit', lines });
  }
  if (others.length > 0) warnings.push({ code: 'other-turns-change', changes: others });
  return warnings;
}

function spliceFor(game: Game, change: Change): Asked {
  if (change.type === 'overrule') return overruling(game, change);
  const { line } = change;
  const shift = 'shift' in change && change.shift;
  if (change.type === 'enter' || change.type === 'insert') {
    if (line > game.turns.length) return refuse({ code: 'no-such-line' });
    return writing(game, { line: pastLostTurns(game.turns, line), old: undefined, shift }, change);
  }

  const old = game.turns[line];
  if (!old) return refuse({ code: 'no-such-line' });
  if (old.type === 'turn-lost') return refuse({ code: 'follows-from-verdict' });
  if (change.type === 'remove') return succeed({ line, old, put: undefined, shift });
  if (change.type === 'reassign') return succeed({ line, old, put: givenTo(change.seat, old), shift });
  return writing(game, { line, old, shift }, change);
}

/** A lost turn comes as soon as it is due, so nothing can be put before it. */
function pastLostTurns(turns: readonly SheetLine[], line: number): number {
  return turns[line]?.type === 'turn-lost' ? pastLostTurns(turns, line + 1) : line;
}

function writing(game: Game, place: Omit<Splice, 'put'>, told: { readonly entry: Entry; readonly seat?: Seat }): Asked {
  const { line, old } = place;
  const { entry } = told;
  const before = game.turns.slice(0, line);
  const seat = told.seat ?? old?.seat ?? seatMissingAt(game, line);
  const written = lineFor(entry, { setup: game.setup, before, seat });
  if (!written.ok) return written;

  const inOrder = seatNext(game.setup, before);
  const expected = old?.seat ?? inOrder;
  const isOutOfOrder = expected !== undefined && seat !== expected && seat !== inOrder && entry.kind !== 'adjustment';
  const warnings: Warning[] = isOutOfOrder ? [{ code: 'out-of-order', expected }] : [];
  const put = old ? inPlaceOf(givenTo(seat, old), written.value.line) : written.value.line;
  return succeed({ ...place, put, warnings: [...warnings, ...written.value.warnings] });
}

/** An edited line keeps whatever the edit did not speak of. */
function inPlaceOf(old: SheetLine, line: SheetLine): SheetLine {
  if (line.type === 'scored' && old.type === 'scored') return { ...old, points: line.points };
  if (line.type === 'scored' && old.type === 'played') {
    return { ...old, announced: line.points, score: { ...old.score, total: line.points } };
  }
  if (line.type === 'adjusted' && old.type === 'adjusted') return { ...old, ...line };
  if (line.type === 'exchanged' && old.type === 'exchanged' && line.count === old.count) return old;

  const { notes, rack, judged } = old;
  const kept = { ...(notes && { notes }), ...(rack && couldHold(rack, old, line) && { rack }) };
  if (line.type !== 'played' || !('verdict' in old) || !isSameWord(old, line)) return { ...line, ...kept };
  return { ...line, ...kept, verdict: old.verdict, ...(judged && { judged }) };
}

/** A record's rack may lack the tiles that it gives as played. That stands until other tiles are entered. */
function couldHold(rack: readonly string[], old: SheetLine, line: SheetLine): boolean {
  if (line.type !== 'played') return takesTurn(line);
  const played = old.type === 'played' ? old.tiles.map(rackFace) : [];
  return [rack, played].some((tiles) => holds(tiles, line.tiles.map(rackFace)));
}

/** Of a bare score, only the words that were typed for the judge are known. */
function isSameWord(old: SheetLine, play: PlayLine): boolean {
  const made = wordsMade(play);
  if (old.type === 'played') return sameData(wordsMade(old).toSorted(), made.toSorted());
  return old.judged?.some((word) => made.includes(word)) ?? true;
}

function overruling(game: Game, { line, by, good }: Extract<Change, { type: 'overrule' }>): Asked {
  const old = game.turns[line];
  if (!old || !('verdict' in old)) return refuse({ code: 'nothing-to-challenge' });
  if (old.seat === by) return refuse({ code: 'own-play' });
  if (good === null) return succeed({ line, old, put: { ...old, verdict: null, judged: undefined } });

  const first = old.verdict && (old.verdict.overruled ? !old.verdict.good : old.verdict.good);
  const verdict = { ...verdictOf(game, by, good, []), ...(first === !good && { overruled: true }) };
  return succeed({ line, old, put: { ...old, verdict } });
}
