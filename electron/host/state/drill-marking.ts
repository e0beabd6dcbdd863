// Finds the card that an attempt names, and marks it. The command that saves a result and the question that shows it agree.
import { refuse, succeed } from '../../../shared/base/result.ts';
import { markPlay, missAt, positionToSet, PRACTISED_GAME, turnAt } from '../../../shared/bots/practice/missed-plays.ts';
import { markWordCard, wordCard, type WordMarking } from '../../../shared/bots/practice/word-cards.ts';
import type { Attempt, Card } from '../../../shared/protocol/practice.ts';
import type { PersonId, TableId } from '../../../shared/protocol/views.ts';
import type { Face, Language } from '../../../shared/words/alphabet.ts';
import type { Lexicon } from '../../../shared/words/lexicon.ts';
import { hasWord } from '../../../shared/words/word-graph.ts';
import type { Device, SeatRecord } from '../store/records.ts';
import { mayLearnWords } from '../tables/access.ts';
import type { AccessContext, CommandContext, Outcome, WordSource } from '../tables/context.ts';
import { isRude, usageOf } from '../words/lists.ts';
import { MISSED_PLAYS, wordTopic, type Memory } from './drill-cards.ts';
import type { HouseState } from './house-state.ts';
import type { Topic } from './progress.ts';

export interface DrillContext extends AccessContext, Pick<CommandContext, 'library' | 'store'> {
  readonly state: HouseState;
  readonly device: Device;
}

type Better = Extract<Memory['better'], { kind: 'play' }>;

interface MarkedAttempt extends WordMarking {
  readonly topic: Topic<Memory>;
  /** For a missed play: its game, and the play to find. */
  readonly missed?: { readonly table: TableId; readonly better: Better };
}

export function markAttempt(attempt: Attempt, context: DrillContext): Outcome<MarkedAttempt> {
  const { drill, card: id, letters = [], play } = attempt;
  if (!mayLearnWords(context.device.id, context)) return refuse({ code: 'dictionary-shut' });
  if (drill === 'missed-plays') {
    const missed = missedCard(id, context);
    if (!missed) return refuse({ code: 'no-such-card' });
    const { card, better, source } = missed;
    const marking = markPlay(card.position, better, play, context.library.wordList(source));
    return succeed({ ...marking, topic: MISSED_PLAYS, missed: { table: source.id, better } });
  }

  const source = context.library.current(attempt.list);
  if (!source) return refuse({ code: 'no-such-list' });
  const words = wordsOf(source, context);
  const card = wordCard(drill, id, words);
  if (!card) return refuse({ code: 'no-such-card' });
  return succeed({ ...markWordCard(card, letters, words), topic: wordTopic(drill, source.words.language) });
}

export function wordsOf(source: WordSource, { library }: DrillContext): Pick<Lexicon, 'list' | 'isRude'> {
  return { list: library.wordList(source), isRude: (faces) => isRude(faces, source.words.language) };
}

/** In a language whose words have no ranking, all are everyday. */
export function everydayIn(language: Language): (word: readonly Face[]) => boolean {
  const graph = usageOf(language).everyday.at(-1)?.graph;
  return (word) => !graph || hasWord(graph, word);
}

/** A missed play is named by its game and its place in the review. */
export function missedCardId(table: TableId, move: number): string {
  return `${table}/${move}`;
}

export function parseMissedCardId(id: string): { readonly table: TableId; readonly move: number } | undefined {
  const [table = NaN, move = NaN] = id.split('/').map(Number);
  const isExact = Number.isSafeInteger(table) && Number.isSafeInteger(move) && missedCardId(table, move) === id;
  return isExact ? { table, move } : undefined;
}

/** Where a computer stood in, there is no telling whose move it was. */
export function isOwnSeat(seat: SeatRecord | undefined, person: PersonId, { household }: HouseState): boolean {
  return seat !== undefined && household.byId(seat.person)?.id === person && !seat.hadStandIn;
}

interface MissedCard {
  readonly card: Extract<Card, { kind: 'play' }>;
  readonly better: Better;
  readonly source: WordSource & { readonly id: TableId };
}

/** Only from a finished game of the device's own person. Without `found`, a card that is new costs one turn's review. */
export function missedCard(id: string, context: DrillContext, found?: Better): MissedCard | undefined {
  const { state, store, device } = context;
  const person = state.household.named(device.name);
  const named = parseMissedCardId(id);
  if (!person || !named || store.history.card(named.table)?.kind !== PRACTISED_GAME) return undefined;
  const saved = store.table(named.table);
  if (!saved) return undefined;
  const { record } = saved;
  const game = { setup: record.setup, events: saved.events.map(({ event }) => event) };
  const turn = turnAt(game, named.move);
  if (!turn || !isOwnSeat(record.seats[turn.seat], person.id, state)) return undefined;

  const better =
    found ??
    state.progress.get(MISSED_PLAYS, person.id, id)?.better ??
    missAt(game, turn, wordsOf(record, context), everydayIn(record.words.language))?.better;
  if (better?.kind !== 'play') return undefined;
  return { card: { kind: 'play', id, position: positionToSet(game, turn, better) }, better, source: record };
}
