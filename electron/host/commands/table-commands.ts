import { itemAt } from '../../../shared/base/lists.ts';
import { refuse, succeed } from '../../../shared/base/result.ts';
import type { Kind } from '../../../shared/games.ts';
import type { PlayCommand, TableCommand } from '../../../shared/protocol/commands.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import type { DeviceId, Reply } from '../../../shared/protocol/views.ts';
import type { HouseState } from '../state/house-state.ts';
import { personById, registerPlayers } from '../state/people.ts';
import type { Device } from '../store/records.ts';
import { claim, dropClaim, handOver, isSeatOf, mayConfirm } from '../tables/claims.ts';
import { handToComputer, setLevel, withoutStandIns } from '../tables/computer-seats.ts';
import type { CommandContext, Outcome } from '../tables/context.ts';
import { act, runDue } from '../tables/play.ts';
import { arrange, emptyTable, setGame, setOptions, sit, withCurrentWords } from '../tables/seating.ts';
import { gameOf, hasSay, isAttended, mayManage, readClock, statusOf, type Table } from '../tables/table.ts';
import { castVote, propose, proposeWord, settleVote } from '../tables/votes.ts';

export function runTableCommand(
  ledger: HouseState,
  device: Device,
  command: TableCommand,
  scene: CommandContext,
): Outcome<CommandResult> {
  const found = ledger.table(command.table);
  if (command.type === 'delete-table' && (found || ledger.unreadable.has(command.table))) {
    if (!device.owner) return refuse({ code: 'owner-only' });
    ledger.deleteTable(command.table);
    return succeed({});
  }
  if (!found || command.type === 'delete-table') return refuse({ code: 'no-such-table' });

  // A deadline that has passed comes before the command, however soon after it the command arrived.
  const table = runDue(readClock(found, scene.uptime), scene);
  if (table.eventCount > found.eventCount) ledger.putTable(table);

  const keep = (outcome: Outcome): Outcome<CommandResult> => {
    if (!outcome.ok) return outcome;
    if (outcome.value.seats.length === 0) ledger.deleteTable(table.id);
    else ledger.putTable(settleVote(outcome.value, scene));
    return succeed({});
  };

  switch (command.type) {
    case 'act':
    case 'propose':
    case 'propose-word':
    case 'vote':
    case 'pause':
    case 'resume':
      return keep(play(table, device, command, scene));
    case 'rematch':
      return rematch(ledger, table, device, command, scene);
    case 'set-level':
      return keep(setLevel(table, device, command));
    case 'hand-to-computer':
      return keep(handToComputer(table, device, command, scene.presence));
    case 'claim':
      return keep(claim(table, device, command.seat));
    case 'answer-claim':
      return answerClaim(ledger, table, device, command, scene);
    default: {
      const arranged = arrange(table, device, command, scene);
      return keep(arranged.ok && arranged.value.live ? succeed(registerPlayers(ledger, arranged.value)) : arranged);
    }
  }
}

function play(table: Table, device: Device, command: PlayCommand, scene: CommandContext): Outcome {
  if (!table.live) return refuse({ code: 'not-started' });
  const corrects = command.type === 'act' && gameOf(table).config.correctable;
  if (statusOf(table) === 'ended' && !corrects) return refuse({ code: 'game-over' });
  if (command.type === 'act') return act(table, device, command.seat, command.command, scene);
  if (command.type === 'propose') return propose(table, device, command.seat, command.command, scene);
  if (command.type === 'propose-word') return proposeWord(table, device, command.seat, command, scene);
  if (command.type === 'vote') return castVote(table, device, command.vote, command.agree);

  if (!mayManage(table, device)) return refuse({ code: 'not-seated' });
  const by = table.seats.find((seat) => seat.device === device.id)?.name ?? device.name;
  return succeed({ ...table, pause: command.type === 'pause' ? { why: 'asked', by } : null });
}

function answerClaim(
  ledger: HouseState,
  table: Table,
  device: Device,
  { device: claimant, agree }: { readonly device: DeviceId; readonly agree: boolean },
  { presence }: CommandContext,
): Outcome<CommandResult> {
  const asked = table.claims.find((other) => other.device === claimant);
  if (!asked) return refuse({ code: 'no-such-claim' });
  const withdrawn = !agree && claimant === device.id;
  if (!withdrawn && !mayConfirm(table, asked, device, presence)) return refuse({ code: 'not-yours-to-answer' });

  ledger.putTable(dropClaim(table, claimant));
  if (!agree) return succeed({});

  // One answer settles the person's other games too, where the same device could have given it.
  const person = itemAt(table.seats, asked.seat);
  for (const other of ledger.tables()) {
    const seat = other.seats.findIndex(
      (held) => isSeatOf(person, held) && (other.id === table.id || held.computer === null),
    );
    if (seat >= 0 && mayConfirm(other, { device: claimant, seat }, device, presence)) {
      ledger.putTable(handOver(other, person, claimant));
    }
  }
  return succeed({});
}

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
