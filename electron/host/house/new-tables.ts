import { refuse, succeed } from '../../../shared/base/result.ts';
import type { Kind } from '../../../shared/games.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import type { Reply } from '../../../shared/protocol/views.ts';
import type { HouseState } from '../state/house-state.ts';
import { personById } from '../state/people.ts';
import type { Device } from '../store/records.ts';
import { withoutStandIns } from '../tables/computer-seats.ts';
import type { CommandContext, Outcome } from '../tables/context.ts';
import { emptyTable, setGame, setOptions, sit, withCurrentWords } from '../tables/seating.ts';
import { hasSay, isAttended, statusOf, type Table } from '../tables/table.ts';

/** What a command that succeeded has to say. */
export type CommandResult = Pick<Reply, 'table'>;

export function openTable(
  ledger: HouseState,
  device: Device,
  kind: Kind,
  options: unknown,
  scene: CommandContext,
): Outcome<CommandResult> {
  const table = withOptions(sit(emptyTable(0, kind, scene), device, device.name, scene), options);
  if (!table.ok) return table;

  // A set-up that this device walked away from, and that nobody joined, would only clutter the lobby.
  const abandoned = ledger
    .tables()
    .filter((other) => !other.live && other.seats.every((seat) => seat.device === device.id || seat.computer !== null))
    .filter((other) => !isAttended(other, scene.presence));
  for (const { id } of abandoned) ledger.deleteTable(id);
  return addTable(ledger, table.value);
}

/** A new table for the same seats. Everyone who asks is sent to the same one. */
export function rematch(
  ledger: HouseState,
  old: Table,
  device: Device,
  { kind = old.kind, options }: { readonly kind?: Kind | undefined; readonly options?: unknown },
  scene: CommandContext,
): Outcome<CommandResult> {
  if (!hasSay(old, device)) return refuse({ code: 'not-seated' });
  if (statusOf(old) !== 'ended') return refuse({ code: 'not-over' });
  const next = old.next === null ? undefined : ledger.table(old.next);
  if (next && statusOf(next) !== 'ended') return succeed({ table: next.id });

  const seats = withoutStandIns(old.seats).map((seat) => ({
    ...seat,
    // They may have been renamed since.
    name: (seat.computer === null && personById(ledger.people(), seat.person)?.name) || seat.name,
    person: null,
  }));
  const { list, usesHouseWords } = old;
  const same = withCurrentWords(
    { ...emptyTable(0, old.kind, scene), options: old.options, list, usesHouseWords, seats },
    scene,
  );
  const table = withOptions(setGame(same, kind, scene), options);
  const added = table.ok ? addTable(ledger, table.value) : table;
  if (added.ok) ledger.putTable({ ...old, next: added.value.table });
  return added;
}

function withOptions(table: Outcome, options: unknown): Outcome {
  return table.ok && options !== undefined ? setOptions(table.value, options) : table;
}

export function addTable(ledger: HouseState, table: Table): Outcome<Required<CommandResult>> {
  const unfinished = ledger.tables().filter((other) => statusOf(other) !== 'ended');
  if (unfinished.length >= LIMITS.openTables) return refuse({ code: 'too-many-tables', limit: LIMITS.openTables });

  const id = ledger.newId('tables');
  ledger.putTable({ ...table, id });
  return succeed({ table: id });
}
