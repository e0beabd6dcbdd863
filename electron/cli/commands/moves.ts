import { Command } from 'commander';
import { range } from '../../../shared/base/lists.ts';
import { cellsOf, generatorConfig, rackOf, type GeneratorConfig } from '../../../shared/bots/scrabble/movegen/cells.ts';
import { findPlays } from '../../../shared/bots/scrabble/movegen/generator.ts';
import { choiceOf, emptyPlayList, summarisePlays } from '../../../shared/bots/scrabble/movegen/play-list.ts';
import { parseCgp, type CgpPosition } from '../../../shared/formats/cgp.ts';
import { makeCoordinate, STANDARD_LAYOUT } from '../../../shared/scrabble/board.ts';
import { TILE_SETS } from '../../../shared/words/tile-sets.ts';
import { loadWordList } from '../../host/words/lists.ts';
import { withWordFlags, type WordFlags } from '../terminal/options.ts';
import { readPositions } from '../terminal/positions.ts';
import { printMessage, printResult } from '../terminal/stdio.ts';

interface MovesOptions extends WordFlags {
  readonly summary?: boolean;
}

const buffer = emptyPlayList();

export function movesCommand(): Command {
  const command = new Command('moves')
    .description('list every legal play in each CGP position on standard input')
    .option('--summary', 'print only the number of plays, the sum of their scores and the top score');
  return withWordFlags(command).action(listMoves);
}

async function listMoves(options: MovesOptions): Promise<void> {
  const { language, json } = options;
  const { graph } = await loadWordList(options, printMessage);
  const config = generatorConfig({ layout: STANDARD_LAYOUT, tileSet: TILE_SETS[language] }, graph);
  for await (const position of readPositions((line) => parseCgp(line, language), json)) {
    if (options.summary) batchOutput();
    printPlays(position, config, options);
  }
}

/** A write costs a fifth as much as a summary, so the answers to lines that came together go out together. */
function batchOutput(): void {
  if (process.stdout.writableCorked) return;
  process.stdout.cork();
  setImmediate(() => process.stdout.uncork());
}

function printPlays({ board, racks }: CgpPosition, config: GeneratorConfig, { json, summary }: MovesOptions): void {
  const { alphabet } = config.graph;
  const cells = cellsOf(alphabet, board);
  const found = findPlays(config, cells, rackOf(alphabet, racks[0] ?? []), buffer);
  const totals = summarisePlays(found);
  const heading = `Plays: ${totals.count}. Sum of scores: ${totals.scoreSum}. Top score: ${totals.topScore}.`;
  if (summary) return printResult(json, totals, heading);

  const plays = range(found.count)
    .map((play) => choiceOf(found, play, cells, alphabet))
    .map(({ at, word, score }) => ({ at: makeCoordinate(at), word, score }))
    .sort((a, b) => b.score - a.score);
  const rows = json ? [] : plays.map(({ at, word, score }) => `${String(score).padStart(5)}  ${at.padEnd(3)}  ${word}`);
  printResult(json, { ...totals, plays }, [heading, ...rows].join('\n'));
}
