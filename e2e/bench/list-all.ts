import { twoPlayerSetup } from '../../shared/bots/scrabble/match.ts';
import { cellsOf, generatorConfig, rackOf } from '../../shared/bots/scrabble/movegen/cells.ts';
import { findPlays } from '../../shared/bots/scrabble/movegen/generator.ts';
import { emptyPlayList, summarisePlays } from '../../shared/bots/scrabble/movegen/play-list.ts';
import type { knownPositions } from '../../shared/bots/scrabble/testing/known-positions.ts';
import type { WordList } from '../../shared/words/word-list.ts';

export type Positions = ReturnType<typeof knownPositions>;

/** Each board is set up afresh from its tiles, and each answer is checked. */
export function listAll(list: WordList, positions: Positions): void {
  const { alphabet } = list.graph;
  const config = generatorConfig(twoPlayerSetup(list), list.graph);
  const plays = emptyPlayList();
  for (const { cgp, board, rack, figures } of positions) {
    const { count, scoreSum } = summarisePlays(
      findPlays(config, cellsOf(alphabet, board), rackOf(alphabet, rack), plays),
    );
    if (count !== figures.count || scoreSum !== figures.scoreSum) throw new Error(`Wrong plays for ${cgp}`);
  }
}
