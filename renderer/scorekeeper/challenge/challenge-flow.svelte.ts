import { range } from '../../../shared/base/lists.ts';
import type { Seat } from '../../../shared/core/game.ts';
import type { Scorekeeper } from '../../../shared/scrabble/scorekeeper/game.ts';
import { hasClocks } from '../../scrabble/common/client.ts';
import type { TableClient } from '../../table/client.svelte.ts';
import { notify } from '../../ui/notice.svelte.ts';
import { describeRefusal } from '../../ui/refusals.ts';
import { latestRuling, wordsOfLine, type Ruling } from './ruling.svelte.ts';

/** Takes a challenge from its start, through any questions, to its verdict. */
export class ChallengeFlow {
  /** The line whose words, or whose challenger, must be asked for. */
  asking = $state<number | null>(null);
  /** A challenge that the host has no list to judge by. */
  unjudged = $state.raw<{ readonly line: number; readonly by: Seat } | null>(null);
  readonly ruling: { current: Ruling | null };

  readonly #client: TableClient<Scorekeeper>;
  readonly #onjudge: () => void;

  constructor(client: TableClient<Scorekeeper>, onjudge: () => void) {
    this.#client = client;
    this.#onjudge = onjudge;
    this.ruling = latestRuling(() => client.game);
  }

  /** Who may challenge a play, beginning with the next to move, who is the likeliest. */
  challengersAt(line: number): Seat[] {
    const { table, game } = this.#client;
    const player = game.turns[line]?.seat ?? 0;
    return range(table.seats.length - 1).map((later) => (player + 1 + later) % table.seats.length);
  }

  /** It asks only for what it cannot know: the words of a bare score, or which of several players challenges. */
  begin(line = this.#client.game.openMove ?? -1, words?: readonly string[]): void {
    const { game } = this.#client;
    const play = game.turns[line];
    const [by = 0, other] = this.challengersAt(line);
    if (!play || !('verdict' in play)) return notify(describeRefusal({ code: 'nothing-to-challenge' }), 'refusal');
    if (play.verdict) {
      this.ruling.current = { line, verdict: play.verdict, words: wordsOfLine(game, line) };
    } else if (other === undefined && (words?.length || (play.type === 'played' && game.gaps.length === 0))) {
      void this.judge(line, by, words);
    } else {
      this.#stopClock();
      this.asking = line;
    }
  }

  async judge(line: number, by: Seat, words?: readonly string[]): Promise<void> {
    this.asking = null;
    this.#onjudge();
    const { turn } = this.#client.game;
    const { refusal } = await this.#client.act({ type: 'challenge', turn, line, by, words }, ['no-word-list']);
    if (refusal?.code !== 'no-word-list') return;
    this.#stopClock();
    this.unjudged = { line, by };
  }

  /** The table's own verdict on the unjudged challenge. */
  giveOwnVerdict(good: boolean): void {
    const { turn } = this.#client.game;
    if (this.unjudged) void this.#client.act({ type: 'overrule', turn, ...this.unjudged, good });
    this.unjudged = null;
  }

  #stopClock(): void {
    if (hasClocks(this.#client.game)) void this.#client.act({ type: 'stop-clock' });
  }
}
