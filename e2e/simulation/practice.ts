import { localDate } from '../../electron/host/system/local-time.ts';
import { builtInList, usageOf } from '../../electron/host/words/lists.ts';
import { range } from '../../shared/base/lists.ts';
import { dailyPuzzles, type DailyPuzzles } from '../../shared/bots/puzzles/daily.ts';
import { bestByValue } from '../../shared/bots/scrabble/choices.ts';
import { evaluate } from '../../shared/bots/scrabble/evaluation/equity.ts';
import { positionOf } from '../../shared/bots/scrabble/evaluation/position.ts';
import { twoPlayerSetup } from '../../shared/bots/scrabble/match.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import { MAX_TRIES, PUZZLE_KINDS, type PuzzleKind } from '../../shared/puzzles/constants.ts';
import type { Attempt, TriedTiles } from '../../shared/puzzles/schemas.ts';
import type { Language } from '../../shared/words/alphabet.ts';
import { lexiconOf } from '../../shared/words/lexicon.ts';
import type { Rng } from '../harness/rng.ts';
import type { TestHouse } from '../harness/test-house.ts';
import type { SimulatedClient } from './client.ts';
import { differenceOf, ensure } from './invariants.ts';
import { isIdle, leave, must, until, type Environment, type Script } from './players.ts';

export interface PracticeEnvironment extends Environment {
  readonly home: TestHouse;
  readonly language: Language;
  newClient(name?: string): SimulatedClient;
}

const NAME = 'Learner';
const CARDS = ['A ?', 'E ?', 'O ?'];
const ROUNDS = 24;

interface Puzzles {
  readonly puzzles: DailyPuzzles;
  readonly solutions: Record<PuzzleKind, TriedTiles>;
  /** Legal plays that do not solve the Scrabble puzzle. */
  readonly lesserPlays: readonly TriedTiles[];
}

const made = new Map<Language, Puzzles | undefined>();

/** One day's puzzles stand for every day's, since they are slow to make. */
export function puzzlesIn(language: Language): Puzzles | undefined {
  if (!made.has(language)) made.set(language, makePuzzles(language));
  return made.get(language);
}

function makePuzzles(language: Language): Puzzles | undefined {
  const list = builtInList(language);
  const puzzles = dailyPuzzles('2026-01-01', lexiconOf(list, usageOf(language)));
  if (!puzzles) return undefined;
  const { board, rack, best } = puzzles.scrabble;
  const choices = bestByValue(
    evaluate(positionOf({ setup: twoPlayerSetup(list), board, rack, bagSize: 50 }, list)),
    10,
  );
  return {
    puzzles,
    solutions: { scrabble: best.tiles, bananagrams: puzzles.bananagrams.solution.flatMap(({ tiles }) => tiles) },
    lesserPlays: choices.flatMap((choice) =>
      choice.kind === 'play' && choice.score < best.score ? [choice.tiles] : [],
    ),
  };
}

/** One person races on two phones through today's puzzles and some cards. Adds a check of what is then stored. */
export function* practise(env: PracticeEnvironment, owner: SimulatedClient, checks: (() => void)[]): Script {
  const { rng, home, language } = env;
  // The owner may have a merge or a deletion of people on its way.
  yield* until(env, () => isIdle(owner));
  const phones = [env.newClient(NAME), env.newClient(NAME)];
  yield* must(
    env,
    phones.map((phone) => [phone, { type: 'rename', name: NAME }]),
  );

  const date = localDate(home.time.wall);
  const sent = [];
  for (const round of range(ROUNDS)) {
    const phone = rng.oneOf(phones);
    // Until somebody has asked for a day's puzzles, no command reaches them.
    if (round % 4 === 0) phone.ask({ about: 'puzzle', date, kind: 'scrabble' });
    const command = chooseCommand(rng, date, puzzlesIn(language));
    sent.push({ command, posted: env.post(phone, command) });
    yield;
  }
  for (const phone of phones) yield* leave(env, phone);

  const accepted = sent.filter(({ posted }) => !posted.reply!.refusal).map(({ command }) => command);
  const isSameDay = localDate(home.time.wall) === date;
  checks.push(() => {
    for (const kind of PUZZLE_KINDS) checkPuzzle(env, `${date} ${language} ${kind}`, kind, accepted);
    // After midnight a card may rightly be due again.
    if (isSameDay) for (const card of CARDS) checkCard(env, card, accepted);
  });
}

function chooseCommand({ chance, oneOf }: Rng, date: string, puzzles: Puzzles | undefined): Command {
  if (!puzzles || chance(25)) {
    return { type: 'answer-card', drill: 'two-letter-words', card: oneOf(CARDS), letters: [oneOf(['H', 'N', 'S'])] };
  }
  if (chance(50)) return { type: 'try-puzzle', date, kind: 'scrabble', tiles: oneOf(puzzles.lesserPlays) };
  const kind = oneOf(PUZZLE_KINDS);
  if (chance(60)) return { type: 'hint-puzzle', date, kind, step: oneOf([1, 2]) };
  if (chance(30)) return { type: 'give-up-puzzle', date, kind };
  return { type: 'try-puzzle', date, kind, tiles: puzzles.solutions[kind] };
}

/** In whichever order the two phones' commands ran, the accepted ones add up to one attempt. */
function checkPuzzle(env: PracticeEnvironment, key: string, kind: PuzzleKind, accepted: readonly Command[]): void {
  const own = accepted.filter((command) => 'date' in command && command.kind === kind);
  const tries = own.filter((command) => command.type === 'try-puzzle');
  const solutions = tries.filter(({ tiles }) => tiles === puzzlesIn(env.language)?.solutions[kind]).length;
  const givenUp = own.filter(({ type }) => type === 'give-up-puzzle').length;
  const endings = solutions + givenUp + Number(tries.length - solutions >= MAX_TRIES);
  ensure(endings <= 1, 'progress', () => `The puzzle ${key} was finished ${endings} times.`);

  const hints = Math.max(0, ...own.map((command) => (command.type === 'hint-puzzle' ? command.step : 0)));
  const wanted = { tries: tries.length, hints, solved: endings > 0 ? solutions > 0 : undefined };
  const saved = storedRow(env, 'puzzles', key) as Attempt | undefined;
  const found = { tries: saved?.tries.length ?? 0, hints: saved?.hints ?? 0, solved: saved?.result?.solved };
  const difference = differenceOf(found, wanted);
  ensure(!difference, 'progress', () => `The puzzle ${key}, stored against accepted, at attempt${difference}`);
  if (endings > 0) env.note(`practice: a puzzle ${wanted.solved ? 'solved' : 'missed'}`);
}

function checkCard(env: PracticeEnvironment, card: string, accepted: readonly Command[]): void {
  const answers = accepted.filter((command) => command.type === 'answer-card' && command.card === card).length;
  const saved = storedRow(env, `drill/two-letter-words/${env.language}`, card) as { answers: number } | undefined;
  const counted = saved?.answers ?? 0;
  ensure(
    counted === Math.min(answers, 1),
    'progress',
    () => `${counted} of a day's ${answers} answers to ${card} count.`,
  );
  if (answers > 1) env.note('practice: a card answered twice');
}

/** Nobody else practises, so a row is the learner's. */
function storedRow({ home }: PracticeEnvironment, topic: string, key: string): unknown {
  const row = home.database.prepare('SELECT json FROM progress WHERE topic = ? AND key = ?').get(topic, key);
  return row && JSON.parse(row.json);
}
