import type { PuzzleCommand } from '../../shared/protocol/puzzles.ts';
import type { QuestionAbout } from '../../shared/protocol/questions.ts';
import type { PuzzleKind } from '../../shared/puzzles/constants.ts';
import type { PuzzleView, TriedTiles } from '../../shared/puzzles/schemas.ts';
import type { HostClient } from '../link/host-client.svelte.ts';
import { t } from '../locale/messages.ts';
import { stored, type Stored } from '../ui/browser.ts';
import { LiveAnswer } from './live-answer.svelte.ts';

/** What each game's puzzle screen is given. */
export interface PuzzleProps<Kind extends PuzzleKind = PuzzleKind> {
  readonly client: PuzzleClient;
  readonly puzzle: PuzzleView & { readonly kind: Kind };
}

/** This device at one puzzle: the puzzle as it stands, and the commands that it can send. */
export class PuzzleClient {
  readonly date: string;
  readonly kind: PuzzleKind;
  readonly answer: LiveAnswer<QuestionAbout<'puzzle'>>;
  readonly #host: HostClient;

  constructor(host: HostClient, date: string, kind: PuzzleKind) {
    this.date = date;
    this.kind = kind;
    this.#host = host;
    this.answer = new LiveAnswer(host, () => ({ about: 'puzzle', date, kind }));
  }

  get whyWait(): string | undefined {
    const isSending = this.#host.pending('try-puzzle').length > 0;
    return isSending ? t('Your try is on its way to the host.') : undefined;
  }

  /** Something of the page's own about this person's puzzle, such as how their tiles lie. */
  storedFor<Value>(by: 'device' | 'tab', name: string): Stored<Value> {
    const { house, lobby } = this.#host.view ?? {};
    const puzzle = [house?.you.person ?? house?.you.name, lobby?.puzzles?.language, this.date, this.kind].join('.');
    return stored(by, `${this.#host.endpoint.storageKey}.puzzle.${puzzle}.${name}`);
  }

  try(tiles: TriedTiles, seconds?: number): void {
    void this.#send({ type: 'try-puzzle', date: this.date, kind: this.kind, tiles: [...tiles], seconds });
  }

  hint(step: number): void {
    void this.#send({ type: 'hint-puzzle', date: this.date, kind: this.kind, step });
  }

  giveUp(): void {
    void this.#send({ type: 'give-up-puzzle', date: this.date, kind: this.kind });
  }

  /** A host that has restarted has to be asked for the puzzle before it can take a command. */
  async #send(command: PuzzleCommand): Promise<void> {
    const { refusal } = await this.#host.send(command, ['puzzle-not-ready', 'puzzle-finished']);
    if (refusal?.code !== 'puzzle-not-ready') return;
    await this.answer.refresh();
    await this.#host.send(command, ['puzzle-finished']);
  }
}
