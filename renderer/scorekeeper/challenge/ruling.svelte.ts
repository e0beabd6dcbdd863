import type { Verdict } from '../../../shared/scrabble/model.ts';
import type { View } from '../../../shared/scrabble/scorekeeper/schemas.ts';
import { wordsOf } from '../../scrabble/common/wording.ts';
import { onChange } from '../../ui/on-change.svelte.ts';

export interface Ruling {
  readonly line: number;
  readonly verdict: Verdict;
  readonly words: readonly string[];
  /** Just given by the word list. The sheet does not say who gave an older verdict. */
  readonly byList?: boolean;
}

export function wordsOfLine({ turns }: View, number: number): readonly string[] {
  const line = turns[number];
  return line?.judged ?? (line?.type === 'played' ? wordsOf(line) : []);
}

function rulingsOf(game: View): Ruling[] {
  return game.turns.flatMap((turn, line) =>
    'verdict' in turn && turn.verdict ? { line, verdict: turn.verdict, words: wordsOfLine(game, line) } : [],
  );
}

/** The verdict that has just been given. Every screen shows it until play goes on, or until it is dismissed there. */
export function latestRuling(game: () => View): { current: Ruling | null } {
  const latest = $state<{ current: Ruling | null }>({ current: null });
  const keyOf = ({ verdict, words }: Ruling): string => JSON.stringify([verdict.good, verdict.by, words]);
  onChange(game, (now, before) => {
    const old = rulingsOf(before).map(keyOf);
    const ruling = rulingsOf(now).findLast((other, index) => old[index] !== keyOf(other));
    const playGoesOn = now.turn !== before.turn || (now.stoppedAt === null && before.stoppedAt !== null);
    const added = rulingsOf(now).length - old.length;
    if (ruling && added >= 0) latest.current = { ...ruling, byList: added > 0 };
    else if (playGoesOn) latest.current = null;
  });
  return latest;
}
