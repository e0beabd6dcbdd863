import { describe, expect, test } from 'vitest';
import { builtInList, isRude, vocabularyOf } from '../../../electron/host/words/lists.ts';
import { commonWords } from '../../../scripts/word-data/lists/built-in-words.ts';
import { range, sum } from '../../base/lists.ts';
import { seededRandom } from '../../base/random.ts';
import { LEVEL_IDS, LEVEL_WORDS, type LevelId } from '../../scrabble/levels.ts';
import type { State } from '../../scrabble/state.ts';
import { boardWith, sorted, type Table } from '../../scrabble/testing/table.ts';
import { LANGUAGES, type Face } from '../../words/alphabet.ts';
import { wordListOf, type WordList } from '../../words/word-list.ts';
import { choiceFor, type PlayerDeps } from './choices.ts';
import { candidatesByEquity, evaluate } from './evaluation/equity.ts';
import { rankByDefence } from './evaluation/openings.ts';
import { positionOf } from './evaluation/position.ts';
import { playGame, twoPlayerSetup, type Player } from './match.ts';
import { chooseCommand } from './player.ts';
import { depsOf, listOf, tableWith, timeUpAfter, viewOf } from './testing/fixtures.ts';

const english = builtInList('english');

function playerOf(level: LevelId, list: WordList): Player {
  const deps = depsOf(list, {
    vocabulary: vocabularyOf(list, LEVEL_WORDS[level]),
    isRude: (faces) => isRude(faces, list.language),
  });
  return (view, seat) => chooseCommand(view, seat, level, { ...deps, timeIsUp: timeUpAfter(3) });
}

function gameOf(levels: readonly LevelId[], seed: number, list = english): State {
  const setup = twoPlayerSetup(list);
  const players = levels.map((level) => playerOf(level, list));
  return playGame({ ...setup, seats: levels.map(() => setup.seats[0]!) }, players, list, seededRandom(seed)).state;
}

function wordsOf({ turns }: State, seat: number): (readonly Face[])[] {
  return turns.flatMap((turn) =>
    turn.type === 'played' && turn.seat === seat ? turn.score.words.map(({ faces }) => faces) : [],
  );
}

/** Makes the computer's move, and gives it as its main word, "-UV" or "pass". */
function move(table: Table, level: LevelId, deps: PlayerDeps): string {
  const seat = table.state.toMove;
  expect(table.send({ kind: 'seat', seat }, chooseCommand(viewOf(table), seat, level, deps)!)).toBeUndefined();
  const turn = table.state.turns.at(-1)!;
  if (turn.type === 'played') return turn.score.words[0]!.faces.join('');
  return turn.type === 'exchanged' ? `-${sorted(turn.returned)}` : 'pass';
}

describe('words', () => {
  test.each(['beginner', 'easy', 'casual'] as const)('%s plays only everyday words, along and across', (level) => {
    const everyday = vocabularyOf(english, LEVEL_WORDS[level]);
    const games = range(3).map((seed) => gameOf([level, 'greedy'], seed));
    const rare = (seat: number) => games.flatMap((game) => wordsOf(game, seat)).filter((faces) => !everyday.has(faces));
    expect(games.flatMap((game) => wordsOf(game, 0)).length).toBeGreaterThan(30);
    expect(rare(0)).toEqual([]);
    expect(rare(1)).not.toEqual([]);
  });

  test.each(LEVEL_IDS)('%s makes no rude word, even across its play, and even if its vocabulary holds one', (level) => {
    const list = listOf('ZAP ZAPS SO');
    const deps = depsOf(list, { isRude: (faces) => faces.join('') === 'ZAPS' });
    const table = () => tableWith(list, { racks: ['SO', 'EEEEEEE'] }, ['8F ZAP']);
    expect(move(table(), level, deps)).toMatch(/^-/);
    expect(move(table(), level, depsOf(list))).toMatch(/^(SO|ZAPS)$/);
  });

  test('expert finds a far poorer play when all those near the best are rude', () => {
    const list = listOf('AT QUARTZES QAT');
    const table = () => tableWith(list, { racks: ['QUARZES', 'EEEEEEE'] }, ['8G AT']);
    expect(move(table(), 'expert', depsOf(list))).toBe('QUARTZES');
    const noBingo = depsOf(list, { isRude: (faces) => faces.length === 8 });
    expect(move(table(), 'expert', noBingo)).toBe('QAT');
  });

  test('the top score is passed over when it is an obscenity, in any inflection', () => {
    const table = () => tableWith(english, { racks: ['FUCKING', 'E'] });
    expect(move(table(), 'greedy', depsOf(english))).toBe('FUCKING');
    expect(isRude([...move(table(), 'greedy', depsOf(english, { isRude }))])).toBe(false);
  });
});

describe('challenges', () => {
  const list = listOf('CAT CATS DOG');
  const deps = depsOf(list, { vocabulary: listOf('DOG') });
  const reply = (table: Table, seat: number) => chooseCommand(viewOf(table, seat), seat, 'beginner', deps)?.type;

  test('a bad word is challenged, on or off turn', () => {
    const table = tableWith(list, { racks: ['CATX', 'DOG', 'DOG'] });
    table.play('8H TAC');
    expect([0, 1, 2].map((seat) => reply(table, seat))).toEqual([undefined, 'challenge', 'challenge']);
  });

  test('a good word that the level does not know stands', () => {
    const table = tableWith(list, { racks: ['CATX', 'DOG', 'DOG'] });
    table.play('8H CAT');
    expect([0, 1, 2].map((seat) => reply(table, seat))).toEqual([undefined, 'exchange', undefined]);
  });

  test.each([
    ['8H CAT', 'accept'],
    ['8H TAC', 'challenge'],
  ])('going out with %s meets %s', (play, answer) => {
    const table = tableWith(list, { racks: ['CAT', 'DOG'], bag: '' });
    table.play(play);
    expect(reply(table, 1)).toBe(answer);
  });
});

describe('judgement', () => {
  test('greedy spends an S for two points, and expert keeps it', () => {
    const list = listOf('TRAIL TRAILS');
    const play = (level: LevelId) =>
      move(tableWith(list, { racks: ['TRAILSE', 'E'], bag: 'EEEEEEE' }, []), level, depsOf(list));
    expect([play('greedy'), play('expert')]).toEqual(['TRAILS', 'TRAIL']);
  });

  test('expert exchanges a dreadful rack and keeps the blank, where a gentle level plays on', () => {
    const list = listOf('WE');
    const play = (level: LevelId) => move(tableWith(list, { racks: ['QUUVVW?', 'E'] }), level, depsOf(list));
    expect(play('expert')).toMatch(/^-[QUVW]*VVW$/);
    expect(play('easy')).toBe('WE');
  });

  test('each level outscores the one below it', () => {
    const levels = LEVEL_IDS.slice(0, LEVEL_IDS.indexOf('expert'));
    const totals = levels.map((level) => sum(range(12).map((seed) => gameOf([level, 'greedy'], seed).scores[0]!)));
    expect(totals).toEqual(totals.toSorted((a, b) => a - b));
  });
});

describe('whole games', () => {
  test.each(LANGUAGES)('master, expert and beginner finish a game in %s', (language) => {
    // German has tiles but no list of its own.
    const list = language === 'german' ? wordListOf(language, 'Borrowed', commonWords(35)) : builtInList(language);
    for (const levels of [['master', 'expert'], ['master', 'beginner', 'expert'], ['master']] as const) {
      expect(gameOf(levels, 1, list).board.length).toBeGreaterThan(80);
    }
  });

  test.each(LEVEL_IDS)('%s does not exchange for ever when no word can be made', (level) => {
    expect(gameOf([level, level], 1, listOf('ZZZZZ')).result?.ending).toEqual({ how: 'all-pass-twice' });
  });
});

test('gives up a little equity so as not to put a hook on a triple word', () => {
  const list = listOf('ZAP ZAG ZAGS ZAGE');
  const known = { setup: twoPlayerSetup(list), board: boardWith(['8L ZA']), rack: [...'PG'], bagSize: 80 };
  const evaluation = evaluate(positionOf(known, list));
  const plays = [...candidatesByEquity(evaluation)].filter(({ play }) => play !== null);
  expect(choiceFor(evaluation, plays[0]!)).toMatchObject({ word: 'ZAG' });
  expect(choiceFor(evaluation, rankByDefence(evaluation, plays)[0]!)).toMatchObject({ word: 'ZAP' });
});
