import { itemAt } from '../base/lists.ts';
import type { Timed, Viewer } from '../core/game.ts';
import type { Face } from '../words/alphabet.ts';
import { apply } from './apply.ts';
import type { Event } from './events.ts';
import type { Setup } from './model.ts';
import type { PublicTurn, Replay, View } from './schemas.ts';
import { challengers, initial, toAct, type State, type Turn } from './state.ts';

export function view(state: State, viewer: Viewer): View {
  return {
    setup: state.setup,
    phase: state.phase,
    board: state.board,
    scores: state.scores,
    draws: state.draws,
    openMove: state.openMove,
    turn: state.turn,
    toMove: state.toMove,
    since: state.since,
    timeUsed: state.timeUsed,
    turnsOwed: state.turnsOwed,
    resigned: state.resigned,
    hintsTaken: state.hintsTaken,
    result: state.result,
    rack: viewer === null ? null : itemAt(state.racks, viewer),
    rackSizes: state.racks.map((rack) => rack.length),
    bagSize: state.bag.length,
    turns: state.turns.map(publicTurn),
    toAct: toAct(state),
    challengers: challengers(state),
  };
}

function publicTurn(turn: Turn): PublicTurn {
  const { seat } = turn;
  switch (turn.type) {
    case 'played':
      return { type: 'played', seat, at: turn.at, tiles: turn.tiles, score: turn.score, verdict: turn.verdict };
    case 'exchanged':
      return { type: 'exchanged', seat, count: turn.returned.length };
    case 'passed':
      return { type: 'passed', seat, timedOut: turn.timedOut };
    case 'turn-lost':
    case 'resigned':
      return { type: turn.type, seat };
  }
}

/**
 * The main word of the latest play that nobody can challenge. It is kept back while it is part of a word that can be,
 * since to explain JOG is to say much about JOGS.
 */
export function settledWord({ turns, openMove, challengers }: View): readonly Face[] | undefined {
  const open = challengers.length > 0 && openMove !== null ? turns[openMove] : undefined;
  const plays = turns.filter((turn) => turn.type === 'played');
  const faces = plays.findLast((play) => play !== open && play.verdict?.good !== false)?.score.words[0]?.faces;
  const inDoubt = open?.type === 'played' ? open.score.words : [];
  return faces && inDoubt.some((word) => word.faces.join('').includes(faces.join(''))) ? undefined : faces;
}

export function replay(state: State, log: readonly Timed<Event>[]): Replay {
  const events = log.map(({ event }) => event);
  const racks = state.result ? racksHeld(state.setup, events) : state.turns.map(() => null);
  return { of: 'board', game: view(state, null), racks };
}

/** For each line of the score sheet, the tiles that its player held as the turn began. */
export function racksHeld(setup: Setup, events: readonly Event[]): (readonly Face[])[] {
  let state = initial(setup);
  let racks: (readonly Face[])[] = [];
  for (const event of events) {
    const before = state;
    state = apply(before, event);
    const added = state.turns[before.turns.length];
    if (added) racks.push(itemAt(before.racks, added.seat));
    // A take-back strikes lines off the sheet, and not always the last ones.
    else if (state.turns.length < racks.length) {
      racks = racks.filter((_, line) => state.turns.includes(itemAt(before.turns, line)));
    }
  }
  return racks;
}
