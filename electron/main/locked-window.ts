import { BrowserWindow, type BrowserWindowConstructorOptions, type Session } from 'electron';
import { parseUrl } from '../host/net/addresses.ts';

export const DISPLAY_PATH = '/display';

/** Our own house's display, or that of a house that we are visiting. */
const ANY_DISPLAY = /^(\/visit\/[^/]+)?\/display$/;

/** For the full-screen button, for copying the join link, and for a screen that stays lit beside a real board. */
const PERMISSIONS = ['fullscreen', 'clipboard-sanitized-write', 'screen-wake-lock'];

/** A page that crashes as it loads must not take the whole machine's time. */
const RELOAD_AFTER_MS = 1_000;

/** A window that shows our own page and can reach nothing else. The page has no preload and no IPC: only its socket. */
export function openSandboxedWindow(
  url: string,
  options: BrowserWindowConstructorOptions,
  onDisplay?: (path: string) => void,
): BrowserWindow {
  const { origin } = new URL(url);
  const isOurs = (other: string): boolean => parseUrl(other)?.origin === origin;
  const window = new BrowserWindow({
    title: 'Tilehouse',
    ...options,
    webPreferences: {
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      // It would download dictionaries.
      spellcheck: false,
      // A covered window must still hear that it is its turn.
      backgroundThrottling: false,
    },
  });

  const { webContents } = window;
  limitPermissions(webContents.session, isOurs);
  const stayHome = (event: { url: string; preventDefault(): void }): void => {
    if (!isOurs(event.url)) event.preventDefault();
  };
  webContents.on('will-navigate', stayHome);
  webContents.on('will-redirect', stayHome);
  webContents.setWindowOpenHandler(({ url: wanted }) => {
    // The shell makes that window itself, so the page has no say in how.
    const path = isOurs(wanted) ? new URL(wanted).pathname : '';
    if (ANY_DISPLAY.test(path)) setImmediate(() => onDisplay?.(path));
    return { action: 'deny' };
  });
  webContents.on('render-process-gone', () => {
    setTimeout(() => window.isDestroyed() || webContents.reload(), RELOAD_AFTER_MS);
  });
  load(window, url);
  return window;
}

export function load(window: BrowserWindow, url: string): void {
  // It rejects whenever a later load or a close overtakes it.
  window.loadURL(url).catch(() => undefined);
}

function limitPermissions(session: Session, isOurs: (url: string) => boolean): void {
  const grants = (permission: string, url: string): boolean => PERMISSIONS.includes(permission) && isOurs(url);
  session.setPermissionCheckHandler((_, permission, origin) => grants(permission, origin));
  session.setPermissionRequestHandler((_, permission, answer, { requestingUrl }) =>
    answer(grants(permission, requestingUrl)),
  );
}
