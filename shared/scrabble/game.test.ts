import fc from 'fast-check';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { sum } from '../base/lists.ts';
import { draw, seededRandom, type Random } from '../base/random.ts';
import type { Viewer } from '../core/game.ts';
import { gridOf, islandsOf } from '../grid/grid.ts';
import { allTiles } from '../words/tile-sets.ts';
import { place } from './board.ts';
import type { PlacedTile } from './model.ts';
import { pointsOf, scorePlay } from './score.ts';
import { toAct, type State, type Turn } from './state.ts';
import { randomStep, randomTable, randomTiles } from './testing/random-play.ts';
import { sorted, type Table } from './testing/table.ts';
import { view } from './view.ts';

const MAX_STEPS = 2000;

/** A random game played to its end, and each moment of it at which something changed. */
function recorded([seed, idle]: [number, number]) {
  const table = randomTable(seed);
  const moments = [];
  for (let steps = 0; table.state.phase !== 'ended'; steps++) {
    if (steps > MAX_STEPS) throw new Error(`Game ${seed} does not end`);
    const before = table.state;
    randomStep(table, idle);
    if (table.state !== before) moments.push({ state: table.state, now: table.now, events: [...table.events] });
  }
  return { table, moments };
}

const kindOfGame = fc.tuple(fc.noBias(fc.integer()), fc.constantFrom(5, 10, 60));
const GAMES = fc.sample(kindOfGame, { seed: 1, numRuns: 60 }).map(recorded);

/** Every property looks at the same games, with the table put back to each moment in turn. */
function afterEveryStep(look: (table: Table) => void): void {
  for (const { table, moments } of GAMES) {
    for (const { state, now, events } of moments) {
      table.state = state;
      table.now = now;
      table.events.splice(0, Infinity, ...events);
      look(table);
    }
  }
}

test('the random games reach every kind of ending, and every kind of event', () => {
  const reached = new Set<string>();
  afterEveryStep(({ state, events }) => {
    if (!state.result) return;
    reached.add(`ended: ${state.result.ending.how}`).add(`${state.racks.length} seats`);
    if (state.result.tallies.some(({ overtime }) => overtime < 0)) reached.add('overtime');
    for (const event of events) {
      reached.add(event.type);
      if (event.type === 'withdrawn') reached.add(`withdrawn by ${event.why}`);
      if (event.type === 'passed' && event.timedOut) reached.add('timed out');
      if (event.type === 'played' && event.tiles.some(({ blank }) => blank)) reached.add('blank');
      if (event.type === 'played' && event.score.bonus > 0) reached.add('bonus');
    }
  });
  const wanted = [
    ...['went-out', 'all-pass-twice', 'six-scoreless-turns', 'agreed', 'resignation'].map((how) => `ended: ${how}`),
    ...['1 seats', '2 seats', '3 seats', '4 seats', 'overtime', 'timed out', 'blank', 'bonus', 'exchanged'],
    ...['challenged', 'withdrawn by challenge', 'withdrawn by take-back', 'turn-lost', 'resigned', 'accepted'],
  ];
  expect(wanted.filter((kind) => !reached.has(kind))).toEqual([]);
});

test('any sequence of actions: each tile is in exactly one place, on the host and on each screen', () => {
  afterEveryStep((table) => {
    const { setup, board, racks } = table.state;
    const set = allTiles(setup.tileSet);
    expect(table.allTiles()).toBe(sorted(set));
    expect(islandsOf(gridOf(board)).map((island) => island.length)).toEqual(board.length > 0 ? [board.length] : []);
    for (const seat of racks.keys()) {
      const screen = view(table.state, seat);
      const others = sum(screen.rackSizes.toSpliced(seat, 1));
      expect(screen.board.length + screen.bagSize + screen.rack!.length + others).toBe(set.length);
      expect(screen.rack!.length).toBeLessThanOrEqual(7);
    }
  });
});

test('every kind of ending, then a restart: the replayed state equals the live one, winner included', () => {
  afterEveryStep((table) => {
    if (table.state.phase !== 'playing' || table.state.turn % 10 === 0) {
      expect(isDeepStrictEqual(table.replayed(), table.state)).toBe(true);
    }
  });
});

/** The same game, with other tiles wherever the viewer cannot look: in the bag, on racks and in past draws. */
function reshuffled(state: State, viewer: Viewer, random: Random): State {
  const hidden = draw([...state.bag, ...state.racks.filter((_, seat) => seat !== viewer).flat()], Infinity, random);
  const other = (faces: readonly string[]) => draw(allTiles(state.setup.tileSet), faces.length, random);
  const turns = state.turns.map((turn): Turn => {
    if (turn.type === 'played') return { ...turn, drawn: turn.drawn.map(() => 'Q') };
    return turn.type === 'exchanged' ? { ...turn, drawn: other(turn.drawn), returned: other(turn.returned) } : turn;
  });
  const racks = state.racks.map((rack, seat) => (seat === viewer ? rack : hidden.splice(0, rack.length)));
  return { ...state, turns, racks, bag: hidden };
}

test('swapping the tiles that a viewer cannot see leaves their view the same, byte for byte', () => {
  const random = seededRandom(1);
  afterEveryStep(({ state }) => {
    const viewer = draw([null, ...state.racks.keys()], 1, random)[0] ?? null;
    expect(JSON.stringify(view(reshuffled(state, viewer, random), viewer))).toBe(JSON.stringify(view(state, viewer)));
  });
});

test('the scores are the sums of the score sheet, and the clocks add up to no more than the game', () => {
  afterEveryStep(({ state, now }) => {
    const sums = state.scores.map((_, seat) => {
      const tally = state.result?.tallies[seat];
      const lines = state.turns.filter((turn) => turn.seat === seat).map(pointsOf);
      return sum(lines) + (tally ? tally.leftovers + tally.overtime : 0);
    });
    expect(state.scores).toEqual(sums);
    expect(sum(state.timeUsed)).toBeLessThanOrEqual(now);
  });
});

test('any play, and the same play transposed, score the same', () => {
  const random = seededRandom(1);
  const transposed = (tiles: readonly PlacedTile[]) => tiles.map((tile) => ({ ...tile, row: tile.col, col: tile.row }));
  afterEveryStep(({ state }) => {
    const outcome = (board: readonly PlacedTile[], tiles: PlacedTile[]) => {
      const placement = place(state.setup.layout, board, tiles);
      return placement.ok ? scorePlay(state.setup, placement.value).total : placement.refusal.code;
    };
    const tiles = randomTiles(state, state.racks[state.toMove]!, random);
    expect(outcome(transposed(state.board), transposed(tiles))).toBe(outcome(state.board, tiles));
  });
});

test('from any position, passing and accepting soon end the game', () => {
  afterEveryStep((table) => {
    for (let moves = 0; moves < 12 && table.state.phase !== 'ended'; moves++) {
      table.say(toAct(table.state)[0]!, table.state.phase === 'playing' ? 'pass' : 'accept');
    }
    expect(table.state.phase).toBe('ended');
  });
});
