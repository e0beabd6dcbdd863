import type { Seat } from '../../../shared/core/game.ts';
import { range } from '../../../shared/core/lists.ts';
import type { Scorekeeper } from '../../../shared/scrabble/scorekeeping/types.ts';
import { hasClocks } from '../../scrabble/time-left.ts';
import type { TableClient } from '../../table/sitting.svelte.ts';
import { notify } from '../../ui/notice.svelte.ts';
import { describeRefusal } from '../../ui/refusal-wording.ts';
import { freshRuling, wordsOfLine, type Ruling } from './ruling.svelte.ts';

/** A challenge, from the key that begins it to its verdict. */
export class Challenging {
  /** The line whose words, or whose challenger, must be asked for. */
  asking = $state<number | null>(null);
  /** A challenge that the host has no list to judge by. */
  unjudged = $state.raw<{ readonly line: number; readonly by: Seat } | null>(null);
  readonly ruling: { current: Ruling | null };

  readonly #sitting: TableClient<Scorekeeper>;
  readonly #onjudge: () => void;

  constructor(sitting: TableClient<Scorekeeper>, onjudge: () => void) {
    this.#sitting = sitting;
    this.#onjudge = onjudge;
    this.ruling = freshRuling(() => sitting.game);
  }

  /** Who may challenge a play, beginning with the next to move, who is the likeliest. */
  rivalsAt(line: number): Seat[] {
    const { table, game } = this.#sitting;
    const player = game.turns[line]?.seat ?? 0;
    return range(table.seats.length - 1).map((later) => (player + 1 + later) % table.seats.length);
  }

  /** It asks only for what it cannot know: the words of a bare score, or which of several players challenges. */
  begin(line = this.#sitting.game.openMove ?? -1, words?: readonly string[]): void {
    const { game } = this.#sitting;
    const play = game.turns[line];
    const [by = 0, other] = this.rivalsAt(line);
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
    const { turn } = this.#sitting.game;
    const { refusal } = await this.#sitting.act({ type: 'challenge', turn, line, by, words }, ['no-word-list']);
    if (refusal?.code !== 'no-word-list') return;
    this.#stopClock();
    this.unjudged = { line, by };
  }

  /** The table's own verdict on the unjudged challenge. */
  settle(good: boolean): void {
    const { turn } = this.#sitting.game;
    if (this.unjudged) void this.#sitting.act({ type: 'overrule', turn, ...this.unjudged, good });
    this.unjudged = null;
  }

  #stopClock(): void {
    if (hasClocks(this.#sitting.game)) void this.#sitting.act({ type: 'stop-clock' });
  }
}
