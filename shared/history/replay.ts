import type { Timed } from '../core/game.ts';
import { GAMES, type GameKinds, type Kind, type Replay } from '../games.ts';

export interface Played<K extends Kind = Kind> {
  readonly setup: GameKinds[K]['setup'];
  readonly state: GameKinds[K]['state'];
  readonly events: readonly Timed<GameKinds[K]['event']>[];
}

export function replayOf<K extends Kind>(kind: K, played: Played<K>): Replay {
  return GAMES[kind].replay(played.state, played.events);
}
