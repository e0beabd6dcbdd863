import { expect, test } from 'vitest';
import type { DirectClient } from '../../../e2e/harness/clients.ts';
import { twoPlayerGame } from '../../../e2e/harness/fixtures.ts';
import { move, scrabbleOn } from '../../../e2e/harness/scrabble-moves.ts';
import type { TestHouse } from '../../../e2e/harness/test-house.ts';
import { range } from '../../../shared/base/lists.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';

/** Each ruling takes the house 10 ms. Gives all that the clients receive, in order. */
function withSlowJudge(home: TestHouse, clients: Record<string, DirectClient>): string[] {
  const received: string[] = [];
  for (const [name, client] of Object.entries(clients)) {
    client.onMessage = ({ type }) => {
      received.push(`${name} ${type}`);
      if (type === 'ruling') home.time.monotonic += 10;
    };
  }
  return received;
}

function ask(client: DirectClient, times: number): void {
  for (const number of range(times)) client.sendRaw({ type: 'judge', number, line: 'cat', naming: false });
}

test("a move, and another device's question, do not wait for one device's hundred questions", () => {
  const { home, olga, ann, ben } = twoPlayerGame();
  const received = withSlowJudge(home, { olga, ben });
  ask(olga, 100);
  ann.protocol.post(move(ann, 'pass'));
  ask(ben, 1);
  home.settle();
  expect(received.filter((what) => what === 'olga ruling')).toHaveLength(100);
  expect(received.slice(0, 6)).toEqual(expect.arrayContaining(['ben view', 'ben ruling']));
});

test('questions that pile up are a flood, and those of a connection that has closed are never worked out', () => {
  const { home, olga } = twoPlayerGame();
  const { received } = olga.connect();
  withSlowJudge(home, { olga });
  ask(olga, LIMITS.messageBurst + 2);
  home.settle();
  expect(received.slice(2)).toMatchObject([{ type: 'ruling' }, { type: 'bye', reason: 'too-fast' }]);
});

test("a move shares the first commit with a part of another device's full outbox, and the rest follow in order", () => {
  const { home, olga, ann } = twoPlayerGame();
  const before = olga.view.ack.last;
  let renamesRun = 0;
  for (const index of range(LIMITS.outbox)) olga.protocol.post({ type: 'rename', name: `Olga ${index + 1}` });
  ann.protocol.post(move(ann, 'pass'));
  ann.onMessage = () => (renamesRun ||= olga.view.ack.last - before);
  home.settle();
  expect([renamesRun, scrabbleOn(ann).toMove, olga.view.house.you.name]).toEqual([16, 1, 'Olga 128']);
});
