import { DUMP_DRAW } from '../../../shared/bananagrams/constants.ts';
import type { Bananagrams } from '../../../shared/bananagrams/game.ts';
import { callProblem, NO_TILES, withoutTile, withPendingMoves } from '../../../shared/bananagrams/layout.ts';
import type { Layout, Move, TileId, Word } from '../../../shared/bananagrams/model.ts';
import type { Command, View } from '../../../shared/bananagrams/schemas.ts';
import type { Seat } from '../../../shared/core/game.ts';
import type { Refusal } from '../../../shared/protocol/refusals.ts';
import { t } from '../../locale/messages.ts';
import type { TableClient } from '../../table/client.svelte.ts';
import { askToConfirm } from '../../ui/dialogs.svelte.ts';
import { notify } from '../../ui/notice.svelte.ts';
import { describeRefusal } from '../../ui/refusals.ts';
import { badWordsIn, whyStopped } from '../common/guidance.ts';
import { marksOn, type Mark } from '../common/marks.ts';
import { describeStop } from '../common/wording.ts';

/** Refusals of a command sent just as play ended. They get no notice, as the screen already shows why. */
const TOO_LATE: readonly Refusal['code'][] = ['frozen', 'not-in-play', 'game-over', 'turn-is-over'];

/** This device as a player: its tiles as they will lie once the host has caught up, and the calls that it can make. */
export class LocalPlayer {
  readonly #client: TableClient<Bananagrams>;

  /** The words that last blocked a peel. */
  #refused = $state.raw<readonly Word[]>([]);

  /** Undefined for a watcher, or once out. People who share a device in Cooperative act as whoever has the turn. */
  readonly seat: Seat | undefined = $derived.by(() => {
    const stillIn = this.#client.seats.filter((seat) => this.#game.players[seat]?.out === null);
    return stillIn.find((seat) => seat === this.#game.turn?.seat) ?? stillIn[0];
  });

  /** Moves and dumps show at once. A draw is never guessed at. */
  readonly layout: Layout = $derived.by(() =>
    this.#client.pending.reduce((layout, command) => {
      if (command.type === 'move') return withPendingMoves(layout, [command.tiles]);
      return command.type === 'dump' ? withoutTile(layout, command.tile) : layout;
    }, this.#game.layout ?? NO_TILES),
  );

  readonly marks: readonly Mark[] = $derived.by(() => {
    const refused = this.#refused.filter(({ text }) => !this.#client.table.votedWords.includes(text));
    return marksOn(this.layout, this.#game, this.shortestWord, refused);
  });

  readonly whyNotMove: string | undefined = $derived.by(() => {
    const { pause, seats } = this.#client.table;
    if (this.seat === undefined) return describeRefusal({ code: 'not-seated' });
    return pause ? describeRefusal({ code: 'paused' }) : whyStopped(this.#game, seats, this.seat);
  });

  readonly whyNotCall: string | undefined = $derived.by(() => {
    const problem = callProblem(this.layout, this.shortestWord);
    const isWaiting = this.#client.pending.some(({ type }) => type === 'peel' || type === 'bananas' || type === 'dump');
    return (
      this.whyNotMove ?? (problem && describeRefusal(problem)) ?? (isWaiting ? t('Waiting for the host.') : undefined)
    );
  });

  constructor(client: TableClient<Bananagrams>) {
    this.#client = client;
  }

  get whyNotDump(): string | undefined {
    const { canDump, bunch: left, rules } = this.#game;
    if (this.whyNotMove !== undefined || canDump) return this.whyNotMove;
    const wayOut =
      rules.way === 'solitaire'
        ? t('If you are stuck, Give up is in the menu.')
        : t('If everyone is stuck, End game is in the menu.');
    return `${describeRefusal({ code: 'bunch-too-small', needed: DUMP_DRAW, left })} ${wayOut}`;
  }

  /** The grid's words that the host has said the list lacks, and that have not been voted in since. */
  get missingWords(): string[] {
    return badWordsIn(this.#game, this.layout, this.marks).map(({ text }) => text);
  }

  get shortestWord(): number {
    return this.#game.players[this.seat ?? 0]?.shortestWord ?? 0;
  }

  get mayTakeHint(): boolean {
    return this.whyNotMove === undefined && this.#game.players[this.seat ?? 0]?.hints === true;
  }

  /** The other seat that has hold of a tile, in Cooperative. */
  holderOf(tile: TileId): Seat | undefined {
    return this.#game.holds.find(({ seat, tiles }) => seat !== this.seat && tiles.includes(tile))?.seat;
  }

  send(command: Command): void {
    void this.#client.act(command, TOO_LATE, this.seat);
  }

  readonly move = (tiles: Move): void => this.send({ type: 'move', tiles });

  hold(tiles: readonly TileId[]): void {
    if (this.#game.rules.way === 'cooperative') this.send({ type: 'hold', tiles });
  }

  dump(tile: TileId): void {
    if (this.whyNotDump === undefined) this.send({ type: 'dump', tile });
    else notify(this.whyNotDump, 'refusal');
  }

  /** Peel or Bananas, whichever the button said. The host never turns one into the other. */
  call(): void {
    const { nextCall, peels } = this.#game;
    if (nextCall === null) return;
    if (this.whyNotCall !== undefined) return notify(this.whyNotCall, 'refusal');
    if (nextCall === 'bananas') return this.send({ type: 'bananas' });
    void this.#client.act({ type: 'peel', peels }, [...TOO_LATE, 'late-peel'], this.seat).then(({ refusal }) => {
      this.#refused = refusal?.code === 'bad-words' ? refusal.words : [];
      if (refusal?.code === 'late-peel') notify(describeRefusal(refusal));
    });
  }

  /** Gives up a round of Solitaire, once the player has confirmed it. */
  giveUp(): void {
    const onyes = (): void => this.send({ type: 'give-up' });
    askToConfirm({
      title: t('Give up?'),
      text: t('You see how far you got. It sets no record.'),
      yes: t('Give up'),
      onyes,
    });
  }

  /** Asks the table to end the game. With nobody to ask, the player is asked to confirm. */
  endGame(): void {
    const { game, table } = this.#client;
    const onyes = (): void => void this.#client.propose({ type: 'stop' }, this.seat);
    if (game.players.filter(({ out }, seat) => !out && table.seats[seat]?.computer === null).length > 1) onyes();
    else askToConfirm({ title: t('End the game?'), text: describeStop(game), yes: t('End it'), onyes });
  }

  get #game(): View {
    return this.#client.game;
  }
}
