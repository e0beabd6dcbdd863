// The interface between a game and the rest of the program, which knows a game only through it.
import type { ZodMiniType } from 'zod/mini';
import type { Random } from '../base/random.ts';
import { succeed, type Result } from '../base/result.ts';
import type { Infer } from '../base/schemas.ts';
import type { Square } from '../grid/grid.ts';
import type { Face } from '../words/alphabet.ts';
import type { WordListName } from '../words/word-list-name.ts';
import type { KnownBoard } from './board-reading.ts';
import type { HintRequest } from './hints.ts';
import type { standings } from './schemas.ts';
import type { GameStats } from './stats.ts';

/** A place at the table, counted from 0 in the order of play. */
export type Seat = number;

/** The number of a seat once another has left the table. It has none if it is the one that left. */
export function renumbered(seat: Seat | null, left: Seat): Seat | null {
  if (seat === null || seat === left) return null;
  return seat > left ? seat - 1 : seat;
}

/**
 * Who is behind a command. The host sets it; no message can.
 * `table` is a seat's proposal that everyone still in has agreed to. `host` starts games and runs deadlines.
 */
export type Actor =
  | { readonly kind: 'seat'; readonly seat: Seat }
  | { readonly kind: 'table'; readonly proposer: Seat; readonly computers?: readonly Seat[] }
  | { readonly kind: 'host' };

/** A seat, or `null` for the public: watchers, the display, and a shared device behind its curtain. */
export type Viewer = Seat | null;

export interface Context {
  /** Milliseconds of play since the start. It stands still in a pause, so a game needs no notion of pauses. */
  readonly now: number;
  readonly random: Random;
  readonly isWord: (faces: readonly Face[]) => boolean;
  /** Only beside a real board. Every word then passes, and the players must give any verdict themselves. */
  readonly noWordList?: boolean;
}

export type Decision<Event, Refusal> = Result<readonly Event[], Refusal>;

export function accept<Event>(...events: Event[]): Decision<Event, never> {
  return succeed(events);
}

export type Standing = Infer<typeof standings>[number];

/** Every game's last event has this shape, so that history need not know which game it was. */
export interface Ended {
  readonly type: 'ended';
  readonly standings: readonly Standing[];
}

/** What the host and the lobby may know of any game. It is public. */
export interface Summary {
  /** Seats that are still playing, and so have a vote. */
  readonly stillIn: readonly Seat[];
  /** Seats that the game is waiting for. */
  readonly toAct: readonly Seat[];
  /** What is going on, as a code of the game's own, where `toAct` alone would mislead a list of games. */
  readonly stage?: string;
  /** One figure a seat, where the game keeps score. */
  readonly scores: readonly number[] | null;
  /** Whether time counts, so that the table must pause when nobody can play. */
  readonly timed: boolean;
  /** The hints that the host is to find. */
  readonly hintsAsked: readonly HintRequest[];
  /** Set once the game has ended. */
  readonly standings: readonly Standing[] | null;
}

export interface Timed<Event> {
  /** Play time. */
  readonly time: number;
  readonly event: Event;
}

/** A record run, to race against: how many tiles it had placed at some moments, counted from its start. */
export type Ghost = readonly { readonly time: number; readonly placed: number }[];

/** How a game that is played against the clock recalls its player's best run. */
interface GhostRace<T extends GameTypes> {
  /** The category whose record is raced, if there is one. The lowest time holds it. */
  category(setup: T['setup']): string | undefined;
  /** The run that set a record time, from its game's events. */
  ghost(setup: T['setup'], events: readonly Timed<T['event']>[], time: number): Ghost;
}

export interface Deadline<Command> {
  readonly at: number;
  readonly command: Command;
}

/** The types of one game. All are plain JSON. */
export interface GameTypes {
  /** What the players choose for the table, and for one seat, before the start. */
  readonly options: unknown;
  readonly seatOptions: unknown;
  /** All that a saved game needs besides its events: the rule values themselves, never a preset's name. */
  readonly setup: unknown;
  readonly state: unknown;
  readonly command: unknown;
  readonly event: { readonly type: string };
  readonly view: unknown;
  readonly refusal: { readonly code: string };
  /** As much of a hint as its seat is shown. */
  readonly hint: unknown;
  /** All that history needs to step through a game. */
  readonly replay: unknown;
}

/** The schemas of those types that cross the wire. */
export type GameSchemas<T extends GameTypes> = {
  readonly [Name in 'options' | 'seatOptions' | 'command' | 'view' | 'hint' | 'replay']: ZodMiniType<T[Name]>;
};

/** How a game is chosen and set up. */
export interface GameConfig<T extends GameTypes> {
  readonly mostSeats: number;
  readonly defaultOptions: T['options'];
  readonly defaultSeatOptions: T['seatOptions'];
  /** What of one table's options should carry over to a person's next, which has this many seats so far. */
  optionsToKeep(options: T['options'], seatCount: number): T['options'];
  /** The options once a seat has left the table, for a game whose options name seats. */
  optionsWithout?(options: T['options'], left: Seat): T['options'];
  /** The levels of its computer players, weakest first. The ids are saved. */
  readonly levels: readonly string[];
  takesComputers(options: T['options']): boolean;
  /** Whether several people can play on one device. They cannot race on one. */
  sharesDevice(options: T['options']): boolean;
  /** Beside a real table a seat has nothing to hide, so any device in the house may enter for any seat, and pause. */
  readonly openToAll?: boolean;
  /** Real tiles move on while a phone is locked, so the clock runs even when nobody is connected. */
  readonly runsUnwatched?: boolean;
  /** Whether play time stands still during a vote, so that no timer or computer player can overtake it. */
  readonly waitsForVotes?: boolean;
  /** Whether a seat's score counts the rounds that it has won, each of which is a win of its own in the evening's tally. */
  readonly scoresAreWins?: boolean;
  /** Whether commands still reach the game after its end, to correct it. */
  readonly correctable?: boolean;
  parseOptions(input: unknown): T['options'] | undefined;
  parseSeatOptions(input: unknown): T['seatOptions'] | undefined;
  setup(
    options: T['options'],
    seats: readonly T['seatOptions'][],
    words: WordListName,
    random: Random,
  ): Result<T['setup'], T['refusal']>;
}

/** The rules, as pure functions. */
export interface Game<T extends GameTypes> {
  readonly config: GameConfig<T>;
  /** The command that deals. The host sends it first. */
  readonly start: T['command'];
  /** Nothing random happens here. */
  initial(setup: T['setup']): T['state'];
  parseCommand(input: unknown): T['command'] | undefined;
  /** Accepting with no events means that there was nothing to do. */
  decide(state: T['state'], actor: Actor, command: T['command'], context: Context): Decision<T['event'], T['refusal']>;
  /** Bookkeeping only: it never scores, draws or looks a word up, so old games outlive a change of rules. */
  apply(state: T['state'], event: T['event']): T['state'];
  /** Built field by field. Two states that differ only in what the viewer may not see give the same view. */
  view(state: T['state'], viewer: Viewer): T['view'];
  /** The next thing that happens by itself. The host sends the command when the time comes. */
  due(state: T['state']): Deadline<T['command']> | undefined;
  summary(state: T['state']): Summary;
  stats(state: T['state']): GameStats;
  /** Which of the counts in `SeatStats` mean anything in this game. The others are always 0. */
  readonly tracks: { readonly turns: boolean; readonly bonuses: boolean };
  /** Until the game is over, it holds nothing that a watcher cannot see. */
  replay(state: T['state'], events: readonly Timed<T['event']>[]): T['replay'];
  /** The categories in which a table shows its players their own records. */
  recordCategories?(setup: T['setup']): readonly string[];
  /** What follows at once when the table has voted a word in. `computers` are the seats that had no say. */
  rejudge?(state: T['state'], context: Context, computers?: readonly Seat[]): readonly T['event'][];
  /** The seats whose doubted words a vote, on a command or on a word, would let stand. They are not its judges. */
  rescuedBy?(state: T['state'], command: T['command'] | null, word: string | undefined): readonly Seat[];
  /** The seats that may not look words up just now. The dictionary and the word judge refuse their devices. */
  barredFromDictionary?(state: T['state']): readonly Seat[];
  /** Whether any word that a player lays out is judged at no cost, which makes the game a dictionary. */
  judgesFreely?(state: T['state']): boolean;
  /** The command by which a seat stops holding the game up for good. */
  leave?(state: T['state']): T['command'];
  /** The words that a seat's command would make, where the rules let it learn beforehand whether they are good. */
  wordsToMark?(state: T['state'], seat: Seat, command: T['command']): readonly (readonly Face[])[];
  /** Whether all but the player who made a change can wait a moment to see it. In a busy house that saves most views. */
  isOnlyProgress?(before: T['state'], after: T['state']): boolean;
  /** For a display: the squares that each seat's hidden grid covers, in an order that says nothing of the tiles. */
  silhouettes?(state: T['state']): readonly (readonly Square[])[] | undefined;
  /** For a display: the latest word whose meaning can be shown without telling anyone whether to challenge. */
  settledWord?(state: T['state']): readonly Face[] | undefined;
  /** For a game on a real board: what helps to read a photo of it. */
  realBoard?(state: T['state']): KnownBoard;
  readonly ghostRace?: GhostRace<T>;
}
