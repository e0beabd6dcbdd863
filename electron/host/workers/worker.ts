import { parentPort } from 'node:worker_threads';
import { lexiconOf, type Lexicon } from '../../../shared/words/lexicon.ts';
import { wordListFromGraph } from '../../../shared/words/word-list.ts';
import { JOBS, type Order } from './jobs.ts';

let lexicon: Lexicon | undefined;

parentPort?.on('message', ({ kind, input, words }: Order) => {
  if (words) lexicon = lexiconOf(wordListFromGraph(words.language, words.name, words.graph), words.usage);
  if (!lexicon) throw new Error('The first order brought no word list.');
  // The pool's own types have matched the input to the kind.
  parentPort?.postMessage(JOBS[kind](lexicon, input as never));
});
