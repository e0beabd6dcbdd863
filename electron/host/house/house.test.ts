import { describe, expect, test } from 'vitest';
import type { DirectClient } from '../../../e2e/harness/clients.ts';
import { newHouse, twoPlayerGame } from '../../../e2e/harness/fixtures.ts';
import { classic, move, openingPlay, scrabbleOn } from '../../../e2e/harness/scrabble-moves.ts';
import type { TestHouse } from '../../../e2e/harness/test-house.ts';
import { range } from '../../../shared/base/lists.ts';
import type { Command } from '../../../shared/protocol/commands.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';

/** Sitting down is a command that would show if it ran twice. */
function gathering() {
  const home = newHouse();
  const ann = home.guest('Ann');
  const table = home.openTable([ann]);
  const sit = (name: string): Command => ({ type: 'sit', table, name });
  return { home, ann, table, sit, names: () => ann.table.seats.map(({ name }) => name) };
}

const INTERRUPTIONS: [string, (home: TestHouse, client: DirectClient) => void][] = [
  ['a reconnection', (_, client) => client.drop()],
  ['a newer connection', (_, client) => client.loseConnection()],
  ['a restart', (home) => home.restart()],
];

describe('each command runs exactly once', () => {
  test('when it is sent again, before or after its commit', () => {
    const { home, ann, sit, names } = gathering();
    const again = { type: 'command', number: ann.protocol.post(sit('Ben')), seen: 0, command: sit('Ben') } as const;
    ann.sendRaw(again);
    home.settle();
    ann.sendRaw(again);
    home.settle();
    expect(names()).toEqual(['Ann', 'Ben']);
  });

  test.each(INTERRUPTIONS)(
    'when its acknowledgement is lost before %s, and a refusal still arrives',
    (_, interrupt) => {
      const { home, ann, sit, names } = gathering();
      ann.dropsIncoming = true;
      const numbers = ['Ben', '', 'Cy'].map((name) => ann.protocol.post(sit(name)));
      home.settle();
      interrupt(home, ann);
      ann.connect();
      expect(names()).toEqual(['Ann', 'Ben', 'Cy']);
      expect(numbers.map((number) => ann.protocol.replies.get(number))).toEqual([
        { number: numbers[0] },
        { number: numbers[1], refusal: { code: 'bad-name', limit: 40 } },
        { number: numbers[2] },
      ]);
    },
  );

  test.each(INTERRUPTIONS)('when it is received but not yet run before %s', (_, interrupt) => {
    const { home, ann, sit, names } = gathering();
    ann.protocol.post(sit('Ben'));
    interrupt(home, ann);
    ann.connect();
    expect([names(), ann.protocol.outbox.waiting]).toEqual([['Ann', 'Ben'], []]);
  });

  test('the older connection is told that it is displaced, and another tab is left alone', () => {
    const { home, ann } = gathering();
    const tab = home.connect(ann.protocol.keys);
    const older = ann.connect();
    ann.connect();
    expect(older.received.at(-1)).toEqual({ type: 'bye', reason: 'displaced' });
    expect([tab.id, tab.protocol.disconnectReason]).toEqual([ann.id, undefined]);
  });

  test('a full outbox of refusals all reach the player, and are then forgotten', () => {
    const { ann, sit } = gathering();
    ann.drop();
    const numbers = range(LIMITS.outbox).map(() => ann.protocol.post(sit('')));
    ann.connect();
    expect(numbers.filter((number) => ann.protocol.replies.get(number)?.refusal)).toEqual(numbers);
    ann.must(sit('Ben'));
    expect(ann.view.ack.replies).toEqual([]);
  });

  test('a client that skips a number is disconnected, and the command is not run', () => {
    const { home, ann, sit, names } = gathering();
    ann.sendRaw({ type: 'command', number: ann.view.ack.last + 2, seen: 0, command: sit('Ben') });
    home.settle();
    expect(ann.protocol.disconnectReason).toBe('bad-message');
    ann.connect();
    expect(names()).toEqual(['Ann']);
  });

  test('a command that cannot be read uses up its number', () => {
    const { ann, sit } = gathering();
    expect(ann.refusalOf({ type: 'dance' } as unknown as Command)).toBe('bad-command');
    expect(ann.send(sit('Ben'))).toEqual({ number: ann.view.ack.last });
  });
});

describe('a commit', () => {
  test('comes before anyone is told, and the acknowledgement rides with the move', () => {
    const { home, ann, ben, table } = twoPlayerGame();
    const number = ann.view.ack.last + 1;
    const savedWhenTold: unknown[] = [];
    for (const client of [ann, ben]) {
      client.onMessage = () =>
        savedWhenTold.push({
          committed: !home.database.isTransaction,
          played: home.store.table(table)?.events.some(({ event }) => event.type === 'played'),
          last: home.store.ack(ann.id, ann.protocol.outbox.stream)?.last,
        });
    }
    ann.must(openingPlay(ann));
    expect(savedWhenTold).toEqual(Array(2).fill({ committed: true, played: true, last: number }));
    expect(scrabbleOn(ann).board).toHaveLength(2);
  });

  test('that the disk refuses changes nothing, stops the clocks, tells the table, and is made later', () => {
    const { home, ann, ben } = twoPlayerGame(classic({ kind: 'turn', seconds: 30 }));
    const before = scrabbleOn(ben);
    home.database.exec('PRAGMA query_only = ON');
    expect(ann.send(openingPlay(ann))).toBeUndefined();
    home.wait(60);
    ann.drop();
    ann.connect();
    expect(scrabbleOn(ben)).toEqual(before);
    expect([ben.view.house.cannotSave, ben.table.clock]).toEqual([
      expect.stringContaining('readonly'),
      { now: 0, running: false },
    ]);
    expect(home.connect({ code: home.house.settings.code }).protocol.disconnectReason).toBe('cannot-save');

    home.database.exec('PRAGMA query_only = OFF');
    home.wait(1);
    expect([ben.view.house.cannotSave, ann.protocol.outbox.waiting]).toEqual([null, []]);
    expect(scrabbleOn(ben)).toMatchObject({ turns: [{ type: 'played' }], timeUsed: [0, 0] });
  });

  test('that fills the disk halfway through leaves no trace in the file', () => {
    const { home, ann, ben } = twoPlayerGame();
    home.database.exec('PRAGMA max_page_count = 1');
    let made = 0;
    const exchange = (client: DirectClient) => move(client, 'exchange', { tiles: scrabbleOn(client).rack });
    while (made < 500 && [ann, ben][made % 2]!.send(exchange([ann, ben][made % 2]!))) made++;
    expect(ben.view.house.cannotSave).toBe('database or disk is full');
    expect(scrabbleOn(ben).turns).toHaveLength(made);

    home.restart();
    const watcher = home.guest('Cy');
    watcher.watch(ann.protocol.watching);
    expect(scrabbleOn(watcher).turns).toHaveLength(made);
    ann.connect();
    ben.connect();
    expect(scrabbleOn(watcher).turns).toHaveLength(made + 1);
  });

  test("of the host's own settings waits for the disk too", () => {
    const home = newHouse();
    home.database.exec('PRAGMA query_only = ON');
    home.house.saveSettings({ port: 7470 });
    home.wait(2);
    home.database.exec('PRAGMA query_only = OFF');
    home.wait(2);
    expect(home.store.settings()?.port).toBe(7470);
  });
});
