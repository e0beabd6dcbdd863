import { expect, test } from 'vitest';
import { HINT_STEPS } from '../../core/hints.ts';
import { tilesOf } from '../../scrabble/testing/table.ts';
import type { PlayerDeps } from './choices.ts';
import { findHint, hintAtStep } from './hint.ts';
import { depsOf, listOf, tableWith, viewOf } from './testing/fixtures.ts';

const list = listOf('JOG GOAT GOATISH');

function hintFor(rack: string, deps: Partial<PlayerDeps> = {}, bag = 'EEEEEEEE') {
  const table = tableWith(list, { racks: [rack, 'E'], bag }, ['8G JOG']);
  return findHint(viewOf(table), 0, depsOf(list, { vocabulary: listOf('GOAT'), ...deps }))!;
}

test('says where to look, then how it starts, then the play, and prefers an everyday word', () => {
  const at = { row: 7, col: 8, direction: 'down' };
  const tiles = tilesOf('I9 OAT');
  expect(HINT_STEPS.map((step) => hintAtStep(hintFor('OATISH'), step))).toEqual([
    { kind: 'where', square: { row: 8, col: 8 }, direction: 'down' },
    { kind: 'start', at, length: 4, tile: tiles[0] },
    { kind: 'play', at, word: 'GOAT', length: 4, tiles, score: 6 },
  ]);
});

test('turns to the whole list when no everyday word will go', () => {
  expect(hintFor('OAT', { vocabulary: listOf('ZOO') })).toMatchObject({ word: 'GOAT' });
});

test('never offers a rude word', () => {
  expect(hintFor('OATISH', { isRude: (faces) => faces.join('') === 'GOAT' })).toMatchObject({ word: 'GOATISH' });
});

test('with no play, advises an exchange, or a pass if the bag is too small', () => {
  expect(hintFor('QV?')).toEqual({ kind: 'exchange', tiles: ['Q', 'V'] });
  expect(hintFor('QV?', {}, 'EEEEEEE')).toEqual({ kind: 'pass' });
});

test('there is none off turn', () => {
  expect(findHint(viewOf(tableWith(list, { racks: ['JOG', 'GOAT'] }), 1), 1, depsOf(list))).toBeUndefined();
});
