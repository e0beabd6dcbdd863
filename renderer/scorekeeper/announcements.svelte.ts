import type { Scorekeeper } from '../../shared/scrabble/scorekeeper/game.ts';
import { hasClocks, timeLeft } from '../scrabble/common/client.ts';
import { spokenScores, spokenTurn } from '../scrabble/common/wording.ts';
import type { TableClient } from '../table/client.svelte.ts';
import { announce } from '../ui/accessibility.ts';
import { sameValue } from '../ui/form/choices.ts';
import { onChange } from '../ui/on-change.svelte.ts';
import { playSound } from '../ui/sounds.ts';
import type { Ruling } from './challenge/ruling.svelte.ts';

/** Announces to a screen reader each turn as it goes on the sheet, the totals as they change, and whose clock runs. */
export function announceGame(client: TableClient<Scorekeeper>): void {
  const { game, nameOf } = $derived(client);
  onChange(
    () => game,
    (now, before) => {
      const isAddedTo = sameValue(now.turns.slice(0, before.turns.length), before.turns);
      if (isAddedTo) for (const turn of now.turns.slice(before.turns.length)) announce(spokenTurn(turn, nameOf));
      if (!sameValue(now.scores, before.scores)) announce(spokenScores(client));
    },
  );

  onChange(
    () => (game.stoppedAt === null ? `${nameOf(game.toMove)}’s clock runs.` : 'The clock is stopped.'),
    (news) => hasClocks(game) && announce(news),
  );
}

/** Players are looking at the real board, so urgent events get a sound: time that runs out, a verdict and the end. */
export function playCues(client: TableClient<Scorekeeper>, ruling: () => Ruling | null): void {
  const { game, nameOf } = $derived(client);

  onChange(
    () => (hasClocks(game) && (timeLeft(game, game.toMove, client.now) ?? Infinity) <= 0 ? game.toMove : null),
    (late) => {
      if (late === null) return;
      playSound('refusal');
      announce(`${nameOf(late)} is out of time.`);
    },
  );
  onChange(ruling, (now) => now?.byList && playSound(now.verdict.good ? 'turn' : 'refusal'));
}
