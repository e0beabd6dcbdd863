import { itemAt } from '../../../shared/base/lists.ts';
import { refuse, succeed } from '../../../shared/base/result.ts';
import type { Kind } from '../../../shared/games.ts';
import type { TableCommand } from '../../../shared/protocol/commands.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import type { DeviceId, Reply, TableId } from '../../../shared/protocol/views.ts';
import type { HouseState } from '../state/house-state.ts';
import { registerPlayers, rememberTable } from '../state/people.ts';
import type { Device } from '../store/records.ts';
import { mayConfirm } from '../tables/access.ts';
import { claim, dropClaim, dropSeat, handOver, isSeatOf } from '../tables/claims.ts';
import { handToComputer, setLevel, standIn, withoutStandIns } from '../tables/computer-seats.ts';
import type { CommandContext, Outcome } from '../tables/context.ts';
import { act, runDue } from '../tables/play.ts';
import { withDistinctNames } from '../tables/seat-names.ts';
import { answerOffer, offerSeat, withdrawOffer } from '../tables/seat-offers.ts';
import { arrange, emptyTable, setGame, setOptions, sit, withCurrentWords } from '../tables/seating.ts';
import { gameOf, hasSay, isAttended, mayManage, readClock, statusOf, type Table } from '../tables/table.ts';
import { castVote, propose, proposeWord, settleVote } from '../tables/votes.ts';

/** What a command that succeeded has to say. */
export type CommandResult = Pick<Reply, 'table'>;

export function runTableCommand(
  state: HouseState,
  device: Device,
  command: TableCommand,
  context: CommandContext,
): Outcome<CommandResult> {
  if (command.type === 'delete-table') return deleteTable(state, device, command.table);
  const found = state.table(command.table);
  if (!found) return refuse({ code: 'no-such-table' });

  // A deadline that has passed comes before the command, however soon after it the command arrived.
  const table = runDue(readClock(found, context.uptime), context);
  if (table.eventCount > found.eventCount) state.putTable(table);

  const put = (outcome: Outcome): Outcome<CommandResult> => {
    if (!outcome.ok) return outcome;
    if (outcome.value.seats.length === 0) state.deleteTable(table.id);
    else state.putTable(settleVote(outcome.value, context));
    return succeed({});
  };
  const duringPlay = (run: () => Outcome): Outcome<CommandResult> => {
    if (!table.live) return refuse({ code: 'not-started' });
    const isCorrection = command.type === 'act' && gameOf(table).config.correctable;
    return statusOf(table) === 'ended' && !isCorrection ? refuse({ code: 'game-over' }) : put(run());
  };

  switch (command.type) {
    case 'act':
      return duringPlay(() => act(table, device, command.seat, command.command, context));
    case 'propose':
      return duringPlay(() => propose(table, device, command.seat, command.command, context));
    case 'propose-word':
      return duringPlay(() => proposeWord(table, device, command, context));
    case 'vote':
      return duringPlay(() => castVote(table, device, command.vote, command.agree));
    case 'pause':
    case 'resume':
      return duringPlay(() => setPaused(table, device, command.type === 'pause'));
    case 'rematch':
      return rematch(state, table, device, command, context);
    case 'set-level':
      return put(setLevel(table, device, command));
    case 'hand-to-computer':
      return put(handToComputer(table, device, command, context));
    case 'claim':
      return put(claim(table, device, command.seat));
    case 'drop-seat':
      return duringPlay(() => dropSeat(table, device, command.seat, context));
    case 'answer-claim':
      return answerClaim(state, table, device, command, context);
    case 'offer-seat':
      return put(offerSeat(table, device, state.device(command.device), context));
    case 'withdraw-offer':
      return put(withdrawOffer(table, device, command.device));
    case 'answer-offer': {
      const answered = answerOffer(table, device, command.agree, context);
      // Two people often open a table each, and then one asks the other.
      if (answered.ok && command.agree) for (const { id } of loneSetUps(state, device)) state.deleteTable(id);
      return put(answered);
    }
    default: {
      const arranged = arrange(table, device, command, context);
      if (!arranged.ok || !arranged.value.live) return put(arranged);
      const started = registerPlayers(state, arranged.value);
      rememberTable(state, started);
      return put(succeed(started));
    }
  }
}

/** Even one that cannot be read. */
function deleteTable(state: HouseState, device: Device, id: TableId): Outcome<CommandResult> {
  if (!state.table(id) && !state.unreadable.has(id)) return refuse({ code: 'no-such-table' });
  if (!device.owner) return refuse({ code: 'owner-only' });
  state.deleteTable(id);
  return succeed({});
}

function setPaused(table: Table, device: Device, paused: boolean): Outcome {
  if (!mayManage(table, device)) return refuse({ code: 'not-seated' });
  const by = table.seats.find((seat) => seat.device === device.id)?.name ?? device.name;
  return succeed({ ...table, pause: paused ? { why: 'asked', by } : null });
}

function answerClaim(
  state: HouseState,
  table: Table,
  device: Device,
  { device: claimant, agree }: { readonly device: DeviceId; readonly agree: boolean },
  context: CommandContext,
): Outcome<CommandResult> {
  const asked = table.claims.find((other) => other.device === claimant);
  if (!asked) return refuse({ code: 'no-such-claim' });
  const withdrawn = !agree && claimant === device.id;
  if (!withdrawn && !mayConfirm(table, asked, device, context)) return refuse({ code: 'not-yours-to-answer' });

  state.putTable(dropClaim(table, claimant));
  if (!agree) return succeed({});
  if (asked.level !== undefined) {
    const handed = standIn(table, { seat: asked.seat, level: asked.level });
    if (handed.ok) state.putTable(settleVote(handed.value, context));
    return handed.ok ? succeed({}) : handed;
  }

  // One answer settles the person's other games too, where the same device could have given it.
  const person = itemAt(table.seats, asked.seat);
  for (const other of state.tablesWhere(({ seats }) => seats.some((held) => isSeatOf(person, held)))) {
    const seat = other.seats.findIndex(
      (held) => isSeatOf(person, held) && (other.id === table.id || held.computer === null),
    );
    if (seat >= 0 && mayConfirm(other, { device: claimant, seat }, device, context)) {
      state.putTable(handOver(other, person, claimant));
    }
  }
  return succeed({});
}

export function openTable(
  state: HouseState,
  device: Device,
  kind: Kind,
  options: unknown,
  context: CommandContext,
): Outcome<Required<CommandResult>> {
  const table = withOptions(sit(emptyTable(0, kind, context), device, device.name, context), options);
  if (!table.ok) return table;

  // A set-up that this device walked away from, and that nobody joined, would only clutter the lobby.
  const abandoned = loneSetUps(state, device).filter((other) => !isAttended(other, context.presence));
  for (const { id } of abandoned) state.deleteTable(id);
  return addTable(state, { ...table.value, opener: device.id }, context);
}

/** The unstarted tables at which no other device has sat down. */
function loneSetUps(state: HouseState, device: Device): Table[] {
  return state.tablesWhere(
    ({ live, seats }) => !live && seats.every((seat) => seat.device === device.id || seat.computer !== null),
  );
}

/** A new table for the same seats. Everyone who asks is sent to the same one. */
function rematch(
  state: HouseState,
  old: Table,
  device: Device,
  { kind = old.kind, options, usual }: Extract<TableCommand, { type: 'rematch' }>,
  context: CommandContext,
): Outcome<CommandResult> {
  if (!hasSay(old, device)) return refuse({ code: 'not-seated' });
  if (statusOf(old) !== 'ended') return refuse({ code: 'not-over' });
  const next = old.next === null ? undefined : state.table(old.next);
  if (next && statusOf(next) !== 'ended') return succeed({ table: next.id });

  const seats = withoutStandIns(old.seats).map((seat) => ({
    ...seat,
    // They may have been renamed since.
    name: (seat.computer === null && state.household.byId(seat.person)?.name) || seat.name,
    person: null,
  }));
  const { list, usesHouseWords } = old;
  const same = {
    ...emptyTable(0, old.kind, context),
    options: old.options,
    list,
    usesHouseWords,
    seats: withDistinctNames(seats, context),
  };
  const asker = usual ? context.personNamed(device.name) : undefined;
  const table = withOptions(setGame(withCurrentWords(same, context), kind, context, asker), options);
  const added = table.ok ? addTable(state, { ...table.value, opener: device.id }, context) : table;
  if (added.ok) state.putTable({ ...old, next: added.value.table });
  return added;
}

function withOptions(table: Outcome, options: unknown): Outcome {
  return table.ok && options !== undefined ? setOptions(table.value, options) : table;
}

/** Only tables that people are at count towards the limit. */
export function addTable(
  state: HouseState,
  table: Table,
  { presence }: CommandContext,
): Outcome<Required<CommandResult>> {
  const inUse = state.tables().filter((other) => statusOf(other) !== 'ended' && presence.isAnyoneAt(other.id));
  if (inUse.length >= LIMITS.openTables && statusOf(table) !== 'ended') {
    return refuse({ code: 'too-many-tables', limit: LIMITS.openTables });
  }

  const id = state.newId('tables');
  state.putTable({ ...table, id });
  return succeed({ table: id });
}
