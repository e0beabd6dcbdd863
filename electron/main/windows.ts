import { BrowserWindow, screen, systemPreferences, type BrowserWindowConstructorOptions, type Session } from 'electron';
import { parseUrl } from '../host/net/addresses.ts';

export const DISPLAY_PATH = '/display';

/** Our own house's display, or that of a house that we are visiting. */
const ANY_DISPLAY = /^(\/visit\/[^/]+)?\/display$/;

/** For the full-screen button, for copying the join link, and for a screen that stays lit beside a real board. */
const PERMISSIONS = ['fullscreen', 'clipboard-sanitized-write', 'screen-wake-lock'];

/** A page that crashes as it loads must not take the whole machine's time. */
const RELOAD_AFTER_MS = 1_000;

/** The owner's window, and the display if it is open. They share an origin, and so the owner's token. */
export class Windows {
  readonly main: BrowserWindow;
  readonly #origin: string;
  readonly #ownerKey: string;
  #display: BrowserWindow | undefined;
  #displayPath = '';

  constructor(ownerUrl: string) {
    this.#origin = new URL(ownerUrl).origin;
    this.#ownerKey = new URL(ownerUrl).hash;
    const size = { width: 1280, height: 840, minWidth: 360, minHeight: 480 };
    this.main = openSandboxedWindow(ownerUrl, { ...size, name: 'main', windowStatePersistence: true }, (path) =>
      this.openDisplay(path),
    );
  }

  get displayIsOpen(): boolean {
    return this.#display !== undefined;
  }

  reloadDisplay(): void {
    this.#display?.webContents.reload();
  }

  raise(): void {
    if (!this.main.isDestroyed()) raise(this.main);
  }

  go(path: string): void {
    load(this.main, this.#origin + path);
    this.raise();
  }

  /** This may overtake the window's first page, so it carries the owner's secret too. */
  showTable(table: number): void {
    this.go(`/table/${table}${this.#ownerKey}`);
  }

  /** Full screen on another monitor. With only one it is an ordinary window, to be dragged or cast to the TV. */
  openDisplay(path = DISPLAY_PATH): void {
    const isAnother = path !== this.#displayPath;
    this.#displayPath = path;
    if (this.#display && isAnother) load(this.#display, this.#origin + path);
    if (this.#display) return raise(this.#display);
    const here = screen.getDisplayMatching(this.main.getBounds());
    const other = screen.getAllDisplays().find(({ id }) => id !== here.id);
    const place = other ? { ...other.bounds, fullscreen: true } : { width: 1280, height: 720 };
    // A display that is cast to a TV must go on drawing while it is covered. Such a page never learns that it is hidden,
    // so this is not for the main window, where hiding pauses a game.
    const webPreferences = { backgroundThrottling: false };
    const display = openSandboxedWindow(this.#origin + path, { ...place, autoHideMenuBar: true, webPreferences });
    display.webContents.on('before-input-event', (_, { key }) => {
      if (key === 'Escape' && display.isFullScreen()) display.setFullScreen(false);
    });
    display.on('closed', () => (this.#display = undefined));
    this.#display = display;
  }
}

function raise(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
}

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
      ...options.webPreferences,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      // It would download dictionaries.
      spellcheck: false,
    },
  });

  const { webContents } = window;
  limitPermissions(webContents.session, isOurs);
  const blockOtherOrigins = (event: { url: string; preventDefault(): void }): void => {
    if (!isOurs(event.url)) event.preventDefault();
  };
  webContents.on('will-navigate', blockOtherOrigins);
  webContents.on('will-redirect', blockOtherOrigins);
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

function load(window: BrowserWindow, url: string): void {
  // It rejects whenever a later load or a close overtakes it.
  window.loadURL(url).catch(() => undefined);
}

function limitPermissions(session: Session, isOurs: (url: string) => boolean): void {
  session.setPermissionCheckHandler(
    (_, permission, origin, { mediaType }) => isOurs(origin) && isAllowed(permission, mediaType && [mediaType]),
  );
  session.setPermissionRequestHandler((_, permission, answer, details) => {
    const media = 'mediaTypes' in details ? details.mediaTypes : [];
    const granted = isOurs(details.requestingUrl) && isAllowed(permission, media);
    if (!granted || permission !== 'media' || process.platform !== 'darwin') return answer(granted);
    // macOS asks the owner too, the first time.
    systemPreferences.askForMediaAccess('camera').then(answer, () => answer(false));
  });
}

/** A webcam may watch a real board. Nothing may listen. */
function isAllowed(permission: string, media: readonly string[] = []): boolean {
  if (permission !== 'media') return PERMISSIONS.includes(permission);
  return media.length > 0 && media.every((type) => type === 'video');
}
