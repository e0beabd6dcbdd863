// One person's tries at a puzzle, from the first to the result.
import { refuse, succeed, type Result } from '../../base/result.ts';
import { compareSquares } from '../../grid/grid.ts';
import type { PuzzleCommand } from '../../protocol/puzzles.ts';
import { markOf, MAX_TRIES } from '../../puzzles/constants.ts';
import type { Attempt, PuzzleTry } from '../../puzzles/schemas.ts';
import type { WordList } from '../../words/word-list.ts';
import type { PuzzleRules, TryRefusal } from './rules.ts';

export const NO_ATTEMPT: Attempt = { tries: [], hints: 0, result: null };

type AttemptRefusal = TryRefusal | { readonly code: 'puzzle-finished' | 'already-tried' };

export function afterPuzzleCommand(
  attempt: Attempt,
  command: PuzzleCommand,
  { rules, list, today }: { readonly rules: PuzzleRules; readonly list: WordList; readonly today: string },
): Result<Attempt, AttemptRefusal> {
  if (attempt.result) return refuse({ code: 'puzzle-finished' });
  const { hints } = attempt;
  const finished = (tries: readonly PuzzleTry[], solved: boolean, seconds: number | null): Attempt => {
    const marks = tries.map(({ score }) => markOf(score, rules.target));
    return { tries, hints, result: { solved, marks, hints, seconds, onTheDay: command.date === today } };
  };

  switch (command.type) {
    case 'hint-puzzle':
      return succeed({ ...attempt, hints: Math.max(hints, Math.min(command.step, rules.hintSteps)) });
    case 'give-up-puzzle':
      return succeed(finished(attempt.tries, false, null));
    case 'try-puzzle': {
      const judged = rules.judge(command.tiles, list);
      if (!judged.ok) return judged;
      const shape = shapeOf(judged.value);
      if (attempt.tries.some((earlier) => shapeOf(earlier) === shape)) return refuse({ code: 'already-tried' });
      const tries = [...attempt.tries, judged.value];
      if (judged.value.score >= rules.target) return succeed(finished(tries, true, command.seconds ?? null));
      return succeed(tries.length < MAX_TRIES ? { ...attempt, tries } : finished(tries, false, null));
    }
  }
}

function shapeOf({ tiles }: PuzzleTry): string {
  return JSON.stringify(tiles.toSorted(compareSquares).map(({ row, col, face }) => [row, col, face]));
}
