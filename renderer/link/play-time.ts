import { createSubscriber } from 'svelte/reactivity';
import type { TableView } from '../../shared/protocol/views.ts';
import type { HostClient } from './link.svelte.ts';

const tick = createSubscriber((update) => {
  const timer = setInterval(update, 100);
  return () => clearInterval(timer);
});

/** The table's clock as it must be by now. Whatever reads this is redrawn as it runs. */
export function playTime(link: Pick<HostClient, 'viewArrivedAt'>, { clock }: TableView): number {
  if (!clock.running) return clock.now;
  tick();
  return clock.now + performance.now() - link.viewArrivedAt;
}
