import { parentPort, workerData } from 'node:worker_threads';
import { lexiconOf, type Lexicon } from '../../../shared/words/lexicon.ts';
import { wordListFromGraph } from '../../../shared/words/word-list.ts';
import { JOBS, type JobRequest } from './jobs.ts';
import { importWords, type ImportRequest } from './word-import.ts';

let lexicon: Lexicon | undefined;

async function runJob({ kind, input, words }: JobRequest): Promise<void> {
  if (words) lexicon = lexiconOf(wordListFromGraph(words.language, words.name, words.graph), words.usage);
  if (!lexicon) throw new Error('The first job brought no word list.');
  // The pool's own types have matched the input to the kind.
  parentPort?.postMessage(await JOBS[kind](lexicon, input as never));
}

// One bundle serves both the pool and a word import, which gets a worker to itself.
if (workerData) void importWords(workerData as ImportRequest, (message) => parentPort?.postMessage(message));
else parentPort?.on('message', (request: JobRequest) => void runJob(request));
