import { itemAt } from '../../base/lists.ts';
import type { GameTypes } from '../../core/game.ts';
import type { GameKinds, Kind } from '../../games.ts';
import { applyAll } from '../../scrabble/apply.ts';
import type { Event } from '../../scrabble/events.ts';
import type { Setup } from '../../scrabble/model.ts';
import { initial } from '../../scrabble/state.ts';
import { racksHeld, view } from '../../scrabble/view.ts';
import { withRacks } from './made-up-racks.ts';
import { obstaclesIn, type Obstacle } from './obstacles.ts';
import { makeGcg } from './writer.ts';
import { movesOf, type RecordedGame } from './written-moves.ts';

export interface ExportedGame {
  readonly text: string;
  /** Why other programs may refuse it. Ours reads it all the same. */
  readonly obstacles: readonly Obstacle[];
}

interface StartedGame<T extends GameTypes = GameTypes> {
  readonly setup: T['setup'];
  readonly state: T['state'];
  /** Called only where the state is not enough, since the events may have to be read from the disk. */
  readonly events: () => readonly T['event'][];
}

interface Exporter<T extends GameTypes> {
  recordOf(game: StartedGame<T>): RecordedGame;
}

/** `null` for a game that GCG cannot describe. */
const EXPORTERS: { readonly [K in Kind]: Exporter<GameKinds[K]> | null } = {
  scrabble: { recordOf: ({ setup, events }) => recordOfDigital(setup, events()) },
  scorekeeper: { recordOf: ({ state }) => state },
  bananagrams: null,
  companion: null,
};

/** The GCG record of a game of any kind, or nothing if that kind has none. `names` are in seat order. */
export function exportGame(kind: Kind, game: StartedGame, names: readonly string[]): ExportedGame | undefined {
  const exporter: Exporter<GameTypes> | null = EXPORTERS[kind];
  return exporter ? exportGcg(exporter.recordOf(game), names) : undefined;
}

export function exportGcg(game: RecordedGame, names: readonly string[]): ExportedGame {
  const moves = withRacks(game.setup, movesOf(game));
  return { text: makeGcg(game, moves, names), obstacles: obstaclesIn(game, moves, names) };
}

/** A digital game as it may be exported: what a watcher sees, and after the end every rack too. */
function recordOfDigital(setup: Setup, events: readonly Event[]): RecordedGame {
  const state = applyAll(initial(setup), events);
  const game = view(state, null);
  if (!game.result) return game;

  const racks = racksHeld(setup, events);
  const turns = game.turns.map((turn, line) => {
    const whole = itemAt(state.turns, line);
    const returned = whole.type === 'exchanged' ? whole.returned : undefined;
    return { ...turn, rack: itemAt(racks, line), returned };
  });
  return { ...game, turns };
}
