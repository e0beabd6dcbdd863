// What the screen says whenever a game of Bananagrams cannot go on by itself: why not, and what to do.
import { callProblem } from '../../../shared/bananagrams/layout.ts';
import type { Layout, TileId } from '../../../shared/bananagrams/model.ts';
import type { View } from '../../../shared/bananagrams/schemas.ts';
import { isRace } from '../../../shared/bananagrams/setup.ts';
import { itemAt } from '../../../shared/base/lists.ts';
import type { Seat } from '../../../shared/core/game.ts';
import type { SeatSummary } from '../../../shared/protocol/views.ts';
import { plural, t } from '../../locale/messages.ts';
import { marksOn, type Mark } from './marks.ts';
import { describeTooShort, nameWords } from './wording.ts';

export type Seats = readonly Pick<SeatSummary, 'name' | 'here' | 'computer'>[];

export interface Guidance {
  readonly text: string;
  /** The tiles at fault, if any are. */
  readonly tiles: readonly TileId[];
  /** It goes with a button that gives up, or ends the game. */
  readonly offersToStop?: boolean | undefined;
}

/** A player, with their tiles as they will lie once the host has caught up. Without a seat, somebody who watches. */
interface Viewpoint {
  readonly seat: Seat | undefined;
  readonly layout: Layout | null;
  readonly marks: readonly Mark[];
  /** They have been down to their last tiles for a while. */
  readonly isStuck?: boolean;
}

function watcherOf(game: View): Viewpoint {
  return { seat: undefined, layout: game.layout, marks: game.layout ? marksOn(game.layout, game, 0) : [] };
}

/** What play is waiting for, where that is more than tiles to lay. */
export function guidanceFor(game: View, seats: Seats, viewpoint = watcherOf(game)): Guidance | undefined {
  if (game.phase !== 'playing') return undefined;
  const text = describeWait(game, seats, viewpoint.seat);
  const fault = faultIn(game, viewpoint);
  if (fault) return { ...fault, offersToStop: viewpoint.isStuck };
  return text === undefined ? (callDue(game, viewpoint) ?? offerToStop(viewpoint)) : { text, tiles: [] };
}

const LAST_TILES = 3;

/** Whether a few tiles at most are left in hand, and none can be dumped. */
export function isDownToLastTiles({ phase, canDump }: View, { hand }: Layout): boolean {
  return phase === 'playing' && !canDump && hand.length <= LAST_TILES;
}

function offerToStop({ isStuck, layout }: Viewpoint): Guidance | undefined {
  const text = t('Stuck, with no dump? Take a word apart, or stop here.');
  return isStuck && layout?.hand.length ? { text, tiles: [], offersToStop: true } : undefined;
}

function faultIn(game: View, { seat = 0, layout, marks }: Viewpoint): Guidance | undefined {
  if (!layout) return undefined;
  const problem = callProblem(layout, itemAt(game.players, seat).shortestWord);
  if (problem?.code === 'not-joined') {
    const { strays: tiles } = problem;
    const fault = plural(
      tiles.length,
      '{count} tile is not joined to the rest.',
      '{count} tiles are not joined to the rest.',
    );
    return { text: `${fault} ${askToJoin(game, tiles.length)}`, tiles };
  }
  if (problem?.code === 'words-too-short') {
    return { text: describeTooShort(problem), tiles: problem.words.flatMap(({ tiles }) => tiles) };
  }

  const bad = badWordsIn(game, layout, marks);
  if (bad.length === 0) return undefined;
  const { words, count } = nameWords(bad);
  const fault = plural(count, '{words} is not in the word list.', '{words} are not in the word list.', { words });
  return { text: `${fault} ${askToMend(game, count)}`, tiles: bad.flatMap(({ tiles }) => tiles) };
}

/** Where words are marked as they are laid, every half-built one is bad for a moment, and is not worth a sentence. */
export function badWordsIn({ rules }: View, { hand }: Layout, marks: readonly Mark[]): Mark[] {
  return rules.checking === 'live' && hand.length > 0 ? [] : marks.filter(({ verdict }) => verdict === 'bad');
}

function askToJoin({ nextCall, rules }: View, count: number): string {
  if (nextCall === null) return plural(count, 'Join it up to win.', 'Join them up to win.');
  if (nextCall === 'peel') return plural(count, 'Join it up to peel.', 'Join them up to peel.');
  return isRace(rules.way)
    ? plural(count, 'Join it up before you call Bananas.', 'Join them up before you call Bananas.')
    : plural(count, 'Join it up to finish.', 'Join them up to finish.');
}

function askToMend({ nextCall, rules }: View, count: number): string {
  if (nextCall === null) return plural(count, 'Mend it to win.', 'Mend them to win.');
  if (nextCall === 'peel') {
    return rules.checking === 'at-peel'
      ? plural(count, 'Mend it to peel.', 'Mend them to peel.')
      : plural(count, 'Mend it before the end.', 'Mend them before the end.');
  }
  return isRace(rules.way)
    ? plural(count, 'Mend it before you call Bananas.', 'Mend them before you call Bananas.')
    : plural(count, 'Mend it to finish.', 'Mend them to finish.');
}

function describeWait({ turn, lastPlayer }: View, seats: Seats, seat: Seat | undefined): string | undefined {
  if (lastPlayer !== null && lastPlayer !== seat) {
    return t('{name} is the last one in, and may take the win or play on.', itemAt(seats, lastPlayer));
  }
  if (!turn || turn.seat === seat) return undefined;
  const { name, here } = itemAt(seats, turn.seat);
  if (here) return t('It is {name}’s turn.', { name });
  return seat === undefined
    ? t('It is {name}’s turn, but {name} is away. Any player can skip them.', { name })
    : t('It is {name}’s turn, but {name} is away. You can skip them.', { name });
}

/** Somebody whose peels are made for them would wait for ever for Bananas to be called too. */
function callDue({ nextCall, rules, players }: View, { seat, layout }: Viewpoint): Guidance | undefined {
  if (seat === undefined || nextCall !== 'bananas' || layout?.hand.length !== 0) return undefined;
  const finishesItself = rules.way === 'solitaire' && itemAt(players, seat).peelForMe;
  return finishesItself ? undefined : { text: t('Every tile is down. Call Bananas!'), tiles: [] };
}

/** Why a seat that is still in cannot move a tile just now. */
export function whyStopped({ phase, turn, inspections }: View, seats: Seats, seat: Seat): string | undefined {
  if (phase === 'countdown') return t('Wait for Split.');
  if (phase === 'between-rounds') return t('This round is over. Press Next round.');
  if (turn && turn.seat !== seat) return t('It is {name}’s turn.', itemAt(seats, turn.seat));
  // For a second after a rival's Bananas, a call can still tie with it.
  const mayStillTie = phase === 'last-calls' && !inspections.some((call) => call.seat === seat);
  if (phase === 'playing' || mayStillTie) return undefined;
  return phase === 'ended' ? t('The game is over.') : t('Bananas has been called. Wait for the inspection.');
}
