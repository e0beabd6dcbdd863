// Who may take a seat, see a rack or learn whether a word is good. Commands, questions, views and restores all ask here.
import { itemAt, range } from '../../../shared/base/lists.ts';
import type { KnownBoard } from '../../../shared/core/board-reading.ts';
import type { Seat, Viewer } from '../../../shared/core/game.ts';
import type { Watching } from '../../../shared/protocol/client-messages.ts';
import { looksLike } from '../../../shared/protocol/names.ts';
import type { DeviceId } from '../../../shared/protocol/views.ts';
import { NO_DEVICE, type Device, type SeatRecord, type TableRecord } from '../store/records.ts';
import type { AccessContext } from './context.ts';
import { actsFor, gameOf, holdsSeat, isAttended, isOpenedRecord, statusOf, type Claim, type Table } from './table.ts';

/** A game that nobody is at, and that has not moved for this long, no longer shuts the dictionary. */
const SHUTS_FOR_MS = 10 * 60_000;

// Seats

/** The device whose seat this is, even while a computer stands in. It is negative if a restore left that unknown. */
export function playerOf({ device, standsInFor, waitsFor }: SeatRecord): DeviceId {
  const player = standsInFor ?? device;
  return player < NO_DEVICE ? (waitsFor ?? player) : player;
}

/** A seat's player, if they are connected, on whatever screen. */
export function connectedPlayerOf(seat: SeatRecord, { state, presence }: AccessContext): DeviceId | undefined {
  const player = playerOf(seat);
  // A device with both the number and the name that the backup had is the same one.
  const isKnown = player > NO_DEVICE || looksLike(state.device(-player)?.name ?? '', seat.name);
  return isKnown && presence.isConnected(Math.abs(player)) ? Math.abs(player) : undefined;
}

/**
 * Whether a device may answer a request for a seat. A connected player alone gives their seat away. For one who is not,
 * the owner or another player answers.
 */
export function mayConfirm(table: Table, claim: Claim, device: Device, house: AccessContext): boolean {
  const seat = itemAt(table.seats, claim.seat);
  const player = connectedPlayerOf(seat, house);
  if (player !== undefined && player !== claim.device) return device.id === player;

  const present = presentFor(table, claim, house).filter((id) => id !== claim.device);
  if (device.id !== claim.device) return device.owner || present.includes(device.id);
  // The owner answers their own claim only where there is nobody to ask, and no rival's rack to gain.
  const isRival = table.seats.some((other) => playerOf(other) === device.id);
  return device.owner && (player === device.id || (present.length === 0 && !isRival));
}

/** The connected players. Where the owner claims a seat whose player is unknown, also whoever that might be. */
function presentFor(table: Table, claim: Claim, house: AccessContext): DeviceId[] {
  const { state, presence } = house;
  const seat = itemAt(table.seats, claim.seat);
  const players = table.seats.flatMap((other) => connectedPlayerOf(other, house) ?? []);
  if (playerOf(seat) >= NO_DEVICE || !state.device(claim.device)?.owner) return players;
  const mayBeTheirs = ({ id, name }: Device): boolean =>
    presence.isAt(table.id, id) || (presence.isConnected(id) && looksLike(name, seat.name));
  return [...players, ...state.devices().flatMap((device) => (mayBeTheirs(device) ? device.id : []))];
}

/** Whether the owner has removed a seat's player from the house. Beside a real board they can play on regardless. */
export function wasRemoved(table: Pick<Table, 'kind'>, seat: SeatRecord, { state }: AccessContext): boolean {
  const player = playerOf(seat);
  return player > NO_DEVICE && !state.device(player) && !gameOf(table).config.openToAll;
}

/** Whether a game waits on a removed player, so that the others may play on without them. */
export function isVacant(table: Table, seat: Seat, house: AccessContext): boolean {
  const isStillIn = statusOf(table) === 'playing' && table.live?.summary.stillIn.includes(seat) === true;
  const holder = table.seats[seat];
  return isStillIn && holder?.computer === null && wasRemoved(table, holder, house);
}

/** A display that offered the new code to those who are away would let a removed player straight back in. */
export function mayDisplayInvite(table: Table | undefined, house: AccessContext): boolean {
  return !table?.live || !table.seats.some((seat) => wasRemoved(table, seat, house));
}

/**
 * A table from a backup. The same device numbers may be other people's in this house, so they are made negative, which
 * no device's is. Each seat then waits for somebody to say "this is me".
 */
export function withNobodySeated({ opener, offers, ...record }: TableRecord): TableRecord {
  const detached = (device: DeviceId): DeviceId => 0 - Math.abs(device);
  const seats = record.seats.map(({ waitsFor, ...seat }) => ({
    ...seat,
    device: detached(seat.device),
    standsInFor: seat.standsInFor === null ? null : detached(seat.standsInFor),
  }));
  return { ...record, seats, claims: [] };
}

/** A restored table, given the one that it replaces. Whoever had a seat there still has the say over it. */
export function withFormerPlayers(restored: Table, replaced: Pick<Table, 'kind' | 'seats'>): Table {
  const seats = restored.seats.map((seat, index) => {
    const before = replaced.kind === restored.kind ? replaced.seats[index] : undefined;
    if (!before || playerOf(before) <= NO_DEVICE || playerOf(seat) === NO_DEVICE) return seat;
    const isSame =
      looksLike(before.name, seat.name) || (before.person === seat.person && playerOf(before) === -playerOf(seat));
    return isSame ? { ...seat, waitsFor: playerOf(before) } : seat;
  });
  return { ...restored, seats };
}

// Racks

/** Whose tiles a connection is shown: one seat at a time, only a seat that its device holds, and none on a display. */
export function viewerOf(table: Table, device: DeviceId, watching: Watching): Viewer {
  if (watching.at !== 'table') return null;
  const held = range(table.seats.length).filter((seat) => holdsSeat(table, device, seat));
  if (watching.seat === undefined) return held.length === 1 ? itemAt(held, 0) : null;
  return held.find((seat) => seat === watching.seat) ?? null;
}

/** Every rack may be shown once the game is over, or if the racks came from a file. */
export function areRacksPublic(table: Table): boolean {
  return statusOf(table) === 'ended' || isOpenedRecord(table);
}

// Photos

/** The real board at a table, for a device that may write on its sheet. */
export function boardToPhotograph(table: Table, device: DeviceId): KnownBoard | undefined {
  const mayWrite = table.seats.some((_, seat) => actsFor(table, device, seat));
  return table.live && mayWrite ? gameOf(table).realBoard?.(table.live.state) : undefined;
}

// Words

/** Whether a device may be told anything about words: verdicts, meanings, anagrams or best plays. */
export function mayLearnWords(device: DeviceId, house: AccessContext): boolean {
  return gamesShuttingDictionary(device, house).length === 0;
}

export function gamesShuttingDictionary(
  device: DeviceId,
  house: AccessContext,
  tables = house.state.tables(),
): Table[] {
  const isPlayerAt = ({ seats }: Table): boolean => seats.some((seat) => playerOf(seat) === device);
  return tables.filter((table) => isPlayerAt(table) && devicesShutBy(table, house).includes(device));
}

/** To pause, to step away for a moment or to let a computer stand in is still to be playing. */
export function devicesShutBy(table: Table, { presence, wall }: AccessContext): DeviceId[] {
  if (statusOf(table) !== 'playing') return [];
  if (wall - table.playedAt >= SHUTS_FOR_MS && !isAttended(table, presence)) return [];
  const barred = gameOf(table).barredFromDictionary?.(table.live?.state) ?? [];
  return table.seats.filter((_, seat) => barred.includes(seat)).map(playerOf);
}

/**
 * Whether a table may judge words that a device is only trying out. Beside a real board any word can be typed, so that
 * is the dictionary by another name. With dealt tiles, only a game that somebody is at stands in the way, so that a
 * player can walk away from one game and start another.
 */
export function mayTryWords(table: Table, device: DeviceId, house: AccessContext): boolean {
  const games = gamesShuttingDictionary(device, house);
  if (gameOf(table).config.openToAll) return games.length === 0;
  return !games.some((other) => other.id !== table.id && isAttended(other, house.presence));
}

/** Whether a device's moves may be put to the word list. */
export function mayHearVerdicts(table: Table, device: DeviceId, house: AccessContext): boolean {
  const game = gameOf(table);
  const judgesFreely = game.config.openToAll === true || (table.live && game.judgesFreely?.(table.live.state));
  return !judgesFreely || mayTryWords(table, device, house);
}

/** A score sheet can be typed in, or opened from a file, to hold the position of a game under way. */
export function mayReview(table: Table, device: DeviceId, house: AccessContext): boolean {
  return !gameOf(table).config.openToAll || mayLearnWords(device, house);
}
