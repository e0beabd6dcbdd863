import { on } from 'svelte/events';

/** Keeps the screen on while the calling component is shown. A phone on plain HTTP has no wake lock, and dims as usual. */
export function keepScreenOn(): void {
  $effect(() => {
    if (!('wakeLock' in navigator)) return;
    const request = (): Promise<WakeLockSentinel | undefined> => navigator.wakeLock.request().catch(() => undefined);
    let lock = request();
    // The browser takes the lock away whenever the page is hidden.
    const stop = on(document, 'visibilitychange', () => {
      if (!document.hidden) lock = request();
    });
    return () => {
      stop();
      void lock.then((held) => held?.release());
    };
  });
}
