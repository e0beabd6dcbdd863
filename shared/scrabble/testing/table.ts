import { holds, range, without } from '../../base/lists.ts';
import { seededRandom, type Random } from '../../base/random.ts';
import type { Actor, Context, Seat } from '../../core/game.ts';
import { sameSquare, step } from '../../grid/grid.ts';
import type { Language } from '../../words/alphabet.ts';
import { allTiles } from '../../words/tile-sets.ts';
import { applyAll } from '../apply.ts';
import { parseCoordinate, rackFace } from '../board.ts';
import type { Event, Refusal } from '../events.ts';
import { scrabble } from '../game.ts';
import type { PlacedTile, Rules, SeatOptions } from '../model.ts';
import type { Command } from '../schemas.ts';
import { PRESETS, type Preset } from '../setup.ts';
import type { State } from '../state.ts';

/** `CAt` is C, A and a blank as T. A two-letter tile goes in brackets: `[CH]E`. */
export function facesOf(text: string): string[] {
  return (text.match(/\[.+?\]|./g) ?? []).map((face) => face.replace(/[[\]]/g, ''));
}

/** The tiles that a play such as `8G JOG` adds to a board. A dot skips a square. */
export function tilesOf(play: string, board: readonly PlacedTile[] = []): PlacedTile[] {
  const [at = '', word = ''] = play.split(' ');
  const start = parseCoordinate(at)!;
  return facesOf(word).flatMap((letter, index) => {
    const { row, col } = step(start, start.direction, index);
    const tile = { row, col, face: letter.toUpperCase(), blank: letter !== letter.toUpperCase() };
    const isThere = board.some((other) => sameSquare(other, tile) && other.face === tile.face);
    return letter === '.' || isThere ? [] : tile;
  });
}

export function boardWith(plays: readonly string[]): PlacedTile[] {
  return plays.reduce<PlacedTile[]>((board, play) => [...board, ...tilesOf(play, board)], []);
}

export function sorted(faces: readonly string[]): string {
  return faces.toSorted().join('');
}

const WORDS = new Set('AT CAT CATS DO DOG DOGS GO JOG JOGS SO TO RETAINS CHE'.split(' '));

export interface TableOptions {
  readonly players?: number;
  /** In seat order. Left out, they are dealt. */
  readonly racks?: readonly string[];
  /** Left out, it holds all the other tiles. */
  readonly bag?: string;
  readonly preset?: Preset;
  readonly rules?: Partial<Rules>;
  readonly seats?: readonly Partial<SeatOptions>[];
  /** Seat 0 unless given. */
  readonly starter?: Seat | null;
  readonly short?: boolean;
  readonly language?: Language;
  readonly random?: Random;
  readonly isWord?: Context['isWord'];
}

/** A game under way, with a clock that the test moves. Each move gives its refusal, or nothing if it was made. */
export class Table {
  now = 0;
  state: State;
  /** The state that `events` follow from. */
  readonly origin: State;
  readonly events: Event[] = [];
  readonly random: Random;
  readonly isWord: Context['isWord'];

  constructor(wanted: TableOptions = {}) {
    const { racks, players = racks?.length ?? 2, preset = PRESETS.classic, starter = 0, language = 'english' } = wanted;
    this.random = wanted.random ?? seededRandom(1);
    this.isWord = wanted.isWord ?? ((faces) => WORDS.has(faces.join('')));

    const { config } = scrabble;
    const options = config.parseOptions({
      ...preset,
      rules: { ...preset.rules, ...wanted.rules },
      starter,
      short: wanted.short,
    })!;
    const seats = range(players).map((seat) => ({ ...config.defaultSeatOptions, ...wanted.seats?.[seat] }));
    const setup = config.setup(options, seats, { language, name: 'Test words', hash: '0' }, this.random);
    if (!setup.ok) throw new Error(setup.refusal.code);
    this.origin = this.state = scrabble.initial(setup.value);
    this.send({ kind: 'host' }, scrabble.start);
    if (!racks) return;

    const held = racks.map(facesOf);
    const set = allTiles(setup.value.tileSet);
    if (!holds(set, held.flat())) throw new Error('The set has no such tiles');
    const bag = wanted.bag === undefined ? without(set, held.flat()) : facesOf(wanted.bag);
    this.origin = this.state = { ...this.state, racks: held, bag };
    this.events.length = 0;
  }

  send(actor: Actor, command: Command): Refusal | undefined {
    const { now, random, isWord } = this;
    const decision = scrabble.decide(this.state, actor, command, { now, random, isWord });
    if (!decision.ok) return decision.refusal;
    this.events.push(...decision.value);
    this.state = applyAll(this.state, decision.value);
    return undefined;
  }

  play(play: string | readonly PlacedTile[], seat = this.state.toMove) {
    const tiles = typeof play === 'string' ? tilesOf(play, this.state.board) : play;
    return this.send({ kind: 'seat', seat }, { type: 'play', turn: this.state.turn, tiles });
  }

  exchange(tiles: string, seat = this.state.toMove) {
    return this.send({ kind: 'seat', seat }, { type: 'exchange', turn: this.state.turn, tiles: facesOf(tiles) });
  }

  say(seat: Seat, type: 'pass' | 'challenge' | 'accept' | 'resign') {
    return this.send({ kind: 'seat', seat }, { type, turn: this.state.turn });
  }

  /** So many turns in a row are passed. */
  pass(turns = 1): void {
    for (let turn = 0; turn < turns; turn++) {
      const refusal = this.say(this.state.toMove, 'pass');
      if (refusal) throw new Error(refusal.code);
    }
  }

  agree(type: 'take-back' | 'stop', proposer = this.state.toMove) {
    return this.send({ kind: 'table', proposer }, { type, turn: this.state.turn });
  }

  /** Lets time go by, running each deadline as it comes. */
  wait(seconds: number): void {
    const until = this.now + Math.round(seconds * 1000);
    for (let due = scrabble.due(this.state); due && due.at <= until; due = scrabble.due(this.state)) {
      this.now = due.at;
      const refusal = this.send({ kind: 'host' }, due.command);
      if (refusal) throw new Error(refusal.code);
    }
    this.now = until;
  }

  /** In alphabetical order, blanks first. */
  rack(seat: Seat): string {
    return sorted(this.state.racks[seat]!);
  }

  /** Wherever they lie. */
  allTiles(): string {
    return sorted([...this.state.bag, ...this.state.racks.flat(), ...this.state.board.map(rackFace)]);
  }

  /** The score sheet, as "0 played", "1 turn-lost". */
  sheet(): string[] {
    return this.state.turns.map(({ seat, type }) => `${seat} ${type}`);
  }

  ranks(): number[] | undefined {
    return this.state.result?.standings.toSorted((a, b) => a.seat - b.seat).map(({ rank }) => rank);
  }

  /** The state as a restarted host would find it. */
  replayed(): State {
    const saved = JSON.parse(JSON.stringify({ origin: this.origin, events: this.events }));
    return applyAll(saved.origin, saved.events);
  }
}
