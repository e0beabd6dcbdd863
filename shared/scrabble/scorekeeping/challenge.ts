import { refuse } from '../../base/result.ts';
import { accept, type Context, type Decision, type Seat } from '../../core/game.ts';
import { fold } from '../../words/alphabet.ts';
import { alphabetOf } from '../../words/tile-sets.ts';
import { verdictOn } from '../../words/verdict.ts';
import type { Verdict } from '../model.ts';
import { badWords } from '../moves.ts';
import { stopClock } from './clock.ts';
import type { CommandOf } from './commands.ts';
import type { Event } from './events.ts';
import type { Refusal } from './refusals.ts';
import { revise } from './revision.ts';
import { seatOut, type SheetLine } from './sheet.ts';
import { applyAll, type State } from './state.ts';

type Judgement = CommandOf<'challenge' | 'overrule'>;
type Decided = Decision<Event, Refusal>;

/** The word list's verdict on all the words of a play together, or the table's own in its place. */
export function judge(state: State, command: Judgement, context: Context): Decided {
  const play = state.turns[command.line];
  if (!play || !('verdict' in play)) return refuse({ code: 'nothing-to-challenge' });
  if (play.seat === command.by) return refuse({ code: 'own-play' });
  if (command.type === 'overrule') {
    const verdict = command.good === null ? null : verdictOf(state, command.by, command.good, []);
    return record(state, command.line, { ...play, verdict }, context);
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
  const rest = record(applyAll(state, stopping), command.line, judged, context);
  return rest.ok ? accept(...stopping, ...rest.value) : rest;
}

function verdictOf({ setup, turns, result }: State, by: Seat, good: boolean, bad: readonly string[]): Verdict {
  const { failedChallenge, nameBadWords } = setup.rules;
  if (!good) return { by, good, named: nameBadWords ? bad : [] };
  if (failedChallenge !== 'turn') return { by, good, points: failedChallenge, costsTurn: false };
  return { by, good, points: 0, costsTurn: !result && seatOut(setup, turns) === null };
}

function record(state: State, from: number, line: SheetLine, context: Context): Decided {
  return revise(state, { from, lines: [line, ...state.turns.slice(from + 1)], anyway: true }, context);
}
