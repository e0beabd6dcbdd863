import { succeed } from '../../../shared/base/result.ts';
import type { Attempt } from '../../../shared/protocol/practice.ts';
import { afterAnswer, daysUntilDue } from '../state/drill-cards.ts';
import { markAttempt, type DrillContext } from '../state/drill-marking.ts';
import { findOrAddPerson } from '../state/people.ts';
import type { Outcome } from '../tables/context.ts';
import { readName } from '../tables/seating.ts';
import type { CommandResult } from './table-commands.ts';

/** Only the first answer to a card that is new or due counts, so a second try, or a second device, changes nothing. */
export function answerCard(attempt: Attempt, context: DrillContext): Outcome<CommandResult> {
  const { state, device, wall } = context;
  const name = readName(device.name);
  if (!name.ok) return name;
  const marked = markAttempt(attempt, context);
  if (!marked.ok) return marked;
  const person = findOrAddPerson(state, name.value);
  if (!person.ok) return person;

  const { topic, grade, missed } = marked.value;
  const before = state.progress.get(topic, person.value.id, attempt.card);
  if (!before || daysUntilDue(before, wall) <= 0) {
    state.progress.put(topic, person.value.id, attempt.card, {
      ...afterAnswer(before, grade, wall),
      better: missed?.better,
    });
  }
  return succeed({});
}
