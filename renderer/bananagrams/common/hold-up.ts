// What the screen says whenever a game of Bananagrams cannot go on by itself: why not, and what to do.
import { callProblem } from '../../../shared/bananagrams/layout.ts';
import type { Layout, TileId } from '../../../shared/bananagrams/model.ts';
import type { Inspection, View } from '../../../shared/bananagrams/schemas.ts';
import { isRace } from '../../../shared/bananagrams/setup.ts';
import { itemAt } from '../../../shared/base/lists.ts';
import type { Seat } from '../../../shared/core/game.ts';
import type { SeatSummary } from '../../../shared/protocol/views.ts';
import { counted, listed } from '../../ui/format.ts';
import { marksOn, type Mark } from './marks.ts';
import { describeTooShort, nameWords } from './wording.ts';

type Seats = readonly Pick<SeatSummary, 'name' | 'here' | 'computer'>[];

export interface HoldUp {
  readonly text: string;
  /** The tiles at fault, if any are. */
  readonly tiles: readonly TileId[];
  /** It goes with a button that gives up, or ends the game. */
  readonly offersWayOut?: boolean | undefined;
}

/** A player, with their tiles as they will lie once the host has caught up. Without a seat, somebody who watches. */
interface Onlooker {
  readonly seat: Seat | undefined;
  readonly layout: Layout | null;
  readonly marks: readonly Mark[];
  /** They have been down to their last tiles for a while. */
  readonly isStuck?: boolean;
}

function watcherOf(game: View): Onlooker {
  return { seat: undefined, layout: game.layout, marks: game.layout ? marksOn(game.layout, game, 0) : [] };
}

/** What play is waiting for, where that is more than tiles to lay. */
export function holdUpOf(game: View, seats: Seats, onlooker = watcherOf(game)): HoldUp | undefined {
  if (game.phase !== 'playing') return undefined;
  const text = describeWait(game, seats, onlooker.seat);
  const fault = faultIn(game, onlooker);
  if (fault) return { ...fault, offersWayOut: onlooker.isStuck };
  return text === undefined ? (callDue(game, onlooker) ?? wayOut(onlooker)) : { text, tiles: [] };
}

const LAST_TILES = 3;

/** Whether a few tiles at most are left in hand, and none can be dumped. */
export function isDownToLastTiles({ phase, canDump }: View, { hand }: Layout): boolean {
  return phase === 'playing' && !canDump && hand.length <= LAST_TILES;
}

function wayOut({ isStuck, layout }: Onlooker): HoldUp | undefined {
  const text = 'Stuck, with no dump? Take a word apart, or stop here.';
  return isStuck && layout?.hand.length ? { text, tiles: [], offersWayOut: true } : undefined;
}

function faultIn(game: View, { seat = 0, layout, marks }: Onlooker): HoldUp | undefined {
  if (!layout) return undefined;
  const problem = callProblem(layout, itemAt(game.players, seat).shortestWord);
  if (problem?.code === 'not-joined') {
    const { strays: tiles } = problem;
    const [verb, them] = tiles.length === 1 ? ['is', 'it'] : ['are', 'them'];
    return {
      text: `${counted(tiles.length, 'tile')} ${verb} not joined to the rest. Join ${them} up ${goalOf(game)}.`,
      tiles,
    };
  }
  if (problem?.code === 'words-too-short') {
    return { text: describeTooShort(problem), tiles: problem.words.flatMap(({ tiles }) => tiles) };
  }

  const bad = badWordsIn(game, layout, marks);
  if (bad.length === 0) return undefined;
  const [verb, them] = new Set(bad.map(({ text }) => text)).size === 1 ? ['is', 'it'] : ['are', 'them'];
  const barsNothing = game.nextCall === 'peel' && game.rules.checking !== 'at-peel';
  const text = `${nameWords(bad)} ${verb} not in the word list. Mend ${them} ${barsNothing ? 'before the end' : goalOf(game)}.`;
  return { text, tiles: bad.flatMap(({ tiles }) => tiles) };
}

/** Where words are marked as they are laid, every half-built one is bad for a moment, and is not worth a sentence. */
export function badWordsIn({ rules }: View, { hand }: Layout, marks: readonly Mark[]): Mark[] {
  return rules.checking === 'live' && hand.length > 0 ? [] : marks.filter(({ verdict }) => verdict === 'bad');
}

function goalOf({ nextCall, rules }: View): string {
  if (nextCall === null) return 'to win';
  if (nextCall === 'peel') return 'to peel';
  return isRace(rules.way) ? 'before you call Bananas' : 'to finish';
}

function describeWait({ turn, lastPlayer }: View, seats: Seats, seat: Seat | undefined): string | undefined {
  if (lastPlayer !== null && lastPlayer !== seat) {
    return `${itemAt(seats, lastPlayer).name} is the last one in, and may take the win or play on.`;
  }
  if (!turn || turn.seat === seat) return undefined;
  const { name, here } = itemAt(seats, turn.seat);
  if (here) return `It is ${name}’s turn.`;
  return `It is ${name}’s turn, but ${name} is away. ${seat === undefined ? 'Any player can' : 'You can'} skip them.`;
}

/** Somebody whose peels are made for them would wait for ever for Bananas to be called too. */
function callDue({ nextCall, rules, players }: View, { seat, layout }: Onlooker): HoldUp | undefined {
  if (seat === undefined || nextCall !== 'bananas' || layout?.hand.length !== 0) return undefined;
  const finishesItself = rules.way === 'solitaire' && itemAt(players, seat).peelForMe;
  return finishesItself ? undefined : { text: 'Every tile is down. Call Bananas!', tiles: [] };
}

/** Why a seat that is still in cannot move a tile just now. */
export function whyStopped({ phase, turn, inspections }: View, seats: Seats, seat: Seat): string | undefined {
  if (phase === 'countdown') return 'Wait for Split.';
  if (phase === 'between-rounds') return 'This round is over. Press Next round.';
  if (turn && turn.seat !== seat) return `It is ${itemAt(seats, turn.seat).name}’s turn.`;
  // For a second after a rival's Bananas, a call can still tie with it.
  const mayStillTie = phase === 'last-calls' && !inspections.some((call) => call.seat === seat);
  if (phase === 'playing' || mayStillTie) return undefined;
  return phase === 'ended' ? 'The game is over.' : 'Bananas has been called. Wait for the inspection.';
}

/** Who may let a caller's doubted words stand: the other people still in, or the caller if nobody else is. */
export function judgesOf({ players }: View, seats: Seats, caller: Seat): 'people' | 'computers' | 'caller' {
  const rivals = seats.filter((_, seat) => seat !== caller && !itemAt(players, seat).out);
  if (rivals.length === 0) return 'caller';
  return rivals.some(({ computer }) => computer === null) ? 'people' : 'computers';
}

/** What hangs on a doubted call, and on whom. */
export function describeDoubt(game: View, seats: Seats, { seat: caller, words }: Inspection): string {
  const { name } = itemAt(seats, caller);
  const doubted = new Set(words.flatMap(({ text, verdict }) => (verdict === 'bad' ? text : [])));
  const them = doubted.size === 1 ? 'the word' : 'the words';
  const fate = game.rules.rotten === 'out' ? `${name} is out` : `${name} must mend ${them}`;
  const alone = 'which sets no record';
  switch (judgesOf(game, seats, caller)) {
    case 'caller':
      return `Nobody else is left in, so ${name} alone decides whether to accept ${them}, ${alone}. Otherwise ${fate}.`;
    case 'computers':
      return `Computers accept only words in the list. ${name} alone can add ${them} to it, ${alone}. Otherwise ${fate}.`;
    case 'people': {
      const judges = seats.filter(
        ({ computer }, seat) => seat !== caller && !computer && !itemAt(game.players, seat).out,
      );
      const accept = judges.length === 1 ? 'accepts' : 'accept';
      return `Unless ${listed(judges.map((judge) => judge.name))} ${accept} ${them} in time, that is a rotten banana, and ${fate}.`;
    }
  }
}
