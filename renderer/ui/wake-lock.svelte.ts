import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';

function holdWakeLock(): () => void {
  const request = (): Promise<WakeLockSentinel | undefined> =>
    navigator.wakeLock.request('screen').catch(() => undefined);
  let lock = request();
  // The browser takes the lock away whenever the page is hidden.
  const stop = on(document, 'visibilitychange', () => {
    if (!document.hidden) lock = request();
  });
  return () => {
    stop();
    void lock.then((held) => held?.release());
  };
}

function playVideo(): () => void {
  const playing = import('./silent-video.ts').then(
    ({ playSilentVideo }) => playSilentVideo(),
    // The host is out of reach, and the screen dims as usual.
    () => undefined,
  );
  return () => void playing.then((stop) => stop?.());
}

/** Plain HTTP, by which phones and TVs come, has no wake lock. */
const stayLit = createSubscriber(() => ('wakeLock' in navigator ? holdWakeLock() : playVideo()));

/** Keeps the screen on while the calling component, or any other that called, is shown. */
export function keepScreenOn(): void {
  $effect(stayLit);
}
