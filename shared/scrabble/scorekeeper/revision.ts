// The host's side of a change to the score sheet: what is refused, and the events that record the rest.
import { sameData } from '../../base/json.ts';
import { itemAt } from '../../base/lists.ts';
import { refuse } from '../../base/result.ts';
import { accept, type Context, type Decision } from '../../core/game.ts';
import { sameSquare } from '../../grid/grid.ts';
import { fold } from '../../words/alphabet.ts';
import { alphabetOf } from '../../words/tile-sets.ts';
import { verdictOn } from '../../words/verdict.ts';
import { endWith } from '../ending.ts';
import { badWords } from '../moves.ts';
import { pointsOf } from '../score.ts';
import { clockAfterCorrection, clockAfterEntry, stopClock } from './clock.ts';
import { previewChange, previewSplice, verdictOf, type Change, type Preview } from './correction.ts';
import type { CommandOf, Entry, SheetLine, Source, Step } from './schemas.ts';
import { turnsTaken } from './sheet.ts';
import { apply, applyAll, toEnter, type Event, type Refusal, type State, type Warning } from './state.ts';

type Decided = Decision<Event, Refusal>;

/** Two devices may enter one turn. If they agree the second is done already, and if not it is told. */
export function enter(state: State, command: CommandOf<'enter'>, context: Context): Decided {
  const there = state.turns[command.line];
  if (!there) return state.result ? refuse({ code: 'not-in-play' }) : revise(state, command, context);
  const isSame = (command.seat ?? there.seat) === there.seat && entryMatches(command.entry, there);
  return isSame ? accept() : refuse({ code: 'already-entered' });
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
      return line.type === 'adjusted' && line.points === entry.points && sameData(line.tiles ?? [], entry.tiles ?? []);
  }
}

export function revise(state: State, change: Change, context: Context): Decided {
  const preview = previewChange({ ...state, toEnter: toEnter(state) }, change);
  if (!preview.ok) return preview;
  const isNewPlay = 'entry' in change && change.entry.kind === 'play';
  const warnings = [
    ...preview.value.warnings,
    ...(isNewPlay ? notWords(state, preview.value.own.after?.turn, context) : []),
  ];
  if (warnings.length > 0 && !('anyway' in change && change.anyway)) return refuse({ code: 'warnings', warnings });
  return accept(...eventsFor(state, change.type, preview.value, context.now));
}

/** Unless the seat's words are checked, no word is looked up until a challenge. */
export function notWords({ setup }: State, play: SheetLine | undefined, context: Context): Warning[] {
  if (play?.type !== 'played' || !itemAt(setup.seats, play.seat).checkWords) return [];
  const words = badWords(play.score, context);
  return words.length > 0 ? [{ code: 'not-words', words }] : [];
}

/** The word list's verdict on all the words of a play together. */
export function challenge(state: State, { line, by, words = [] }: CommandOf<'challenge'>, context: Context): Decided {
  const play = state.turns[line];
  if (!play || !('verdict' in play)) return refuse({ code: 'nothing-to-challenge' });
  if (play.seat === by) return refuse({ code: 'own-play' });
  if (play.verdict) return refuse({ code: 'nothing-to-challenge' });
  if (context.noWordList) return refuse({ code: 'no-word-list' });

  // Typed words come first: over a gap, the board does not know every word that a play made.
  const alphabet = alphabetOf(state.setup.tileSet);
  const typed = words.map((word) => fold(word, alphabet));
  if (typed.length === 0 && play.type !== 'played') return refuse({ code: 'words-needed' });
  const bad =
    typed.length === 0 && play.type === 'played'
      ? badWords(play.score, context)
      : verdictOn(typed, alphabet, context.isWord).named;

  const game = { ...state, toEnter: toEnter(state) };
  const verdict = verdictOf(game, by, bad.length === 0, bad);
  const put = { ...play, verdict, judged: typed.length > 0 ? typed : undefined };
  const preview = previewSplice(game, { line, old: play, put });
  if (!preview.ok) return preview;
  const stopping = stopClock(state, context.now);
  return accept(...stopping, ...eventsFor(applyAll(state, stopping), 'challenge', preview.value, context.now));
}

function eventsFor(state: State, action: Step['action'], { turns, own, movedTo }: Preview, now: number): Event[] {
  const { line: from, turn } = itemAt(
    [own.after, own.before].filter((place) => place !== null),
    0,
  );
  const step = { action, line: from, seat: turn.seat, points: pointsOf(turn) };
  const source = state.source && withSlipsMoved(state.source, movedTo);
  return revisionEvents(state, { step, turns, source }, now);
}

interface Revision extends Pick<State, 'turns' | 'source'> {
  /** Its line is the first that changes. */
  readonly step: Step & { readonly line: number };
}

/** Every change to the sheet comes through here. The clock follows it, or after the end the final sums do. */
export function revisionEvents(state: State, { step, turns, source }: Revision, now: number): Event[] {
  const revised: Event = { type: 'revised', from: step.line, turns: turns.slice(step.line) };
  const events: Event[] = sameData(turns, state.turns) ? [revised] : [{ type: 'stepped', way: 'do', step }, revised];
  if (source && !sameData(source, state.source)) events.push({ type: 'imported', source });
  const after = apply(state, revised);
  const { result } = state;
  if (result) return [...events, endWith(after, result.ending, result.tallies, result.time)];
  const isAddedTo = step.line === state.turns.length || step.action === 'transcribe';
  const added = isAddedTo ? turnsTaken(turns) - turnsTaken(state.turns) : 0;
  return [...events, ...(added > 0 ? clockAfterEntry(after, now, added) : clockAfterCorrection(state, after, now))];
}

/** A record's slips stay with their turns, and go with them. */
function withSlipsMoved(source: Source, movedTo: Preview['movedTo']): Source {
  const moved = <Slip extends { readonly sheetLine: number | null }>(slips: readonly Slip[]): Slip[] =>
    slips.flatMap((slip) => {
      if (slip.sheetLine === null) return [slip];
      const sheetLine = movedTo[slip.sheetLine] ?? null;
      return sheetLine === null ? [] : [{ ...slip, sheetLine }];
    });
  return { ...source, slips: moved(source.slips), ...(source.rackSlips && { rackSlips: moved(source.rackSlips) }) };
}
