import { powerMonitor, powerSaveBlocker } from 'electron';
import type { Host } from '../host/host.ts';
import type { Windows } from './windows.ts';

/** No system sleeps after less than a minute of idleness. */
const ACTIVITY_POLL_MS = 1_000;

/** Keeps the machine awake for as long as the house needs it, and tells the house when it sleeps all the same. */
export function managePower(host: Host, windows: Windows): void {
  const keepRunning = blocker('prevent-app-suspension');
  const keepLit = blocker('prevent-display-sleep');
  setInterval(() => {
    const { gamesUnderWay, displays } = host.house.activity();
    // A display on another device needs this machine, but not its screen.
    keepRunning(gamesUnderWay + displays > 0);
    keepLit(windows.displayIsOpen);
  }, ACTIVITY_POLL_MS);

  powerMonitor.on('suspend', () => host.house.suspend());
  powerMonitor.on('resume', () => void host.resume());
}

function blocker(type: Parameters<typeof powerSaveBlocker.start>[0]): (wanted: boolean) => void {
  let id: number | undefined;
  return (wanted) => {
    if (wanted) {
      id ??= powerSaveBlocker.start(type);
    } else if (id !== undefined) {
      powerSaveBlocker.stop(id);
      id = undefined;
    }
  };
}
