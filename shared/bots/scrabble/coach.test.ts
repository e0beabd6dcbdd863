import { expect, test } from 'vitest';
import { seededRandom } from '../../base/random.ts';
import type { Choice } from '../../scrabble/advice.ts';
import type { Event } from '../../scrabble/events.ts';
import type { Setup } from '../../scrabble/model.ts';
import { boardWith, tilesOf, type Table } from '../../scrabble/testing/table.ts';
import { coachTurn } from './coach.ts';
import { twoPlayerSetup } from './match.ts';
import { turnsToReview } from './review.ts';
import { listOf, tableWith } from './testing/fixtures.ts';

interface Scene {
  readonly words: string;
  readonly racks: string[];
  readonly plays: string[];
  readonly lead?: number;
  readonly tried?: (first: ReturnType<typeof coachTurn>) => Choice;
}

function lastTurnOf(table: Table) {
  const { setup, racks } = table.origin;
  const dealt: Event = { type: 'dealt', draws: [], racks };
  return { setup, turn: turnsToReview(setup, [dealt, ...table.events]).at(-1)! };
}

function coached({ words, racks, plays, lead = 0, tried }: Scene) {
  const list = listOf(words);
  const table = tableWith(list, { racks });
  for (const play of plays) table.play(play);
  const { setup, turn } = lastTurnOf(table);
  const ahead = { ...turn, scores: turn.scores.map((score, seat) => score + (seat === turn.seat ? lead : 0)) };
  const deps = { list, isRude: () => false, random: seededRandom(1), timeUsed: () => 1 };
  const first = coachTurn(setup, ahead, deps);
  return tried ? coachTurn(setup, ahead, deps, tried(first)) : first;
}

const MISSED_BINGO = { words: 'RETAINS RAT', racks: ['RETAINS', 'DOGXYZQ'], plays: ['8G RAT'] };

test('a missed bingo is a blunder in a close game, and loses little of a game that is won', () => {
  expect(coached(MISSED_BINGO)).toMatchObject({ grade: 'blunder', reasons: [{ code: 'missed-bingo' }] });
  expect(coached({ ...MISSED_BINGO, lead: 400 })).toMatchObject({ grade: 'good', reasons: [{ code: 'missed-bingo' }] });
});

test('the best choice, tried in place of the move, is graded best from the same lead', () => {
  const [{ winChance }] = coached(MISSED_BINGO).best as [{ winChance: number }];
  const again = coached({ ...MISSED_BINGO, tried: ({ best }) => best[0]! });
  expect(again).toMatchObject({ grade: 'best', reasons: [], done: { word: 'RETAINS', winChance } });
});

test('with three players there is no chance to win, and points give the grade', () => {
  const { grade, done } = coached({ ...MISSED_BINGO, racks: [...MISSED_BINGO.racks, 'BCFHKMP'] });
  expect([grade, done.winChance]).toEqual(['blunder', undefined]);
});

test.each<Scene & { reason: object }>([
  { words: 'ZIP IN', racks: ['ZIPNERA', 'DOGXYBC'], plays: ['8G IN'], reason: { code: 'fewer-points', points: 24 } },
  { words: 'BEG', racks: ['BEG?ART', 'DOCXYZM'], plays: ['8G BeG'], reason: { code: 'spent-good-tile', face: '?' } },
  {
    words: 'QAT MAP',
    racks: ['QATMPER', 'DOGXYZB'],
    plays: ['8G MAP'],
    reason: { code: 'poor-leave', fault: 'lone-q' },
  },
  { words: 'NET', racks: ['NETUUII', 'DOGXYZB'], plays: ['8G NET'], reason: { code: 'should-exchange' } },
  { words: 'BEG', racks: ['BEGARTS', 'DOCXYZM'], plays: ['8G GEB'], reason: { code: 'not-a-word' } },
])('$plays: $reason.code', (scene) => {
  expect(coached(scene).reasons).toContainEqual(scene.reason);
});

test('a play that is challenged off counts as a pass', () => {
  const list = listOf('BEG');
  const table = tableWith(list, { racks: ['BEGARTS', 'DOCXYZM'] });
  table.play('8G GEB');
  table.say(1, 'challenge');
  const { setup, turn } = lastTurnOf(table);
  const deps = { list, isRude: () => false, random: seededRandom(1), timeUsed: () => 1 };
  expect(coachTurn(setup, turn, deps)).toMatchObject({ done: { kind: 'pass' }, reasons: [{ code: 'challenged-off' }] });
});

/** A play on a board that is set out by hand. Only its tiles are needed to find it. */
function coachedOn(
  play: string,
  words: string,
  board: string[],
  rack: string,
  bagSize: number,
  setup = (usual: Setup) => usual,
) {
  const list = listOf(words);
  const at = { row: 0, col: 0, direction: 'across' } as const;
  const done = { kind: 'play', at, word: '', length: 0, tiles: tilesOf(play), score: 0 } as const;
  const turn = { index: 2, seat: 0, board: boardWith(board), rack: [...rack], bagSize, done, withdrawn: false };
  const deps = { list, isRude: () => false, random: seededRandom(1), timeUsed: () => 1 };
  return coachTurn(setup(twoPlayerSetup(list)), { ...turn, scores: [0, 0] }, deps);
}

function reasonsAgainst(...scene: Parameters<typeof coachedOn>) {
  return coachedOn(...scene).reasons.map(({ code }) => code);
}

test('EACH ends in the last column, between two triple word squares, and EAR stops short of it', () => {
  const against = (play: string) =>
    reasonsAgainst(play, 'PLANT TOME EACH EAR ZEAL', ['8H PLANT', 'L9 OME'], 'ACHRZEE', 78).includes('opened-triple');
  expect([against('11M ACH'), against('11M AR')]).toEqual([true, false]);
});

test('with the bag empty, a player who could have gone out is told so', () => {
  expect(reasonsAgainst('8J M', 'TEA TEAM TEAMS', ['8G TEA'], 'MS', 0)).toEqual(['missed-going-out']);
});

test('a phony that goes out and stands ends the game, and gains twice the 10 of the Z that is left', () => {
  const onlyTheseTiles = (usual: Setup): Setup => {
    const letters = usual.tileSet.letters.map((kind) => ({ ...kind, count: Number('TEAMSZ'.includes(kind.face)) }));
    return { ...usual, tileSet: { letters, blanks: 0 } };
  };
  const { done } = coachedOn('8J SM', 'TEA TEAM', ['8G TEA'], 'MS', 0, onlyTheseTiles);
  expect(done).toMatchObject({ spread: 20, winChance: 1 });
});
