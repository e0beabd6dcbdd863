// Everyone in the house is given the same answers, so none may hold a secret.
import { sum } from '../../../shared/base/lists.ts';
import { refuse, succeed } from '../../../shared/base/result.ts';
import { parseCategory } from '../../../shared/core/stats.ts';
import { KINDS } from '../../../shared/game-schemas.ts';
import {
  HISTORY_SIZES,
  type GameListing,
  type HistoryAnswers,
  type Player,
  type PlayerSummary,
  type Records,
  type Statistics,
} from '../../../shared/protocol/history.ts';
import type { QuestionAbout } from '../../../shared/protocol/questions.ts';
import type { PersonId } from '../../../shared/protocol/views.ts';
import type { HouseState } from '../state/house-state.ts';
import { avatarOf, type Household } from '../state/household.ts';
import { ALL_TIME, latestFirst, type SavedRecordEntry } from '../store/history.ts';
import type { Store } from '../store/store.ts';
import type { Outcome } from '../tables/context.ts';
import { gameOf, historyEntryOf, statusOf } from '../tables/table.ts';

/** The measures that a game or a round has one of, and that are worth a chart. */
const CHARTED_MEASURES = ['score', 'time'];

export interface HistoryContext {
  readonly state: HouseState;
  readonly store: Store;
}

export function listGames(
  { person, kind, since = ALL_TIME.since, before = ALL_TIME.before }: QuestionAbout<'games'>,
  { state, store: { history } }: HistoryContext,
): Outcome<HistoryAnswers['games']> {
  const { household } = state;
  const kinds = kind ? [kind] : KINDS;
  const ids = person === undefined ? [undefined] : history.idsOf(person);

  const underWay = state.tables().filter((table) => statusOf(table) === 'playing');
  const unfinished = [...underWay.map((table) => historyEntryOf(table)), ...state.setAsideTables()]
    .flatMap((game) => game?.card ?? [])
    .filter((game) => kinds.includes(game.kind) && game.playedAt >= since && latestFirst(before, game) < 0)
    .filter(({ seats }) => person === undefined || seats.some((seat) => ids.some((id) => id === seat.person)));
  // One more than a page shows whether there is another.
  const finished = kinds.flatMap((of) =>
    ids.flatMap((id) => history.latest(of, id, { since, before }, HISTORY_SIZES.page + 1)),
  );
  // Two people who have been merged may have sat at one table.
  const found = [...new Map([...unfinished, ...finished].map((game) => [game.id, game])).values()].sort(latestFirst);

  const page = found.slice(0, HISTORY_SIZES.page);
  const last = found.length > page.length ? page.at(-1) : undefined;
  return succeed({
    games: page
      .flatMap(({ id }) => unfinished.find((game) => game.id === id) ?? history.card(id) ?? [])
      .map((game) => withCurrentNames(withResignations(game, state), household)),
    older: last ? { playedAt: last.playedAt, id: last.id } : null,
  });
}

/** The first release left them out of a game's card. A game of turns is short enough to read again. */
function withResignations(game: GameListing, state: HouseState): GameListing {
  const table = game.resigned || !gameOf(game).tracks.turns ? undefined : state.table(game.id);
  return table?.live ? { ...game, resigned: gameOf(table).stats(table.live.state).resigned } : game;
}

export function replayGame(
  { table: id }: QuestionAbout<'replay'>,
  { state, store }: HistoryContext,
): Outcome<HistoryAnswers['replay']> {
  const table = state.table(id);
  if (!table) return refuse({ code: state.unreadable.has(id) ? 'game-damaged' : 'no-such-table' });
  const listing = historyEntryOf(table)?.card;
  if (!listing) return refuse({ code: 'not-started' });
  const replay = gameOf(table).replay(table.live?.state, store.table(id)?.events ?? []);
  return succeed({ game: withCurrentNames(listing, state.household), replay });
}

export function listPlayers(_: QuestionAbout<'players'>, { state, store }: HistoryContext): Outcome<PlayerSummary[]> {
  const players = state.household.members.map(({ id, ...shown }) => {
    const totals = store.history.totals(id);
    const againstRivals = totals.filter(({ company }) => company === 'rivals');
    return {
      person: id,
      ...shown,
      games: sum(totals.map(({ games }) => games)),
      contested: sum(againstRivals.map(({ games }) => games)),
      wins: sum(againstRivals.map(({ wins }) => wins)),
    };
  });
  return succeed(players);
}

export function statisticsOf(question: QuestionAbout<'statistics'>, context: HistoryContext): Outcome<Statistics> {
  const { history } = context.store;
  const { household } = context.state;
  const player = playerById(household, question.person);
  if (!player) return refuse({ code: 'no-such-person' });

  const { person } = player;
  const records = recordsOf(context, (category) => history.best(person, category, HISTORY_SIZES.records));
  return succeed({
    player,
    totals: history.totals(person),
    rivals: history.headToHeads(person, HISTORY_SIZES.rivals).flatMap(({ rival: id, ...tally }) => {
      const rival = typeof id === 'string' ? { level: id } : playerById(household, id);
      return rival ? { rival, ...tally } : [];
    }),
    records,
    trends: records
      .filter(({ contest, entries }) => entries.length > 1 && CHARTED_MEASURES.includes(parseCategory(contest).measure))
      .map(({ contest }) => ({
        contest,
        entries: history
          .recent(person, contest, HISTORY_SIZES.trend)
          .map(({ table, playedAt, value }) => ({ table, playedAt, value }))
          .reverse(),
      })),
  });
}

export function hallOfFame(_: QuestionAbout<'hall-of-fame'>, context: HistoryContext): Outcome<Records[]> {
  return succeed(recordsOf(context, (category) => context.store.history.bestInHouse(category, HISTORY_SIZES.records)));
}

function recordsOf({ state, store }: HistoryContext, bestIn: (category: string) => SavedRecordEntry[]): Records[] {
  const { household } = state;
  return store.history
    .contests()
    .map((category) => ({
      contest: category,
      entries: bestIn(category).flatMap(({ table, playedAt, value, word, person }) => {
        const player = playerById(household, person);
        return player ? { table, playedAt, value, word, player } : [];
      }),
    }))
    .filter(({ entries }) => entries.length > 0);
}

/** Who somebody is today, after any renaming or merge. */
function playerById(household: Household, id: PersonId | null): Player | undefined {
  const person = household.byId(id);
  return person && { person: person.id, name: person.name, colour: person.colour, avatar: avatarOf(person) };
}

/** A seat keeps the colour that it played in. A deleted person's keeps its name too. */
export function withCurrentNames(game: GameListing, household: Household): GameListing {
  const avatars = household.avatarsOf(game.seats, ({ person }) => household.byId(person));
  const seats = game.seats.map((seat, index) => {
    const { id: person = null, name = seat.name } = household.byId(seat.person) ?? {};
    return { ...seat, person, name, avatar: avatars[index] };
  });
  return { ...game, seats };
}
