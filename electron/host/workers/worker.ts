import { parentPort, workerData } from 'node:worker_threads';
import { lexiconOf, type Lexicon } from '../../../shared/words/lexicon.ts';
import { wordListFromGraph } from '../../../shared/words/word-list.ts';
import { JOBS, type JobRequest } from './jobs.ts';
import { importWords, type ImportRequest } from './word-import.ts';

let lexicon: Lexicon | undefined;

function carryOut({ kind, input, words }: JobRequest): void {
  if (words) lexicon = lexiconOf(wordListFromGraph(words.language, words.name, words.graph), words.usage);
  if (!lexicon) throw new Error('The first order brought no word list.');
  // The pool's own types have matched the input to the kind.
  parentPort?.postMessage(JOBS[kind](lexicon, input as never));
}

// One bundle serves both the pool and an import, which is the worker's only job.
if (workerData) importWords(workerData as ImportRequest, (news) => parentPort?.postMessage(news));
else parentPort?.on('message', carryOut);
