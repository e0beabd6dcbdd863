import { itemAt } from '../../../shared/base/lists.ts';
import type { ClaimView, DeviceId, GameLink, HouseDevice, HouseView } from '../../../shared/protocol/views.ts';
import type { HouseState } from '../state/house-state.ts';
import type { Device } from '../store/records.ts';
import { connectedPlayerOf, gamesShuttingDictionary, mayConfirm, playerOf } from '../tables/access.ts';
import type { AccessContext } from '../tables/context.ts';
import { holdsSeat, isAttended, type Presence, type Table } from '../tables/table.ts';

type AccessView = Pick<HouseView, 'mayLookUp' | 'shutBy' | 'wantedAt' | 'claims'>;

/** What a device is told, on every screen, of what it may do and what it is asked. */
export function accessView(device: Device, tables: readonly Table[], house: AccessContext): AccessView {
  const [shutBy] = gamesShuttingDictionary(device.id, house, tables);
  const wantedAt = tables.find((table) => missesVoteOf(device.id, table, house));
  return {
    mayLookUp: !shutBy,
    shutBy: shutBy && linkTo(shutBy, device.id),
    wantedAt: wantedAt && linkTo(wantedAt, device.id),
    claims: tables.flatMap((table) => claimsFor(device, table, house)),
  };
}

function missesVoteOf(device: DeviceId, table: Table, { presence }: AccessContext): boolean {
  const { vote } = table;
  const isAsked = vote?.declinedBy === null && vote.waitingFor.some((seat) => holdsSeat(table, device, seat));
  return isAsked && !presence.isAt(table.id, device) && isAttended(table, presence);
}

function linkTo({ id, kind, seats }: Table, device: DeviceId): GameLink {
  return { table: id, kind, others: seats.filter((seat) => playerOf(seat) !== device).map(({ name }) => name) };
}

function claimsFor(device: Device, table: Table, house: AccessContext): ClaimView[] {
  return table.claims
    .filter((claim) => mayConfirm(table, claim, device, house))
    .map((claim) => {
      const seat = itemAt(table.seats, claim.seat);
      const yours = connectedPlayerOf(seat, house) === device.id || undefined;
      return { table: table.id, device: claim.device, seatName: seat.name, yours, level: claim.level };
    });
}

export function devicesOf(state: HouseState, presence: Presence): HouseDevice[] {
  return state.devices().map((device) => {
    const status = presence.isOnline(device.id) ? 'here' : presence.isConnected(device.id) ? 'display' : 'away';
    return { ...state.household.userOf(device), status };
  });
}
