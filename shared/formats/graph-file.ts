// A compiled word list: seven 32-bit words (magic, version, node count, root, word count, and the two halves of the
// fingerprint), then the graph's nodes as they lie in memory. Loading it copies nothing and parses nothing.
import { refuse, succeed, type Result } from '../base/result.ts';
import type { Alphabet } from '../words/alphabet.ts';
import { fingerprintOf, type WordGraph } from '../words/word-graph.ts';

/** "TWG!" in a little-endian file. */
const MAGIC = 0x21475754;
const VERSION = 1;
const HEADER_LENGTH = 7;
const WORD_BYTES = Uint32Array.BYTES_PER_ELEMENT;

export type GraphFileRefusal = 'not-a-graph' | 'other-version' | 'wrong-length' | 'wrong-fingerprint';

export function makeGraphFile(graph: WordGraph): Uint8Array {
  const words = new Uint32Array(HEADER_LENGTH + graph.nodes.length);
  words.set([MAGIC, VERSION, graph.nodes.length, graph.root, graph.wordCount, ...fingerprintOf(graph)]);
  words.set(graph.nodes, HEADER_LENGTH);
  return new Uint8Array(words.buffer);
}

/** The fingerprint covers the alphabet too, so a file of another alphabet is refused as a damaged one is. */
export function openGraphFile(bytes: Uint8Array, alphabet: Alphabet): Result<WordGraph, GraphFileRefusal> {
  const aligned = bytes.byteOffset % WORD_BYTES === 0 ? bytes : new Uint8Array(bytes);
  const words = new Uint32Array(aligned.buffer, aligned.byteOffset, Math.floor(aligned.length / WORD_BYTES));
  const [magic, version, length = 0, root = 0, wordCount = 0, ...fingerprint] = words.subarray(0, HEADER_LENGTH);
  if (magic !== MAGIC) return refuse('not-a-graph');
  if (version !== VERSION) return refuse('other-version');
  if (bytes.length !== (HEADER_LENGTH + length) * WORD_BYTES) return refuse('wrong-length');

  const graph = { alphabet, nodes: words.subarray(HEADER_LENGTH), root, wordCount };
  const intact = fingerprintOf(graph).every((half, index) => half === fingerprint[index]);
  return intact ? succeed(graph) : refuse('wrong-fingerprint');
}
