import { expect, test } from 'vitest';
import { refuse, succeed } from '../base/result.ts';
import { wordListOf } from '../words/word-list.ts';
import { makeGraphFile, openGraphFile } from './graph-file.ts';

const { graph } = wordListOf('english', 'test', ['cat', 'cats', 'dog']);
const bytes = makeGraphFile(graph);

test('opens what it made, wherever the bytes lie in their buffer', () => {
  expect(openGraphFile(bytes, graph.alphabet)).toEqual(succeed(graph));
  expect(openGraphFile(Uint8Array.of(0, ...bytes).subarray(1), graph.alphabet)).toEqual(succeed(graph));
});

test.each([
  { damaged: new Uint8Array(), refusal: 'not-a-graph' },
  { damaged: bytes.with(4, 2), refusal: 'other-version' },
  { damaged: bytes.slice(0, -1), refusal: 'wrong-length' },
  { damaged: Uint8Array.of(...bytes, 0), refusal: 'wrong-length' },
])('refuses a file as $refusal', ({ damaged, refusal }) => {
  expect(openGraphFile(damaged, graph.alphabet)).toEqual(refuse(refusal));
});

test('notices a change to any byte', () => {
  const opened = [...bytes].filter((byte, index) => openGraphFile(bytes.with(index, byte ^ 0x80), graph.alphabet).ok);
  expect(opened).toEqual([]);
});

test('refuses the file of another alphabet', () => {
  expect(openGraphFile(bytes, [...graph.alphabet, 'Ñ'])).toEqual(refuse('wrong-fingerprint'));
});
