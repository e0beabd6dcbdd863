import { categoryName, categoryOf } from '../../../shared/bananagrams/categories.ts';
import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
import type { StartedTable } from '../../table/client.svelte.ts';

/** The quickest time, or the fewest words, of a Solitaire player's record and of these rounds. Infinity if there is none. */
export function toBeat(
  { seats, game, votedWords }: StartedTable<Bananagrams>,
  measure: 'time' | 'words',
  rounds = game.rounds,
): number {
  const usual = categoryOf(game.rules, measure);
  const category = categoryName({ ...usual, assisted: usual.assisted || votedWords.length > 0 });
  const record = seats[0]?.bests.find(({ contest }) => contest === category);
  const results = rounds
    .filter(({ finished }) => finished)
    .map((round) => (measure === 'time' ? round.elapsed : round.wordCount));
  return Math.min(record?.value ?? Infinity, ...results);
}
