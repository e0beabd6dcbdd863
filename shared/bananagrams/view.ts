import { itemAt } from '../base/lists.ts';
import type { Seat, Viewer } from '../core/game.ts';
import type { WordListName } from '../words/word-list-name.ts';
import type { Word } from './crossword.ts';
import type { Call, ExitReason, GameEnded, GridSummary, Round } from './events.ts';
import type { GridTile, Layout } from './layout.ts';
import { DUMP_DRAW, type Rules, type SeatRules } from './rules.ts';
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
import { isRace, WAY_RULES } from './ways.ts';

/** The face of every tile in hand until Split. */
const FACE_DOWN = '';

/** What everyone knows of a seat. In Cooperative the counts are those of the shared tiles. */
export interface Player extends SeatRules {
  readonly inHand: number;
  readonly onGrid: number;
  readonly out: ExitReason | null;
}

export interface InspectedWord extends Word {
  /** `accepted` is a word that the list lacks and the table has let stand. */
  readonly verdict: 'good' | 'bad' | 'accepted';
}

export interface Inspection {
  readonly seat: Seat;
  readonly grid: readonly GridTile[];
  readonly words: readonly InspectedWord[];
  readonly good: boolean;
}

/** `seat` is `null` for the grid that all share in Cooperative. */
export type FinalGrid = Layout & GridSummary & { readonly seat: Seat | null };

export interface Outcome extends Pick<GameEnded, 'time' | 'ending' | 'standings'> {
  readonly grids: readonly FinalGrid[];
}

type Public = 'phase' | 'since' | 'splitAt' | 'peels' | 'holds' | 'turn' | 'happenings' | 'hintsTaken';

export interface View extends Pick<State, Public> {
  readonly words: WordListName;
  readonly rules: Rules;
  /** When the countdown, the tie window or the review ends. */
  readonly until: number | null;
  readonly players: readonly Player[];
  readonly bunch: number;
  readonly setAside: number;
  /** The viewer's own tiles, or the shared ones in Cooperative. Other watchers and players who are out have none. */
  readonly layout: Layout | null;
  /** Those of the layout's words that the rules have named as bad. */
  readonly badWords: readonly Word[];
  readonly nextCall: 'peel' | 'bananas' | null;
  /** Whether the way and the bunch allow a dump. */
  readonly canDump: boolean;
  /** The last player left in a race, who may take the win. */
  readonly lastPlayer: Seat | null;
  /** The calls of Bananas that stand, first call first. */
  readonly inspections: readonly Inspection[];
  /** The Solitaire rounds that are over. */
  readonly rounds: readonly (Round & { readonly dealCode: string })[];
  /** The code that the player typed, if they did. */
  readonly givenCode: string | null;
  readonly result: Outcome | null;
}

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
  const doubts = disputedWords(state, call);
  return {
    seat: call.seat,
    grid: areaOf(state, call.seat).layout.grid,
    words: [
      ...call.good.map((word): InspectedWord => ({ ...word, verdict: 'good' })),
      ...call.bad.map((word): InspectedWord => ({ ...word, verdict: doubts.includes(word) ? 'bad' : 'accepted' })),
    ],
    good: doubts.length === 0,
  };
}

function outcomeOf(state: State, { time, ending, standings, tallies }: GameEnded): Outcome {
  const shared = state.setup.rules.way === 'cooperative';
  const grids = lastLayouts(state).map((layout, seat) => ({
    seat: shared ? null : seat,
    ...layout,
    ...itemAt(tallies, seat),
  }));
  return { time, ending, standings, grids };
}
