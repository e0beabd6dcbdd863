import fc from 'fast-check';
import type { Seat, Viewer } from '../../core/game.ts';
import { BUNCH_SIZES, CHECKINGS, ROTTENS, ROUNDS, STALEMATES, TIES, type Way } from '../constants.ts';
import { tilesOf } from '../layout.ts';
import type { Layout } from '../model.ts';
import { WAY_RULES } from '../setup.ts';
import type { State } from '../state.ts';
import { setupFor, type Choices, type Table } from './table.ts';

/** Any table that can start. */
export function anyChoices(way: Way): fc.Arbitrary<Choices> {
  const { fewestSeats, mostSeats } = WAY_RULES[way];
  const seat = fc.record({
    tiles: fc.option(fc.integer({ min: 3, max: 70 }), { freq: 2 }),
    shortestWord: fc.constantFrom(null, null, null, 3),
    peelForMe: fc.constantFrom(null, true, false),
  });
  return fc
    .record({
      way: fc.constant(way),
      seats: fc.array(seat, { minLength: fewestSeats, maxLength: mostSeats }),
      seed: fc.nat(),
      checking: fc.constantFrom(...CHECKINGS),
      tie: fc.constantFrom(...TIES),
      rotten: fc.constantFrom(...ROTTENS),
      stalemate: fc.constantFrom(...STALEMATES),
      bunchSize: fc.constantFrom(...BUNCH_SIZES),
      rounds: fc.constantFrom(...ROUNDS),
      inTurns: fc.boolean(),
      peelForMe: fc.constantFrom(null, true, false),
      dealCode: fc.constantFrom(null, 'bcd ghj'),
    })
    .filter((choices) => setupFor(choices).ok)
    .map((choices) => ({ ...choices, isWord: (faces) => faces.length !== BAD_LENGTH }));
}

/** In random play, every run is a word but those of this length. */
const BAD_LENGTH = 7;

/** Lays all the seat's tiles as one good word, or nearly so. */
export function buildWell(table: Table, seat: Seat): void {
  const count = tilesOf(table.layout(seat)).length;
  table.build(seat, count === BAD_LENGTH ? [4, 4] : [count]);
}

type Action = (table: Table, seat: Seat, pick: number) => unknown;

function tileOf(table: Table, seat: Seat, pick: number): number {
  const tiles = tilesOf(table.layout(seat));
  return tiles[pick % (tiles.length + 1)]?.id ?? pick;
}

const otherSeat = (table: Table, pick: number) => pick % table.state.setup.seats.length;

/** Each action, and how often it is chosen. */
const ACTIONS = {
  put: [8, (table, seat, pick) => table.put(seat, tileOf(table, seat, pick), pick % 3, (pick % 5) - 2)],
  lift: [2, (table, seat, pick) => table.put(seat, tileOf(table, seat, pick))],
  build: [3, buildWell],
  buildBadly: [4, (table, seat) => table.build(seat, [BAD_LENGTH, 200])],
  peel: [4, (table, seat) => table.peel(seat)],
  peelMany: [
    3,
    (table, seat) => {
      for (let peels = 0; peels < 30 && table.view(seat).nextCall === 'peel'; peels++) {
        buildWell(table, seat);
        table.peel(seat);
      }
    },
  ],
  dump: [4, (table, seat, pick) => table.send(seat, { type: 'dump', tile: tileOf(table, seat, pick) })],
  call: [2, (table, seat) => table.call(seat, [200])],
  callBadly: [5, (table, seat) => table.call(seat, [BAD_LENGTH, 200])],
  concede: [2, (table, seat) => table.send(seat, { type: 'concede' })],
  accept: [2, (table, seat, pick) => table.agree({ type: 'accept-words', seat: otherSeat(table, pick) }, seat)],
  remove: [1, (table, seat, pick) => table.agree({ type: 'remove', seat: otherSeat(table, pick) }, seat)],
  quit: [1, (table, seat, pick) => table.send(seat, { type: (['leave', 'give-up', 'take-win'] as const)[pick % 3]! })],
  stop: [1, (table, seat, pick) => pick % 3 === 0 && table.agree({ type: 'stop' }, seat)],
  nextRound: [2, (table, seat) => table.send(seat, { type: 'next-round' })],
  hold: [3, (table, seat, pick) => table.send(seat, { type: 'hold', tiles: [tileOf(table, seat, pick)] })],
  endTurn: [2, (table, seat) => table.send(seat, { type: 'end-turn', turn: table.state.turn?.number ?? 0 })],
  wait: [8, (table, _, pick) => table.wait([400, 1000, 3000, 30_000][pick % 4]!)],
} satisfies Record<string, [number, Action]>;

interface Step {
  readonly action: keyof typeof ACTIONS;
  readonly seat: number;
  readonly pick: number;
}

export const anyStep: fc.Arbitrary<Step> = fc.record({
  action: fc.oneof(
    ...Object.entries(ACTIONS).map(([name, [weight]]) => ({ weight, arbitrary: fc.constant(name as Step['action']) })),
  ),
  seat: fc.nat(7),
  pick: fc.nat(999),
});

export function take(table: Table, { action, seat, pick }: Step): void {
  const act: Action = ACTIONS[action][1];
  act(table, otherSeat(table, seat), pick);
}

/** The same state with everything changed that the viewer may not know. */
export function withSecretsChanged(state: State, viewer: Viewer): State {
  const blot = ({ hand, grid }: Layout): Layout => ({
    hand: hand.map((tile) => ({ ...tile, face: '?' })),
    grid: grid.map((tile) => ({ ...tile, face: '?', row: tile.row * 2 })),
  });
  const shown = (seat: number) =>
    state.phase === 'ended' ||
    state.setup.rules.way === 'cooperative' ||
    (seat === viewer && state.phase !== 'countdown') ||
    state.calls.some((call) => call.seat === seat);
  const known = Math.max(state.rounds.length, state.setup.codeGiven ? 1 : 0);
  return {
    ...state,
    setup: {
      ...state.setup,
      deals: state.setup.deals.map(({ code }, round) => ({ code: round < known ? code : '?', order: [] })),
    },
    bunch: state.bunch.map(() => '?'),
    aside: state.aside.map(() => '?'),
    areas: state.areas.map((area, seat) =>
      shown(seat) ? area : { layout: blot(area.layout), badWords: [], dumped: [] },
    ),
    departures: state.departures.map((gone) => (state.result ? gone : { ...gone, lastLayout: blot(gone.lastLayout) })),
  };
}
