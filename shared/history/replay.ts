import type { View as Evening } from '../bananagrams/companion/view.ts';
import { dealReplaysOf } from '../bananagrams/replay.ts';
import type { DealReplay } from '../bananagrams/schemas.ts';
import type { Timed } from '../core/game.ts';
import { GAMES, type GameKinds, type Kind } from '../games.ts';
import type { View as Board } from '../scrabble/schemas.ts';
import type { View as Sheet } from '../scrabble/scorekeeper/schemas.ts';
import { racksHeld } from '../scrabble/view.ts';
import type { Face } from '../words/alphabet.ts';

/** All that is needed to step through a game. Until the game is over, it holds nothing that a watcher cannot see. */
export type Replay =
  /** `racks` has one item for each line of the score sheet, `null` where the rack is hidden or unknown. */
  | { readonly of: 'board'; readonly game: Board | Sheet; readonly racks: readonly (readonly Face[] | null)[] }
  /** `null` while the grids are secret. */
  | { readonly of: 'grids'; readonly reels: readonly DealReplay[] | null }
  | { readonly of: 'rounds'; readonly evening: Evening };

export interface Played<K extends Kind = Kind> {
  readonly setup: GameKinds[K]['setup'];
  readonly state: GameKinds[K]['state'];
  readonly events: readonly Timed<GameKinds[K]['event']>[];
}

const REPLAYS: { readonly [K in Kind]: (played: Played<K>) => Replay } = {
  scrabble: ({ setup, state, events }) => ({
    of: 'board',
    game: GAMES.scrabble.view(state, null),
    racks: state.result
      ? racksHeld(
          setup,
          events.map(({ event }) => event),
        )
      : state.turns.map(() => null),
  }),
  scorekeeper: ({ state }) => ({
    of: 'board',
    game: GAMES.scorekeeper.view(state, null),
    racks: state.turns.map(({ rack }) => rack ?? null),
  }),
  bananagrams: ({ setup, state, events }) => ({
    of: 'grids',
    reels: state.result || setup.rules.way === 'cooperative' ? dealReplaysOf(setup, events) : null,
  }),
  companion: ({ state }) => ({ of: 'rounds', evening: GAMES.companion.view(state, null) }),
};

export function replayOf<K extends Kind>(kind: K, played: Played<K>): Replay {
  return REPLAYS[kind](played);
}
