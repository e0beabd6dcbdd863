import type { GameKinds, Kind } from '../../shared/games.ts';
import type { TableView } from '../../shared/protocol/views.ts';

export function isTableOf<K extends Kind>(kind: K, table: TableView): table is TableView<GameKinds[K]> {
  return table.kind === kind;
}
