import { screen, type BrowserWindow } from 'electron';
import { DISPLAY_PATH, load, openSandboxedWindow } from './locked-window.ts';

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
    const display = openSandboxedWindow(this.#origin + path, { ...place, autoHideMenuBar: true });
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
