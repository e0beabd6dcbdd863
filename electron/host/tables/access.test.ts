import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bananagramsOn, bananagramsOptions } from '../../../e2e/harness/bananagrams-moves.ts';
import type { DirectClient } from '../../../e2e/harness/clients.ts';
import { newFolder, newHouse, newWorkers, startGame, twoPlayerGame } from '../../../e2e/harness/fixtures.ts';
import { classic, move, openingPlay, scrabbleOn } from '../../../e2e/harness/scrabble-moves.ts';
import { ENGLISH, type TestHouse } from '../../../e2e/harness/test-house.ts';
import { DEFAULT_OPTIONS as COMPANION_OPTIONS } from '../../../shared/bananagrams/companion/setup.ts';
import { COUNTDOWN_MS } from '../../../shared/bananagrams/constants.ts';
import type { Kind } from '../../../shared/games.ts';
import type { Command } from '../../../shared/protocol/commands.ts';
import type { Question } from '../../../shared/protocol/questions.ts';
import { PRESETS } from '../../../shared/scrabble/setup.ts';
import { tilesOf } from '../../../shared/scrabble/testing/table.ts';
import { streamBackup } from '../backup/format.ts';
import { replaceHouse, stageBackup } from '../backup/restore.ts';
import { writeFileAtomically } from '../system/files.ts';

const answer = (table: number, { id }: DirectClient, agree = true): Command => ({
  type: 'answer-claim',
  table,
  device: id,
  agree,
});
const handOver = (table: number, seat: number): Command => ({ type: 'hand-to-computer', table, seat, level: 'casual' });

function claimFrom(device: DirectClient, table: number, seat: number): DirectClient {
  device.watch({ at: 'table', table });
  device.must({ type: 'claim', table, seat });
  return device;
}

describe('a connected player alone gives their seat away', () => {
  test.each(['home', 'judge', 'display'] as const)('to a computer, though they are at the %s screen', (at) => {
    const { olga, ann, ben, table } = twoPlayerGame();
    ben.watch({ at });
    ann.must(handOver(table, 1));
    expect(ann.table).toMatchObject({ claimed: null, standInAsked: 1, seats: [{}, { computer: null }] });
    expect(ben.view.house.claims).toEqual([{ table, device: ann.id, seatName: 'Ben', yours: true, level: 'casual' }]);
    for (const other of [ann, olga]) expect(other.refusalOf(answer(table, ann))).toBe('not-yours-to-answer');

    ben.must(answer(table, ann, false));
    expect([ann.table.standInAsked, ann.table.seats[1]?.computer]).toEqual([undefined, null]);
    ann.must(handOver(table, 1));
    ben.must(answer(table, ann));
    expect(ann.table).toMatchObject({ viewer: 0, seats: [{}, { computer: 'casual', standIn: true }] });
    expect(ben.view.house.claims).toEqual([]);
  });

  test('while a computer stands in for them', () => {
    const { home, olga, ann, ben, table } = twoPlayerGame();
    ben.drop();
    ann.must(handOver(table, 1));
    ben.connect();
    ben.watch({ at: 'home' });
    const spare = claimFrom(home.guest('Ben'), table, 1);
    for (const other of [ann, olga, spare]) expect(other.refusalOf(answer(table, spare))).toBe('not-yours-to-answer');
    expect(scrabbleOn(spare).rack).toBeNull();
    ben.must(answer(table, spare));
    expect(scrabbleOn(spare).rack).toHaveLength(7);
  });

  test('and a vote does not put them out of a race unasked', () => {
    const home = newHouse();
    const [ann, ben, cy] = [home.guest('Ann'), home.guest('Ben'), home.guest('Cy')];
    const table = home.openTable([ann, ben, cy], undefined, 'bananagrams');
    ann.must({ type: 'start', table });
    home.wait(COUNTDOWN_MS / 1000);
    cy.watch({ at: 'home' });
    ann.must({ type: 'propose', table, seat: 0, command: { type: 'remove', seat: 2 } });
    ben.must({ type: 'vote', table, vote: 1, agree: true });
    home.wait(20);
    expect(ann.table.vote?.waitingFor).toEqual([2]);
    expect(cy.view.house.wantedAt).toEqual({ table, kind: 'bananagrams', others: ['Ann', 'Ben'] });

    cy.drop();
    home.wait(1);
    expect([ann.table.vote, home.house.table(table)?.live?.summary.stillIn]).toEqual([null, [0, 1]]);
  });
});

describe('after a restore', () => {
  async function restore(from: TestHouse, into: TestHouse): Promise<void> {
    const file = join(newFolder(), 'backup');
    await writeFileAtomically(file, streamBackup(from));
    const staged = await stageBackup(file, newFolder());
    into.house.reloadAfter(() => replaceHouse(into, staged));
    into.settle();
  }

  test.each(['table', 'home'] as const)(
    'a player at the %s is asked for their seat, whatever they are called now',
    async (at) => {
      const { home, olga, ann, ben, table } = twoPlayerGame();
      await restore(home, home);
      ben.must({ type: 'rename', name: 'Benjamin' });
      ben.watch(at === 'table' ? { at, table } : { at });
      for (const claimant of [olga, home.guest('Ben')]) {
        claimFrom(claimant, table, 1);
        for (const other of [olga, ann]) expect(other.refusalOf(answer(table, claimant))).toBe('not-yours-to-answer');
        ben.must(answer(table, claimant, false));
        expect(scrabbleOn(claimant).rack).toBeNull();
      }
      claimFrom(ben, table, 1);
      ann.must(answer(table, ben));
      expect(scrabbleOn(ben).rack).toHaveLength(7);
    },
  );

  test('the owner takes their own seat back unasked', async () => {
    const home = newHouse();
    const [olga, ann] = [home.owner(), home.guest('Ann')];
    const table = startGame(home, [olga, ann]);
    await restore(home, home);
    claimFrom(olga, table, 0).must(answer(table, olga));
    expect(olga.table.viewer).toBe(0);
  });

  test('into another house, the owner asks whoever watches or has the name, and otherwise nobody', async () => {
    const { home: old, table } = twoPlayerGame();
    const home = newHouse();
    const [ben, cy, olga] = [home.guest('ben'), home.guest('Cy'), home.owner()];
    await restore(old, home);
    cy.watch({ at: 'table', table });
    claimFrom(olga, table, 1);
    for (const present of [ben, cy]) {
      expect(olga.refusalOf(answer(table, olga))).toBe('not-yours-to-answer');
      expect(present.view.house.claims).toHaveLength(1);
      present.drop();
    }
    olga.must(answer(table, olga));
    expect(olga.table.viewer).toBe(1);
  });

  test('into another house, a name gives a guest no say', async () => {
    const { home: old, table } = twoPlayerGame();
    const home = newHouse();
    const [liar, accomplice] = [home.guest('Ben'), home.guest('Cy')];
    await restore(old, home);
    claimFrom(accomplice, table, 1);
    expect(liar.refusalOf(answer(table, accomplice))).toBe('not-yours-to-answer');
  });
});

describe('two seats never have names that look alike', () => {
  const names = (client: DirectClient) => client.table.seats.map(({ name }) => name);

  test.each([
    ['Ann', 'Ann 2'],
    ['ann', 'ann 2'],
    ['A\u200Bnn', 'A\u200Bnn 2'],
    ['Ａｎｎ', 'Ａｎｎ 2'],
    ['Anna', 'Anna'],
  ])('%s beside Ann sits as %s, and the game starts', (typed, seated) => {
    const home = newHouse();
    const ann = home.guest('Ann');
    startGame(home, [ann, home.guest(typed)]);
    expect(names(ann)).toEqual(['Ann', seated]);
    expect(new Set(ann.table.seats.map(({ person }) => person)).size).toBe(2);
  });

  test('nor by renaming a seat, at the longest, or by a merge before the start', () => {
    const home = newHouse();
    const [olga, long] = [home.owner(), 'W'.repeat(40)];
    const table = home.openTable([olga]);
    for (const name of [long, long, 'Ollie']) olga.must({ type: 'sit', table, name });
    expect(names(olga)[2]).toBe(`${'W'.repeat(38)} 2`);
    olga.must({ type: 'name-seat', table, seat: 2, name: 'OLGA' });
    olga.must({ type: 'name-seat', table, seat: 1, name: long.toLowerCase() });
    for (const name of ['Olga', 'Ollie']) olga.must({ type: 'add-person', name });
    olga.must({ type: 'merge-people', person: 2, into: 1 });
    olga.must({ type: 'start', table });
    expect(names(olga).slice(0, 3)).toEqual(['Olga', long.toLowerCase(), 'OLGA 2']);
    expect(new Set(olga.table.seats.map(({ person }) => person)).size).toBe(4);
  });
});

describe('a player who is removed in mid-game', () => {
  function withoutCy(kind: Kind = 'scrabble') {
    const home = newHouse();
    const [olga, ben, cy] = [home.owner(), home.guest('Ben'), home.guest('Cy')];
    const tv = home.connect({ code: home.house.settings.code });
    tv.watch({ at: 'display' });
    const table = home.openTable([cy, olga, ben], kind === 'scrabble' ? classic() : undefined, kind);
    olga.must({ type: 'start', table });
    expect(olga.refusalOf({ type: 'drop-seat', table, seat: 0 })).toBe('not-your-seat');
    expect(tv.view.house.invitation).not.toBeNull();
    olga.must({ type: 'remove-guest', device: cy.id });
    return { home, olga, ben, tv, table };
  }

  test('is not shown the new code on the TV, and a computer can take the seat', () => {
    const { ben, tv, table } = withoutCy();
    expect([tv.view.house.invitation, tv.table.vacant, ben.table.vacant]).toEqual([null, [0], [0]]);
    ben.must(handOver(table, 0));
    expect([tv.view.house.invitation, ben.table.vacant]).toEqual([null, []]);
  });

  test.each(['scrabble', 'bananagrams'] as const)('can be left out of %s by those who play it', (kind) => {
    const { home, ben, table } = withoutCy(kind);
    expect(home.guest('Di').refusalOf({ type: 'drop-seat', table, seat: 0 })).toBe('not-seated');
    ben.must({ type: 'drop-seat', table, seat: 0 });
    expect([ben.table.status, home.house.table(table)?.live?.summary.stillIn]).toEqual(['playing', [1, 2]]);
    expect(ben.refusalOf({ type: 'drop-seat', table, seat: 0 })).toBe('not-your-seat');
  });

  test('holds up no vote', () => {
    const { olga, ben } = withoutCy();
    ben.must(move(ben, 'stop'));
    olga.must(move(olga, 'stop'));
    expect(ben.table.status).toBe('ended');
  });
});

test('the owner is shown every device, in a game too, and can remove any but the one in use', () => {
  const home = newHouse();
  const [olga, ann] = [home.owner(), home.guest('Ann')];
  startGame(home, [olga, ann]);
  const [tv, nameless] = [
    home.connect({ code: home.house.settings.code }),
    home.connect({ code: home.house.settings.code }),
  ];
  const spare = home.owner('Old laptop');
  tv.watch({ at: 'display' });
  nameless.drop();
  const listed = () => olga.view.house.devices?.map(({ name, status }) => `${name}: ${status}`);
  expect(listed()).toEqual(['Olga: here', 'Ann: here', ': display', ': away', 'Old laptop: here']);
  expect(ann.view.house.devices).toBeUndefined();

  const heard = tv.protocol.received.length;
  for (const { id } of [tv, nameless, spare]) olga.must({ type: 'remove-guest', device: id });
  expect(listed()).toEqual(['Olga: here', 'Ann: here']);
  expect(tv.protocol.received.slice(heard)).toEqual([{ type: 'bye', reason: 'removed' }]);
});

describe('a shut dictionary is shut', () => {
  /** Ann plays Classic with Ben, and has a table of her own in a second tab. */
  function secondTab(kind: Kind, options?: unknown) {
    const game = twoPlayerGame(classic(), { words: ENGLISH, workers: newWorkers() });
    const tab = game.home.connect(game.ann.protocol.keys);
    const other = game.home.openTable([tab], options, kind);
    if (kind === 'scorekeeper' || kind === 'companion') tab.must({ type: 'sit', table: other, name: 'Nobody' });
    tab.must({ type: 'start', table: other });
    const command = (sent: object, type: 'act' | 'propose' = 'act'): Command => {
      const { turn, step } = tab.table.game as { turn?: number; step?: number };
      return { type, table: other, seat: 0, command: { turn, step, ...sent } };
    };
    const resign = () => game.ann.must(move(game.ann, 'resign'));
    return { ...game, tab, other, command, resign };
  }

  async function refusalOfAsking(
    home: TestHouse,
    client: DirectClient,
    question: Question,
  ): Promise<string | undefined> {
    const number = client.protocol.received.length;
    client.sendRaw({ type: 'ask', number, question });
    await home.waitWithJobs(0.5);
    const reply = client.protocol.received.slice(number).find((message) => message.type === 'answer');
    return reply?.answer.ok ? undefined : (reply?.answer.refusal.code ?? 'no answer');
  }

  const enter = (play: string) => ({ type: 'enter', line: 0, entry: { kind: 'play', tiles: tilesOf(play) } });

  test('and says by which game', () => {
    const { ann, olga, table } = twoPlayerGame();
    ann.watch({ at: 'home' });
    expect(ann.view.house).toMatchObject({ mayLookUp: false, shutBy: { table, kind: 'scrabble', others: ['Ben'] } });
    expect([olga.view.house.mayLookUp, olga.view.house.shutBy]).toEqual([true, undefined]);
  });

  test.each(['act', 'propose'] as const)('to a scorekeeper’s challenge, by %s', (type) => {
    const { tab, command, resign } = secondTab('scorekeeper');
    tab.must(command(enter('8G QZX')));
    const challenge = { type: 'challenge', line: 0, by: 1 };
    expect(tab.refusalOf(command(challenge, type))).toBe('dictionary-shut');
    resign();
    tab.must(command(challenge));
    expect(tab.table.game).toMatchObject({ turns: [{ verdict: { good: false } }] });
  });

  test('to a scorekeeper’s warnings, though the score can still be kept', () => {
    const { tab, command, resign } = secondTab('scorekeeper', { ...PRESETS.family, starter: 0 });
    tab.must(command(enter('8G TTN')));
    tab.must(command({ type: 'undo' }));
    resign();
    expect(tab.refusalOf(command(enter('8G TTN')))).toBe('warnings');
  });

  test('to the review of a score sheet that was typed in', async () => {
    const { home, tab, other, command, resign } = secondTab('scorekeeper');
    tab.must(command(enter('8G JOG')));
    tab.must(command({ type: 'end', out: null, racks: [[], []], anyway: true }));
    expect(await refusalOfAsking(home, tab, { about: 'review', table: other })).toBe('dictionary-shut');
    resign();
    expect(await refusalOfAsking(home, tab, { about: 'review', table: other })).toBeUndefined();
  });

  test('to the meanings that a display gives for a score sheet', () => {
    const { home, ann, tab, other, command, resign } = secondTab('scorekeeper');
    tab.must(command(enter('8G JOG')));
    tab.must(command({ type: 'enter', line: 1, entry: { kind: 'pass' } }));
    const display = home.connect(ann.protocol.keys);
    display.watch({ at: 'display', table: other });
    expect([display.table.id, display.table.settledWord]).toEqual([other, undefined]);
    resign();
    display.connect();
    expect(display.table.settledWord?.word).toBe('JOG');
  });

  test('to the companion’s judge', () => {
    const { home, tab, command, resign } = secondTab('companion', { ...COMPANION_OPTIONS, way: 'solitaire' });
    tab.must(command({ type: 'count-down' }));
    home.wait(3);
    tab.must(command({ type: 'bananas' }));
    expect(tab.refusalOf(command({ type: 'judge', line: 'qq' }))).toBe('dictionary-shut');
    resign();
    tab.must(command({ type: 'judge', line: 'qq' }));
    expect(tab.table.game).toMatchObject({ stage: { verdict: { named: ['QQ'] } } });
  });

  test('to the marks of another game, while anybody is at the first', async () => {
    const { home, ann, ben, tab, other } = secondTab('scrabble', { ...PRESETS.family, starter: 0 });
    const { command } = openingPlay(tab) as Command & { command: unknown };
    const question: Question = { about: 'marks', table: other, seat: 0, command };
    expect(await refusalOfAsking(home, tab, question)).toBe('dictionary-shut');
    for (const player of [ann, ben]) player.watch({ at: 'home' });
    expect(await refusalOfAsking(home, tab, question)).toBeUndefined();
  });

  test('to a Bananagrams grid that is marked as it is laid', () => {
    const { home, tab, command, resign } = secondTab(
      'bananagrams',
      bananagramsOptions({ way: 'solitaire', checking: 'live' }),
    );
    home.wait(COUNTDOWN_MS / 1000);
    const pair = bananagramsOn(tab).layout!.hand.slice(0, 2);
    const word = { type: 'move', tiles: pair.map(({ id }, col) => ({ tile: id, to: { row: 0, col } })) };
    expect(tab.refusalOf(command(word))).toBe('dictionary-shut');
    resign();
    tab.must(command(word));
  });

  test('while a computer stands in', async () => {
    const { home, ben, table } = twoPlayerGame(classic(), { workers: newWorkers() });
    ben.must(handOver(table, 1));
    expect(await refusalOfAsking(home, ben, { about: 'word', word: 'ZZZ' })).toBe('dictionary-shut');
  });
});
