import type { LucideIcon } from '@lucide/svelte';
import { createContext, type Component } from 'svelte';
import type { GameTypes } from '../../shared/core/game.ts';
import type { Company } from '../../shared/core/stats.ts';
import type { Kind } from '../../shared/games.ts';
import type { GameListing, Totals } from '../../shared/protocol/history.ts';
import type { LobbyView, TableSummary, TableView, Vote } from '../../shared/protocol/views.ts';
import { t } from '../locale/messages.ts';
import type { RefusalWording } from '../ui/refusals.ts';
import type { TableClient } from './client.svelte.ts';

export interface OptionsProps<T extends GameTypes> {
  options: T['options'];
  names: readonly string[];
  /** What each seat has chosen for itself, in the order of the names. */
  seats: readonly T['seatOptions'][];
  onchange: (options: T['options']) => void;
}

export interface SeatOptionsProps<T extends GameTypes> {
  options: T['options'];
  own: T['seatOptions'];
  seatCount: number;
  onchange: (own: T['seatOptions']) => void;
}

/** A dynamic `import()` keeps a part out of a phone's first load. A part that is loaded anyway is returned at once. */
type Loader<Part> = () => Promise<{ default: Part }> | { default: Part };

/** All that the display knows of one game. It stands apart so that the TV's build holds no play screen. */
export interface GameOnDisplay<T extends GameTypes = GameTypes> {
  readonly kind: Kind;
  readonly title: string;
  readonly isTableside: boolean;
  /** For a TV. It is only ever given the public view. */
  readonly loadDisplay: Loader<Component<{ client: TableClient<T> }>>;
  /** A picture of the tiles, for a TV that shows several tables. */
  readonly loadGlance?: Loader<Component<{ table: TableView<T> }>>;
  /** What is going on in an unfinished game, for a list of games. Nothing where whose turn it is says it all. */
  describeStage?(table: TableSummary): string | undefined;
  /** What a vote is about: "Ann asks to end the game here." */
  describeProposal(command: T['command'], client: TableClient<T>, asker: string): string;
}

/** All that the other pages know of one game. */
export type GamePage<T extends GameTypes = GameTypes> = CommonPage<T> & (Digital | Tableside);

interface CommonPage<T extends GameTypes> extends GameOnDisplay<T> {
  readonly computers: { readonly levels: Readonly<Record<string, Level>>; readonly usualLevel: string } | null;
  /** Whether the browser's tab says "Your turn". */
  readonly showsTurnInTab: boolean;
  readonly refusals: RefusalWording<T['refusal']>;
  /** The options of a newcomer's first game against the computer, where the defaults would be hard on them. */
  readonly gentleOptions?: Partial<T['options']> & object;
  /** The class that gives the game its own colours, where it has them. */
  readonly cloth?: string;
  /** For a game that has a way of its own for one player. */
  readonly solo?: Solo<T['options']>;
  /** The choices that every table is shown. The finer ones are in `loadMoreOptions`. */
  readonly Options: Component<OptionsProps<T>>;
  readonly loadMoreOptions?: Loader<Component<OptionsProps<T>>>;
  readonly loadSeatOptions: Loader<Component<SeatOptionsProps<T>>>;
  readonly loadScreen: Loader<Component<{ client: TableClient<T> }>>;
  readonly loadHistory: Loader<GameHistory<T>>;
  readonly loadGuide: Loader<GameGuide<T>>;
  /** A badge for a seat that has a handicap, and otherwise nothing. */
  describeHandicap?(own: T['seatOptions']): string;
  whyNotStart(table: TableView<T>): string | undefined;
}

/** Played on the screen. */
interface Digital {
  readonly isTableside: false;
  readonly thumbnail: Thumbnail;
  readonly loadLesson: () => Promise<{ default: Component; intro: LessonIntro }>;
}

/** Used beside real tiles. */
interface Tableside {
  readonly isTableside: true;
  readonly icon: LucideIcon;
}

interface Solo<Options> {
  readonly title: string;
  readonly icon: LucideIcon;
  /** What to change in a table's options to play this way, and to leave it when somebody else sits down. */
  readonly options: Partial<Options> & object;
  readonly withCompany: Partial<Options> & object;
  isChosen(options: Options): boolean;
  /** Whether one player cannot play by these options. */
  needsRival(options: Options): boolean;
}

export interface Level {
  readonly title: string;
  readonly description: string;
}

/** A little crossword for the home screen, four squares by three. */
interface Thumbnail {
  /** Row after row, with a dot for an empty square. */
  readonly tiles: string;
  /** The CSS colour of each empty square, by its index. Without it the tiles lie on bare felt. */
  readonly squareColour?: (index: number) => string;
}

/** A game's card on the How to play page. */
export interface LessonIntro {
  /** Shown as tiles. */
  readonly word: string;
  readonly text: string;
  readonly usualRules: readonly RuleSection[];
}

export interface GameGuide<T extends GameTypes = GameTypes> {
  readonly keys: readonly KeyGroup[];
  /** The rules that the game was saved with, or before the start, those chosen so far. */
  rules(table: TableView<T>): RuleSection[];
}

export interface RuleSection {
  readonly title: string;
  /** `isOwn`: the table chose this, and the usual rules say otherwise. */
  readonly rules: readonly { readonly text: string; readonly isOwn: boolean }[];
}

export interface KeyGroup {
  readonly title: string;
  /** Any one of the `keys` does it. A plus joins keys that are held together. */
  readonly rows: readonly (readonly [keys: readonly string[], does: string])[];
}

export interface GameHistory<T extends GameTypes = GameTypes> {
  readonly Replay: Component<{ listing: GameListing; replay: T['replay'] }>;
  /** The heading of a person's totals in each company, in the order shown. */
  readonly modes: Partial<Record<Company, string>> & { readonly rivals: string };
  /** The game whose totals this one's follow on a person's page. Otherwise they come in the order of the games. */
  readonly listedAfter?: Kind;
  /** The title of each measure that the game keeps records of, in the order shown. */
  readonly measures: Readonly<Record<string, string>>;
  /** "Solitaire, 72 tiles", for the variety in a record's category. */
  describeVariety(variety: string): string;
  /** A past game's title, where it differs from the page's. */
  titleOf(listing: GameListing): string | undefined;
  figures(totals: Totals): Figure[];
}

export type Figure = readonly [label: string, value: string | number];

export type Games = Readonly<Record<Kind, GamePage>>;

/** `app/` provides the list, so that no other folder imports a game. */
export const [useGames, provideGames] = createContext<Games>();

export type GamesOnDisplay = Readonly<Record<Kind, GameOnDisplay>>;

export const [useGamesOnDisplay, provideGamesOnDisplay] = createContext<GamesOnDisplay>();

export function digitalGames(games: Games): (GamePage & Digital)[] {
  return Object.values(games).filter((page) => !page.isTableside);
}

/** Another house may have levels that this page has no words for. */
export function levelOf({ computers }: GamePage, id: string): Level {
  const levels = computers?.levels ?? {};
  return (Object.hasOwn(levels, id) ? levels[id] : undefined) ?? { title: id, description: '' };
}

/** The level that this device's person last played against, or else the game's usual one. */
export function usualLevel({ kind, computers }: GamePage, lobby: LobbyView | null | undefined): string {
  return lobby?.lastGames?.find((last) => last.kind === kind)?.level ?? computers?.usualLevel ?? '';
}

/** "Ann asks to allow ZORB in this game." */
export function describeVote(page: GameOnDisplay, { proposer, command, word }: Vote, client: TableClient): string {
  const asker = client.nameOf(proposer);
  if (!word) return page.describeProposal(command, client, asker);
  return word.forGood
    ? t('{asker} asks to allow {word} in this house, for good.', { asker, word: word.word })
    : t('{asker} asks to allow {word} in this game.', { asker, word: word.word });
}
