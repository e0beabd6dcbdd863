import { t } from '../../locale/messages.ts';
import { announce } from '../../ui/accessibility.ts';
import { onChange } from '../../ui/on-change.svelte.ts';
import { playSound } from '../../ui/sounds.ts';
import type { ClockClient } from './press.ts';
import { readingOf } from './reading.ts';

/** Tells a screen reader whose clock runs. Players are looking at the real board, so time that runs out gets a sound too. */
export function cueClock(client: ClockClient, isInUse: () => boolean): void {
  const { game, nameOf } = $derived(client);
  onChange(
    () =>
      game.stoppedAt === null ? t('{name}’s clock runs.', { name: nameOf(game.toMove) }) : t('The clock is stopped.'),
    (news) => isInUse() && announce(news),
  );
  onChange(
    () => (isInUse() && (readingOf(game, game.toMove, client.now)?.left ?? Infinity) <= 0 ? game.toMove : null),
    (late) => {
      if (late === null) return;
      playSound('refusal');
      announce(t('{name} is out of time.', { name: nameOf(late) }));
    },
  );
}
