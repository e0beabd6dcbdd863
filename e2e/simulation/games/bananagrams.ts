import * as rules from '../../../shared/bananagrams/constants.ts';
import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
import { tilesOf } from '../../../shared/bananagrams/layout.ts';
import type { Layout, SeatOptions } from '../../../shared/bananagrams/model.ts';
import type { Command, View } from '../../../shared/bananagrams/schemas.ts';
import { withSecretsChanged } from '../../../shared/bananagrams/testing/random-play.ts';
import { range } from '../../../shared/base/lists.ts';
import { HINT_STEPS } from '../../../shared/core/hints.ts';
import { keyOf } from '../../../shared/grid/grid.ts';
import type { Rng } from '../../harness/rng.ts';
import { miscounted, repeats, type Action, type GameDriver } from './driver.ts';

export function randomSeatCount({ below, chance, oneOf }: Rng): number {
  return chance(85) ? oneOf([1, 2, 2, 3]) : 4 + below(rules.MAX_SEATS - 3);
}

export function randomHandicap({ below, chance, oneOf }: Rng): Pick<SeatOptions, 'tiles' | 'shortestWord'> {
  return { tiles: chance(40) ? 2 + below(70) : null, shortestWord: chance(20) ? oneOf(rules.SHORTEST_WORDS) : null };
}

export const bananagrams: GameDriver<Bananagrams> = {
  choose(rng) {
    const { below, chance, oneOf } = rng;
    const way = oneOf(['classic', ...rules.WAYS]);
    const count = way === 'solitaire' ? 1 : randomSeatCount(rng);
    // Large hands leave a small bunch, so that the last peels are often reached.
    const hands = chance(60) ? { tiles: Math.floor(144 / count) - below(4) } : {};
    return {
      options: {
        way,
        checking: oneOf(rules.CHECKINGS),
        tie: oneOf(rules.TIES),
        rotten: oneOf(rules.ROTTENS),
        stalemate: oneOf(rules.STALEMATES),
        bunchSize: oneOf([21, 21, ...rules.BUNCH_SIZES]),
        rounds: oneOf(rules.ROUNDS),
        inTurns: chance(50),
        hints: chance(30),
        peelForMe: oneOf([null, true, false]),
        dealCode: oneOf([null, 'bcd ghj']),
      },
      seats: range(count).map(() => ({
        ...randomHandicap(rng),
        ...hands,
        peelForMe: oneOf([null, true, false]),
        hints: oneOf([null, null, true, false]),
      })),
    };
  },

  play(view, seat, rng) {
    const { below, chance, oneOf } = rng;
    const anyone = below(view.players.length);
    if (chance(1)) return { command: { type: oneOf(['leave', 'give-up', 'take-win', 'concede', 'next-round']) } };
    if (chance(1)) return { command: oneOf([{ type: 'stop' }, { type: 'remove', seat: anyone }]), proposed: true };
    if (view.lastPlayer === seat && chance(30)) return { command: { type: 'take-win' } };
    if (view.phase === 'between-rounds') return { command: { type: 'next-round' } };
    if (view.phase === 'review' && chance(20)) return inReview(view, rng);

    const isOpen = view.phase === 'playing' || view.phase === 'last-calls';
    return view.layout && chance(isOpen ? 60 : 3) ? { command: withTiles(view, view.layout, rng) } : undefined;
  },

  // Nobody's consent is needed for this, so it works however many have gone home.
  finishingMove({ phase, players, lastPlayer, rules: { way } }, seat): Action<Command> | undefined {
    if (players[seat]!.out || (phase !== 'playing' && phase !== 'between-rounds')) return undefined;
    if (way === 'solitaire') return { command: { type: phase === 'playing' ? 'give-up' : 'next-round' } };
    return { command: { type: lastPlayer === seat ? 'take-win' : 'leave' } };
  },

  doubtfulWords: ({ badWords, inspections }) =>
    [...badWords, ...inspections.flatMap(({ words }) => words.filter(({ verdict }) => verdict === 'bad'))].map(
      ({ text }) => text,
    ),

  tileError({ setup, bunch, aside, areas, holds }) {
    const drawn = areas.flatMap(({ layout }) => tilesOf(layout));
    if (repeats(drawn.map(({ id }) => id))) return 'Two tiles have one id.';
    if (areas.some(({ layout }) => repeats(layout.grid.map(keyOf)))) return 'Two tiles lie on one square.';
    if (repeats(holds.flatMap(({ tiles }) => tiles))) return 'Two players hold one tile.';
    return miscounted([bunch, aside, drawn.map(({ face }) => face)], setup.tiles);
  },

  redact: withSecretsChanged,
};

function inReview({ inspections }: View, { chance, oneOf }: Rng): Action<Command> {
  const { seat } = oneOf(inspections);
  return chance(50) ? { command: { type: 'concede' } } : { command: { type: 'accept-words', seat }, proposed: true };
}

/** Mostly towards one long word in the top row, and a call. Its letters decide whether it is a good one. */
function withTiles(view: View, layout: Layout, { below, chance, oneOf }: Rng): Command {
  const tiles = tilesOf(layout);
  const { id } = oneOf(tiles);
  if (chance(view.canDump ? 6 : 1)) return { type: 'dump', tile: id };
  if (chance(1)) return { type: 'hint', step: oneOf(HINT_STEPS) };
  if (view.turn && chance(20)) return { type: 'end-turn', turn: view.turn.number };
  if (view.nextCall === null && chance(30)) return { type: 'hold', tiles: chance(80) ? [id] : [] };
  if (chance(view.nextCall === null ? 60 : 20)) {
    return { type: 'move', tiles: [{ tile: id, to: oneOf([null, { row: below(3) - 1, col: below(8) - 1 }]) }] };
  }

  const laid = new Map(layout.grid.map((tile) => [tile.id, keyOf(tile)]));
  const order = tiles.toSorted((a, b) => a.id - b.id);
  if (view.badWords.length > 0) order.push(...order.splice(below(order.length), 1));
  const moved = order
    .map((tile, col) => ({ tile: tile.id, to: { row: 0, col } }))
    .filter(({ tile, to }) => laid.get(tile) !== keyOf(to));
  if (moved.length > 0) return { type: 'move', tiles: moved };
  return (view.nextCall === 'peel') === chance(95) ? { type: 'peel', peels: view.peels } : { type: 'bananas' };
}
