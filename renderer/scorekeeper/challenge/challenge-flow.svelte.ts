import { range } from '../../../shared/base/lists.ts';
import type { Seat } from '../../../shared/core/game.ts';
import type { Scorekeeper } from '../../../shared/scrabble/scorekeeper/game.ts';
import { hasClocks } from '../../scrabble/common/client.ts';
import type { TableClient } from '../../table/client.svelte.ts';
import { notify } from '../../ui/notice.svelte.ts';
import { describeRefusal } from '../../ui/refusals.ts';
import { latestRuling, wordsOfLine, type Ruling } from './ruling.svelte.ts';

export interface Answers {
  readonly by: Seat;
  readonly words: readonly string[];
  /** For a play that is not on the sheet yet. */
  readonly points?: number | undefined;
}

interface Question {
  readonly name: 'asking';
  /** Where the play is on the sheet, or will be. `null` if the sheet is too far behind the clock to tell. */
  readonly line: number | null;
  readonly known: readonly string[];
  readonly challengers: readonly Seat[];
  /** The player, if the play is not on the sheet yet. */
  readonly unscored?: Seat;
}

type Step =
  | Question
  /** The host has no list to judge by, so the table must. */
  | { readonly name: 'unjudged'; readonly line: number; readonly by: Seat }
  /** The words of a play that is not on the sheet are judged by themselves. */
  | { readonly name: 'words-only'; readonly words: readonly string[] };

/** Takes a challenge from its start, through any questions, to its verdict. */
export class ChallengeFlow {
  step = $state.raw<Step | null>(null);
  readonly ruling: { current: Ruling | null };

  readonly #client: TableClient<Scorekeeper>;
  readonly #onjudge: () => void;

  constructor(client: TableClient<Scorekeeper>, onjudge: () => void) {
    this.#client = client;
    this.#onjudge = onjudge;
    this.ruling = latestRuling(() => client.game);
  }

  /**
   * Stops the clock, and challenges a line or else the last play. It asks only for what it cannot know: the words of a
   * bare score, which of several players challenges, or the score of a play for which only the clock has been pressed.
   */
  begin(line?: number, words: readonly string[] = []): void {
    const { game, table } = this.#client;
    const isTimed = hasClocks(game);
    if (isTimed && !table.pause) void this.#client.act({ type: 'stop-clock' }, ['not-in-play']);
    const isOffSheet = line === undefined && isTimed && (game.unentered > 0 || game.turns.length === 0);
    if (!isOffSheet) return this.#beginAt(line ?? game.openMove ?? -1, words);

    const isNext = game.unentered <= 1;
    const where = isNext
      ? { line: game.turns.length, unscored: game.toEnter, challengers: this.#rivalsOf(game.toEnter) }
      : { line: null, challengers: [] };
    this.step = { name: 'asking', known: words, ...where };
  }

  async answer({ line, unscored }: Question, { by, words, points }: Answers): Promise<void> {
    // Another device may have entered the play meanwhile.
    const isEntered = line !== null && line < this.#client.game.turns.length;
    const isWordsOnly = line === null || (!isEntered && points === undefined);
    this.step = isWordsOnly ? { name: 'words-only', words } : null;
    if (isWordsOnly) return;
    if (!isEntered && points !== undefined) {
      const entry = { kind: 'score', points } as const;
      const { refusal } = await this.#client.act({ type: 'enter', line, seat: unscored, entry, anyway: true });
      if (refusal) return;
    }
    await this.#judge(line, by, words);
  }

  /** The table's own verdict on the unjudged challenge. */
  giveOwnVerdict(good: boolean): void {
    const { step } = this;
    this.step = null;
    if (step?.name !== 'unjudged') return;
    void this.#client.act({ type: 'overrule', turn: this.#client.game.turn, line: step.line, by: step.by, good });
  }

  #beginAt(line: number, words: readonly string[]): void {
    const { game } = this.#client;
    const play = game.turns[line];
    if (!play || !('verdict' in play)) return notify(describeRefusal({ code: 'nothing-to-challenge' }), 'refusal');
    const challengers = this.#rivalsOf(play.seat);
    const [by = 0, other] = challengers;
    const known = words.length > 0 ? words : wordsOfLine(game, line);
    if (play.verdict) {
      this.ruling.current = { line, verdict: play.verdict, words: wordsOfLine(game, line) };
    } else if (other === undefined && (words.length > 0 || (play.type === 'played' && game.gaps.length === 0))) {
      void this.#judge(line, by, words);
    } else {
      this.step = { name: 'asking', line, known, challengers };
    }
  }

  /** Who may challenge a player, beginning with the next to move, who is the likeliest. */
  #rivalsOf(player: Seat): Seat[] {
    const { length } = this.#client.table.seats;
    return range(length - 1).map((later) => (player + 1 + later) % length);
  }

  async #judge(line: number, by: Seat, words: readonly string[]): Promise<void> {
    this.#onjudge();
    const { turn } = this.#client.game;
    const { refusal } = await this.#client.act({ type: 'challenge', turn, line, by, words }, ['no-word-list']);
    if (refusal?.code === 'no-word-list') this.step = { name: 'unjudged', line, by };
  }
}
