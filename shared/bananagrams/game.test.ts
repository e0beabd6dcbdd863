import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../base/lists.ts';
import { keyOf } from '../grid/grid.ts';
import { bunchOf } from '../words/tile-sets.ts';
import { REVIEW_MS, TIE_WINDOW_MS, WAYS, type Way } from './constants.ts';
import type { Event } from './events.ts';
import { bananagrams } from './game.ts';
import { tilesOf } from './layout.ts';
import type { Setup } from './setup.ts';
import type { State } from './state.ts';
import { anyChoices, anyStep, buildWell, take, withSecretsChanged } from './testing/random-play.ts';
import { allFaces, lastTiles, Table } from './testing/table.ts';

const BUNCH = bunchOf('english').sort().join();

/** Plays seeded random games, with a check after each step and another at the close. */
function inRandomGames(way: Way, checks: { step?: (table: Table) => void; close?: (table: Table) => void }): void {
  fc.assert(
    fc.property(anyChoices(way), fc.array(anyStep, { minLength: 10, maxLength: 60, size: 'max' }), (choices, steps) => {
      const table = new Table(choices);
      for (const step of steps) {
        if (table.state.result) break;
        take(table, step);
        checks.step?.(table);
      }
      checks.close?.(table);
    }),
    { seed: 144, numRuns: 30 },
  );
}

/** One player finishes with no help from the others, and with no vote. */
function playOut(table: Table): void {
  for (let steps = 0; steps < 700 && !table.state.result; steps++) {
    table.wait(TIE_WINDOW_MS + REVIEW_MS);
    const [seat] = table.summary.toAct;
    if (seat === undefined) continue;
    buildWell(table, seat);
    if (table.peel(seat) !== 'ok') table.send(seat, { type: 'bananas' });
    table.send(seat, { type: 'next-round' });
  }
}

describe.each(WAYS)('random games of %s', (way) => {
  test('keep each of the 144 tiles in exactly one place', () => {
    inRandomGames(way, {
      step: ({ state }) => {
        expect(allFaces(state).join()).toBe(BUNCH);
        const ids = state.areas.flatMap(({ layout }) => tilesOf(layout).map(({ id }) => id));
        const squares = state.areas.flatMap(({ layout }, area) => layout.grid.map((tile) => `${area}:${keyOf(tile)}`));
        const held = state.holds.flatMap(({ tiles }) => tiles);
        for (const list of [ids, squares, held]) expect(new Set<unknown>(list).size).toBe(list.length);
      },
    });
  });

  test('show nobody a hidden tile', () => {
    inRandomGames(way, {
      step: ({ state }) => {
        for (const viewer of [null, ...range(state.setup.seats.length)]) {
          const seen = (shown: State) => JSON.stringify(bananagrams.view(shown, viewer));
          expect(seen(withSecretsChanged(state, viewer))).toBe(seen(state));
        }
      },
    });
  });

  test('can always be played to one end, and replay from JSON as they were played', () => {
    const expectReplay = ({ state, log }: Table) => {
      const saved = JSON.parse(JSON.stringify({ setup: state.setup, log })) as { setup: Setup; log: Event[] };
      expect(saved.log.reduce(bananagrams.apply, bananagrams.initial(saved.setup))).toStrictEqual(state);
    };
    inRandomGames(way, {
      close: (table) => {
        expectReplay(table);
        playOut(table);
        expect(table.log.findIndex(({ type }) => type === 'ended')).toBe(table.log.length - 1);
        expect(table.ranks).toHaveLength(table.state.setup.seats.length);
        expect(bananagrams.due(table.state)).toBeUndefined();
        expectReplay(table);
      },
    });
  });
});

test.each(WAYS)('a view of %s with all its tiles out is under 11 KB', (way) => {
  const table = lastTiles({ way, checking: 'live' });
  const lengths = Array<number>(50).fill(4);
  table.ban(0, 4);
  table.call(0, lengths);
  expect(table.state.result).toBeNull();
  expect(JSON.stringify(table.view(0)).length).toBeLessThan(11_000);
});
