import { expect, test } from 'vitest';
import { range } from '../../../../shared/base/lists.ts';
import { SIDE, Stillness, type Thumbnail } from './stillness.ts';

type Patch = readonly [top: number, left: number, height: number, width: number];

const TILE: Patch = [40, 40, 5, 5];
const ARM: Patch = [50, 30, SIDE - 50, 14];

function board(...patches: Patch[]): Thumbnail {
  return range(SIDE ** 2).map((index) => {
    const [row, col] = [Math.floor(index / SIDE), index % SIDE];
    const covers = ([top, left, height, width]: Patch) =>
      row >= top && row < top + height && col >= left && col < left + width;
    return patches.some(covers) ? 200 : 90 + (index % 7);
  });
}

function afterReading(): (picture: Thumbnail, looks: number) => string | undefined {
  const stillness = new Stillness();
  stillness.wasRead(board(), true);
  return (picture, looks) =>
    range(looks)
      .map(() => stillness.look(picture))
      .at(-1);
}

test('one new tile is read, once the picture has been still for a second', () => {
  const show = afterReading();
  expect([show(board(TILE), 4), show(board(TILE), 1)]).toEqual(['moving', 'ready']);
});

test('a hand that comes and goes, and a change of exposure, are nothing new', () => {
  const show = afterReading();
  show(board(ARM), 2);
  const lighter = board().map((point) => point * 1.3);
  expect([show(board(), 5), show(lighter, 5)]).toEqual(['unchanged', 'unchanged']);
});

test('an arm that rests over the board is waited for, but not for ever', () => {
  const show = afterReading();
  expect([show(board(TILE, ARM), 20), show(board(TILE), 5)]).toEqual(['covered', 'ready']);
  expect(show(board(TILE, ARM), 25)).toBe('ready');
});
