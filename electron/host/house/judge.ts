import { refuse, succeed } from '../../../shared/base/result.ts';
import type { Ruling } from '../../../shared/protocol/host-messages.ts';
import type { JudgeMessage } from '../../../shared/protocol/page-messages.ts';
import type { DeviceId } from '../../../shared/protocol/views.ts';
import { splitWords, verdictOn } from '../../../shared/words/verdict.ts';
import type { WordList } from '../../../shared/words/word-list.ts';
import type { CommandContext, Outcome } from '../tables/context.ts';
import { gameOf, holdsSeat, isAttended, isSeated, statusOf, type Table } from '../tables/table.ts';

/** A game that nobody is at, and that has not moved for this long, has been put aside. */
const PUT_ASIDE_AFTER_MS = 10 * 60_000;

/**
 * Whether the device is playing a game whose rules forbid it to look words up. To pause, or to step away from the table
 * for a moment, is still to be playing.
 */
export function isBarredFromDictionary(
  device: DeviceId,
  tables: readonly Table[],
  { presence, wall }: Pick<CommandContext, 'presence' | 'wall'>,
): boolean {
  return tables
    .filter((table) => statusOf(table) === 'playing' && isSeated(table, device))
    .filter((table) => isAttended(table, presence) || wall - table.playedAt < PUT_ASIDE_AFTER_MS)
    .some((table) => {
      const barred = gameOf(table).barredFromDictionary?.(table.live?.state) ?? [];
      return barred.some((seat) => holdsSeat(table, device, seat));
    });
}

export function ruleOn({ line, naming }: JudgeMessage, list: WordList): Outcome<Ruling> {
  const { words, good, named } = verdictOn(splitWords(line), list.graph.alphabet, list.has);
  if (words.length === 0) return refuse({ code: 'nothing-to-judge' });
  return succeed({ words, good, named: naming ? named : [], list: list.name });
}
