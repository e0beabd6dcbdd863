import fc from 'fast-check';
import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import type { DirectClient } from '../../../../e2e/harness/clients.ts';
import { seededRng, type Rng } from '../../../../e2e/harness/rng.ts';
import { inMemoryFolder } from '../../../../e2e/harness/test-house.ts';
import { range } from '../../../../shared/base/lists.ts';
import { GAMES, type Kind } from '../../../../shared/games.ts';
import { parseClientMessage, type ClientMessage } from '../../../../shared/protocol/client-messages.ts';
import type { Command } from '../../../../shared/protocol/commands.ts';
import { parseHostMessage } from '../../../../shared/protocol/host-messages.ts';
import type { Question } from '../../../../shared/protocol/questions.ts';
import { gameOf } from '../../tables/table.ts';
import { BUSY_TABLES, busyHouse, randomMove } from '../busy-house.ts';
import { TableChecker } from '../simulation/table-watch.ts';
import { anyCuts, anyReplacements, cutBytes, withReplacements } from './mangling.ts';
import { commandSamples, questionSamples } from './samples.ts';
import { target } from './target.ts';

const anyMessage = fc.record({
  from: fc.constantFrom('olga', 'ann', 'ann', 'ben', 'eve', 'eve'),
  table: fc.noBias(fc.integer({ min: 1, max: BUSY_TABLES })),
  grafts: anyReplacements,
  cuts: fc.oneof({ weight: 9, arbitrary: fc.constant([]) }, anyCuts(['{', '}', '[', ',', ':', 'null'])),
});

/** Good messages of every type, damaged, from the owner, the players and a bystander, in a house full of games. */
export const socketMessages = target({
  // A failure names its message, and to shrink a whole house's evening would take many minutes.
  inputs: fc.noShrink(fc.tuple(fc.nat(), fc.array(anyMessage, { minLength: 1, maxLength: 200, size: 'max' }))),
  outcomes: ['unreadable', 'done', 'refused', 'heard'],
  runs: { quick: 15, long: 500 },
  attempt: ([seed, messages]) =>
    inMemoryFolder(async (folder) => {
      const luck = seededRng(seed);
      const { home, ...pages } = busyHouse(folder, luck);
      const watch = new TableChecker(home, () => undefined);
      watch.follow();
      const tables = () => range(BUSY_TABLES + 5).flatMap((id) => home.house.table(id) ?? []);
      // What no bystander may change: the settings, and any game with hidden tiles in which they hold no seat.
      const outOfReach = () => [
        { ...home.house.settings, houseWords: null },
        ...tables()
          .filter((table) => table.live && !gameOf(table).config.openToAll)
          .filter(({ seats }) => seats.every(({ device }) => device !== pages.eve.id))
          .map(({ id, eventCount, pause, vote, seats }) => ({ id, eventCount, pause, vote, seats })),
      ];

      try {
        const outcomes: string[] = [];
        for (const { from, table, grafts, cuts } of messages) {
          const page = pages[from];
          if (page.protocol.disconnectReason) page.connect();
          if (page.protocol.disconnectReason) continue;
          page.watch({ at: 'table', table });
          // Whatever the house would do by itself, as when a voter has gone, must not be blamed on the bystander.
          if (from === 'eve') home.house.tick();
          const before = from === 'eve' && outOfReach();
          const good = randomMessage(page, table, luck);
          const bad =
            good.type === 'command' && luck.chance(90)
              ? { ...good, command: withReplacements(good.command, grafts) }
              : withReplacements(good, grafts);
          const text = cutBytes(Buffer.from(JSON.stringify(bad) ?? ''), cuts).toString();
          outcomes.push(deliver(page, text));
          home.settle();
          if (good.type !== 'command') await setImmediate();

          assert.deepEqual(home.errors, [], `${text} caused ${(home.errors[0] as Error)?.stack}`);
          if (before) assert.deepEqual(outOfReach(), before, `A bystander got through with ${text}`);
          for (const one of tables()) watch.check(one);
          for (const heard of page.protocol.received.splice(0).slice(-2)) {
            assert.ok(parseHostMessage(heard), `No page could read ${JSON.stringify(heard)}, after ${text}`);
          }
        }
        for (const one of tables()) watch.checkReopened(one);
        return outcomes;
      } finally {
        home.close();
      }
    }),
});

function randomMessage(page: DirectClient, table: number, luck: Rng): ClientMessage {
  const { seen } = page.protocol.outbox;
  const kind = luck.oneOf(Object.keys(GAMES) as Kind[]);
  const command: Command = (luck.chance(60) && randomMove(page, luck)) || luck.oneOf(commandSamples(table, kind, luck));
  if (luck.chance(80)) return { type: 'command', number: seen + 1, seen, command };
  const question: Question = luck.oneOf(questionSamples(table));
  return luck.oneOf<ClientMessage>([
    ...range(4).map(() => ({ type: 'ask', number: 1, question }) as const),
    { type: 'judge', number: 1, line: 'cat dog', naming: true },
    { type: 'review', table },
    { type: 'watch', watching: { at: 'table', table, seat: 0 } },
    page.protocol.hello(),
  ]);
}

function deliver(page: DirectClient, text: string): string {
  const message = parseClientMessage(text);
  if (!message) return 'unreadable';
  if (message.type === 'hello') {
    // As another tab, which comes and goes.
    page.connect({ ...message, stream: `${message.stream}!` });
    page.drop();
    page.protocol.outbox = { ...page.protocol.outbox, stream: `${page.protocol.outbox.stream}+`.slice(-60), seen: 0 };
    page.connect();
    return 'heard';
  }
  page.sendRaw(message);
  if (message.type !== 'command') return 'heard';
  page.watch(page.protocol.watching);
  return page.view.ack.replies.some(({ number, refusal }) => number === message.number && refusal) ? 'refused' : 'done';
}
