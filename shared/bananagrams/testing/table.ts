import { seededRandom } from '../../base/random.ts';
import type { Actor, Context, Seat, Viewer } from '../../core/game.ts';
import { crosswise, step, type Direction, type Square } from '../../grid/grid.ts';
import type { WordListName } from '../../words/word-list-name.ts';
import { COUNTDOWN_MS } from '../constants.ts';
import type { Event, Refusal } from '../events.ts';
import { bananagrams } from '../game.ts';
import { tilesOf } from '../layout.ts';
import type { Layout, Move, Options, SeatOptions } from '../model.ts';
import type { Command } from '../schemas.ts';
import { DEFAULT_OPTIONS, DEFAULT_SEAT_OPTIONS } from '../setup.ts';
import { areaOf, type State } from '../state.ts';

const WORDS: WordListName = { language: 'english', name: 'test', hash: '0' };

export interface Choices extends Partial<Options> {
  readonly seats?: number | readonly Partial<SeatOptions>[];
  readonly seed?: number;
  /** By default every run of tiles is a word, until it is banned. */
  readonly isWord?: Context['isWord'];
}

type Answer = 'ok' | Refusal['code'];

export function setupFor({ seats, seed = 1, ...options }: Choices) {
  const chosen = seats ?? (options.way === 'solitaire' ? 1 : 2);
  const own = typeof chosen === 'number' ? Array<object>(chosen).fill({}) : chosen;
  return bananagrams.config.setup(
    bananagrams.config.parseOptions({ ...DEFAULT_OPTIONS, ...options })!,
    own.map((seat) => ({ ...DEFAULT_SEAT_OPTIONS, ...seat })),
    WORDS,
    seededRandom(seed),
  );
}

/** Lays every tile as a staircase: words of the given lengths, turn and turn about, then words of two. */
export function staircase(layout: Layout, lengths: readonly number[] = []): Move {
  const turns = [...lengths];
  let to: Square = { row: 0, col: 0 };
  let direction: Direction = 'across';
  let left = turns.shift() ?? 2;
  return tilesOf(layout)
    .sort((a, b) => a.id - b.id)
    .map(({ id }) => {
      const placing = { tile: id, to };
      if (--left === 0) [direction, left] = [crosswise(direction), (turns.shift() ?? 2) - 1];
      to = step(to, direction);
      return placing;
    });
}

/** Plays the host's part for one game: it keeps the log and the clock, and runs the deadlines. */
export class Table {
  state: State;
  now = 0;
  readonly log: Event[] = [];
  /** The refusal of the last command, if it had one. */
  refusal: Refusal | undefined;
  private readonly banned = new Set<string>();
  private readonly context: Omit<Context, 'now'>;

  constructor(choices: Choices = {}) {
    const setup = setupFor(choices);
    if (!setup.ok) throw new Error(`The table cannot start: ${setup.refusal.code}`);
    this.state = bananagrams.initial(setup.value);
    this.context = {
      random: seededRandom(choices.seed ?? 1),
      isWord: (faces) => !this.banned.has(faces.join('')) && (choices.isWord?.(faces) ?? true),
    };
    this.run({ kind: 'host' }, bananagrams.start);
  }

  run(actor: Actor, command: Command): Answer {
    const decision = bananagrams.decide(this.state, actor, command, { ...this.context, now: this.now });
    this.refusal = decision.ok ? undefined : decision.refusal;
    if (!decision.ok) return decision.refusal.code;
    this.log.push(...decision.value);
    this.state = decision.value.reduce(bananagrams.apply, this.state);
    return 'ok';
  }

  send(seat: Seat, command: Command): Answer {
    return this.run({ kind: 'seat', seat }, command);
  }

  agree(command: Command, proposer: Seat = 0): Answer {
    return this.run({ kind: 'table', proposer }, command);
  }

  wait(milliseconds: number): void {
    const until = this.now + milliseconds;
    for (let next = bananagrams.due(this.state); next && next.at <= until; next = bananagrams.due(this.state)) {
      this.now = Math.max(this.now, next.at);
      if (this.run({ kind: 'host' }, next.command) !== 'ok') throw new Error('A deadline was refused');
    }
    this.now = until;
  }

  view(viewer: Viewer) {
    return bananagrams.view(this.state, viewer);
  }

  get summary() {
    return bananagrams.summary(this.state);
  }

  /** Each seat's rank, in seat order. */
  get ranks(): number[] | undefined {
    return this.summary.standings?.toSorted((a, b) => a.seat - b.seat).map(({ rank }) => rank);
  }

  /** How many tiles each seat has. */
  get counts(): number[] {
    return this.view(null).players.map(({ inHand, onGrid }) => inHand + onGrid);
  }

  layout(seat: Seat): Layout {
    return areaOf(this.state, seat).layout;
  }

  /** Moves a tile to a row and column, or with neither to the hand. */
  put(seat: Seat, tile: number, row?: number, col = 0): Answer {
    return this.send(seat, { type: 'move', tiles: [{ tile, to: row === undefined ? null : { row, col } }] });
  }

  build(seat: Seat, lengths?: readonly number[]): Answer {
    return this.send(seat, { type: 'move', tiles: staircase(this.layout(seat), lengths) });
  }

  /** Strikes the word made of the seat's first tiles from the list, and gives it. */
  ban(seat: Seat, length: number): string {
    const tiles = tilesOf(this.layout(seat)).sort((a, b) => a.id - b.id);
    const word = tiles
      .slice(0, length)
      .map(({ face }) => face)
      .join('');
    this.banned.add(word);
    return word;
  }

  peel(seat: Seat): Answer {
    return this.send(seat, { type: 'peel', peels: this.state.peels });
  }

  /** Builds and peels until only Bananas is left. */
  peelOut(seat: Seat): void {
    while (this.view(seat).nextCall === 'peel') {
      const before = this.state.peels;
      this.build(seat);
      if (this.state.peels === before && this.peel(seat) !== 'ok') throw new Error('A peel was refused');
    }
  }

  /** Builds a grid and calls Bananas on it. */
  call(seat: Seat, lengths?: readonly number[]): Answer {
    this.build(seat, lengths);
    return this.send(seat, { type: 'bananas' });
  }

  /** Calls Bananas on a grid whose first word, of seven tiles, is bad. */
  callRotten(seat: Seat): string {
    const word = this.ban(seat, 7);
    this.call(seat, [7]);
    return word;
  }
}

/** A table just after Split. */
export function split(choices?: Choices): Table {
  const table = new Table(choices);
  table.wait(COUNTDOWN_MS);
  return table;
}

/** A table where the next call is Bananas. */
export function lastTiles(choices?: Choices): Table {
  const table = split(choices);
  table.peelOut(0);
  return table;
}

/** The faces in every place that a tile can be, sorted. */
export function allFaces({ bunch, aside, areas }: State): string[] {
  return [...bunch, ...aside, ...areas.flatMap(({ layout }) => tilesOf(layout).map(({ face }) => face))].sort();
}
