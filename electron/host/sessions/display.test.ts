import { expect, test } from 'vitest';
import { act, bananagramsOn, bananagramsOptions } from '../../../e2e/harness/bananagrams-moves.ts';
import type { DirectClient } from '../../../e2e/harness/clients.ts';
import { newHouse, startGame } from '../../../e2e/harness/fixtures.ts';
import { HistoryBuilder } from '../../../e2e/harness/history.ts';
import { classic, EVERY_PAIR, move, openingPlay, scrabbleOn } from '../../../e2e/harness/scrabble-moves.ts';
import { ENGLISH, type TestHouse } from '../../../e2e/harness/test-house.ts';
import { COUNTDOWN_MS } from '../../../shared/bananagrams/constants.ts';
import { parseHostMessage } from '../../../shared/protocol/host-messages.ts';
import { PRESETS } from '../../../shared/scrabble/setup.ts';
import { tilesOf } from '../../../shared/scrabble/testing/table.ts';
import { wordListOf } from '../../../shared/words/word-list.ts';

function displayIn(home: TestHouse): DirectClient {
  const tv = home.connect({ code: home.house.settings.code });
  tv.watch({ at: 'display' });
  return tv;
}

function startRace(home: TestHouse, racers: readonly DirectClient[]): number {
  const table = home.openTable(racers, bananagramsOptions({}), 'bananagrams');
  racers[0]!.must({ type: 'start', table });
  home.wait(COUNTDOWN_MS / 1000);
  return table;
}

/** Lays the tiles at these places in the hand along the top row. */
function lay(racer: DirectClient, places: readonly number[]): void {
  const { hand } = bananagramsOn(racer).layout!;
  racer.must(
    act(racer, { type: 'move', tiles: places.map((at, col) => ({ tile: hand[at]!.id, to: { row: 0, col } })) }),
  );
}

test('a display sees the shape of each grid, and nothing that depends on a rack, a letter or which tile it is', () => {
  const [one, other] = [
    { seed: 1, places: [0, 1, 2] },
    { seed: 2, places: [9, 4, 7] },
  ].map(({ seed, places }) => {
    const home = newHouse({ seed });
    const [ann, ben, cy] = [home.guest('Ann'), home.guest('Ben'), home.guest('Cy')];
    const tv = displayIn(home);
    startGame(home, [cy]);
    const race = startRace(home, [ann, ben]);
    lay(ann, places);
    const shapes = [[0, 1, 2].map((col) => ({ row: 0, col })), []];
    expect(tv.view.display?.pictured[1]?.silhouettes).toEqual(shapes);
    expect(parseHostMessage(tv.view)).toMatchObject({ display: tv.view.display });

    tv.watch({ at: 'display', table: race });
    expect(tv.table.silhouettes).toEqual(shapes);
    expect(JSON.stringify(ben.protocol.received)).not.toContain('silhouettes');
    const received = JSON.stringify(tv.protocol.received.slice(1), (key, value) =>
      key === 'invitation' || key === 'seed' ? undefined : value,
    );
    return { received, hidden: [bananagramsOn(ann).layout, scrabbleOn(cy).rack] };
  });
  for (const index of [0, 1]) expect(one!.hidden[index]).not.toEqual(other!.hidden[index]);
  expect(one!.received).toBe(other!.received);
});

test('a display has every game at a glance, or follows the picked one through a rematch until its players go', () => {
  const home = newHouse();
  const [ann, ben] = [home.guest('Ann'), home.guest('Ben')];
  const tv = displayIn(home);
  const first = startGame(home, [ann]);
  expect(tv.view.display).toMatchObject({ picked: false, games: [{ id: first }], pictured: [] });
  const second = startGame(home, [ben]);
  ann.must(move(ann, 'pass'));
  expect(tv.view.display?.pictured).toMatchObject([
    { id: first, game: { turn: scrabbleOn(ann).turn } },
    { id: second },
  ]);
  expect(tv.table.id).toBe(second);

  tv.watch({ at: 'display', table: first });
  expect(tv.view).toMatchObject({ table: { id: first }, display: { picked: true, pictured: [] } });
  ann.must(move(ann, 'pass'));
  const rematch = ann.must({ type: 'rematch', table: first }).table!;
  ann.watch({ at: 'table', table: rematch });
  expect(tv.view).toMatchObject({ table: { id: rematch }, display: { picked: true } });
  ann.watch({ at: 'home' });
  expect(tv.view).toMatchObject({ table: { id: second }, display: { picked: false } });
});

test('a finished game keeps its place among the others for a minute', () => {
  const home = newHouse();
  const [ann, ben] = [home.guest('Ann'), home.guest('Ben')];
  const tv = displayIn(home);
  for (const player of [ann, ben]) startGame(home, [player]);
  ann.must(move(ann, 'stop'));
  home.wait(59);
  expect(tv.view.display?.games.map(({ status }) => status)).toEqual(['ended', 'playing']);
  home.wait(2);
  expect(tv.view.display?.games.map(({ status }) => status)).toEqual(['playing']);
});

test.each([
  { rules: 'Classic', options: classic(), atOnce: false },
  { rules: 'Family', options: { ...PRESETS.family, starter: 0 }, atOnce: true },
])('under $rules a word is settled as soon as nobody can challenge it', ({ options, atOnce }) => {
  const home = newHouse({ words: wordListOf('english', 'Pairs', EVERY_PAIR) });
  const [ann, ben] = [home.guest('Ann'), home.guest('Ben')];
  const tv = displayIn(home);
  startGame(home, [ann, ben], options);
  ann.must(openingPlay(ann));
  const word = scrabbleOn(tv)
    .board.map(({ face }) => face)
    .join('');
  expect(tv.table.settledWord?.word).toBe(atOnce ? word : undefined);
  ben.must(move(ben, 'pass'));
  expect(tv.table.settledWord?.word).toBe(word);
});

test('a meaning never helps a challenge, and a rude word has none', () => {
  const builder = new HistoryBuilder(newHouse({ words: ENGLISH }));
  const tv = displayIn(builder.home);
  builder.start('scorekeeper', ['Ann', 'Ben'], classic());
  // JOG, JOGS, a rude word down from its S, and TOY from that one's T.
  const after = ['8G JOG', '8J S', 'J9 HIT', '11K OY'].map((play, line) => {
    builder.act('Ann', { type: 'enter', line, entry: { kind: 'play', tiles: tilesOf(play) }, anyway: true });
    return tv.table.settledWord;
  });
  expect(after).toEqual([
    undefined,
    undefined,
    { word: 'JOGS', rude: false, meaning: { of: 'JOG', gloss: expect.stringMatching(/\w/) } },
    { word: 'SHIT', rude: true, meaning: null },
  ]);
});
