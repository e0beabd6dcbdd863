import { KINDS } from '../../../shared/game-schemas.ts';
import type { GameListing, GameSeat } from '../../../shared/protocol/history.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import type { TableId, TallyLine } from '../../../shared/protocol/views.ts';
import { ALL_TIME, type HistoryReader } from '../store/history.ts';
import { gameOf, historyEntryOf, statusOf, type Table } from '../tables/table.ts';
import type { Changes, HouseState } from './house-state.ts';
import type { Household } from './household.ts';

/** An evening is over when no game has ended for this long. It knows no dates, so midnight means nothing to it. */
const EVENING_GAP_MS = 5 * 3_600_000;
const MOST_GAMES_OF_A_KIND = 200;

interface Evening {
  readonly tally: readonly TallyLine[];
  readonly games: ReadonlySet<TableId>;
  readonly endsAt: number;
}

/** Tonight's wins by person, worked out from history, and kept until a result or a person changes. */
export class Tonight {
  readonly #state: HouseState;
  readonly #history: HistoryReader;
  readonly #onError: (error: unknown) => void;
  #evening: Evening | undefined;

  constructor(state: HouseState, history: HistoryReader, onError: (error: unknown) => void) {
    this.#state = state;
    this.#history = history;
    this.#onError = onError;
  }

  /** The same list is returned for as long as nothing has changed. */
  tallyAt(wall: number): readonly TallyLine[] {
    if (!this.#evening || wall >= this.#evening.endsAt) {
      let games: GameListing[] = [];
      try {
        games = this.#gamesUpTo(wall);
      } catch (error) {
        // Damaged history must not stop the house.
        this.#onError(error);
      }
      this.#evening = {
        tally: tallyOf(games, this.#state.household),
        games: new Set(games.map(({ id }) => id)),
        endsAt: (games[0]?.playedAt ?? Infinity) + EVENING_GAP_MS,
      };
    }
    return this.#evening.tally;
  }

  noteChanges({ tables, people }: Changes): void {
    const matters = (id: TableId): boolean => this.#evening?.games.has(id) || hasWinners(this.#state.table(id));
    if (people || [...tables].some(matters)) this.forget();
  }

  forget(): void {
    this.#evening = undefined;
  }

  /** The evening's games between rivals, latest first. */
  #gamesUpTo(wall: number): GameListing[] {
    const inRounds = this.#state
      .tables()
      .filter((table) => statusOf(table) === 'playing' && hasWinners(table))
      .flatMap((table) => historyEntryOf(table)?.card ?? []);
    const finished = KINDS.flatMap((kind) => this.#history.latest(kind, undefined, ALL_TIME, MOST_GAMES_OF_A_KIND));

    const games: GameListing[] = [];
    for (const { id, playedAt } of [...inRounds, ...finished].sort((a, b) => b.playedAt - a.playedAt)) {
      if ((games.at(-1)?.playedAt ?? wall) - playedAt >= EVENING_GAP_MS) break;
      const game = inRounds.find((card) => card.id === id) ?? this.#history.card(id);
      if (game?.company === 'rivals' && !game.source) games.push(game);
    }
    return games;
  }
}

function hasWinners(table: Table | undefined): boolean {
  if (!table?.live) return false;
  const { standings, scores } = table.live.summary;
  return standings !== null || (gameOf(table).config.scoresAreWins === true && scores?.some(Boolean) === true);
}

/** Most wins first, and then by name. A computer player is known by its name, and a deleted person is left out. */
function tallyOf(games: readonly GameListing[], household: Household): TallyLine[] {
  const lines = new Map<number | string, TallyLine>();
  for (const game of games) {
    const winsIn = ({ score, rank }: GameSeat): number =>
      gameOf(game).config.scoresAreWins ? (score ?? 0) : Number(rank === 1);
    // Two people who have since been merged may have sat at one table. Their better result counts.
    const counted = new Set<number | string>();
    for (const seat of game.seats.toSorted((a, b) => winsIn(b) - winsIn(a))) {
      const person = household.byId(seat.person);
      const key = person?.id ?? seat.name;
      if ((seat.person !== null && !person) || counted.has(key)) continue;
      counted.add(key);
      const { name, colour } = person ?? seat;
      const [avatar] = household.avatarsOf([seat], () => person);
      const wins = (lines.get(key)?.wins ?? 0) + winsIn(seat);
      lines.set(key, { person: person?.id ?? null, name, colour, avatar, computer: seat.computer, wins });
    }
  }
  return [...lines.values()].sort((a, b) => b.wins - a.wins || a.name.localeCompare(b.name)).slice(0, LIMITS.tally);
}
