import { updateAt, without } from '../base/lists.ts';
import type { Seat } from '../core/game.ts';
import { afterHint } from '../core/hints.ts';
import type { Dealt, Dumped, Event } from './events.ts';
import { afterMove, withoutTile } from './layout.ts';
import type { Announcement, News, Tile } from './model.ts';
import { areaIndex, areaOf, EMPTY_AREA, stillIn, withFullBunch, type Area, type State } from './state.ts';

export function apply(state: State, event: Event): State {
  return { ...state, ...changes(state, event), happenings: announcementsAfter(state.happenings, event) };
}

/** Some events, and then whatever follows from the state that they lead to. */
export function followedBy(state: State, events: readonly Event[], next: (after: State) => readonly Event[]): Event[] {
  return [...events, ...next(events.reduce(apply, state))];
}

/** What follows for each seat that is still in, one after another. */
export function forEachSeat(state: State, next: (after: State, seat: Seat) => readonly Event[]): Event[] {
  return stillIn(state).reduce<Event[]>((events, seat) => followedBy(state, events, (after) => next(after, seat)), []);
}

function changes(state: State, event: Event): Partial<State> {
  switch (event.type) {
    case 'dealt':
      return afterDeal(state, event);
    case 'split':
      return { phase: 'playing', since: event.time, splitAt: event.time };
    case 'moved':
      return {
        ...inArea(state, event.seat, (area) => ({ ...area, layout: afterMove(area.layout, event.tiles) })),
        hintsAsked: others(state.hintsAsked, event.seat),
        laidBy: laidByAfter(state, event),
      };
    case 'marked':
      return inArea(state, event.seat, (area) => ({ ...area, badWords: event.words }));
    case 'peeled':
      return {
        ...afterDraw(state, event.drawn),
        areas: state.areas.map((area, seat) => {
          const tile = event.drawn[seat];
          return tile ? withDrawn(area, [tile]) : area;
        }),
        peels: state.peels + 1,
      };
    case 'dumped':
      return afterDump(state, event);
    case 'called':
      return {
        phase: 'last-calls',
        since: state.calls[0]?.time ?? event.call.time,
        calls: [...state.calls, event.call],
      };
    case 'review-began':
      return { phase: 'review', since: event.time };
    case 'words-accepted':
      return {
        acceptedWords: [...state.acceptedWords, ...event.words],
        selfAcceptedWords: [...state.selfAcceptedWords, ...(event.alone ? event.words : [])],
      };
    case 'call-failed':
      return { calls: others(state.calls, event.seat) };
    case 'went-out':
      return {
        ...(event.returned.length > 0 && inArea(state, event.seat, () => EMPTY_AREA)),
        bunch: [...state.bunch, ...event.returned],
        calls: others(state.calls, event.seat),
        holds: others(state.holds, event.seat),
        departures: [
          ...state.departures,
          { seat: event.seat, why: event.why, lastLayout: areaOf(state, event.seat).layout },
        ],
      };
    case 'resumed':
      return { phase: 'playing', since: event.time };
    case 'held':
      return { holds: [...others(state.holds, event.hold.seat), event.hold].filter(({ tiles }) => tiles.length > 0) };
    case 'turn-began':
      return { turn: { number: (state.turn?.number ?? 0) + 1, seat: event.seat }, holds: [] };
    case 'hinted':
      return afterHint(state, event);
    case 'round-ended':
      return { phase: 'between-rounds', since: event.time, rounds: [...state.rounds, event.round] };
    case 'ended':
      return { phase: 'ended', since: event.time, holds: [], turn: null, result: event };
  }
}

function laidByAfter(state: State, { seat, tiles }: Extract<Event, { type: 'moved' }>): State['laidBy'] {
  if (state.setup.rules.way !== 'cooperative') return state.laidBy;
  const laid = areaOf(state, seat).layout.hand.filter(({ id }) => tiles.some(({ tile, to }) => to && tile === id));
  return { ...state.laidBy, ...Object.fromEntries(laid.map(({ id }) => [id, seat])) };
}

function others<Item extends { readonly seat: Seat }>(items: readonly Item[], seat: Seat): Item[] {
  return items.filter((item) => item.seat !== seat);
}

function inArea(state: State, seat: Seat, update: (area: Area) => Area): Pick<State, 'areas'> {
  return { areas: updateAt(state.areas, areaIndex(state, seat), update) };
}

function withDrawn(area: Area, drawn: readonly Tile[]): Area {
  return { ...area, layout: { ...area.layout, hand: [...area.layout.hand, ...drawn] } };
}

function afterDraw({ bunch, nextTile }: State, drawn: readonly (Tile | null)[]): Pick<State, 'bunch' | 'nextTile'> {
  const faces = drawn.flatMap((tile) => tile?.face ?? []);
  return { bunch: without(bunch, faces), nextTile: nextTile + faces.length };
}

function afterDeal(state: State, { time, hands, setAside }: Dealt): Partial<State> {
  const { bunch, nextTile } = afterDraw(withFullBunch(state), hands.flat());
  return {
    phase: 'countdown',
    since: time,
    splitAt: null,
    bunch: bunch.slice(0, bunch.length - setAside),
    aside: bunch.slice(bunch.length - setAside),
    areas: hands.map((hand) => withDrawn(EMPTY_AREA, hand)),
    nextTile,
    peels: 0,
    hintsAsked: [],
  };
}

function afterDump(state: State, { seat, returned, drawn, depth }: Dumped): Partial<State> {
  const { bunch, nextTile } = afterDraw(state, drawn);
  const area = areaOf(state, seat);
  const kept = { ...area, layout: withoutTile(area.layout, returned.id), dumped: [...area.dumped, returned.id] };
  return {
    ...inArea(state, seat, () => withDrawn(kept, drawn)),
    bunch: bunch.toSpliced(depth, 0, returned.face),
    nextTile,
    hintsAsked: others(state.hintsAsked, seat),
  };
}

const ANNOUNCEMENTS_KEPT = 12;

function announcementsAfter(earlier: readonly Announcement[], event: Event): readonly Announcement[] {
  const news = newsOf(event);
  if (!news) return earlier;
  return [...earlier, { number: (earlier.at(-1)?.number ?? 0) + 1, ...news }].slice(-ANNOUNCEMENTS_KEPT);
}

function newsOf(event: Event): News | undefined {
  switch (event.type) {
    case 'dealt':
      return { type: 'deal' };
    case 'split':
      return { type: 'split' };
    case 'peeled':
      return { type: 'peel', seat: event.seat };
    case 'dumped':
      return { type: 'dump', seat: event.seat };
    case 'called':
      return { type: 'bananas', seat: event.call.seat };
    case 'words-accepted':
      return { type: 'accepted', seat: event.seat };
    case 'call-failed':
      return { type: 'rotten', seat: event.seat };
    case 'went-out':
      return { type: event.why, seat: event.seat };
    case 'resumed':
      return { type: 'resume' };
    case 'turn-began':
      return { type: 'turn', seat: event.seat };
    case 'round-ended':
      return { type: 'round-over' };
    case 'ended':
      return { type: 'end' };
    case 'moved':
    case 'marked':
    case 'held':
    case 'hinted':
    case 'review-began':
      return undefined;
  }
}
