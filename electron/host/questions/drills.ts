import { refuse, succeed } from '../../../shared/base/result.ts';
import { missIn, PRACTISED_GAME } from '../../../shared/bots/practice/missed-plays.ts';
import { wordCard } from '../../../shared/bots/practice/word-cards.ts';
import { WORD_DRILLS } from '../../../shared/protocol/practice.ts';
import type { Card, DrillSummary, Marking, WordDrill } from '../../../shared/protocol/practice.ts';
import type { QuestionAbout } from '../../../shared/protocol/questions.ts';
import type { TableId } from '../../../shared/protocol/views.ts';
import type { DeckCache } from '../assist/deck-cache.ts';
import type { Reviews } from '../assist/reviews.ts';
import { dueCards, MISSED_PLAYS, scheduleOf, wordTopic, type Memory } from '../state/drill-cards.ts';
import * as marking from '../state/drill-marking.ts';
import type { Topic } from '../state/progress.ts';
import { ALL_TIME, latestFirst } from '../store/history.ts';
import type { Store } from '../store/store.ts';
import { mayLearnWords } from '../tables/access.ts';
import type { Outcome, WordSource } from '../tables/context.ts';
import { glossOf, lookUpWord, withDictionary, type DictionaryContext } from './dictionary.ts';

const CARDS_A_ROUND = { words: 6, plays: 3 };
/** How many of a person's latest games are searched for missed plays. Their reviews all fit in the cache. */
const RECENT_GAMES = 6;
const CARDS_A_GAME = 5;

export interface DrillsContext extends DictionaryContext {
  readonly store: Store;
  readonly decks: DeckCache;
  readonly reviews: Reviews;
  /** The same object for every question from one connection. */
  readonly asker: object;
}

/** The dictionary must be open both before the wait for a worker and after it. */
export function whileOpen<Asked, Value>(
  answer: (question: Asked, context: DrillsContext) => Promise<Outcome<Value>>,
): (question: Asked, context: DrillsContext) => Promise<Outcome<Value>> {
  return async (question, context) => {
    const isOpen = (): boolean => mayLearnWords(context.device.id, context);
    const given = isOpen() && (await answer(question, context));
    return given && isOpen() ? given : refuse({ code: 'dictionary-shut' });
  };
}

export async function listDrills(
  { list }: QuestionAbout<'drills'>,
  context: DrillsContext,
): Promise<Outcome<DrillSummary[]>> {
  const { library, wall } = context;
  const source = library.current(list);
  if (!source) return refuse({ code: 'no-such-list' });
  const decks = await context.decks.of(source);
  if (!decks) return refuse({ code: 'drill-failed' });

  const whyEmpty = library.hasWords(source.words) ? 'no-such-words' : 'no-word-list';
  const words = WORD_DRILLS.map((drill): DrillSummary => {
    const deck = decks[drill];
    const schedule = scheduleOf(wordMemories(drill, source, deck, context), wall);
    return { drill, cards: deck.length, ...schedule, emptyBecause: deck.length > 0 ? null : whyEmpty };
  });
  const emptyBecause = recentGames(context).length > 0 ? null : 'no-games';
  const schedule = scheduleOf(missedMemories(context), wall);
  return succeed([...words, { drill: 'missed-plays', cards: null, ...schedule, emptyBecause }]);
}

/** A round: the cards that are due, and then new ones. */
export async function dealCards(
  { drill, list }: QuestionAbout<'drill'>,
  context: DrillsContext,
): Promise<Outcome<Card[]>> {
  if (drill === 'missed-plays') return dealMissedPlays(context);
  const source = context.library.current(list);
  if (!source) return refuse({ code: 'no-such-list' });
  const deck = (await context.decks.of(source))?.[drill];
  if (!deck) return refuse({ code: 'drill-failed' });

  const memories = wordMemories(drill, source, deck, context);
  const ids = [...dueCards(memories, context.wall), ...deck.filter((id) => !memories.has(id))];
  const words = marking.wordsOf(source, context);
  return succeed(
    ids.slice(0, CARDS_A_ROUND.words).flatMap((id) => {
      const card = wordCard(drill, id, words);
      return card ? { ...card, id, answers: card.answers.length, language: source.words.language } : [];
    }),
  );
}

async function dealMissedPlays(context: DrillsContext): Promise<Outcome<Card[]>> {
  const { state, store, reviews, asker, device, wall } = context;
  const memories = missedMemories(context);
  const cards = dueCards(memories, wall)
    .slice(0, CARDS_A_ROUND.plays)
    .flatMap((id) => marking.missedCard(id, context)?.card ?? []);

  for (const game of recentGames(context)) {
    if (cards.length >= CARDS_A_ROUND.plays) break;
    const table = state.table(game);
    const person = state.household.named(device.name);
    if (!table || !person) continue;
    const review = await reviews.of(table, store, asker);
    if (!review.ok) return cards.length > 0 ? succeed(cards) : review;

    const isEveryday = marking.everydayIn(table.words.language);
    const misses = review.value.flatMap((turn, move) => {
      const miss = marking.isOwnSeat(table.seats[turn.seat], person.id, state) && missIn(table, turn, isEveryday);
      return miss ? { ...miss, id: marking.missedCardId(game, move) } : [];
    });
    const fresh = misses
      .sort((a, b) => Number(b.isEveryday) - Number(a.isEveryday) || b.gain - a.gain)
      // A rack that was kept for several turns would otherwise set the same play again and again.
      .filter(({ better }, place, all) => all.findIndex((other) => other.better.word === better.word) === place)
      .slice(0, CARDS_A_GAME)
      .filter(({ id }) => !memories.has(id))
      .slice(0, CARDS_A_ROUND.plays - cards.length);
    cards.push(...fresh.flatMap(({ id, better }) => marking.missedCard(id, context, better)?.card ?? []));
  }
  return succeed(cards);
}

export function markCard(attempt: QuestionAbout<'card'>, context: DrillsContext): Outcome<Marking> {
  const marked = marking.markAttempt(attempt, context);
  if (!marked.ok) return marked;
  const { grade, notWords, missed } = marked.value;
  const words = marked.value.words.map((word) => {
    const question = { about: 'word', word: word.faces.join(' '), list: attempt.list, table: missed?.table } as const;
    const entry = withDictionary(lookUpWord)(question, context);
    return { ...word, ...glossOf(entry.ok ? entry.value : {}) };
  });
  return succeed({ grade, words, notWords, ...(missed && { best: missed.better }) });
}

/** A card that the list has lost is kept, in case it comes back, but is not set. */
function wordMemories(
  drill: WordDrill,
  { words }: WordSource,
  deck: readonly string[],
  context: DrillsContext,
): Map<string, Memory> {
  const ids = new Set(deck);
  return memoriesOf(wordTopic(drill, words.language), context, (id) => ids.has(id));
}

function missedMemories(context: DrillsContext): Map<string, Memory> {
  const isStillHere = (id: string): boolean =>
    context.store.history.card(marking.parseMissedCardId(id)?.table ?? 0) !== undefined;
  return memoriesOf(MISSED_PLAYS, context, isStillHere);
}

function memoriesOf(
  topic: Topic<Memory>,
  { state, device }: DrillsContext,
  isWanted: (id: string) => boolean,
): Map<string, Memory> {
  const person = state.household.named(device.name);
  return new Map([...(person ? state.progress.all(topic, person.id) : [])].filter(([id]) => isWanted(id)));
}

function recentGames({ state, store: { history }, device }: DrillsContext): TableId[] {
  const person = state.household.named(device.name);
  return (person ? history.idsOf(person.id) : [])
    .flatMap((id) => history.latest(PRACTISED_GAME, id, ALL_TIME, RECENT_GAMES))
    .sort(latestFirst)
    .slice(0, RECENT_GAMES)
    .map(({ id }) => id);
}
