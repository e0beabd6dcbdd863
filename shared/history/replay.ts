import { dealReplaysOf } from '../bananagrams/replay.ts';
import type { Timed } from '../core/game.ts';
import { GAMES, type GameKinds, type Kind, type Replay } from '../games.ts';
import { racksHeld } from '../scrabble/view.ts';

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
