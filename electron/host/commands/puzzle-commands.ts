import { refuse, succeed } from '../../../shared/base/result.ts';
import { afterPuzzleCommand } from '../../../shared/bots/puzzles/attempt.ts';
import { rulesOf } from '../../../shared/bots/puzzles/rules.ts';
import type { PuzzleCommand } from '../../../shared/protocol/puzzles.ts';
import type { HouseState } from '../state/house-state.ts';
import { findOrAddPerson } from '../state/people.ts';
import { openDayToSolve } from '../state/puzzle-access.ts';
import { attemptAt, saveAttempt } from '../state/puzzle-records.ts';
import type { Device } from '../store/records.ts';
import type { CommandContext, Outcome } from '../tables/context.ts';
import { readName } from '../tables/seating.ts';
import type { CommandResult } from './table-commands.ts';

export function runPuzzleCommand(
  state: HouseState,
  device: Device,
  command: PuzzleCommand,
  context: CommandContext,
): Outcome<CommandResult> {
  const { date, kind } = command;
  const name = readName(device.name);
  if (!name.ok) return name;
  const day = openDayToSolve(date, device.id, context);
  if (!day.ok) return day;
  const { today, language, source } = day.value;
  const puzzles = context.puzzles.made(source, date);
  if (!puzzles) return refuse({ code: 'puzzle-not-ready' });

  const known = state.household.named(name.value);
  const before = attemptAt(state, known?.id, { date, language, kind });
  const list = context.library.wordList(source);
  const after = afterPuzzleCommand(before, command, { rules: rulesOf(puzzles, kind), list, today });
  if (!after.ok) return after;

  const person = findOrAddPerson(state, name.value);
  if (!person.ok) return person;
  saveAttempt(state, person.value.id, { date, language, kind }, after.value);
  return succeed({});
}
