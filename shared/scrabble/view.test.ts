import { expect, test } from 'vitest';
import { holds } from '../base/lists.ts';
import { rackFace } from './board.ts';
import { randomStep, randomTable } from './testing/random-play.ts';
import { racksHeld } from './view.ts';

test('through challenges and take-backs, each line of the sheet has the rack that its tiles came from', () => {
  let takenBack = 0;
  for (let seed = 1; seed <= 30; seed++) {
    const table = randomTable(seed);
    for (let step = 0; step < 150 && !table.state.result; step++) randomStep(table, 10);
    const { setup, turns } = table.state;
    const racks = racksHeld(setup, table.events);
    expect(racks).toHaveLength(turns.length);
    turns.forEach((turn, line) => {
      const used = turn.type === 'played' ? turn.tiles.map(rackFace) : turn.type === 'exchanged' ? turn.returned : [];
      expect(holds(racks[line]!, used)).toBe(true);
    });
    takenBack += table.events.filter((event) => event.type === 'withdrawn' && event.why === 'take-back').length;
  }
  expect(takenBack).toBeGreaterThan(10);
});
