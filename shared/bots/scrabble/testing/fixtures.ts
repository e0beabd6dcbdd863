import { without } from '../../../base/lists.ts';
import { seededRandom } from '../../../base/random.ts';
import { rackFace } from '../../../scrabble/board.ts';
import { boardWith, Table, type TableOptions } from '../../../scrabble/testing/table.ts';
import { view } from '../../../scrabble/view.ts';
import { wordListOf, type WordList } from '../../../words/word-list.ts';
import type { PlayerDeps } from '../choices.ts';

export function listOf(words: string): WordList {
  return wordListOf('english', 'test', words.split(' '));
}

/** Nothing is rude, every word is known, and time never runs out. */
export function depsOf(list: WordList, others: Partial<PlayerDeps> = {}): PlayerDeps {
  return { list, vocabulary: list, isRude: () => false, random: seededRandom(1), timeIsUp: () => false, ...others };
}

/** Time that runs out once it has been asked about so often, so that a search is the same on every machine. */
export function timeUpAfter(times: number): () => boolean {
  return () => times-- <= 0;
}

export function tableWith(list: WordList, arrangement: TableOptions, plays: readonly string[] = []): Table {
  const table = new Table({ ...arrangement, isWord: list.has });
  const board = boardWith(plays);
  table.state = { ...table.state, board, bag: without(table.state.bag, board.map(rackFace)) };
  return table;
}

export function viewOf(table: Table, seat = table.state.toMove) {
  return view(table.state, seat);
}
