import { sameData } from '../../shared/base/json.ts';
import type { Scorekeeper } from '../../shared/scrabble/scorekeeper/game.ts';
import { hasClocks } from '../scrabble/common/client.ts';
import { spokenScores, spokenTurn } from '../scrabble/common/wording.ts';
import type { TableClient } from '../table/client.svelte.ts';
import { announce } from '../ui/accessibility.ts';
import { onChange } from '../ui/on-change.svelte.ts';
import { playSound } from '../ui/sounds.ts';
import type { Ruling } from './challenge/ruling.svelte.ts';
import { cueClock } from './clock/cues.svelte.ts';

/** Announces to a screen reader each turn as it goes on the sheet and the totals as they change. A verdict gets a sound. */
export function announceGame(client: TableClient<Scorekeeper>, ruling: () => Ruling | null): void {
  const { game, nameOf } = $derived(client);
  onChange(
    () => game,
    (now, before) => {
      const isAddedTo = sameData(now.turns.slice(0, before.turns.length), before.turns);
      if (isAddedTo) for (const turn of now.turns.slice(before.turns.length)) announce(spokenTurn(turn, nameOf));
      if (!sameData(now.scores, before.scores)) announce(spokenScores(client));
    },
  );
  cueClock(client, () => hasClocks(game));
  onChange(ruling, (now) => now?.byList && playSound(now.verdict.good ? 'turn' : 'refusal'));
}
