import { range } from '../../../base/lists.ts';
import { seededRandom } from '../../../base/random.ts';
import type { Actor, Seat } from '../../../core/game.ts';
import type { Language } from '../../../words/alphabet.ts';
import { timeUsedAt } from '../../clock.ts';
import type { Rules, SeatRules } from '../../model.ts';
import { pointsOf } from '../../score.ts';
import { PRESETS, setupOf } from '../../setup.ts';
import { parseEntry, type Correction } from '../entry-line.ts';
import { scorekeeper, view } from '../game.ts';
import type { Command, Entry, View } from '../schemas.ts';
import { parseRack } from '../sheet.ts';
import { applyAll, type Event, type Refusal, type State } from '../state.ts';

const WORDS = new Set('AT CAT CATS DO DOG DOGS GO JOG JOGS SO TO RETAINS CHE'.split(' '));

interface TableOptions {
  readonly players?: number;
  readonly rules?: Partial<Rules>;
  readonly everySeat?: Partial<SeatRules>;
  readonly language?: Language;
}

interface Extras {
  readonly seat?: Seat;
  readonly shift?: boolean;
  readonly anyway?: boolean;
}

/** A scorekeeper's game, with a clock that the test moves. Each command gives its refusal, or nothing if it ran. */
export class Table {
  now = 0;
  state: State;
  readonly events: Event[] = [];

  constructor({ players = 2, rules, everySeat, language = 'english' }: TableOptions = {}) {
    const { classic } = PRESETS;
    const options = {
      rules: { ...classic.rules, ...rules },
      everySeat: { ...classic.everySeat, ...everySeat },
      starter: null,
    };
    const seats = range(players).map(() => scorekeeper.config.defaultSeatOptions);
    this.state = scorekeeper.initial(setupOf(options, seats, { language, name: 'Test words', hash: '0' }));
    this.send(scorekeeper.start, { kind: 'host' });
  }

  get view(): View {
    return view(this.state);
  }

  send(command: Command, actor: Actor = { kind: 'seat', seat: 0 }): Refusal | undefined {
    const context = {
      now: this.now,
      random: seededRandom(1),
      isWord: (faces: readonly string[]) => WORDS.has(faces.join('')),
    };
    const decision = scorekeeper.decide(this.state, actor, scorekeeper.parseCommand(command)!, context);
    if (!decision.ok) return decision.refusal;
    this.record(...decision.value);
    return undefined;
  }

  /** Of several places, the first. */
  entry(text: string, correction?: Correction): Entry {
    const parsed = parseEntry(text, this.view, correction);
    if (parsed.kind === 'play') return parsed.candidates[0]!.entry;
    if (parsed.kind === 'entry') return parsed.entry;
    throw new Error(`${text}: ${JSON.stringify(parsed)}`);
  }

  enter(text: string, extras: Extras = {}) {
    return this.send({ type: 'enter', line: this.state.turns.length, entry: this.entry(text), ...extras });
  }

  /** Turns that must go in. */
  after(...texts: readonly string[]): this {
    for (const text of texts) {
      const refusal = this.enter(text);
      if (refusal) throw new Error(`${text}: ${JSON.stringify(refusal)}`);
    }
    return this;
  }

  correct(type: Correction['type'], line: number, text: string, extras: Extras = {}) {
    return this.send({ type, turn: this.state.turn, line, entry: this.entry(text, { type, line }), ...extras });
  }

  remove(line: number, anyway?: boolean) {
    return this.send({ type: 'remove', turn: this.state.turn, line, anyway });
  }

  undoOrRedo(type: 'undo' | 'redo') {
    return this.send({ type, turn: this.state.turn });
  }

  overrule(line: number, by: Seat, good: boolean | null) {
    return this.send({ type: 'overrule', turn: this.state.turn, line, by, good });
  }

  challenge(by: Seat, words?: readonly string[]) {
    return this.send({ type: 'challenge', turn: this.state.turn, line: this.state.openMove ?? 0, by, words });
  }

  end(out: Seat | null, racks: readonly string[], anyway?: boolean) {
    const faces = racks.map((rack) => parseRack(rack, this.state.setup.tileSet)!);
    return this.send({ type: 'end', turn: this.state.turn, out, racks: faces, anyway });
  }

  wait(seconds: number): void {
    const until = this.now + seconds * 1000;
    const due = scorekeeper.due(this.state);
    if (due && due.at <= until) {
      this.now = Math.max(this.now, due.at);
      this.send(due.command, { kind: 'host' });
    }
    this.now = until;
  }

  secondsUsed(): number[] {
    return timeUsedAt(this.view, this.now).map((used) => used / 1000);
  }

  /** The score sheet, as "0 played 22", "1 turn-lost 0". */
  sheet(): string[] {
    return this.state.turns.map((turn) => `${turn.seat} ${turn.type} ${pointsOf(turn)}`);
  }

  /** Events as an import writes them, with no command behind them. */
  record(...events: Event[]): this {
    this.events.push(...events);
    this.state = applyAll(this.state, events);
    return this;
  }

  /** The state as a restarted host would find it. */
  replayed(): State {
    const saved = JSON.parse(JSON.stringify({ setup: this.state.setup, events: this.events }));
    return applyAll(scorekeeper.initial(saved.setup), saved.events);
  }
}
