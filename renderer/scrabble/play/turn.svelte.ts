import { SvelteMap } from 'svelte/reactivity';
import type { Viewer } from '../../../shared/core/game.ts';
import type { HintStep } from '../../../shared/core/hints.ts';
import { place } from '../../../shared/scrabble/board.ts';
import { countedFor } from '../../../shared/scrabble/fair-game.ts';
import type { Scrabble } from '../../../shared/scrabble/game.ts';
import type { PlacedTile, Score } from '../../../shared/scrabble/model.ts';
import type { Command, View } from '../../../shared/scrabble/schemas.ts';
import { scorePlay } from '../../../shared/scrabble/score.ts';
import type { Face } from '../../../shared/words/alphabet.ts';
import { t } from '../../locale/messages.ts';
import type { TableClient } from '../../table/client.svelte.ts';
import { askToConfirm } from '../../ui/dialogs.svelte.ts';
import { notify } from '../../ui/notice.svelte.ts';
import { describeRefusal } from '../../ui/refusals.ts';
import { lastPlay, listWords } from '../common/wording.ts';
import { describeChallenge, describePass, whyNotExchange } from './consequences.ts';
import type { TriedTile } from './draft.ts';

/** A word that the tiles being tried would make. `good` is unset until the host has said. */
interface MarkedWord {
  readonly word: string;
  readonly tiles: readonly PlacedTile[];
  readonly good: boolean | undefined;
}

/** The visible seat's commands, each with the reason it is unavailable. The host checks them again. */
export class TurnActions {
  readonly #client: TableClient<Scrabble>;
  readonly #tried: () => readonly TriedTile[];

  /** What the host has said of each seat's words. Seats that share a device do not share that. */
  readonly #verdicts = new SvelteMap<string, boolean>();
  readonly #placement = $derived.by(() =>
    this.#tried().length === 0 ? undefined : place(this.#game.setup.layout, this.#game.board, this.#tried()),
  );

  /** The score of the tiles being tried, or what is wrong with where they lie. */
  readonly preview: Score | string | undefined = $derived.by(() => {
    const placement = this.#placement;
    if (!placement?.ok) return placement && describeRefusal(placement.refusal);
    const { setup, toMove } = this.#game;
    return countedFor(setup, this.#client.table.viewer ?? toMove, scorePlay(setup, placement.value));
  });

  /** In the order of the preview's words. */
  readonly words: readonly MarkedWord[] = $derived.by(() =>
    this.#placement?.ok ? this.#placement.value.words.map((tiles) => this.#marked(tiles)) : [],
  );

  constructor(client: TableClient<Scrabble>, tried: () => readonly TriedTile[]) {
    this.#client = client;
    this.#tried = tried;
    $effect(() => {
      if (this.words.some(({ good }) => good === undefined)) this.#askForVerdicts();
    });
  }

  get missingWords(): string[] {
    return [...new Set(this.words.filter(({ good }) => good === false).map(({ word }) => word))];
  }

  /** Whether the whole play is good, if that is known. */
  get isGood(): boolean | undefined {
    if (this.missingWords.length > 0) return false;
    return this.words.length > 0 && this.words.every(({ good }) => good) ? true : undefined;
  }

  get whyNotMove(): string | undefined {
    const { table, pending, nameOf } = this.#client;
    if (table.pause) return describeRefusal({ code: 'paused' });
    if (this.#game.phase === 'going-out') return describeRefusal({ code: 'last-play-waits' });
    if (this.#game.toMove !== table.viewer) return t('It is {name}’s turn.', { name: nameOf(this.#game.toMove) });
    return pending.length > 0 ? t('Your move is on its way to the host.') : undefined;
  }

  get whyNotPlay(): string | undefined {
    if (typeof this.preview === 'object') return this.whyNotMove;
    return this.whyNotMove ?? this.preview ?? describeRefusal({ code: 'no-tiles' });
  }

  get whyNotExchange(): string | undefined {
    return this.whyNotMove ?? whyNotExchange(this.#game);
  }

  get mayChallenge(): boolean {
    return this.#game.challengers.some((seat) => seat === this.#client.table.viewer);
  }

  get mayAccept(): boolean {
    return this.mayChallenge && this.#game.phase === 'going-out';
  }

  get mayTakeHint(): boolean {
    const { phase, toMove, setup } = this.#game;
    const { viewer, pause } = this.#client.table;
    return phase === 'playing' && !pause && toMove === viewer && setup.seats[toMove]?.hints === true;
  }

  hint(step: HintStep): void {
    void this.#client.act({ type: 'hint', turn: this.#game.turn, step });
  }

  play(): void {
    if (this.whyNotPlay !== undefined) return notify(this.whyNotPlay, 'refusal');
    const { viewer } = this.#client.table;
    void this.#client.act(this.#play).then(({ refusal }) => {
      if (refusal?.code === 'not-words') for (const word of refusal.words) this.#learn(viewer, word, false);
    });
  }

  exchange(tiles: readonly Face[]): void {
    void this.#client.act({ type: 'exchange', turn: this.#game.turn, tiles });
  }

  accept(): void {
    void this.#client.act({ type: 'accept', turn: this.#game.turn }, ['not-in-play', 'game-over', 'nothing-to-accept']);
  }

  pass(): void {
    const question = { title: t('Pass this turn?'), text: describePass(this.#game), yes: t('Pass') };
    this.#confirmAndAct('pass', question, () => this.whyNotMove === undefined);
  }

  challenge(): void {
    const play = lastPlay(this.#game);
    if (!play) return;
    const question = {
      title: t('Challenge {words}?', { words: listWords(play) }),
      text: describeChallenge(this.#game),
      yes: t('Challenge'),
    };
    this.#confirmAndAct('challenge', question, () => this.mayChallenge && !this.#client.table.pause);
  }

  get #play(): Command {
    return { type: 'play', turn: this.#game.turn, tiles: this.#tried().map(({ id, ...tile }) => tile) };
  }

  get #game(): View {
    return this.#client.game;
  }

  #marked(tiles: readonly PlacedTile[]): MarkedWord {
    const { viewer, votedWords } = this.#client.table;
    const word = tiles.map(({ face }) => face).join('');
    const verdict = this.#verdicts.get(`${viewer} ${word}`);
    return { word, tiles, good: verdict === false ? votedWords.includes(word) : verdict };
  }

  /** Nothing is sent for a seat whose words are not checked. */
  #askForVerdicts(): void {
    const { viewer, pause } = this.#client.table;
    if (viewer === null || pause || !this.#game.setup.seats[viewer]?.checkWords) return;
    void this.#client.marksOf(this.#play, viewer).then((verdicts) => {
      for (const { word, good } of verdicts) this.#learn(viewer, word, good);
    });
  }

  #learn(seat: Viewer, word: string, good: boolean): void {
    this.#verdicts.set(`${seat} ${word}`, good);
  }

  /** The question is about one turn and one seat, and lasts no longer than they do. */
  #confirmAndAct(
    type: 'pass' | 'challenge',
    question: Record<'title' | 'text' | 'yes', string>,
    isPossible: () => boolean,
  ): void {
    const { turn, turns } = this.#game;
    const { viewer } = this.#client.table;
    askToConfirm({
      ...question,
      onyes: () => void this.#client.act({ type, turn }),
      asLongAs: () =>
        this.#game.turn === turn &&
        this.#game.turns.length === turns.length &&
        this.#client.table.viewer === viewer &&
        isPossible(),
    });
  }
}
