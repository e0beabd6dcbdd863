import type { Scorekeeper } from '../../../shared/scrabble/scorekeeper/game.ts';
import { hasClocks, timeLeft } from '../../scrabble/common/client.ts';
import type { TableClient } from '../../table/client.svelte.ts';
import { announce } from '../../ui/accessibility.ts';
import { onChange } from '../../ui/on-change.svelte.ts';
import { playSound } from '../../ui/sounds.ts';
import type { Ruling } from './ruling.svelte.ts';

/** Eyes are on the real board, so what cannot wait is heard: time that runs out, a verdict and the end. */
export function playCues(sitting: TableClient<Scorekeeper>, ruling: () => Ruling | null): void {
  const { game, nameOf } = $derived(sitting);

  onChange(
    () => (hasClocks(game) && (timeLeft(game, game.toMove, sitting.now) ?? Infinity) <= 0 ? game.toMove : null),
    (late) => {
      if (late === null) return;
      playSound('refusal');
      announce(`${nameOf(late)} is out of time.`);
    },
  );
  onChange(ruling, (now) => now?.byList && playSound(now.verdict.good ? 'turn' : 'refusal'));
  onChange(
    () => game.result !== null,
    (isOver) => isOver && playSound('fanfare'),
  );
}
