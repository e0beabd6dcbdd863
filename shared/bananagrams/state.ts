import { itemAt, range } from '../base/lists.ts';
import type { Context, Seat } from '../core/game.ts';
import { noHints, type HintState } from '../core/hints.ts';
import type { Face } from '../words/alphabet.ts';
import { COUNTDOWN_MS, REVIEW_MS, TIE_WINDOW_MS } from './constants.ts';
import type { Call, Event, GameEnded } from './events.ts';
import { judge, NO_TILES, wordsOf } from './layout.ts';
import type { ExitReason, Layout, Phase, Round, TileId, Word } from './model.ts';
import type { PublicState } from './schemas.ts';
import { WAY_RULES, type Deal, type Setup } from './setup.ts';

/** The part of the table where one grid is built. Each seat has its own, but in Cooperative all share one. */
export interface Area {
  readonly layout: Layout;
  /** The bad words that its builders have been told of, and that still stand. */
  readonly badWords: readonly Word[];
  readonly dumped: readonly TileId[];
}

interface Departure {
  readonly seat: Seat;
  readonly why: ExitReason;
  /** A copy to show at the end. The tiles themselves are back in the bunch. */
  readonly lastLayout: Layout;
}

export interface State extends PublicState, HintState {
  readonly setup: Setup;
  /** In Solitaire it is drawn from the front. Otherwise its order means nothing. */
  readonly bunch: readonly Face[];
  readonly aside: readonly Face[];
  readonly areas: readonly Area[];
  readonly nextTile: TileId;
  /** The calls under inspection, first call first. */
  readonly calls: readonly Call[];
  readonly acceptedWords: readonly string[];
  /** Those of them that stand on their caller's own say. */
  readonly selfAcceptedWords: readonly string[];
  readonly departures: readonly Departure[];
  /** In Cooperative, who last brought each tile from the hand to the grid. */
  readonly laidBy: Readonly<Record<TileId, Seat>>;
  readonly rounds: readonly Round[];
  readonly result: GameEnded | null;
}

export const EMPTY_AREA: Area = { layout: NO_TILES, badWords: [], dumped: [] };

export function initial(setup: Setup): State {
  return {
    setup,
    phase: 'waiting',
    since: 0,
    splitAt: null,
    bunch: setup.tiles,
    aside: [],
    areas: setup.rules.way === 'cooperative' ? [EMPTY_AREA] : setup.seats.map(() => EMPTY_AREA),
    nextTile: 0,
    peels: 0,
    calls: [],
    acceptedWords: [],
    selfAcceptedWords: [],
    departures: [],
    laidBy: {},
    holds: [],
    turn: null,
    rounds: [],
    happenings: [],
    ...noHints(setup.seats),
    result: null,
  };
}

export function areaIndex({ setup }: State, seat: Seat): number {
  return setup.rules.way === 'cooperative' ? 0 : seat;
}

export function areaOf(state: State, seat: Seat): Area {
  return itemAt(state.areas, areaIndex(state, seat));
}

/** Each area's tiles as they were last laid out, those of players who are out included. */
export function lastLayouts({ setup, areas, departures }: State): Layout[] {
  const gone = setup.rules.way === 'cooperative' ? [] : departures;
  return areas.map(({ layout }, index) => gone.find(({ seat }) => seat === index)?.lastLayout ?? layout);
}

export function isIn({ setup, departures }: State, seat: Seat): boolean {
  return seat in setup.seats && !departures.some((departure) => departure.seat === seat);
}

export function stillIn(state: State): Seat[] {
  return range(state.setup.seats.length).filter((seat) => isIn(state, seat));
}

/** The deal of the Solitaire round that is being played, or is next. */
export function currentDeal({ setup, rounds }: State): Deal | undefined {
  return setup.deals[rounds.length];
}

/** The state with every tile back in the bunch, for a deal to draw on. */
export function withFullBunch(state: State): State {
  return { ...state, bunch: currentDeal(state)?.order ?? state.setup.tiles };
}

/** What a player with a finished grid calls now. Cooperative has no calls. */
export function nextCall(state: State): 'peel' | 'bananas' | null {
  const { way } = state.setup.rules;
  if (way === 'cooperative') return null;
  // Tiles that a leaver returns do not rob the others of their tie.
  if (state.phase === 'last-calls') return 'bananas';
  return WAY_RULES[way].peels && state.bunch.length >= stillIn(state).length ? 'peel' : 'bananas';
}

/** A call's bad words, less those that the table has accepted. */
export function disputedWords({ acceptedWords }: State, { bad }: Call): Word[] {
  return bad.filter(({ text }) => !acceptedWords.includes(text));
}

export function disputedCalls(state: State): Call[] {
  return state.calls.filter((call) => disputedWords(state, call).length > 0);
}

const PHASE_MS: Partial<Record<Phase, number>> = {
  countdown: COUNTDOWN_MS,
  'last-calls': TIE_WINDOW_MS,
  review: REVIEW_MS,
};

/** When this phase ends by itself, if it does. */
export function phaseEnd({ phase, since }: State): number | null {
  const length = PHASE_MS[phase];
  return length === undefined ? null : since + length;
}

/** The seats that the game is waiting for. */
export function toAct(state: State): Seat[] {
  if (state.phase === 'review') return disputedCalls(state).map(({ seat }) => seat);
  if (state.phase !== 'playing' && state.phase !== 'between-rounds') return [];
  return state.turn ? [state.turn.seat] : stillIn(state);
}

/** What is going on, for a list of games. */
export type Stage = 'race' | 'inspection' | 'last-player' | 'solitaire' | 'between-rounds' | 'together' | 'turns';

export function stageOf(state: State): Stage {
  const { way, inTurns } = state.setup.rules;
  if (way === 'cooperative') return inTurns ? 'turns' : 'together';
  if (way === 'solitaire') return state.phase === 'between-rounds' ? 'between-rounds' : 'solitaire';
  if (state.calls.length > 0) return 'inspection';
  return stillIn(state).length === 1 ? 'last-player' : 'race';
}

/** Shows a seat these bad words and no others. Nothing is stored if it sees them already. */
export function markBadWords(state: State, seat: Seat, words: readonly Word[]): Event[] {
  const same = JSON.stringify(words) === JSON.stringify(areaOf(state, seat).badWords);
  return same ? [] : [{ type: 'marked', seat, words }];
}

/** Keeps the marks true to a changed grid. Unless words are marked live, a mark can go but none can come. */
export function refreshMarks(state: State, seat: Seat, { isWord }: Context): Event[] {
  const { layout, badWords } = areaOf(state, seat);
  if (state.setup.rules.checking === 'live') return markBadWords(state, seat, judge(layout, isWord).bad);
  if (badWords.length === 0) return [];

  const standing = wordsOf(layout).filter(({ text }) => badWords.some((named) => named.text === text));
  return markBadWords(state, seat, standing);
}
