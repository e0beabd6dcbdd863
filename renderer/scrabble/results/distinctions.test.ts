import { expect, test } from 'vitest';
import type { PersonalBest } from '../../../shared/protocol/views.ts';
import type { PublicTurn, View } from '../../../shared/scrabble/schemas.ts';
import { Table, type TableOptions } from '../../../shared/scrabble/testing/table.ts';
import { view } from '../../../shared/scrabble/view.ts';
import { distinctionOf } from './distinctions.ts';

/** The moves are made in turn, and then the table agrees to stop. */
function gameOf(racks: string[], moves: string[], options: TableOptions = {}): View {
  const table = new Table({ racks, isWord: (faces) => faces.join('') !== 'ZAT', ...options });
  for (const move of moves) {
    const isSaid = move === 'pass' || move === 'challenge' || move === 'resign';
    expect(isSaid ? table.say(table.state.toMove, move) : table.play(move)).toBeUndefined();
  }
  if (!table.state.result) table.agree('stop');
  return view(table.state, null);
}

function saidOf(game: View, bests: PersonalBest[] = [], computer: string | null = null): string[] {
  return game.scores.map((_, seat) => {
    const { title, word, detail } = distinctionOf(game, game.result!, seat, { bests, computer })!;
    return [title, word?.join(''), detail].filter(Boolean).join(', ');
  });
}

const bare = (seat: number, points: number): PublicTurn => ({ type: 'scored', seat, points, verdict: null });
const jogAndAlone = () => gameOf(['JOGEEEE', 'ALNEIII'], ['8G JOG', 'H6 ALONE']);

test.each([
  {
    why: 'one has the best play, and the other the longest word',
    game: jogAndAlone(),
    said: ['Best play of the game, JOG, 22 points', 'Longest word of the game, ALONE, 5 tiles'],
  },
  {
    why: 'level plays are the best of the game for nobody',
    game: gameOf(['ATEEEEE', 'BIIIIII'], ['8H AT', 'H7 BA']),
    said: ['Their best play, AT, 4 points', 'Their best play, BA, 4 points'],
  },
  {
    why: 'a play that was challenged off is no distinction, and the challenge is one',
    game: gameOf(['ZATEEEE', 'BIIIIII'], ['8H ZAT', 'challenge']),
    said: ['Still in at the end', 'Caught a bad word'],
  },
  {
    why: 'a bingo is told even where another play beat it',
    game: gameOf(['RETAINS', 'QUIZXJK'], ['8H RETAINS', 'H1 QUIZXJKR']),
    said: ['A bingo, RETAINS, 66 points', 'Best play of the game, QUIZXJKR, 212 points'],
  },
  {
    why: 'whoever resigned did not stay to the end',
    game: gameOf(['ATEEEEE', 'BIIIIII'], ['resign']),
    said: ['Took a seat at the table', 'Still in at the end'],
  },
  {
    why: 'a multiplier does not make a play the best',
    game: gameOf(['ATEEEEE', 'CSIIIII'], ['8H AT', '8G CAT'], { seats: [{ multiplier: 2 }] }),
    said: ['Their best play, AT, 4 points, before the multiplier', 'Best play of the game, CAT, 5 points'],
  },
])('$why', ({ game, said }) => {
  expect(saidOf(game)).toEqual(said);
});

test('beside a bare score, no word is known to be the longest', () => {
  const game = jogAndAlone();
  expect(saidOf({ ...game, turns: [...game.turns, bare(0, 30)] })).toEqual([
    'Best play of the game, 30 points',
    'Their best play, ALONE, 5 points',
  ]);
});

test('a comeback is a winner’s, from behind after their own turn', () => {
  const won = gameOf(['ATEEEEE', 'BIIIIII'], ['pass', 'resign']);
  const turns = [bare(1, 80), bare(0, 20), bare(1, 5), bare(0, 70)];
  expect(saidOf({ ...won, turns })[0]).toBe('What a comeback, From 60 points behind');
  expect(saidOf({ ...won, turns: turns.with(1, bare(0, 70)) })[0]).toBe('Their best play, 70 points');
});

test.each([
  { bests: { 'scrabble/any/play': 21 }, said: 'Their best play ever, JOG, 22 points' },
  { bests: { 'scrabble/any/play': 22 }, said: 'Best play of the game, JOG, 22 points' },
  {
    bests: { 'scrabble/any/play': 21, 'scrabble/any-assisted/play': 40 },
    said: 'Best play of the game, JOG, 22 points',
  },
  { bests: { 'scrabble/any/word': 2 }, said: 'Their longest word ever, JOG, 3 tiles' },
  { bests: { 'scrabble/rivals/score': -20 }, said: 'A personal best, Their highest score, up from −20' },
])('against records of $bests: $said', ({ bests, said }) => {
  const records = Object.entries<number>(bests).map(([contest, value]) => ({ contest, value }));
  expect(saidOf(jogAndAlone(), records)[0]).toBe(said);
  expect(saidOf(jogAndAlone(), records, 'easy')[0], 'a stand-in breaks no record').toMatch(/^Best play of the game/);
});
