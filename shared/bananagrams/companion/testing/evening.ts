import { range } from '../../../base/lists.ts';
import { seededRandom } from '../../../base/random.ts';
import type { Actor } from '../../../core/game.ts';
import { wordListOf } from '../../../words/word-list.ts';
import { COUNTDOWN_MS } from '../../constants.ts';
import { companion } from '../game.ts';
import type { Handicap, Move, Options } from '../schemas.ts';
import { DEFAULT_OPTIONS, NO_HANDICAP } from '../setup.ts';
import type { State } from '../state.ts';

const WORDS = wordListOf('english', 'Few words', ['cat', 'dog', 'horse', 'zebra', 'monkey', 'giraffe']);
const random = seededRandom(1);

/** A table with a clock that moves only when told to. */
export class Evening {
  state: State;
  now = 0;

  /** The first seat may have a handicap. */
  constructor(players: number, options: Partial<Options> = {}, firsts: Partial<Handicap> = {}) {
    const handicaps = range(players).map((seat) => ({ ...NO_HANDICAP, ...(seat === 0 && firsts) }));
    const setup = companion.config.setup({ ...DEFAULT_OPTIONS, ...options }, handicaps, WORDS, random);
    if (!setup.ok) throw new Error(setup.refusal.code);
    this.state = companion.initial(setup.value);
  }

  get view() {
    return companion.view(this.state, null);
  }

  get summary() {
    return companion.summary(this.state);
  }

  get stats() {
    return companion.stats(this.state);
  }

  refusalOf(move: Move, step = this.state.step): string | undefined {
    return this.#run({ kind: 'seat', seat: 0 }, { ...move, step });
  }

  /** Moves that must succeed. One with nothing to say but its type can be given as that. */
  say(...moves: (Move | Move['type'])[]): this {
    for (const move of moves) {
      const refusal = this.refusalOf((typeof move === 'string' ? { type: move } : move) as Move);
      if (refusal) throw new Error(`${JSON.stringify(move)}: ${refusal}`);
    }
    return this;
  }

  wait(ms: number): this {
    this.now += ms;
    const due = companion.due(this.state);
    if (due && due.at <= this.now) this.#run({ kind: 'host' }, due.command);
    return this;
  }

  /** Starts a round, and lets it run. */
  play(ms = 0): this {
    return this.say('count-down').wait(COUNTDOWN_MS).wait(ms);
  }

  call(...seats: number[]): this {
    return this.say('bananas', { type: 'name-callers', seats });
  }

  #run(actor: Actor, input: unknown): string | undefined {
    const context = { now: this.now, random, isWord: WORDS.has };
    const decision = companion.decide(this.state, actor, companion.parseCommand(input)!, context);
    if (!decision.ok) return decision.refusal.code;
    this.state = decision.value.reduce((state, event) => companion.apply(state, event), this.state);
    return undefined;
  }
}
