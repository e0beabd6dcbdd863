import { LIMITS } from '../../../shared/protocol/limits.ts';
import { looksLike, truncateName } from '../../../shared/protocol/names.ts';
import type { SeatRecord } from '../store/records.ts';
import type { CommandContext } from './context.ts';

/** The name, or "Ann 2" where one of these seats has a name like it, or is the same person's by another name. */
export function distinctName(
  name: string,
  others: readonly SeatRecord[],
  { personNamed }: Pick<CommandContext, 'personNamed'>,
): string {
  const isTaken = (tried: string): boolean => {
    const person = personNamed(tried);
    return others.some((seat) => looksLike(seat.name, tried) || (person && personNamed(seat.name)?.id === person.id));
  };
  let distinct = name;
  for (let number = 2; isTaken(distinct); number++) {
    distinct = `${truncateName(name, LIMITS.nameLength - ` ${number}`.length).trimEnd()} ${number}`;
  }
  return distinct;
}

/** People may have been renamed or merged since they sat down, and a rematch brings its seats from an older game. */
export function withDistinctNames(
  seats: readonly SeatRecord[],
  context: Pick<CommandContext, 'personNamed'>,
): SeatRecord[] {
  const named: SeatRecord[] = [];
  for (const seat of seats) named.push({ ...seat, name: distinctName(seat.name, named, context) });
  return named;
}
