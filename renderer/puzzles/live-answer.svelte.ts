import { untrack } from 'svelte';
import type { Result } from '../../shared/base/result.ts';
import type { AnswerTo, Question } from '../../shared/protocol/questions.ts';
import type { Refusal } from '../../shared/protocol/refusals.ts';
import type { HostClient } from '../link/host-client.svelte.ts';

/** The host's answer about puzzles, asked for again whenever the view shows that it may have changed. */
export class LiveAnswer<Asked extends Question> {
  /** The old answer stays until the new one has come. */
  current = $state.raw<Result<AnswerTo<Asked>, Refusal>>();

  readonly #host: HostClient;
  readonly #question: () => Asked;
  #asked = 0;

  constructor(host: HostClient, question: () => Asked) {
    this.#host = host;
    this.#question = question;
    const news = $derived.by(() => {
      const { ack, house, lobby } = host.view ?? {};
      return JSON.stringify([question(), ack?.last, house?.you.person, house?.mayLookUp, lobby?.puzzles]);
    });
    $effect(() => {
      if (news) untrack(() => void this.refresh());
    });
  }

  async refresh(): Promise<void> {
    const number = ++this.#asked;
    const answer = await this.#host.ask(this.#question());
    if (number === this.#asked) this.current = answer;
  }
}
