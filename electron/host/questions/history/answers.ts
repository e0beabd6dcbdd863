import { refuse, succeed } from '../../../../shared/base/result.ts';
import { replayOf, type Played } from '../../../../shared/history/replay.ts';
import type { HistoryAnswers, HistoryQuestion } from '../../../../shared/protocol/history.ts';
import type { TableId } from '../../../../shared/protocol/views.ts';
import type { HouseState } from '../../state/house-state.ts';
import type { Store } from '../../store/store.ts';
import type { Outcome } from '../../tables/context.ts';
import { entryFor, statusOf } from '../../tables/table.ts';
import { pageOfGames, playerWith, withTodaysNames } from './games.ts';
import { hallOfFame, playersIn, statisticsOf } from './statistics.ts';

interface HistoryDeps {
  readonly ledger: HouseState;
  readonly store: Store;
}

/** Everyone in the house is given the same answers, so none may hold a secret. */
export function answerHistory(
  question: HistoryQuestion,
  world: HistoryDeps,
): Outcome<HistoryAnswers[keyof HistoryAnswers]> {
  const { history } = world.store;
  const people = world.ledger.people();
  switch (question.about) {
    case 'games': {
      const playing = world.ledger.tables().filter((table) => statusOf(table) === 'playing');
      const unfinished = playing.flatMap((table) => entryFor(table)?.card ?? []);
      return succeed(pageOfGames(question, { history, people, unfinished }));
    }
    case 'replay':
      return replayAt(question.table, world);
    case 'players':
      return succeed(playersIn(history, people));
    case 'statistics': {
      const player = playerWith(people, question.person);
      return player ? succeed(statisticsOf(player, history, people)) : refuse({ code: 'no-such-person' });
    }
    case 'hall-of-fame':
      return succeed(hallOfFame(history, people));
  }
}

function replayAt(id: TableId, { ledger, store }: HistoryDeps): Outcome<HistoryAnswers['replay']> {
  const table = ledger.table(id);
  if (!table) return refuse({ code: ledger.unreadable.has(id) ? 'game-damaged' : 'no-such-table' });
  const card = entryFor(table)?.card;
  if (!card) return refuse({ code: 'not-started' });
  const played = { setup: table.setup, state: table.live?.state, events: store.table(id)?.events ?? [] } as Played;
  return succeed({ game: withTodaysNames(card, ledger.people()), replay: replayOf(table.kind, played) });
}
