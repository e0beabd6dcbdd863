import type { GameKinds, Kind } from '../games.ts';
import type { TableView } from './views.ts';

export function isTableOf<K extends Kind>(kind: K, table: TableView): table is TableView<GameKinds[K]> {
  return table.kind === kind;
}
