import { setImmediate } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import type { DirectClient } from '../../../e2e/harness/clients.ts';
import { newHouse, newWorkers, startGame } from '../../../e2e/harness/fixtures.ts';
import { classic } from '../../../e2e/harness/scrabble-moves.ts';
import { ENGLISH, type TestHouseOptions } from '../../../e2e/harness/test-house.ts';
import { range } from '../../../shared/base/lists.ts';
import { succeed } from '../../../shared/base/result.ts';
import { dailyPuzzles, type DailyPuzzles } from '../../../shared/bots/puzzles/daily.ts';
import { cellsOf, generatorConfig, rackOf } from '../../../shared/bots/scrabble/movegen/cells.ts';
import { findPlays } from '../../../shared/bots/scrabble/movegen/generator.ts';
import { choiceOf } from '../../../shared/bots/scrabble/movegen/play-list.ts';
import { twoPlayerSetup } from '../../../shared/bots/scrabble/match.ts';
import { parseAnswer } from '../../../shared/protocol/host-messages.ts';
import type { AnswerTo, Question } from '../../../shared/protocol/questions.ts';
import type { PuzzleKind } from '../../../shared/puzzles/constants.ts';
import type { TriedTiles } from '../../../shared/puzzles/schemas.ts';
import { lexiconOf } from '../../../shared/words/lexicon.ts';
import { usageOf } from '../words/lists.ts';

const [YESTERDAY, TODAY, TOMORROW] = ['2027-03-01', '2027-03-02', '2027-03-03'];
const lexicon = lexiconOf(ENGLISH, usageOf('english'));
const DAYS = new Map([YESTERDAY, TODAY, TOMORROW].map((date) => [date, dailyPuzzles(date, lexicon)!]));
const on = (date: string): DailyPuzzles => DAYS.get(date)!;

const { board, rack, best } = on(TODAY).scrabble;
const crossword = on(TODAY).bananagrams.solution.flatMap(({ tiles }) => tiles);
/** All 21 tiles in a row. */
const nonsense = crossword.map((tile, col) => ({ ...tile, row: 0, col }));
const lesserPlays = (() => {
  const { alphabet } = ENGLISH.graph;
  const cells = cellsOf(alphabet, board);
  const plays = findPlays(generatorConfig(twoPlayerSetup(ENGLISH), ENGLISH.graph), cells, rackOf(alphabet, rack));
  return range(plays.count)
    .map((play) => choiceOf(plays, play, cells, alphabet))
    .filter(({ word }) => word !== best.word);
})();

const READY_MADE: TestHouseOptions['workers'] = {
  run: (_kind, _words, input) => Promise.resolve(succeed(on((input as { date: string }).date) as never)),
};

function puzzleHouse(workers = READY_MADE) {
  const flags = { words: ENGLISH, workers };
  const home = newHouse(flags);
  const setClock = (time: string): void => {
    home.time.wall = new Date(time).getTime();
    home.wait(0.25);
  };
  setClock(`${TODAY}T12:00`);

  /** The answer, or the code of the refusal. */
  async function ask<Asked extends Question>(client: DirectClient, question: Asked): Promise<AnswerTo<Asked>> {
    client.sendRaw({ type: 'ask', number: 1, question });
    await home.finishJobs();
    await setImmediate();
    const { answer } = client.protocol.received.findLast((message) => message.type === 'answer')!;
    return (answer.ok ? parseAnswer(question, answer.value) : answer.refusal.code) as AnswerTo<Asked>;
  }
  const see = (client: DirectClient, kind: PuzzleKind, date = TODAY) => ask(client, { about: 'puzzle', date, kind });
  const tryOut = (client: DirectClient, kind: PuzzleKind, tiles: TriedTiles, date = TODAY) =>
    client.refusalOf({ type: 'try-puzzle', date, kind, tiles: [...tiles] });
  async function solve(client: DirectClient, date: string): Promise<void> {
    await see(client, 'scrabble', date);
    expect(tryOut(client, 'scrabble', on(date).scrabble.best.tiles, date)).toBeUndefined();
  }
  const people = { olga: home.owner(), ann: home.guest('Ann'), ben: home.guest('Ben') };
  return { home, flags, ...people, setClock, ask, see, tryOut, solve };
}

const todayOf = (client: DirectClient) => client.view.lobby!.puzzles!;
const personOf = (client: DirectClient) => client.view.house.you.person!;

describe('the Scrabble puzzle', () => {
  test('is the one that the date gives, made by a real worker, whatever the house words', async () => {
    const { olga, ann, see, tryOut } = puzzleHouse(newWorkers());
    olga.must({ type: 'rule-on-word', language: 'english', word: best.word, ruling: 'banned' });
    expect(await see(ann, 'scrabble')).toMatchObject({ board, rack, target: best.score, hint: null, answer: null });
    expect(tryOut(ann, 'scrabble', best.tiles)).toBeUndefined();
    expect(await see(ann, 'scrabble')).toMatchObject({ result: { solved: true, marks: [5] }, answer: best });
  });

  test('charges no try for a play that is illegal, no word, or tried before', async () => {
    const { ann, see, tryOut } = puzzleHouse();
    await see(ann, 'scrabble');
    const { tiles, score } = lesserPlays[0]!;
    const jumbled = best.tiles.map((tile, index) => ({ ...tile, face: best.tiles.at(index - 1)!.face }));
    const blanks = tiles.map((tile) => ({ ...tile, blank: true }));
    const refusals = [[], blanks, jumbled, tiles, tiles.toReversed()].map((play) => tryOut(ann, 'scrabble', play));
    expect(refusals).toEqual(['no-tiles', 'not-your-tiles', 'not-words', undefined, 'already-tried']);
    expect(await see(ann, 'scrabble')).toMatchObject({ tries: [{ score }], result: null });
  });

  test('keeps its answer through three hints and five tries, and gives it after the sixth', async () => {
    const { ann, see, tryOut } = puzzleHouse();
    await see(ann, 'scrabble');
    const hints = [];
    for (const step of [1, 1, 2, 3]) {
      ann.must({ type: 'hint-puzzle', date: TODAY, kind: 'scrabble', step });
      hints.push(await see(ann, 'scrabble'));
    }
    expect(hints).toMatchObject([
      { hints: 1, hint: { kind: 'where' }, uses: null },
      { hints: 1, hint: { kind: 'where' }, uses: null },
      { hints: 2, hint: { kind: 'where' }, uses: { length: best.tiles.length } },
      { hintsLeft: 0, hint: { kind: 'start', at: best.at } },
    ]);
    for (const { tiles } of lesserPlays.slice(0, 5)) tryOut(ann, 'scrabble', tiles);
    await see(ann, 'scrabble');
    expect(JSON.stringify(ann.protocol.received)).not.toContain(`"${best.word}"`);

    tryOut(ann, 'scrabble', lesserPlays[5]!.tiles);
    expect(await see(ann, 'scrabble')).toMatchObject({ result: { solved: false, hints: 3 }, answer: best });
    expect([tryOut(ann, 'scrabble', best.tiles), todayOf(ann).streak]).toEqual(['puzzle-finished', 0]);
  });
});

describe('the Bananagrams puzzle', () => {
  test('names bad words, and takes a good crossword wherever it lies', async () => {
    const { ann, see, tryOut } = puzzleHouse();
    await see(ann, 'bananagrams');
    const apart = nonsense.with(0, { ...nonsense[0]!, row: 5 });
    const stacked = nonsense.with(0, { ...nonsense[0]!, col: 1 });
    const refusals = [crossword.slice(1), apart, stacked, nonsense].map((grid) => tryOut(ann, 'bananagrams', grid));
    expect(refusals).toEqual(['tiles-in-hand', 'not-joined', 'square-taken', undefined]);
    const words = [nonsense.map(({ face }) => face)];
    expect(await see(ann, 'bananagrams')).toMatchObject({ tries: [{ score: 0, words }], answer: null });

    const tiles = crossword.map((tile) => ({ ...tile, row: tile.col - 40, col: tile.row }));
    ann.must({ type: 'try-puzzle', date: TODAY, kind: 'bananagrams', tiles, seconds: 95 });
    expect((await see(ann, 'bananagrams')).result).toMatchObject({ solved: true, marks: [0, 5], seconds: 95 });
  });

  test('shows more with each hint, and never all', async () => {
    const { ann, see } = puzzleHouse();
    const shown: number[] = [];
    for (let view = await see(ann, 'bananagrams'); view.hintsLeft > 0;) {
      ann.must({ type: 'hint-puzzle', date: TODAY, kind: 'bananagrams', step: view.hints + 1 });
      view = await see(ann, 'bananagrams');
      shown.push(view.kind === 'bananagrams' ? view.hint.length : 0);
    }
    expect(shown).toHaveLength(3);
    expect([0, ...shown, 21]).toEqual([...new Set([0, ...shown, 21])].sort((a, b) => a - b));
  });
});

describe('the household', () => {
  test('sees who has finished, and how well only after finishing too', async () => {
    const { ann, ben, ask, see, solve } = puzzleHouse();
    await solve(ben, TODAY);
    const finishers = async () => (await ask(ann, { about: 'puzzle-day', date: TODAY })).finishers.scrabble;
    expect(todayOf(ann).finishedBy).toEqual({ scrabble: [personOf(ben)], bananagrams: [] });
    expect(await finishers()).toEqual([{ person: personOf(ben), result: null }]);
    expect(await see(ann, 'scrabble')).toMatchObject({ answer: null });

    ann.must({ type: 'give-up-puzzle', date: TODAY, kind: 'scrabble' });
    expect(await finishers()).toMatchObject([
      { person: personOf(ben), result: { solved: true } },
      { person: personOf(ann), result: { solved: false } },
    ]);
  });

  test('has a new day at the host’s midnight, and a streak only for puzzles solved on their day', async () => {
    const { ann, ben, setClock, ask, solve } = puzzleHouse();
    await solve(ann, YESTERDAY);
    expect(todayOf(ann).streak).toBe(0);
    setClock(`${TODAY}T23:59`);
    await solve(ann, TODAY);
    setClock(`${TOMORROW}T00:00`);
    expect(todayOf(ann)).toMatchObject({ date: TOMORROW, streak: 1, finishedBy: { scrabble: [] } });
    await solve(ann, TOMORROW);
    expect([todayOf(ann).streak, todayOf(ben).streak]).toEqual([2, 0]);

    setClock('2027-03-05T00:00');
    const { bestStreak, week } = await ask(ann, { about: 'puzzle-day', date: TODAY });
    expect([todayOf(ann).streak, bestStreak]).toEqual([0, 2]);
    expect(week.map(({ statuses }) => statuses.scrabble).join()).toBe('new,new,solved,solved,solved,new,new');
  });

  test('joins the streaks of two who are merged, and keeps them through a rename', async () => {
    const { olga, ann, ben, setClock, solve } = puzzleHouse();
    await solve(ann, TODAY);
    setClock(`${TOMORROW}T08:00`);
    await solve(ben, TOMORROW);
    olga.must({ type: 'merge-people', person: personOf(ben), into: personOf(ann) });
    olga.must({ type: 'rename-person', person: personOf(ann), name: 'Annie' });
    expect(todayOf(ann)).toMatchObject({ streak: 2, finishedBy: { scrabble: [personOf(ann)] } });
  });
});

test('tries outlive the host, which makes the puzzle again when asked', async () => {
  const { home, flags, ann, see, tryOut } = puzzleHouse();
  await see(ann, 'scrabble');
  tryOut(ann, 'scrabble', lesserPlays[0]!.tiles);
  home.restart(flags);
  ann.connect();
  expect(tryOut(ann, 'scrabble', best.tiles)).toBe('puzzle-not-ready');
  expect((await see(ann, 'scrabble')).tries).toHaveLength(1);
  expect(tryOut(ann, 'scrabble', best.tiles)).toBeUndefined();
});

test('a day to come, a date that is not one and a language with no list are each refused by name', async () => {
  const { olga, ann, see, tryOut } = puzzleHouse();
  expect([await see(ann, 'scrabble', TOMORROW), tryOut(ann, 'scrabble', [], TOMORROW)]).toEqual([
    'day-to-come',
    'day-to-come',
  ]);
  expect(await see(ann, 'scrabble', '2027-02-30')).toBe('not-a-date');
  olga.must({ type: 'set-usual-list', list: 'german' });
  expect([await see(ann, 'scrabble'), todayOf(ann).available]).toEqual(['no-puzzles', false]);
});

test('a player to whom the dictionary is shut learns nothing from a puzzle', async () => {
  const { home, olga, ann, ben, see, tryOut } = puzzleHouse();
  await see(ann, 'scrabble');
  startGame(home, [ann, ben], classic());
  expect([
    await see(ann, 'scrabble'),
    tryOut(ann, 'bananagrams', nonsense),
    ann.refusalOf({ type: 'hint-puzzle', date: TODAY, kind: 'scrabble', step: 1 }),
    ann.refusalOf({ type: 'give-up-puzzle', date: TODAY, kind: 'scrabble' }),
  ]).toEqual(range(4).map(() => 'dictionary-shut'));
  expect(await see(olga, 'scrabble')).toMatchObject({ rack });
});
