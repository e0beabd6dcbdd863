import fc from 'fast-check';
import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { gameOf } from '../../electron/host/tables/table.ts';
import { range } from '../../shared/base/lists.ts';
import { GAMES, type Kind } from '../../shared/games.ts';
import { parseClientMessage, type ClientMessage, type Hello } from '../../shared/protocol/client-messages.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import { parseHostMessage } from '../../shared/protocol/host-messages.ts';
import type { Attempt } from '../../shared/protocol/practice.ts';
import type { Question } from '../../shared/protocol/questions.ts';
import { PUZZLE_KINDS } from '../../shared/puzzles/constants.ts';
import type { DirectClient } from '../harness/clients.ts';
import { seededRng, type Rng } from '../harness/rng.ts';
import { inMemoryFolder } from '../harness/test-house.ts';
import { TableChecker } from '../simulation/checker.ts';
import { DRIVERS } from '../simulation/games/drivers.ts';
import { BUSY_TABLES, busyHouse, busyPuzzles, PUZZLE_DATE, randomMove } from './busy-house.ts';
import { anyCuts, anyReplacements, cutBytes, target, withReplacements } from './fuzzer.ts';

const anyMessage = fc.record({
  from: fc.constantFrom('olga', 'ann', 'ann', 'ben', 'eve', 'eve'),
  table: fc.noBias(fc.integer({ min: 1, max: BUSY_TABLES })),
  replacements: anyReplacements,
  cuts: fc.oneof({ weight: 9, arbitrary: fc.constant([]) }, anyCuts(['{', '}', '[', ',', ':', 'null'])),
});

/** Good messages of every type, damaged, from the owner, the players and a bystander, in a house full of games. */
export const socketMessages = target({
  // A failure names its message, and to shrink a whole run would take many minutes.
  inputs: fc.noShrink(fc.tuple(fc.nat(), fc.array(anyMessage, { minLength: 1, maxLength: 200, size: 'max' }))),
  outcomes: ['unreadable', 'done', 'refused', 'heard'],
  runs: { quick: 15, long: 500 },
  attempt: ([seed, messages]) =>
    inMemoryFolder(async (folder) => {
      const rng = seededRng(seed);
      const { home, ...clients } = busyHouse(folder, rng);
      const watch = new TableChecker(home, () => undefined);
      watch.follow();
      const tables = () => range(BUSY_TABLES + 5).flatMap((id) => home.house.table(id) ?? []);
      // What no bystander may change: the settings, and any game with hidden tiles in which they hold no seat.
      const outOfReach = () => [
        { ...home.house.settings, houseWords: null },
        ...tables()
          .filter((table) => table.live && !gameOf(table).config.openToAll)
          .filter(({ seats }) => seats.every(({ device }) => device !== clients.eve.id))
          .map(({ id, eventCount, pause, vote, seats }) => ({ id, eventCount, pause, vote, seats })),
      ];

      try {
        // Until somebody has asked for a day's puzzles, no command reaches them.
        clients.ann.sendRaw({
          type: 'ask',
          number: 1,
          question: { about: 'puzzle', date: PUZZLE_DATE, kind: 'scrabble' },
        });
        await home.finishJobs();
        const outcomes: string[] = [];
        for (const { from, table, replacements, cuts } of messages) {
          const client = clients[from];
          if (client.protocol.disconnectReason) client.connect();
          if (client.protocol.disconnectReason) continue;
          client.watch({ at: 'table', table });
          // Whatever the house would do by itself, as when a voter has gone, must not be blamed on the bystander.
          if (from === 'eve') home.house.tick();
          const before = from === 'eve' && outOfReach();
          const good = randomMessage(client, table, rng);
          const bad =
            good.type === 'command' && rng.chance(90)
              ? { ...good, command: withReplacements(good.command, replacements) }
              : withReplacements(good, replacements);
          const text = cutBytes(Buffer.from(JSON.stringify(bad) ?? ''), cuts).toString();
          outcomes.push(deliver(client, text));
          home.settle();
          if (good.type !== 'command') await setImmediate();

          assert.deepEqual(home.errors, [], `${text} caused ${(home.errors[0] as Error)?.stack}`);
          if (before) assert.deepEqual(outOfReach(), before, `A bystander got through with ${text}`);
          for (const one of tables()) watch.check(one);
          for (const heard of client.protocol.received.splice(0).slice(-2)) {
            assert.ok(parseHostMessage(heard), `No client could read ${JSON.stringify(heard)}, after ${text}`);
          }
        }
        for (const one of tables()) watch.checkReopened(one);
        return outcomes;
      } finally {
        home.close();
      }
    }),
});

function randomMessage(client: DirectClient, table: number, rng: Rng): ClientMessage {
  const { seen } = client.protocol.outbox;
  const kind = rng.oneOf(Object.keys(GAMES) as Kind[]);
  const command: Command = (rng.chance(60) && randomMove(client, rng)) || rng.oneOf(commandSamples(table, kind, rng));
  if (rng.chance(80)) return { type: 'command', number: seen + 1, seen, command };
  if (rng.chance(40)) return { type: 'ask', number: 1, question: rng.oneOf(questionSamples(table)) };
  return rng.oneOf(messageSamples(table, client.protocol.hello()));
}

/** All but commands and questions. A test holds these samples, and those below, against the protocol's schemas. */
export function messageSamples(table: number, hello: Hello): ClientMessage[] {
  return [
    hello,
    { type: 'judge', number: 1, line: 'cat dog', naming: true },
    { type: 'review', table },
    { type: 'react', reaction: 'clap' },
    { type: 'watch', watching: { at: 'table', table, seat: 0 } },
    { type: 'watch', watching: { at: 'display', table } },
    { type: 'ping' },
  ];
}

function deliver(client: DirectClient, text: string): string {
  const message = parseClientMessage(text);
  if (!message) return 'unreadable';
  if (message.type === 'hello') {
    // As another tab, which comes and goes.
    client.connect({ ...message, stream: `${message.stream}!` });
    client.drop();
    client.protocol.outbox = {
      ...client.protocol.outbox,
      stream: `${client.protocol.outbox.stream}+`.slice(-60),
      seen: 0,
    };
    client.connect();
    return 'heard';
  }
  client.sendRaw(message);
  if (message.type !== 'command') return 'heard';
  client.watch(client.protocol.watching);
  return client.view.ack.replies.some(({ number, refusal }) => number === message.number && refusal)
    ? 'refused'
    : 'done';
}

type OneOfEach<Union, Key extends keyof Union> = {
  readonly [Name in Union[Key] & string]: Omit<Union & Record<Key, Name>, Key>;
};

export function commandSamples(table: number, kind: Kind, rng: Rng): Command[] {
  const { options, seats } = DRIVERS[kind].choose(rng);
  const at = { table, seat: rng.below(2) };
  const level = rng.oneOf([...GAMES.scrabble.config.levels, ...GAMES.bananagrams.config.levels]);
  const puzzle = { date: PUZZLE_DATE, kind: rng.oneOf(PUZZLE_KINDS) };
  const { best } = busyPuzzles().scrabble;
  const crossword = busyPuzzles().bananagrams.solution.flatMap(({ tiles }) => tiles);
  const samples: OneOfEach<Command, 'type'> = {
    rename: { name: 'Zoë', everywhere: rng.chance(50) },
    'set-look': { name: 'Zoë', avatar: 'owl', colour: 2, largeLetters: rng.chance(50), ifNew: rng.chance(50) },
    'open-table': { kind, options, usual: rng.chance(50), computer: rng.oneOf([level, undefined]) },
    'play-again': {},
    'play-rated': { level, options: { starter: 0 } },
    'answer-card': rng.oneOf(attemptSamples(table)),
    invite: { address: '192.168.1.2' },
    'close-house': {},
    'look-around': {},
    'new-code': {},
    'rename-house': { name: 'Attic' },
    'remove-guest': { device: 9 },
    'add-person': { name: 'Cy' },
    'rename-person': { person: 1, name: 'Anne' },
    'colour-person': { person: 1, colour: 3 },
    'merge-people': { person: 1, into: 2 },
    'delete-person': { person: 2 },
    'set-usual-list': { list: 'german' },
    'delete-list': { list: 'english' },
    'rule-on-word': { language: 'english', word: 'cat', ruling: 'banned' },
    'try-puzzle': { ...puzzle, tiles: rng.oneOf([best.tiles, best.tiles.slice(1), crossword]), seconds: 60 },
    'hint-puzzle': { ...puzzle, step: 1 + rng.below(3) },
    'give-up-puzzle': puzzle,
    sit: { table, name: 'Di' },
    'seat-computer': { table, level },
    stand: at,
    'drop-seat': at,
    'name-seat': { ...at, name: 'Flo' },
    'colour-seat': { ...at, colour: 5 },
    'set-game': { table, kind, usual: true },
    'set-options': { table, options },
    'set-seat-options': { ...at, options: seats[0] },
    'set-words': { table, list: 'german', houseWords: false },
    start: { table },
    act: { ...at, command: { type: rng.oneOf(['resign', 'leave', 'start', 'time-up']) } },
    propose: { ...at, command: { type: 'remove', seat: 1 } },
    'propose-word': { ...at, word: 'dog', forGood: true },
    vote: { table, vote: 1, agree: true },
    pause: { table },
    resume: { table },
    rematch: { table, kind, options },
    'offer-seat': { table, device: 4 },
    'withdraw-offer': { table, device: 4 },
    'answer-offer': { table, agree: rng.chance(50) },
    'delete-table': { table },
    'set-level': { ...at, level },
    'hand-to-computer': { ...at, level },
    claim: at,
    'answer-claim': { table, device: 4, agree: true },
  };
  return Object.entries(samples).map(([type, fields]) => ({ type, ...fields }) as Command);
}

function attemptSamples(table: number): Attempt[] {
  return [
    { drill: 'two-letter-words', card: 'A ?', letters: ['T', 'Q'], list: 'english' },
    { drill: 'missed-plays', card: `${table}/0`, play: { kind: 'pass' } },
  ];
}

export function questionSamples(table: number): Question[] {
  const samples: OneOfEach<Question, 'about'> = {
    word: { word: 'cat', table },
    anagrams: { letters: 'cat?', list: 'german' },
    pattern: { pattern: 'c?t*', list: 'german' },
    'two-letter-words': { table },
    games: { person: 1, kind: 'scrabble', since: 0, before: { playedAt: 2 ** 50, id: 9 } },
    replay: { table },
    players: {},
    statistics: { person: 1 },
    'hall-of-fame': {},
    drills: { list: 'german' },
    drill: { drill: 'hooks', list: 'german' },
    card: attemptSamples(table)[table % 2]!,
    ladder: {},
    puzzle: { date: PUZZLE_DATE, kind: 'scrabble' },
    'puzzle-day': { date: PUZZLE_DATE },
    judge: { line: 'cat dog', naming: true, table },
    review: { table },
    'review-turn': {
      table,
      move: 0,
      tried: {
        kind: 'play',
        at: { row: 7, col: 7, direction: 'across' },
        word: 'aT',
        length: 2,
        tiles: [
          { row: 7, col: 7, face: 'A', blank: true },
          { row: 7, col: 8, face: 'T', blank: false },
        ],
        score: 2,
      },
    },
    'rude-words': { words: ['CAT'], language: 'english' },
    marks: { table, seat: 0, command: { type: 'play', turn: 1, tiles: [{ row: 7, col: 7, face: 'A', blank: true }] } },
  };
  return Object.entries(samples).map(([about, fields]) => ({ about, ...fields }) as Question);
}
