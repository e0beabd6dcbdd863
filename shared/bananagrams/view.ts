import { itemAt } from '../base/lists.ts';
import type { Seat, Viewer } from '../core/game.ts';
import { compareSquares, type Square } from '../grid/grid.ts';
import { DUMP_DRAW } from './constants.ts';
import type { Call, GameEnded } from './events.ts';
import type { Layout, SeatRules } from './model.ts';
import type { InspectedWord, Inspection, Outcome, Player, View } from './schemas.ts';
import { isRace, WAY_RULES } from './setup.ts';
import {
  areaOf,
  disputedWords,
  isIn,
  lastLayouts,
  nextCall,
  phaseEnd,
  stillIn,
  type Area,
  type State,
} from './state.ts';

/** The face of every tile in hand until Split. */
const FACE_DOWN = '';

export function view(state: State, viewer: Viewer): View {
  const { words, rules, seats, deals, codeGiven } = state.setup;
  const area = areaSeenBy(state, viewer);
  const playing = stillIn(state);
  return {
    words,
    rules,
    phase: state.phase,
    since: state.since,
    until: phaseEnd(state),
    splitAt: state.splitAt,
    peels: state.peels,
    holds: state.holds,
    turn: state.turn,
    happenings: state.happenings,
    hintsTaken: state.hintsTaken,
    players: seats.map((own, seat) => playerOf(state, seat, own)),
    bunch: state.bunch.length,
    setAside: state.aside.length,
    layout: area && (state.phase === 'countdown' ? faceDown(area.layout) : area.layout),
    badWords: area?.badWords ?? [],
    nextCall: nextCall(state),
    canDump: WAY_RULES[rules.way].dumps && state.bunch.length >= DUMP_DRAW,
    lastPlayer: isRace(rules.way) && playing.length === 1 ? itemAt(playing, 0) : null,
    inspections: state.calls.map((call) => inspectionOf(state, call)),
    rounds: state.rounds.map((round, index) => ({ ...round, dealCode: itemAt(deals, index).code })),
    givenCode: codeGiven ? itemAt(deals, 0).code : null,
    result: state.result && outcomeOf(state, state.result),
  };
}

function areaSeenBy(state: State, viewer: Viewer): Area | null {
  if (state.setup.rules.way === 'cooperative') return itemAt(state.areas, 0);
  return viewer !== null && isIn(state, viewer) ? areaOf(state, viewer) : null;
}

function faceDown({ hand }: Layout): Layout {
  return { hand: hand.map(({ id }) => ({ id, face: FACE_DOWN })), grid: [] };
}

function playerOf(state: State, seat: Seat, { tiles, shortestWord, peelForMe, hints }: SeatRules): Player {
  const { hand, grid } = areaOf(state, seat).layout;
  const out = state.departures.find((departure) => departure.seat === seat)?.why ?? null;
  return { tiles, shortestWord, peelForMe, hints, inHand: hand.length, onGrid: grid.length, out };
}

function inspectionOf(state: State, call: Call): Inspection {
  const disputed = disputedWords(state, call);
  return {
    seat: call.seat,
    grid: areaOf(state, call.seat).layout.grid,
    words: [
      ...call.good.map((word): InspectedWord => ({ ...word, verdict: 'good' })),
      ...call.bad.map((word): InspectedWord => ({ ...word, verdict: disputed.includes(word) ? 'bad' : 'accepted' })),
    ],
    good: disputed.length === 0,
  };
}

function outcomeOf(state: State, { time, ending, standings, tallies }: GameEnded): Outcome {
  const shared = state.setup.rules.way === 'cooperative';
  const grids = lastLayouts(state).map((layout, seat) => ({
    seat: shared ? null : seat,
    ...layout,
    ...itemAt(tallies, seat),
  }));
  if (!shared) return { time, ending, standings, grids };
  const { grid } = itemAt(grids, 0);
  const tilesLaid = state.setup.seats.map((_, seat) => grid.filter(({ id }) => state.laidBy[id] === seat).length);
  return { time, ending, standings, grids, tilesLaid };
}

/** In reading order, since the order of the draw would tell which tile is which. A shared grid is no secret, and has none. */
export function silhouettes({ setup, areas, result }: State): Square[][] | undefined {
  if (setup.rules.way === 'cooperative' || result) return undefined;
  return areas.map(({ layout }) => layout.grid.map(({ row, col }) => ({ row, col })).sort(compareSquares));
}

/** What a move changes, when nothing follows from it. */
const MOVED: readonly (keyof State)[] = ['areas', 'hintsAsked'];

/** In a race, all that the others see of a move is a count of tiles, or a shape. In Cooperative the grid is theirs too. */
export function isOnlyProgress(before: State, after: State): boolean {
  const keys = Object.keys(after) as (keyof State)[];
  return (
    after.setup.rules.way !== 'cooperative' && keys.every((key) => before[key] === after[key] || MOVED.includes(key))
  );
}
