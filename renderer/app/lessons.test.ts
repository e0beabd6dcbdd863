import { expect, test } from 'vitest';
import { builtInList } from '../../electron/host/words/lists.ts';
import { tilesOf } from '../../shared/bananagrams/layout.ts';
import type { Actor, GameTypes } from '../../shared/core/game.ts';
import { anagramsOf } from '../../shared/dictionary/search.ts';
import { bananagramsLesson } from '../bananagrams/learn/lesson.ts';
import { SCRIPTS } from '../bananagrams/learn/scripts.ts';
import { afterCommand, LEARNER, TUTOR, type Lesson } from '../learn/lesson.ts';
import { scrabbleLesson } from '../scrabble/learn/lesson.ts';

const ENGLISH = builtInList('english');

/** A lesson in which the tutor and the clock never keep the learner waiting. */
function begin<T extends GameTypes>(lesson: Lesson<T>) {
  let state = lesson.opening;
  let now = 0;
  function run(actor: Actor, command: T['command']): void {
    const after = afterCommand(lesson, state, actor, command, now);
    if (!after.ok) throw new Error(after.refusal.code);
    state = after.value;
    const deadline = lesson.game.due(state);
    const move = lesson.tutor(lesson.game.view(state, TUTOR));
    now = deadline?.at ?? now;
    if (deadline) run({ kind: 'host' }, deadline.command);
    else if (move) run({ kind: 'seat', seat: TUTOR }, move);
  }
  run({ kind: 'host' }, lesson.game.start);

  const view = () => lesson.game.view(state, LEARNER);
  return {
    view,
    marks: () => lesson.marks(view()),
    title: () => lesson.coach(view()).title,
    /** Gives the coach's objection, or else does it. */
    say(command: T['command']): string | undefined {
      const objection = lesson.objection(command, view());
      if (objection === undefined) run({ kind: 'seat', seat: LEARNER }, command);
      return objection;
    },
  };
}

test('the Scrabble lesson is won by following the marks, and cannot be strayed from', () => {
  const { view, marks, title, say } = begin(scrabbleLesson);
  const titles: string[] = [];
  while (!view().result && titles.push(title()) < 10) {
    const { turn } = view();
    const play = marks();
    expect(say({ type: 'pass', turn })).toBeDefined();
    if (play?.kind === 'play') {
      expect(say({ type: 'challenge', turn })).toBeDefined();
      expect(say({ type: 'play', turn, tiles: play.tiles.slice(1) })).toContain(play.word.toUpperCase());
      expect(say({ type: 'play', turn, tiles: play.tiles })).toBeUndefined();
    } else expect(say({ type: 'challenge', turn })).toBeUndefined();
  }
  expect([...titles, title()].join('; ')).toBe(
    'Start on the star; Join on; A blank is any letter; Challenge; All seven; You won!',
  );

  // 18 + 15 + 13 + 78 against 13 + 10, and then the 9 of the tutor's LOOBATE change hands.
  expect(view().scores).toEqual([133, 14]);
  const made = view().turns.flatMap((turn) => (turn.type === 'played' ? turn.score.words : []));
  const bad = made.filter(({ faces }) => !ENGLISH.has(faces)).map(({ faces }) => faces.join(''));
  expect(bad).toEqual(['FLOOB']);
});

test.each(Object.values(SCRIPTS))('the $language Bananagrams lesson is won by its marks, wherever begun', (script) => {
  const [first = '', second = ''] = script.hand;
  const { view, marks, title, say } = begin(bananagramsLesson(script));
  const tile = (face: string): number => tilesOf(view().layout!).find((own) => own.face === face)!.id;
  const followMarks = (): void => {
    const hint = marks();
    if (hint?.kind !== 'move') throw new Error('There are no marks');
    say({ type: 'move', tiles: hint.move });
  };

  expect(say({ type: 'dump', tile: tile(second) })).toMatch(/will all fit/);
  say({ type: 'move', tiles: [{ tile: tile(first), to: { row: 5, col: -7 } }] });
  followMarks();
  expect(title()).toBe('Peel');
  say({ type: 'peel', peels: 0 });
  expect(say({ type: 'dump', tile: tile(second) })).toMatch(/Dump the Q/);
  say({ type: 'dump', tile: tile('Q') });
  expect(title()).toBe('Fit them in');
  followMarks();
  expect([title(), view().nextCall]).toEqual(['Bananas', 'bananas']);
  say({ type: 'bananas' });

  expect(title()).toBe('You won!');
  expect(view().result?.standings.find(({ rank }) => rank === 1)?.seat).toBe(LEARNER);
  expect(view().result?.grids.flatMap(({ bad }) => bad)).toEqual([]);
});

test.each(Object.values(SCRIPTS))('the $language Bananagrams lesson knows every word that its tiles make', (script) => {
  const list = builtInList(script.language);
  const words = anagramsOf(list.graph, [...script.hand, ...script.drawn]).words.map(({ faces }) => faces.join(''));
  expect(script.words.split(/\s+/)).toEqual(words.sort());
  expect(script.tutor.filter((word) => !list.has([...word]))).toEqual([]);
});
