import { itemAt } from '../../../shared/base/lists.ts';
import type { Viewer } from '../../../shared/core/game.ts';
import type { Cause } from '../../../shared/protocol/causes.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import type {
  HouseView,
  LobbyView,
  OwnerView,
  TableSummary,
  TableView,
  TallyLine,
  View,
} from '../../../shared/protocol/views.ts';
import type { Hints } from '../assist/hints.ts';
import type { HouseState } from '../state/house-state.ts';
import { lastGameSummaries } from '../state/people.ts';
import type { PuzzleSummaries } from '../state/puzzle-records.ts';
import { isMadeUpName } from '../state/settings.ts';
import type { WordLibrary } from '../state/word-library.ts';
import { minutePlayed, type Device } from '../store/records.ts';
import { PROGRAM } from '../system/program.ts';
import { isVacant, mayDisplayInvite, mayHearVerdicts, viewerOf } from '../tables/access.ts';
import { levelsAt } from '../tables/computer-seats.ts';
import { offerTo } from '../tables/seat-offers.ts';
import {
  gameOf,
  isClockRunning,
  isSeated,
  openerOf,
  readClock,
  statusOf,
  type Presence,
  type Table,
  type TableListing,
} from '../tables/table.ts';
import { accessView, devicesOf } from './access-view.ts';
import { pickedTable, picturedGames, settledWordAt, type OnShow } from './display.ts';
import { invitationOf, type NetworkStatus } from './invitation.ts';
import { tableWatchedBy, type Session } from './session.ts';

/** The house as it stands after a commit. */
export interface Snapshot {
  readonly state: HouseState;
  readonly tables: readonly Table[];
  readonly presence: Presence;
  readonly hints: Pick<Hints, 'shownTo'>;
  readonly network: NetworkStatus;
  readonly library: WordLibrary;
  readonly tonight: readonly TallyLine[];
  /** Worked out only if there is a display. */
  readonly onShow: () => OnShow;
  readonly puzzles: PuzzleSummaries;
  /** The host's local date. */
  readonly today: string;
  readonly wall: number;
  readonly uptime: number;
  readonly cannotSave: Cause | null;
}

export function viewFor(session: Session, device: Device, table: Table | undefined, house: Snapshot): View {
  const isPlaying = session.watching.at === 'table' && table !== undefined && statusOf(table) === 'playing';
  const invites = session.watching.at !== 'display' || mayDisplayInvite(table, house);
  return {
    type: 'view',
    ack: session.ack,
    house: Object.assign(houseView(device, invites, house), { tonight: isPlaying ? undefined : house.tonight }),
    lobby: table?.live ? null : lobbyView(device, house),
    watching: tableWatchedBy(session),
    ...(session.watching.at === 'display'
      ? displayFields(session, device, table, house)
      : { table: table ? tableView(table, device, viewerOf(table, device.id, session.watching), house) : null }),
  };
}

export function tableShownTo(session: Session, house: Snapshot): Table | undefined {
  const { watching } = session;
  if (watching.at === 'display') return tablePickedBy(session, house) ?? house.onShow().usual;
  return watching.at === 'table' ? house.state.table(watching.table) : undefined;
}

function tablePickedBy({ watching }: Session, { state, onShow }: Snapshot): Table | undefined {
  return watching.at === 'display' ? pickedTable(onShow(), watching.table, (id) => state.table(id)) : undefined;
}

/** What a display has besides what any watcher has. */
function displayFields(
  session: Session,
  device: Device,
  table: Table | undefined,
  house: Snapshot,
): Pick<View, 'table' | 'display'> {
  const pictureOf = (shown: Table): TableView =>
    Object.assign(tableView(shown, device, null, house), {
      silhouettes: shown.live ? gameOf(shown).silhouettes?.(shown.live.state) : undefined,
    });
  const picked = tablePickedBy(session, house) !== undefined;
  const wordAt = (shown: Table): TableView['settledWord'] =>
    mayHearVerdicts(shown, device.id, house) ? settledWordAt(shown, house.library) : undefined;
  return {
    table: table ? Object.assign(pictureOf(table), { settledWord: wordAt(table) }) : null,
    display: {
      picked,
      games: house.onShow().games.map((game) => tableSummary(game, house)),
      pictured: picked ? [] : picturedGames(house.onShow()).map(pictureOf),
    },
  };
}

function houseView(device: Device, invites: boolean, house: Snapshot): HouseView {
  const { state, tables, presence, network, cannotSave } = house;
  return {
    name: state.settings.name,
    you: {
      ...state.household.userOf(device),
      ...(state.household.named(device.name)?.usual.largeLetters === true && { largeLetters: true }),
    },
    open: state.settings.open,
    invitation: invites ? invitationOf(state.settings, network) : null,
    cannotSave: cannotSave?.cause ?? null,
    cannotSaveCode: cannotSave?.causeCode,
    program: invites ? PROGRAM : undefined,
    offers: tables.flatMap((table) => {
      const offer = offerTo(table, device.id);
      return offer ? { table: tableSummary(table, house), by: state.device(offer.by)?.name ?? '' } : [];
    }),
    ...accessView(device, tables, house),
    devices: device.owner ? devicesOf(state, presence) : undefined,
  };
}

function lobbyView(device: Device, house: Snapshot): LobbyView {
  const { state, presence, library } = house;
  const tables = state.listings(2 * LIMITS.openTables).map((table) => tableSummary(table, house));
  return {
    people: state
      .devices()
      .filter(({ id, name }) => name !== '' && (presence.isOnline(id) || device.owner))
      .map((other) => Object.assign(state.household.userOf(other), { online: presence.isOnline(other.id) })),
    household: state.household.members,
    lists: library.summaries(),
    lastGames: lastGameSummaries(state.household, device.name),
    usualList: library.usualId,
    puzzles: house.puzzles.shownTo(state.household.named(device.name)?.id, house.today, library.usual.language),
    tables,
    owner: device.owner ? ownerView(house, tables.length === 0) : null,
  };
}

function ownerView({ state, network, library }: Snapshot, isNew: boolean): OwnerView {
  const { addresses, cannotListen, listenFailure, nearby, looking } = network;
  const { houseWords, name } = state.settings;
  return {
    addresses,
    cannotListen,
    listenFailure,
    nearby,
    looking,
    unreadable: [...state.unreadable],
    houseWords,
    importing: library.importing,
    ...(isNew && { unchosen: { list: !library.isUsualChosen, name: isMadeUpName(name) } }),
  };
}

function tableSummary(table: TableListing, { state: { household }, presence }: Snapshot): TableSummary {
  const avatars = household.avatarsOf(table.seats, (seat) => household.holderOf(table, seat));
  const summary = table.live?.summary;
  return {
    id: table.id,
    kind: table.kind,
    status: statusOf(table),
    seats: table.seats.map((seat, index) => {
      const { name, colour, device, computer, standsInFor } = seat;
      const person = household.holderOf(table, seat)?.id ?? null;
      const here = computer !== null || presence.isAt(table.id, device);
      return { name, colour, avatar: avatars[index], person, device, here, computer, standIn: standsInFor !== null };
    }),
    mostSeats: gameOf(table).config.mostSeats,
    toAct: summary?.toAct ?? [],
    stage: summary?.stage,
    scores: summary?.scores ?? null,
    standings: summary?.standings ?? null,
    playedAt: minutePlayed(table),
  };
}

function tableView(table: Table, device: Device, viewer: Viewer, house: Snapshot): TableView {
  const game = gameOf(table);
  const summary = tableSummary(table, house);
  const next = table.next === null ? undefined : house.state.listings().find(({ id }) => id === table.next);
  // A spread that gains fields takes Node 20 many times as long as this, and no code in the host runs more often.
  return Object.assign(summary, {
    seats: table.seats.map(({ options, bests }, seat) =>
      Object.assign(itemAt(summary.seats, seat), { options, bests }),
    ),
    options: table.options,
    sharesDevice: game.config.sharesDevice(table.options),
    levels: levelsAt(table),
    words: table.words,
    list: table.list,
    usesHouseWords: table.usesHouseWords,
    votedWords: table.votedWords,
    seed: table.seed,
    clock: { now: readClock(table, house.uptime).clock, running: isClockRunning(table) && house.cannotSave === null },
    pause: table.pause,
    vote: table.vote,
    opener: openerOf(table),
    offers: (table.offers ?? []).flatMap(({ device, declined }) => {
      const name = house.state.device(device)?.name;
      return name === undefined || isSeated(table, device) ? [] : { device, name, declined };
    }),
    claimed: table.claims.find((claim) => claim.device === device.id && claim.level === undefined)?.seat ?? null,
    standInAsked: table.claims.find((claim) => claim.device === device.id && claim.level !== undefined)?.seat,
    vacant: [...table.seats.keys()].filter((seat) => isVacant(table, seat, house)),
    next: table.next,
    nextTable: next && statusOf(next) !== 'ended' ? tableSummary(next, house) : null,
    viewer,
    game: table.live && game.view(table.live.state, viewer),
    hint: viewer === null ? null : house.hints.shownTo(table, viewer),
    ghost: table.ghost,
  });
}
