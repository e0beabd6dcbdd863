import { GAMES, isKind } from '../../../../shared/games.ts';
import {
  HISTORY_SIZES,
  type GameListing,
  type GamesCursor,
  type GamesQuestion,
  type HistoryAnswers,
  type Player,
} from '../../../../shared/protocol/history.ts';
import type { PersonId } from '../../../../shared/protocol/views.ts';
import { personById } from '../../state/people.ts';
import type { HistoryReader } from '../../store/history.ts';
import type { Person } from '../../store/records.ts';

/** Who somebody is today, after any renaming or merge. */
export function playerWith(people: readonly Person[], id: PersonId | null): Player | undefined {
  const person = personById(people, id);
  return person && { person: person.id, name: person.name, colour: person.colour };
}

/** A seat keeps the colour that it played in. A deleted person's keeps its name too. */
export function withTodaysNames(card: GameListing, people: readonly Person[]): GameListing {
  const seats = card.seats.map((seat) => {
    const { person = null, name = seat.name } = playerWith(people, seat.person) ?? {};
    return { ...seat, person, name };
  });
  return { ...card, seats };
}

const END_OF_TIME: GamesCursor = { playedAt: Number.MAX_SAFE_INTEGER, id: 0 };

interface GameSources {
  readonly history: HistoryReader;
  readonly people: readonly Person[];
  readonly unfinished: readonly GameListing[];
}

function latestFirst(a: GamesCursor, b: GamesCursor): number {
  return b.playedAt - a.playedAt || b.id - a.id;
}

export function pageOfGames(
  question: GamesQuestion,
  { history, people, unfinished }: GameSources,
): HistoryAnswers['games'] {
  const { person, kind, since = Number.MIN_SAFE_INTEGER, before = END_OF_TIME } = question;
  const kinds = kind ? [kind] : Object.keys(GAMES).filter(isKind);
  const ids = person === undefined ? [undefined] : history.idsOf(person);

  const live = unfinished
    .filter((card) => kinds.includes(card.kind) && card.playedAt >= since && latestFirst(before, card) < 0)
    .filter(({ seats }) => person === undefined || seats.some((seat) => ids.some((id) => id === seat.person)));
  // One more than a page shows whether there is another.
  const finished = kinds.flatMap((of) =>
    ids.flatMap((id) => history.latest(of, id, { since, before }, HISTORY_SIZES.page + 1)),
  );
  // Two people who have been merged may have sat at one table.
  const found = [...new Map([...live, ...finished].map((game) => [game.id, game])).values()].sort(latestFirst);

  const page = found.slice(0, HISTORY_SIZES.page);
  const last = found.length > page.length ? page.at(-1) : undefined;
  return {
    games: page
      .flatMap(({ id }) => live.find((card) => card.id === id) ?? history.card(id) ?? [])
      .map((card) => withTodaysNames(card, people)),
    older: last ? { playedAt: last.playedAt, id: last.id } : null,
  };
}
