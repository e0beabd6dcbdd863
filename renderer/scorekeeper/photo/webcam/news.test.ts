import { expect, test } from 'vitest';
import { readingOf } from '../../../../shared/scrabble/scorekeeper/testing/photos.ts';
import { Table } from '../../../../shared/scrabble/scorekeeper/testing/table.ts';
import { isSameNews, newsIn } from './news.ts';

const PLAYS = ['8D RETAINS', 'D8 ROWDY'];
const { view } = new Table().after(...PLAYS);
const boardWith = (play: string) => new Table().after(...PLAYS, play).view.board;

test('the board as the sheet has it, or with a loose tile on it, is no news', () => {
  expect(newsIn(view, readingOf(view.board))?.size).toBe(0);
  expect(newsIn(view, readingOf(view.board, { A1: { face: 'E' } }))?.size).toBe(0);
});

test('a play that has come or gone is news', () => {
  expect(newsIn(view, readingOf(boardWith('J8 SO')))).toEqual(new Map([['8,9', 'O']]));
  expect(newsIn(view, readingOf(view.board.slice(0, 7)))?.size).toBe(4);
});

test('a board that is partly hidden is not judged', () => {
  const hidden = { face: null };
  expect(newsIn(view, readingOf(boardWith('J8 SO'), { E8: hidden, F8: hidden, G8: hidden }))).toBeUndefined();
});

test('another letter on the same square is news again, unless it is doubtful', () => {
  const seen = (J9: object) => newsIn(view, readingOf(boardWith('J8 SO'), { J9 }))!;
  const others = [{}, { face: 'D', doubtful: true }, { face: 'H' }];
  expect(others.map((other) => isSameNews(seen({}), seen(other)))).toEqual([true, true, false]);
});
