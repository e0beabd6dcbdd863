import type { Attempt, Card, CardGrade, Drill, Marking } from '../../../shared/protocol/practice.ts';
import type { HostClient } from '../../link/host-client.svelte.ts';
import { notify } from '../../ui/notice.svelte.ts';
import { describeRefusal } from '../../ui/refusals.ts';
import { playSound } from '../../ui/sounds.ts';

/** A few cards, one after another. A word card that goes wrong comes round once more, which changes no grade. */
export class Round {
  /** How each card went the first time, in the order in which they were dealt. */
  grades = $state.raw<readonly CardGrade[]>([]);
  /** Of the latest attempt at the card that is up. */
  marking = $state.raw<Marking>();
  place = $state(0);

  readonly dealt: readonly Card[];
  readonly #host: HostClient;
  readonly #source: Pick<Attempt, 'drill' | 'list'>;
  #again = $state.raw<readonly Card[]>([]);
  #isWaiting = false;

  constructor(host: HostClient, drill: Drill, list: string, cards: readonly Card[]) {
    this.#host = host;
    this.#source = { drill, list };
    this.dealt = cards;
  }

  /** Nothing once the round is over. */
  get card(): Card | undefined {
    return [...this.dealt, ...this.#again][this.place];
  }

  get isRepeat(): boolean {
    return this.place >= this.dealt.length;
  }

  /** Nothing if the host did not mark it, or is still marking another. */
  async attempt(answer: Pick<Attempt, 'letters' | 'play'>): Promise<Marking | undefined> {
    const { card } = this;
    if (!card || this.#isWaiting) return undefined;
    this.#isWaiting = true;
    const attempt = { ...this.#source, card: card.id, ...answer };
    const isFirst = !this.isRepeat && this.grades.length === this.place;
    // The question below is refused for the same reasons, and says so.
    if (isFirst) await this.#host.send({ type: 'answer-card', ...attempt }, ['dictionary-shut', 'no-such-card']);
    const marked = await this.#host.ask({ about: 'card', ...attempt });
    this.#isWaiting = false;
    if (!marked.ok) {
      notify(describeRefusal(marked.refusal), 'refusal');
      return undefined;
    }

    const { grade } = marked.value;
    if (isFirst) this.grades = [...this.grades, grade];
    if (isFirst && grade !== 'right' && card.kind !== 'play') this.#again = [...this.#again, card];
    playSound(grade === 'right' ? 'peel' : 'news');
    return (this.marking = marked.value);
  }

  next(): void {
    if (!this.marking || this.#isWaiting) return;
    this.marking = undefined;
    this.place++;
  }
}
