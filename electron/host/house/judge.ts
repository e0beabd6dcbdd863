import { refuse, succeed } from '../../../shared/core/result.ts';
import type { Ruling } from '../../../shared/protocol/host-messages.ts';
import type { Doubt } from '../../../shared/protocol/page-messages.ts';
import type { DeviceId } from '../../../shared/protocol/views.ts';
import { verdictOn, wordsOn } from '../../../shared/words/verdict.ts';
import type { WordList } from '../../../shared/words/word-list.ts';
import { isAttended } from '../tables/attendance.ts';
import type { Outcome, Presence } from '../tables/scene.ts';
import { gameOf, holdsSeat, isRunning, type Table } from '../tables/table.ts';

/** Whether the device is playing, at this moment, a game whose rules forbid it to look words up. */
export function isDictionaryShut(device: DeviceId, tables: readonly Table[], presence: Presence): boolean {
  return tables
    .filter((table) => isRunning(table) && isAttended(table, presence))
    .some((table) => {
      const barred = gameOf(table).barredFromDictionary?.(table.live?.state) ?? [];
      return barred.some((seat) => holdsSeat(table, device, seat));
    });
}

export function ruleOn({ line, naming }: Doubt, list: WordList): Outcome<Ruling> {
  const { words, good, named } = verdictOn(wordsOn(line), list.graph.alphabet, list.has);
  if (words.length === 0) return refuse({ code: 'nothing-to-judge' });
  return succeed({ words, good, named: naming ? named : [], list: list.name });
}
