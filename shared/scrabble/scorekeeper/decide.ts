import { without } from '../../base/lists.ts';
import { refuse } from '../../base/result.ts';
import { accept, type Actor, type Context, type Decision, type Seat } from '../../core/game.ts';
import { fold, type Face } from '../../words/alphabet.ts';
import { allTiles, alphabetOf } from '../../words/tile-sets.ts';
import { verdictOn } from '../../words/verdict.ts';
import { end, isAtStandstill } from '../ending.ts';
import type { Ending, Verdict } from '../model.ts';
import { badWords } from '../moves.ts';
import { clockEvent, decideClock, handedTo, stopClock, stopped } from './clock.ts';
import { correct, enter, revise } from './revision.ts';
import type { Command, CommandOf, SheetLine } from './schemas.ts';
import { gapsIn, seatOut, tileCounts, tilesOffBoard } from './sheet.ts';
import { applyAll, withSheet, type Event, type Refusal, type State, type Warning } from './state.ts';

type Decided = Decision<Event, Refusal>;

/** Anyone may enter anything, so a command names its own seats and the actor's is not looked at. */
export function decide(state: State, actor: Actor, command: Command, context: Context): Decided {
  if (command.type === 'start') {
    if (actor.kind !== 'host' || state.phase !== 'waiting') return refuse({ code: 'not-yours-to-do' });
    return accept(clockEvent({ ...state, toMove: state.setup.starter ?? 0 }));
  }
  if (state.phase === 'waiting') return refuse({ code: 'not-in-play' });
  if ('turn' in command && command.turn !== state.turn) return refuse({ code: 'sheet-changed' });
  if ((seatIn(command) ?? 0) >= state.setup.seats.length) return refuse({ code: 'no-such-seat' });

  switch (command.type) {
    case 'enter':
      return enter(state, command, context);
    case 'edit':
    case 'insert':
    case 'remove':
      return correct(state, command, context);
    case 'challenge':
    case 'overrule':
      return judge(state, command, context);
    case 'end':
      return finish(state, command, context.now);
    case 'reopen':
      return state.result ? accept({ type: 'resumed' }) : accept();
    default:
      return state.result ? refuse({ code: 'not-in-play' }) : decideClock(state, command, context.now);
  }
}

function seatIn(command: Command): Seat | null | undefined {
  if ('by' in command) return command.by;
  if ('out' in command) return command.out;
  return 'seat' in command ? command.seat : undefined;
}

/** The word list's verdict on all the words of a play together, or the table's own in its place. */
function judge(state: State, command: CommandOf<'challenge' | 'overrule'>, context: Context): Decided {
  const play = state.turns[command.line];
  if (!play || !('verdict' in play)) return refuse({ code: 'nothing-to-challenge' });
  if (play.seat === command.by) return refuse({ code: 'own-play' });
  if (command.type === 'overrule') {
    const verdict = command.good === null ? null : verdictOf(state, command.by, command.good, []);
    return replaceLine(state, command.line, { ...play, verdict }, context);
  }
  if (play.verdict) return refuse({ code: 'nothing-to-challenge' });
  if (context.noWordList) return refuse({ code: 'no-word-list' });

  // Typed words come first: over a gap, the board does not know every word that a play made.
  const alphabet = alphabetOf(state.setup.tileSet);
  const typed = (command.words ?? []).map((word) => fold(word, alphabet));
  if (typed.length === 0 && play.type !== 'played') return refuse({ code: 'words-needed' });
  const bad =
    typed.length === 0 && play.type === 'played'
      ? badWords(play.score, context)
      : verdictOn(typed, alphabet, context.isWord).named;

  const verdict = verdictOf(state, command.by, bad.length === 0, bad);
  const stopping = stopClock(state, context.now);
  const judged = { ...play, verdict, ...(typed.length > 0 && { judged: typed }) };
  const rest = replaceLine(applyAll(state, stopping), command.line, judged, context);
  return rest.ok ? accept(...stopping, ...rest.value) : rest;
}

function verdictOf({ setup, turns, result }: State, by: Seat, good: boolean, bad: readonly string[]): Verdict {
  const { failedChallenge, nameBadWords } = setup.rules;
  if (!good) return { by, good, named: nameBadWords ? bad : [] };
  if (failedChallenge !== 'turn') return { by, good, points: failedChallenge, costsTurn: false };
  return { by, good, points: 0, costsTurn: !result && seatOut(setup, turns) === null };
}

function replaceLine(state: State, from: number, line: SheetLine, context: Context): Decided {
  return revise(state, { from, lines: [line, ...state.turns.slice(from + 1)], anyway: true }, context);
}

/** Applies the end rules to the leftover tiles. After the end it does so again, with other tiles. */
function finish(state: State, command: CommandOf<'end'>, now: number): Decided {
  const { setup } = state;
  const { out } = command;
  const racks = setup.seats.map((_, seat) => command.racks[seat] ?? []);
  const set = allTiles(setup.tileSet);
  if (!racks.flat().every((face) => set.includes(face))) return refuse({ code: 'not-a-letter' });
  if (out !== null && racks[out]?.length !== 0) return refuse({ code: 'finisher-has-tiles' });
  const warnings = miscount(state, racks.flat(), out !== null);
  if (warnings.length > 0 && !command.anyway) return refuse({ code: 'warnings', warnings });

  const frozen = stopped(handedTo(withSheet(state, state.turns), state.toMove, now), now);
  const ending: Ending = out === null ? endingWithNobodyOut(state) : { how: 'went-out', seat: out };
  return accept(clockEvent(frozen), end({ ...frozen, racks }, ending, now));
}

/** How a game ended in which nobody went out. */
export function endingWithNobodyOut(state: State): Ending {
  return { how: isAtStandstill(state) ? state.setup.rules.standstill : 'agreed' };
}

function miscount(state: State, left: readonly Face[], wentOut: boolean): Warning[] {
  const offBoard = tilesOffBoard(state);
  const bagIsEmpty = wentOut || tileCounts(state.setup, state.turns).bagSize === 0;
  const missing = bagIsEmpty && gapsIn(state.turns).length === 0 ? without(offBoard, left) : [];
  const extra = without(left, offBoard);
  return missing.length + extra.length > 0 ? [{ code: 'leftovers-differ', missing, extra }] : [];
}
