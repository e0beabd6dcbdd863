import { Command } from 'commander';
import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { itemAt, range, sum, without } from '../../../shared/base/lists.ts';
import { SEEDS } from '../../../shared/base/random.ts';
import { refuse, succeed, type Result } from '../../../shared/base/result.ts';
import { toTenths } from '../../../shared/bots/scrabble/choices.ts';
import { twoPlayerSetup } from '../../../shared/bots/scrabble/match.ts';
import type { AnalysedChoice, PositionToAnalyse } from '../../../shared/bots/scrabble/analysis.ts';
import { bracketed, parseCgp, type CgpPosition } from '../../../shared/formats/cgp.ts';
import { makeCoordinate, rackFace } from '../../../shared/scrabble/board.ts';
import { RACK_SIZE } from '../../../shared/scrabble/constants.ts';
import { likeliestToWinFirst } from '../../../shared/scrabble/grades.ts';
import type { Face } from '../../../shared/words/alphabet.ts';
import { allTiles, BLANK } from '../../../shared/words/tile-sets.ts';
import type { WordList } from '../../../shared/words/word-list.ts';
import { loadWordList } from '../../host/words/lists.ts';
import { WorkerPool } from '../../host/workers/pool.ts';
import { secondsUpTo, withWordFlags, type WordFlags } from '../terminal/options.ts';
import { readPositions } from '../terminal/positions.ts';
import { printMessage, printResult } from '../terminal/stdio.ts';

interface AnalyseOptions extends WordFlags {
  readonly seconds: number;
}

const MAX_SECONDS = 3600;
const CHOICES = 10;
/** One processor is left for other programs. */
const THREADS = Math.min(Math.max(availableParallelism() - 1, 1), 8);
/** A worker that is this late has hung. */
const GRACE_MS = 60_000;

export function analyseCommand(): Command {
  const command = new Command('analyse')
    .description('rank the best choices for the first rack of each CGP position on standard input')
    .option('--seconds <seconds>', 'the time for each position', secondsUpTo(MAX_SECONDS), 3);
  return withWordFlags(command).action(analyseAll);
}

async function analyseAll(options: AnalyseOptions): Promise<void> {
  const list = await loadWordList(options, printMessage);
  const parse = (line: string): Result<PositionToAnalyse, string> => {
    const position = parseCgp(line, options.language);
    return position.ok ? positionToAnalyse(position.value, list) : position;
  };
  const workers = new WorkerPool({ size: THREADS });
  try {
    for await (const position of readPositions(parse, options.json)) {
      const { isExact, choices } = await analyseInWorkers(workers, list, position, options.seconds * 1000);
      const rows = choices.map(rowOf);
      printResult(options.json, { exact: isExact, choices: rows }, tableOf(rows, isExact));
    }
  } finally {
    await workers.close();
  }
}

/** Refuses what no game of two could come to, since the unseen tiles could not then be worked out. */
function positionToAnalyse(position: CgpPosition, list: WordList): Result<PositionToAnalyse, string> {
  const { board, racks, scores, scorelessTurns } = position;
  const [rack = []] = racks;
  if (racks.length > 2 || scores.length !== 2) return refuse('Give two racks and two scores, as in "AEINRST/ 0/0 0".');
  if (rack.length === 0) return refuse('The first rack is empty. It is the rack of the player to move.');

  const setup = twoPlayerSetup(list);
  const set = allTiles(setup.tileSet);
  const shown = [...board.map(rackFace), ...racks.flat()];
  const [extra] = without(shown, set);
  if (extra !== undefined) {
    const countIn = (faces: readonly Face[]): number => faces.filter((face) => face === extra).length;
    const tile = extra === BLANK ? 'the blank' : extra;
    return refuse(`The board and racks hold ${countIn(shown)} of ${tile}, but the set has only ${countIn(set)}.`);
  }

  const unseen = set.length - board.length - rack.length;
  const bagSize = Math.max(0, unseen - RACK_SIZE);
  if (unseen === 0) return refuse('The game is over: the other player has no tiles left.');
  if (bagSize > 0 && rack.length < RACK_SIZE)
    return refuse(`The first rack has ${rack.length} of its ${RACK_SIZE} tiles, though the bag is not empty.`);
  const lead = itemAt(scores, 0) - itemAt(scores, 1);
  return succeed({ setup, board, rack, bagSize, lead, passed: scorelessTurns > 0, count: CHOICES });
}

/** Each thread simulates the same choices on deals of its own. An endgame is one search, so it takes one thread. */
async function analyseInWorkers(
  workers: WorkerPool,
  list: WordList,
  position: PositionToAnalyse,
  ms: number,
): Promise<{ isExact: boolean; choices: AnalysedChoice[] }> {
  const analyses = await Promise.all(
    range(position.bagSize > 0 ? THREADS : 1).map(async () => {
      const answer = await workers.run('analyse', list, { position, ms, seed: randomInt(SEEDS) }, ms + GRACE_MS);
      if (!answer.ok) throw new Error(`The analysis failed: its worker was ${answer.refusal.code}.`);
      return answer.value;
    }),
  );
  const { isExact, choices } = itemAt(analyses, 0);
  const all = analyses.flatMap((analysis) => analysis.choices);
  const merged = choices.map((first) => {
    const same = all.filter(({ choice }) => JSON.stringify(choice) === JSON.stringify(first.choice));
    const meanOf = (field: 'winChance' | 'spread'): number => sum(same.map((one) => one[field])) / same.length;
    return { ...first, winChance: meanOf('winChance'), spread: meanOf('spread') };
  });
  return { isExact, choices: merged.sort(likeliestToWinFirst) };
}

interface Row {
  readonly at: string | null;
  /** For an exchange, a dash and the tiles returned. For a pass, the dash alone. */
  readonly word: string;
  readonly score: number;
  readonly winChance: number;
  readonly spread: number;
  readonly leave: string;
}

function rowOf({ choice, winChance, spread }: AnalysedChoice): Row {
  const written = (faces: readonly Face[]): string => faces.map(bracketed).join('');
  const move =
    choice.kind === 'play'
      ? { at: makeCoordinate(choice.at), word: choice.word, score: choice.score }
      : { at: null, word: `-${choice.kind === 'exchange' ? written(choice.tiles) : ''}`, score: 0 };
  const outlook = { winChance: Math.round(winChance * 1000) / 1000, spread: toTenths(spread) };
  return { ...move, ...outlook, leave: written(choice.leave) };
}

function tableOf(rows: readonly Row[], isExact: boolean): string {
  const line = (move: string, keeps: string, ...figures: (string | number)[]): string =>
    move.padEnd(21) + keeps.padEnd(8) + figures.map((figure) => String(figure).padStart(8)).join('');
  const moveOf = ({ at, word }: Row): string => {
    if (at !== null) return `${at.padEnd(3)} ${word}`;
    return word === '-' ? 'Pass' : `Exchange ${word.slice(1)}`;
  };
  return [
    line(isExact ? 'Choice (proved)' : 'Choice (estimated)', 'Keeps', 'Score', 'Wins', 'Spread'),
    ...rows.map((row) => line(moveOf(row), row.leave, row.score, `${(100 * row.winChance).toFixed(1)}%`, row.spread)),
    '',
  ].join('\n');
}
