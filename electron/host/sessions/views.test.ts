import { expect, onTestFinished, test, vi } from 'vitest';
import { newHouse, startGame, twoPlayerGame } from '../../../e2e/harness/fixtures.ts';
import { move, openingPlay, scrabbleOn } from '../../../e2e/harness/scrabble-moves.ts';
import { scrabble } from '../../../shared/scrabble/game.ts';

test("a device that asks for another's seat gets the public view, and cannot move for it: the owner too", () => {
  const { home, olga, ann, ben, table } = twoPlayerGame();
  const display = home.guest('TV');
  display.watch({ at: 'display' });
  for (const client of [olga, ben]) {
    client.watch({ at: 'table', table, seat: 0 });
    expect(client.table).toMatchObject({ viewer: null, game: { rack: null } });
    expect(scrabbleOn(client)).toEqual(scrabbleOn(display));
    expect(client.refusalOf(move(ann, 'pass'))).toBe('not-your-seat');
    expect(client.refusalOf(move(ann, 'stop'))).toBe('not-your-seat');
  }
  expect(scrabbleOn(ann).rack).toHaveLength(7);
});

test('nothing that a watcher is ever sent depends on the hidden tiles', () => {
  const [one, other] = [1, 2].map((seed) => {
    const { olga, ann, ben, table } = twoPlayerGame(undefined, { seed });
    olga.watch({ at: 'table', table, seat: 1 });
    for (const client of [ann, ben])
      client.must(move(client, 'exchange', { tiles: scrabbleOn(client).rack!.slice(3) }));
    ben.must(move(ben, 'take-back'));
    const received = JSON.stringify(olga.protocol.received.slice(1), (key, value) =>
      key === 'invitation' || key === 'seed' ? undefined : value,
    );
    return { received, rack: scrabbleOn(ann).rack };
  });
  expect(one!.rack).not.toEqual(other!.rack);
  expect(one!.received).toBe(other!.received);
});

test('a shared device is shown one rack at a time, and none behind the curtain or as a display', () => {
  const home = newHouse();
  const ann = home.guest('Ann');
  const table = startGame(home, [ann, ann]);
  const racks = [undefined, 0, null, 1].map((seat) => {
    ann.watch({ at: 'table', table, seat });
    return scrabbleOn(ann).rack;
  });
  expect(racks.map((rack) => rack?.length)).toEqual([undefined, 7, undefined, 7]);
  expect(racks[1]).not.toEqual(racks[3]);

  const secondWindow = home.connect(ann.protocol.keys);
  secondWindow.watch({ at: 'display' });
  expect(scrabbleOn(secondWindow).rack).toBeNull();
});

test('the table and the lobby see who is here, and a dropped link costs no seat', () => {
  const { olga, ann, ben } = twoPlayerGame();
  ann.drop();
  expect(ben.table.seats.map(({ here }) => here)).toEqual([false, true]);
  expect(olga.view.lobby?.people.map(({ online }) => online)).toEqual([true, false, true]);
  ann.connect();
  expect([ben.table.seats[0]?.here, ann.table.viewer]).toEqual([true, 0]);
});

test("a guest's lobby has none of the owner's business", () => {
  const { olga, ben } = twoPlayerGame();
  ben.watch({ at: 'home' });
  expect([ben.view.lobby?.owner, olga.view.lobby?.owner?.addresses.length]).toEqual([null, 1]);
});

test.each(['decide', 'view'] as const)("a bug in a game's %s is reported, and the house goes on", (part) => {
  const { home, olga, ann, ben } = twoPlayerGame();
  const broken = vi.spyOn(scrabble, part).mockImplementation(() => {
    throw new Error('A bug');
  });
  onTestFinished(() => broken.mockRestore());
  expect(ann.refusalOf(openingPlay(ann))).toBe(part === 'decide' ? 'host-fault' : undefined);
  olga.must({ type: 'rename-house', name: 'Den' });
  expect(home.errors.splice(0)).toContainEqual(new Error('A bug'));

  broken.mockRestore();
  ben.connect();
  expect(scrabbleOn(ben).board).toHaveLength(part === 'decide' ? 0 : 2);
});

test('whoever stays at a finished game is shown the next one, until that too is over', () => {
  const { ann, ben, table } = twoPlayerGame();
  ann.must(move(ann, 'resign'));
  const next = ann.must({ type: 'rematch', table }).table!;
  expect(ben.table.nextTable).toMatchObject({ id: next, status: 'gathering' });
  ann.watch({ at: 'table', table: next });
  ann.must({ type: 'start', table: next });
  expect(ben.table.nextTable).toMatchObject({ id: next, status: 'playing' });
  ann.must(move(ann, 'resign'));
  expect(ben.table).toMatchObject({ next, nextTable: null });
});
