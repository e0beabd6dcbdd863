import { Argument, Command } from 'commander';
import { randomInt } from 'node:crypto';
import { seededRandom, SEEDS, type Random } from '../../../shared/base/random.ts';
import { matchGames, matchResult, type Estimate, type Player } from '../../../shared/bots/scrabble/match.ts';
import { chooseCommand } from '../../../shared/bots/scrabble/player.ts';
import { LEVEL_IDS, LEVEL_WORDS, MAX_THINKING_MS, type LevelId } from '../../../shared/scrabble/levels.ts';
import type { Face } from '../../../shared/words/alphabet.ts';
import type { WordList } from '../../../shared/words/word-list.ts';
import { isRude, loadWordList, vocabularyOf } from '../../host/words/lists.ts';
import { secondsUpTo, wholeNumber, withWordFlags, type WordFlags } from '../terminal/options.ts';
import { printMessage, printResult } from '../terminal/stdio.ts';

interface MatchOptions extends WordFlags {
  readonly games: number;
  readonly seed?: number;
  readonly seconds: number;
}

const MAX_GAMES = 1_000_000;
const MAX_SECONDS = MAX_THINKING_MS / 1000;

const PROGRESS_BAR_WIDTH = 30;
const LOGGED_PROGRESS_STEPS = 10;

export function matchCommand(): Command {
  const command = new Command('match')
    .description('have two computer players play Scrabble, in pairs of games with the start swapped')
    .addArgument(new Argument('<level>', 'the first player').choices(LEVEL_IDS))
    .addArgument(new Argument('<other-level>', 'the second player').choices(LEVEL_IDS))
    .option('--games <count>', 'how many games', wholeNumber(1, MAX_GAMES), 100)
    .option('--seed <number>', 'makes the match repeatable, unless master plays', wholeNumber(0, 2 * SEEDS - 1))
    .option('--seconds <seconds>', "the processor time for each of master's searches", secondsUpTo(MAX_SECONDS), 0.3);
  return withWordFlags(command).action(match);
}

async function match(first: LevelId, second: LevelId, options: MatchOptions): Promise<void> {
  const { games, seed = randomInt(SEEDS) } = options;
  const list = await loadWordList(options, printMessage);
  const random = seededRandom(seed);
  // Each has its own random numbers, so that the deals do not depend on how long a player thinks.
  const players = [first, second].map((level) => playerOf(level, list, seededRandom(random(SEEDS)), options.seconds));

  const scores: (readonly number[])[] = [];
  const played = matchGames(players, list, random);
  while (scores.length < games) {
    scores.push(played.next().value);
    showProgress(scores.length, games);
  }
  const result = matchResult(scores);
  const points = (value: number): string => value.toFixed(1);
  const report = [
    `${first} against ${second}, seed ${seed}`,
    `Games:       ${result.games}`,
    `Wins:        ${result.wins.join(' to ')}`,
    `Mean scores: ${result.meanScores.map(points).join(' to ')}`,
    `Share:       ${describeEstimate(result.share, (value) => `${(100 * value).toFixed(1)}%`)}`,
    `Mean spread: ${describeEstimate(result.spread, points)}`,
  ];
  printResult(options.json, { ...result, levels: [first, second], seed }, report.join('\n'));
}

/** Processor time, not the clock's, so that a busy machine does not weaken a player. */
function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function playerOf(level: LevelId, list: WordList, random: Random, seconds: number): Player {
  const vocabulary = vocabularyOf(list, LEVEL_WORDS[level]);
  const deps = { list, vocabulary, random, isRude: (faces: readonly Face[]) => isRude(faces, list.language) };
  return (view, seat) => {
    let deadline: number | undefined;
    const timeIsUp = (): boolean => {
      const now = processorSeconds();
      return now >= (deadline ??= now + seconds);
    };
    return chooseCommand(view, seat, level, { ...deps, timeIsUp });
  };
}

function describeEstimate({ mean, interval }: Estimate, write: (value: number) => string): string {
  return write(mean) + (interval ? ` (95% interval: ${interval.map(write).join(' to ')})` : '');
}

/** On standard error. A terminal has one line drawn again and again; a log gets a line at each tenth. */
function showProgress(done: number, total: number): void {
  const filled = Math.floor((PROGRESS_BAR_WIDTH * done) / total);
  const bar = `[${'#'.repeat(filled).padEnd(PROGRESS_BAR_WIDTH, '.')}] ${done}/${total} games`;
  const stepAt = (count: number): number => Math.floor((LOGGED_PROGRESS_STEPS * count) / total);
  if (process.stderr.isTTY) process.stderr.write(`\r${bar}\x1b[K${done === total ? '\n' : ''}`);
  else if (stepAt(done) > stepAt(done - 1)) process.stderr.write(`${bar}\n`);
}
