// What a client is shown. The schemas are run only on views from another house, which are not trusted: every field is
// checked before the page draws it. A page must import only the types from here, or its first load would hold zod.
import * as z from 'zod/mini';
import { intBetween, listOf, text, type Infer } from '../base/schemas.ts';
import type { GameTypes } from '../core/game.ts';
import { bySeat, hintStep, seat, squareFields, standings } from '../core/schemas.ts';
import { GAME_SCHEMAS, KINDS, kindSchema } from '../game-schemas.ts';
import type { Kind } from '../games.ts';
import { LANGUAGES, type Language } from '../words/alphabet.ts';
import type { HouseWords } from '../words/house-words.ts';
import { BUNCH_SIZE } from '../words/tile-sets.ts';
import { wordListName } from '../words/word-list-name.ts';
import { LIMITS, SEAT_COLOURS } from './limits.ts';
import type { ListenFailure } from './listen-failures.ts';
import { REACTION_LIMITS, REACTIONS } from './reactions.ts';
import { todaysPuzzlesSchema } from './puzzles.ts';
import { refusalSchema } from './refusals.ts';

export type TableId = number;
export type PersonId = number;

/** Public. A device proves who it is with its token, never with its id. */
export type DeviceId = number;

const id = z.int();
export const colourSchema = intBetween(0, SEAT_COLOURS - 1);

/** One of `AVATARS`, or a computer player's. Always sent, but an older house has none. */
export const avatarSchema = z.optional(text);

const seatSummary = z.object({
  name: text,
  colour: colourSchema,
  avatar: avatarSchema,
  /** `null` for a computer, and for somebody whom the house does not know. */
  person: z.optional(z.nullable(id)),
  /** 0, which is no device, for a computer player. */
  device: id,
  /** Whether its device is looking at this table. A computer player is always here. */
  here: z.boolean(),
  /** The level of the computer player that holds the seat. */
  computer: z.nullable(text),
  /** The computer took the seat over from a person, who may claim it back. */
  standIn: z.boolean(),
});
export type SeatSummary = Infer<typeof seatSummary>;

const tableSummary = z.object({
  id,
  kind: kindSchema,
  status: z.enum(['gathering', 'playing', 'ended']),
  seats: bySeat(seatSummary),
  mostSeats: z.int(),
  toAct: bySeat(seat),
  /** What is going on, in a game that has more to say than whose turn it is. */
  stage: z.optional(text),
  scores: z.nullable(bySeat(z.number())),
  standings: z.nullable(standings),
  /** Milliseconds since 1970, to the minute. */
  playedAt: z.number(),
});
/** A table as the lobby lists it. */
export type TableSummary = Infer<typeof tableSummary>;
export type TableStatus = TableSummary['status'];

/** `contest` is the record's category. */
const personalBest = z.object({ contest: text, value: z.number() });
export type PersonalBest = Infer<typeof personalBest>;

const seatView = z.extend(seatSummary, {
  /** This player's records as they stood at the start. */
  bests: listOf(personalBest, 200),
});
export interface SeatView<T extends GameTypes = GameTypes> extends Infer<typeof seatView> {
  readonly options: T['seatOptions'];
}

const pause = z.union([
  z.object({ why: z.literal('asked'), by: text }),
  // The host's own pauses. A move lifts them, since it shows that play is going on.
  z.object({ why: z.enum(['restart', 'sleep', 'nobody-here']) }),
]);
export type Pause = Infer<typeof pause>;

const proposedWord = z.object({
  word: text,
  /** For the house's later games too. */
  forGood: z.boolean(),
});
export type ProposedWord = Infer<typeof proposedWord>;

const vote = z.object({
  id,
  proposer: seat,
  word: z.nullable(proposedWord),
  waitingFor: bySeat(seat),
  agreed: bySeat(seat),
  /** A declined vote is over. It stays so that everyone can be told. */
  declinedBy: z.nullable(seat),
});
/** A vote is on a game's command, or else on a word. */
export interface Vote<Command = unknown> extends Infer<typeof vote> {
  readonly command: Command | null;
}

const hintWithoutAdvice = z.object({ step: hintStep, status: z.enum(['thinking', 'failed']) });
const foundHint = z.object({ step: hintStep, status: z.literal('found') });
/** The hint that a seat last asked for, for as long as it fits. */
export type HintView<Advice = unknown> =
  Infer<typeof hintWithoutAdvice> | (Infer<typeof foundHint> & { readonly advice: Advice });

const settledWord = z.object({
  word: text,
  /** Or banned in this house. It is not to be shown large. */
  rude: z.boolean(),
  /** `of` is the word itself, or its stem. */
  meaning: z.nullable(z.object({ of: text, gloss: text })),
});
/** The latest word that can no longer be challenged. */
export type SettledWord = Infer<typeof settledWord>;

/** The fields that are alike in every game. `TableView` and `tableViewOf` add the game's own. */
const tableView = z.extend(tableSummary, {
  sharesDevice: z.boolean(),
  /** The levels at which a computer can play here, weakest first. None in a way that takes no computers. */
  levels: listOf(text, 20),
  words: wordListName,
  /** The list that was chosen, or `null` for the house's usual one. */
  list: z.nullable(text),
  /** Whether the house's added and banned words count here. */
  usesHouseWords: z.boolean(),
  /** A game with any counts as assisted. */
  votedWords: listOf(text, LIMITS.houseWords),
  /** Set when the deals are repeatable, and so can be known. */
  seed: z.nullable(z.int()),
  /** Play time when the view was made, and whether it is running on. */
  clock: z.object({ now: z.number(), running: z.boolean() }),
  pause: z.nullable(pause),
  /** The device that opened the table, or that has taken its place. An older house does not say. */
  opener: z.optional(id),
  /** The devices that have been offered a seat, and have not taken it. */
  offers: z.optional(listOf(z.object({ device: id, name: text, declined: z.boolean() }), LIMITS.connections)),
  /** The seat that this device has asked for. */
  claimed: z.nullable(seat),
  /** The seat whose player this device has asked to let a computer stand in. */
  standInAsked: z.optional(seat),
  /** Seats that are still in, though their players have been removed from the house. */
  vacant: z.optional(bySeat(seat)),
  /** The table of the rematch. */
  next: z.nullable(id),
  /** That table, for as long as it is being set up or played. */
  nextTable: z.optional(z.nullable(tableSummary)),
  /** Whose tiles `game` shows. */
  viewer: z.nullable(seat),
  /** Only for a display: the squares that each seat's hidden grid covers. */
  silhouettes: z.optional(bySeat(listOf(z.object(squareFields), BUNCH_SIZE))),
  /** Only for a display. */
  settledWord: z.optional(settledWord),
  /** In Solitaire, the player's best run as it stood at the start. */
  ghost: z.nullable(listOf(z.object({ time: z.number(), placed: z.int() }), 200)),
});
export interface TableView<T extends GameTypes = GameTypes> extends Infer<typeof tableView> {
  readonly seats: readonly SeatView<T>[];
  readonly options: T['options'];
  readonly vote: Vote<T['command']> | null;
  readonly game: T['view'] | null;
  /** The viewer's own. */
  readonly hint: HintView<T['hint']> | null;
}

function tableViewOf(kind: Kind): z.ZodMiniType<TableView> {
  const { options, seatOptions, command, view, hint } = GAME_SCHEMAS[kind];
  return z.extend(tableView, {
    kind: z.literal(kind),
    seats: bySeat(z.extend(seatView, { options: seatOptions })),
    options,
    vote: z.nullable(z.extend(vote, { command: z.nullable(command) })),
    game: z.nullable(view),
    hint: z.nullable(z.union([hintWithoutAdvice, z.extend(foundHint, { advice: hint })])),
  });
}

const invitation = z.object({
  code: z.string().check(z.maxLength(16)),
  /** The address alone, to be typed. */
  url: text,
  /** The address with the code in it, for the QR code. */
  joinUrl: z.string().check(z.maxLength(300)),
});
export type Invitation = Infer<typeof invitation>;

const claimView = z.object({
  table: id,
  device: id,
  seatName: text,
  /** The seat is that of the device which is asked. */
  yours: z.optional(z.boolean()),
  /** Set where the seat is wanted for a computer of this level, and not for the device. */
  level: z.optional(text),
});
/** Somebody on another device says that a seat is theirs. */
export type ClaimView = Infer<typeof claimView>;

const gameLink = z.object({ table: id, kind: kindSchema, others: bySeat(text) });
/** Enough to name one of this device's games, and to go there. */
export type GameLink = Infer<typeof gameLink>;

/** Its name is empty if it gave none, as a TV does. */
export interface HouseDevice extends Pick<DeviceSummary, 'id' | 'name' | 'person' | 'avatar' | 'colour' | 'owner'> {
  readonly status: 'here' | 'display' | 'away';
}

/** Who uses a device. For a name that the house does not know, `person` is `null` and the look is the one offered. */
const user = { person: z.optional(z.nullable(id)), avatar: avatarSchema, colour: z._default(colourSchema, 0) };

const tallyLine = z.object({
  /** `null` for a computer player, and for somebody whom the house does not know. */
  person: z.nullable(id),
  name: text,
  colour: colourSchema,
  avatar: avatarSchema,
  computer: z.nullable(text),
  wins: z.int(),
});
/** One player's evening. */
export type TallyLine = Infer<typeof tallyLine>;

const houseView = z.object({
  name: text,
  you: z.object({
    id,
    /** Empty until the person has given one. */
    name: text,
    ...user,
    /** Set if their person has asked for large letters, on whatever device. */
    largeLetters: z.optional(z.boolean()),
    /** A visitor is never the owner, whatever the other house says. */
    owner: z.pipe(
      z.boolean(),
      z.transform((): boolean => false),
    ),
  }),
  open: z.boolean(),
  /** Set while the house is open and can be reached. */
  invitation: z.nullable(invitation),
  /** Why the host cannot save just now. Until it can, no command runs and no clock moves. */
  cannotSave: z.nullable(text),
  /** The same as a `CauseCode`, for the page to word. */
  cannotSaveCode: z.optional(text),
  /** What a firewall calls the host: Tilehouse, Electron or Node. */
  program: z.optional(text),
  /** False while this device is playing a game whose rules keep the dictionary shut. */
  mayLookUp: z.boolean(),
  /** The game that keeps it shut. */
  shutBy: z.optional(gameLink),
  /** A game whose vote waits for this device, which is looking elsewhere. */
  wantedAt: z.optional(gameLink),
  /** Every device that may come in. It is for the owner alone, so another house's is discarded unread. */
  devices: z.optional(
    z.pipe(
      z.unknown(),
      z.transform((): readonly HouseDevice[] | undefined => undefined),
    ),
  ),
  /** The seats that this device has been offered, and who asks. */
  offers: z.optional(listOf(z.object({ table: tableSummary, by: text }), LIMITS.openTables)),
  /** The evening's wins in every game, most first. A player is not sent it during a game. */
  tonight: z.optional(listOf(tallyLine, LIMITS.tally)),
  /** Claims that this device may answer. */
  claims: listOf(claimView, LIMITS.connections),
});
export type HouseView = Infer<typeof houseView>;

export interface Address {
  readonly ip: string;
  /** The adapter, in words: "Wi-Fi", "Ethernet". */
  readonly label: string;
}

export interface NearbyHouse {
  readonly name: string;
  readonly url: string;
}

/** Looking for nearby houses can raise a firewall prompt, so a closed house waits for the `look-around` command. */
export type DiscoveryStatus = 'yes' | 'not-asked' | 'cannot';

/** A word file that is being read. `share` runs from 0 to 1. */
export interface ImportProgress {
  readonly name: string;
  readonly share: number;
}

/** What only the owner is shown. It has no schema, since another house's is discarded unread. */
export interface OwnerView {
  readonly addresses: readonly Address[];
  /** Why the house could not be opened to the network. */
  readonly cannotListen: string | null;
  /** The same, for the page to word. */
  readonly listenFailure?: ListenFailure | undefined;
  /** What nobody has chosen yet, in a house with no games. The owner's page suits them to its language. */
  readonly unchosen?: { readonly list: boolean; readonly name: boolean };
  readonly nearby: readonly NearbyHouse[];
  readonly looking: DiscoveryStatus;
  /** Saved games that could not be read. They are left as they are. */
  readonly unreadable: readonly TableId[];
  readonly houseWords: Readonly<Partial<Record<Language, HouseWords>>>;
  readonly importing: ImportProgress | null;
}

const deviceSummary = z.object({ id, name: text, ...user, owner: z.boolean(), online: z.boolean() });
export type DeviceSummary = Infer<typeof deviceSummary>;

const personSummary = z.object({ id, name: text, colour: colourSchema, avatar: avatarSchema });
export type PersonSummary = Infer<typeof personSummary>;

const wordListSummary = z.object({
  /** A language's name for its built-in list. */
  id: text,
  name: text,
  language: z.enum(LANGUAGES),
  /** How many words it has. `null` for a built-in list, which is not read until a table uses it. */
  words: z.nullable(z.int()),
  imported: z.boolean(),
});
export type WordListSummary = Infer<typeof wordListSummary>;

const lastGameSummary = z.object({
  kind: kindSchema,
  /** The other people who played, and the levels of the computers. */
  people: bySeat(id),
  computers: bySeat(text),
  /** Of the latest computer opponent in this kind of game, however long ago. */
  level: z.nullable(text),
});
export type LastGameSummary = Infer<typeof lastGameSummary>;

const lobbyView = z.object({
  /** The devices that have been given a name. */
  people: listOf(deviceSummary, LIMITS.connections),
  /** The people whom the house remembers, in the order of their names. */
  household: listOf(personSummary, LIMITS.people),
  lists: listOf(wordListSummary, 2 * LIMITS.importedLists),
  /** The list that a new table starts with. */
  usualList: text,
  /** This device's person's last game of each kind, latest first. */
  lastGames: z.optional(listOf(lastGameSummary, KINDS.length)),
  puzzles: z.optional(todaysPuzzlesSchema),
  /** Unfinished tables and the last few finished ones, latest first. */
  tables: listOf(tableSummary, 2 * LIMITS.openTables),
  owner: z.pipe(
    z.unknown(),
    z.transform((): OwnerView | null => null),
  ),
});
export type LobbyView = Infer<typeof lobbyView>;

const reply = z.object({
  number: z.int(),
  refusal: z.optional(refusalSchema),
  /** The table that the command opened. */
  table: z.optional(id),
});
/** The answer to a command, where there is more to say than "done". */
export type Reply = Infer<typeof reply>;

const ack = z.object({ last: z.int(), replies: listOf(reply, LIMITS.outbox) });
/** Every command up to `last` has been run and saved. */
export type Ack = Infer<typeof ack>;

const anyTableView = z.union(KINDS.map(tableViewOf));

const displayView = z.object({
  /** Whether the view's `table` is the one that the room picked, or its rematch. */
  picked: z.boolean(),
  /** The games that people are at, oldest first. */
  games: listOf(tableSummary, LIMITS.displayedTables),
  /** Their public views, while there are few and none is picked. */
  pictured: listOf(anyTableView, LIMITS.picturedTables),
});
export type DisplayView = Infer<typeof displayView>;

const reactionView = z.object({
  id,
  reaction: z.enum(REACTIONS),
  device: id,
  name: text,
  avatar: avatarSchema,
  colour: colourSchema,
});
export type ReactionView = Infer<typeof reactionView>;

export const viewSchema = z.object({
  type: z.literal('view'),
  ack,
  house: houseView,
  /** `null` during a game, where it would only add weight. */
  lobby: z.nullable(lobbyView),
  /** The id that was asked for, so that "no such table" can be told from "not here yet". */
  watching: z.nullable(id),
  table: z.nullable(anyTableView),
  /** Only for a display. */
  display: z.optional(displayView),
  /** Those of the last few seconds, at a table or on a display. An older house has none, and must be sent none. */
  reactions: z.optional(listOf(reactionView, REACTION_LIMITS.atTable)),
});
/** All that a client shows. Each view replaces the one before. */
export type View = Infer<typeof viewSchema>;
