// The compiled meanings, in one file:
//
//   a line of JSON    { version, notice, blocks: [[first key, length in bytes], ...] }
//   the blocks        each a gzipped JSON array of [word, meanings], in order of their keys
//
// A look-up unpacks one block, and only the last is kept unpacked. Gzip's checksum guards each block.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { z } from 'zod';
import { itemAt, range } from '../../../shared/base/lists.ts';
import type { Form, Meaning, PartOfSpeech, Sense } from '../../../shared/dictionary/meaning.ts';
import { WORDS_FOLDER } from '../system/paths.ts';

const VERSION = 1;
const WORDS_IN_BLOCK = 512;

/** An inflection names its stem, and does not repeat its senses. */
export type StoredMeaning = { readonly part: PartOfSpeech } & (
  { readonly senses: readonly Sense[] } | { readonly stem: string; readonly form: Form }
);

/** By a word in lower case. It throws if the block is damaged. */
type MeaningsFile = (word: string) => readonly StoredMeaning[];

const header = z.object({ version: z.literal(VERSION), blocks: z.array(z.tuple([z.string(), z.int()])) });

/** `notice` holds the terms that must stay with every copy. */
export function makeMeaningsFile(meanings: ReadonlyMap<string, readonly StoredMeaning[]>, notice: string): Uint8Array {
  const entries = [...meanings].sort(([a], [b]) => (keyOf(a) < keyOf(b) ? -1 : 1));
  const blocks = range(Math.ceil(entries.length / WORDS_IN_BLOCK)).map((index) => {
    const block = entries.slice(index * WORDS_IN_BLOCK, (index + 1) * WORDS_IN_BLOCK);
    return { first: keyOf(itemAt(block, 0)[0]), bytes: gzipSync(JSON.stringify(block)) };
  });
  const head = { version: VERSION, notice, blocks: blocks.map(({ first, bytes }) => [first, bytes.length]) };
  return Buffer.concat([Buffer.from(`${JSON.stringify(head)}\n`), ...blocks.map(({ bytes }) => bytes)]);
}

/** Throws if the bytes are not a whole file of this version. */
function openMeaningsFile(bytes: Buffer): MeaningsFile {
  let end = bytes.indexOf('\n') + 1;
  const blocks = header
    .parse(JSON.parse(bytes.toString('utf8', 0, end)))
    .blocks.map(([first, length]) => ({ first, bytes: bytes.subarray(end, (end += length)) }));
  if (end !== bytes.length) throw new RangeError('Its length is wrong');

  let last: { bytes: Buffer; entries: Map<string, StoredMeaning[]> } | undefined;
  return (word) => {
    const bytes = blocks.findLast(({ first }) => first <= keyOf(word))?.bytes;
    if (!bytes) return [];
    if (last?.bytes !== bytes) {
      last = { bytes, entries: new Map(JSON.parse(gunzipSync(bytes).toString()) as [string, StoredMeaning[]][]) };
    }
    return last.entries.get(word) ?? [];
  };
}

/** The two-letter words are asked for all at once, so they share the first block. */
function keyOf(word: string): string {
  return word.length === 2 ? ` ${word}` : word;
}

/** A stem's other senses are a look-up away, and would bury the word's own. */
const SENSES_OF_A_STEM = 2;

export function meaningsPath(folder: string): string {
  return join(folder, 'english.meanings');
}

/**
 * Gives the meanings of an English word, the likeliest first, or `null` if their file is missing or damaged.
 * The file is read at the first look-up, so a house where nobody asks never holds it.
 */
export function meaningsIn(folder = WORDS_FOLDER): (word: string) => Meaning[] | null {
  let opened: MeaningsFile | undefined;
  return (word) => {
    try {
      opened ??= openMeaningsFile(readFileSync(meaningsPath(folder)));
      return meaningsOf(word.toLowerCase(), opened);
    } catch {
      // The word list can still say whether the word is good, and the file is read afresh next time.
      opened = undefined;
      return null;
    }
  };
}

function meaningsOf(word: string, file: MeaningsFile): Meaning[] {
  return file(word).map((stored): Meaning => {
    const { part } = stored;
    if ('senses' in stored) return { part, from: null, senses: stored.senses };
    const senses = file(stored.stem).flatMap((own) => ('senses' in own && own.part === part ? own.senses : []));
    const from = { stem: stored.stem.toUpperCase(), form: stored.form };
    return { part, from, senses: senses.slice(0, SENSES_OF_A_STEM) };
  });
}
