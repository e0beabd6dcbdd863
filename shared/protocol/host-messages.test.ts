import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newHouse } from '../../e2e/harness/fixtures.ts';
import { classic, move, openingPlay } from '../../e2e/harness/scrabble-moves.ts';
import { parseHostMessage, type HostMessage } from './host-messages.ts';

/** All that a guest is sent over a game of each kind. */
function sentToAGuest(): HostMessage[] {
  const home = newHouse();
  const [ann, ben] = [home.guest('Ann'), home.guest('Ben')];
  ann.must({ type: 'start', table: home.openTable([ann, ben], classic({ kind: 'game', minutes: 5 })) });
  ann.must(openingPlay(ann));
  ben.must(move(ben, 'challenge'));
  ben.send(move(ben, 'exchange', { tiles: [] }));
  ann.must(move(ann, 'stop'));
  ben.must(move(ben, 'stop'));

  const table = home.openTable([ann, ben], undefined, 'bananagrams');
  ann.must({ type: 'start', table });
  home.wait(4);
  const row = Array.from({ length: 21 }, (_, col) => ({ tile: 21 + col, to: { row: 0, col } }));
  ben.must({ type: 'act', table, seat: 1, command: { type: 'move', tiles: row } });
  ben.must({ type: 'act', table, seat: 1, command: { type: 'peel', peels: 0 } });
  ann.must({ type: 'pause', table });
  ann.must({ type: 'resume', table });
  ann.must({ type: 'act', table, seat: 0, command: { type: 'leave' } });
  ben.must({ type: 'act', table, seat: 1, command: { type: 'take-win' } });
  return ben.protocol.received;
}

test("an honest house's messages pass unchanged", () => {
  const received = sentToAGuest();
  const ended = received.flatMap((message) =>
    message.type === 'view' && message.table?.status === 'ended' ? message.table.kind : [],
  );
  expect(new Set(ended)).toEqual(new Set(['scrabble', 'bananagrams']));
  for (const message of received) expect(parseHostMessage(message)).toEqual(message);
});

test.each([
  { why: 'a board too large to draw', from: '"layout":[', to: `"layout":[${'"..",'.repeat(5000)}` },
  { why: 'a million of one tile', from: '"count":9,', to: '"count":1000000,' },
  { why: 'a style in place of a colour', from: '"colour":0', to: '"colour":"0); background: url(x"' },
  { why: 'a game that we do not have', from: '"kind":"scrabble"', to: '"kind":"chess"' },
  { why: 'a path in place of a table', from: /"next":null/, to: '"next":"../../x"' },
  { why: 'options of the wrong shape', from: '"starter":0},"sharesDevice"', to: '"starter":{}},"sharesDevice"' },
])('$why is refused', ({ from, to }) => {
  const honest = JSON.stringify(sentToAGuest().find((message) => message.type === 'view' && message.table?.game));
  expect(honest.replace(from, to)).not.toBe(honest);
  expect(parseHostMessage(JSON.parse(honest.replace(from, to)))).toBeUndefined();
});

test('a house cannot tell a visitor that they own it', () => {
  const { view } = newHouse().owner();
  expect(parseHostMessage(view)).toMatchObject({ house: { you: { owner: false } }, lobby: { owner: null } });
});

test('nothing that can be sent makes it throw', () => {
  const types = fc.constantFrom('view', 'review', 'bye');
  fc.assert(
    fc.property(types, fc.object(), (type, rest) => parseHostMessage({ ...rest, type }) === undefined),
    { seed: 1 },
  );
});
