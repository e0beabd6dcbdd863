import type { GameTypes, Ghost, Seat, Standing } from '../core/game.ts';
import type { HintStep } from '../core/hints.ts';
import type { Kind } from '../games.ts';
import type { Language } from '../words/alphabet.ts';
import type { HouseWords } from '../words/house-words.ts';
import type { WordListName } from '../words/word-list-name.ts';
import type { Refusal } from './refusals.ts';

export type TableId = number;

/** Public. A device proves who it is with its token, never with its id. */
export type DeviceId = number;

export type PersonId = number;

/** The answer to a command, where there is more to say than "done". */
export interface Reply {
  readonly number: number;
  readonly refusal?: Refusal;
  /** The table that the command opened. */
  readonly table?: TableId;
}

/** Every command up to `last` has been run and saved. */
export interface Ack {
  readonly last: number;
  readonly replies: readonly Reply[];
}

export interface Address {
  readonly ip: string;
  /** The adapter, in words: "Wi-Fi", "Ethernet". */
  readonly label: string;
}

export interface Invitation {
  readonly code: string;
  /** The address alone, to be typed. */
  readonly url: string;
  /** The address with the code in it, for the QR code. */
  readonly joinUrl: string;
}

export interface NearbyHouse {
  readonly name: string;
  readonly url: string;
}

/** Looking for nearby houses can raise a firewall prompt, so a closed house waits for the `look-around` command. */
export type DiscoveryStatus = 'yes' | 'not-asked' | 'cannot';

/** Somebody on another device says that a seat is theirs. */
export interface ClaimView {
  readonly table: TableId;
  readonly device: DeviceId;
  readonly seatName: string;
}

export interface HouseView {
  readonly name: string;
  /** The name is empty until the person has given one. */
  readonly you: { readonly id: DeviceId; readonly name: string; readonly owner: boolean };
  readonly open: boolean;
  /** Set while the house is open and can be reached. */
  readonly invitation: Invitation | null;
  /** Why the host cannot save just now. Until it can, no command runs and no clock moves. */
  readonly cannotSave: string | null;
  /** False while this device is playing a game whose rules keep the dictionary shut. */
  readonly mayLookUp: boolean;
  /** Claims that this device may answer. */
  readonly claims: readonly ClaimView[];
}

/** Somebody whom the house remembers. */
export interface PersonSummary {
  readonly id: PersonId;
  readonly name: string;
  readonly colour: number;
}

export interface WordListSummary {
  /** A language's name for its built-in list. */
  readonly id: string;
  readonly name: string;
  readonly language: Language;
  /** How many words it has. `null` for a built-in list, which is not read until a table uses it. */
  readonly words: number | null;
  readonly imported: boolean;
}

/** A word file that is being read. `share` runs from 0 to 1. */
export interface ImportProgress {
  readonly name: string;
  readonly share: number;
}

/** A device that has been given a name. */
export interface DeviceSummary {
  readonly id: DeviceId;
  readonly name: string;
  readonly owner: boolean;
  readonly online: boolean;
}

export type TableStatus = 'gathering' | 'playing' | 'ended';

export interface SeatSummary {
  readonly name: string;
  readonly colour: number;
  /** 0, which is no device, for a computer player. */
  readonly device: DeviceId;
  /** Whether its device is looking at this table. A computer player is always here. */
  readonly here: boolean;
  /** The level of the computer player that holds the seat. */
  readonly computer: string | null;
  /** The computer took the seat over from a person, who may claim it back. */
  readonly standIn: boolean;
}

/** A table as the lobby lists it. */
export interface TableSummary {
  readonly id: TableId;
  readonly kind: Kind;
  readonly status: TableStatus;
  readonly seats: readonly SeatSummary[];
  readonly mostSeats: number;
  readonly toAct: readonly Seat[];
  readonly scores: readonly number[] | null;
  readonly standings: readonly Standing[] | null;
  /** Milliseconds since 1970, to the minute. */
  readonly playedAt: number;
}

/** What only the owner is shown. */
export interface OwnerView {
  readonly addresses: readonly Address[];
  /** Why the house could not be opened to the network. */
  readonly cannotListen: string | null;
  readonly nearby: readonly NearbyHouse[];
  readonly looking: DiscoveryStatus;
  /** Saved games that could not be read. They are left as they are. */
  readonly unreadable: readonly TableId[];
  readonly houseWords: Readonly<Partial<Record<Language, HouseWords>>>;
  readonly importing: ImportProgress | null;
}

export interface LobbyView {
  readonly people: readonly DeviceSummary[];
  /** In the order of their names. */
  readonly household: readonly PersonSummary[];
  readonly lists: readonly WordListSummary[];
  /** The list that a new table starts with. */
  readonly usualList: string;
  /** Unfinished tables and the last few finished ones, latest first. */
  readonly tables: readonly TableSummary[];
  readonly owner: OwnerView | null;
}

export type Pause =
  | { readonly why: 'asked'; readonly by: string }
  /** The host's own pauses. A move lifts them, since it shows that play is going on. */
  | { readonly why: 'restart' | 'sleep' | 'nobody-here' };

export interface ProposedWord {
  readonly word: string;
  /** For the house's later games too. */
  readonly forGood: boolean;
}

/** The question is a game's command, or else a word. */
export interface Vote<Command = unknown> {
  readonly id: number;
  readonly proposer: Seat;
  readonly command: Command | null;
  readonly word: ProposedWord | null;
  readonly waitingFor: readonly Seat[];
  readonly agreed: readonly Seat[];
  /** A declined vote is over. It stays so that everyone can be told. */
  readonly declinedBy: Seat | null;
}

export interface PersonalBest {
  readonly contest: string;
  readonly value: number;
}

export interface SeatView<T extends GameTypes = GameTypes> extends SeatSummary {
  readonly options: T['seatOptions'];
  /** This player's records as they stood at the start. */
  readonly bests: readonly PersonalBest[];
}

/** The hint that a seat last asked for, for as long as it fits. */
export type HintView<Advice = unknown> = { readonly step: HintStep } & (
  { readonly status: 'thinking' | 'failed' } | { readonly status: 'found'; readonly advice: Advice }
);

export interface TableView<T extends GameTypes = GameTypes> extends TableSummary {
  readonly seats: readonly SeatView<T>[];
  readonly options: T['options'];
  readonly sharesDevice: boolean;
  /** The levels at which a computer can play here, weakest first. None in a way that takes no computers. */
  readonly levels: readonly string[];
  readonly words: WordListName;
  /** The list that was chosen, or `null` for the house's usual one. */
  readonly list: string | null;
  /** Whether the house's added and banned words count here. */
  readonly usesHouseWords: boolean;
  /** A game with any counts as assisted. */
  readonly votedWords: readonly string[];
  /** Set when the deals are repeatable, and so can be known. */
  readonly seed: number | null;
  /** Play time when the view was made, and whether it is running on. */
  readonly clock: { readonly now: number; readonly running: boolean };
  readonly pause: Pause | null;
  readonly vote: Vote<T['command']> | null;
  /** The seat that this device has asked for. */
  readonly claimed: Seat | null;
  /** The table of the rematch. */
  readonly next: TableId | null;
  /** Whose tiles `game` shows. */
  readonly viewer: Seat | null;
  readonly game: T['view'] | null;
  /** The viewer's own. */
  readonly hint: HintView<T['hint']> | null;
  /** In Solitaire, the player's best run as it stood at the start. */
  readonly ghost: Ghost | null;
}

/** All that a page shows. Each view replaces the one before. */
export interface View {
  readonly type: 'view';
  readonly ack: Ack;
  readonly house: HouseView;
  /** Left out during a game, where it would only add weight. */
  readonly lobby: LobbyView | null;
  /** The id that was asked for, so that "no such table" can be told from "not here yet". */
  readonly watching: TableId | null;
  readonly table: TableView | null;
}
