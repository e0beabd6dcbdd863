import { parentPort } from 'node:worker_threads';
import { wordListFromGraph, type WordList } from '../../../shared/words/word-list.ts';
import { JOBS, type Order } from './jobs.ts';

let list: WordList | undefined;

parentPort?.on('message', ({ kind, input, words }: Order) => {
  if (words) list = wordListFromGraph(words.language, words.name, words.graph);
  if (!list) throw new Error('The first order brought no word list.');
  // The pool's own types have matched the input to the kind.
  parentPort?.postMessage(JOBS[kind](list, input as never));
});
