import { EventEmitter } from 'node:events';

// As much of Electron as the shell uses, behaving as its documentation says. It draws nothing.

/** What the machine is like and what has been done to it. */
export const state = {
  hasLock: true,
  /** The system's, best first. */
  languages: ['en-GB'],
  cookies: [],
  monitors: [{ id: 1, bounds: { x: 0, y: 0, width: 1440, height: 900 } }],
  paths: {},
  windows: [],
  menu: [],
  blockers: new Map(),
  questions: [],
  /** What the owner tells macOS, and what it has been asked for. */
  allowsMedia: true,
  mediaAsked: [],
  ...JSON.parse(process.env.FAKE_ELECTRON ?? '{}'),
};

let isReady = false;

function afterReady(what) {
  if (!isReady) throw new Error(`${what} cannot be used before the app is ready`);
}

/** Whether every listener let the event go ahead. */
export function allows(emitter, name, details = {}) {
  let allowed = true;
  emitter.emit(name, { ...details, preventDefault: () => (allowed = false) });
  return allowed;
}

export const app = Object.assign(new EventEmitter(), {
  becomeReady() {
    isReady = true;
    app.emit('ready');
  },
  whenReady: () => new Promise((ready) => (isReady ? ready() : app.once('ready', ready))),
  commandLine: { hasSwitch: (name) => process.argv.includes(`--${name}`) },
  getLocale() {
    afterReady('getLocale');
    return state.languages[0];
  },
  getPreferredSystemLanguages: () => state.languages,
  setPath: (name, path) => (state.paths[name] = path),
  requestSingleInstanceLock: () => state.hasLock,
  quit() {
    if (!allows(app, 'before-quit')) return;
    if (state.windows.every((window) => window.isDestroyed() || window.close()) && allows(app, 'will-quit')) app.exit();
  },
  exit: (code = 0) => process.exit(code),
});

const defaultSession = {
  setPermissionCheckHandler: (handler) => (defaultSession.check = handler),
  setPermissionRequestHandler: (handler) => (defaultSession.request = handler),
  cookies: Object.assign(new EventEmitter(), {
    get: async ({ name }) => state.cookies.filter((cookie) => cookie.name === name),
  }),
};

export const session = {
  get defaultSession() {
    afterReady('session');
    return defaultSession;
  },
};

export class BrowserWindow extends EventEmitter {
  loads = [];
  minimized = false;
  closed = false;
  webContents = Object.assign(new EventEmitter(), {
    session: defaultSession,
    setWindowOpenHandler: (handler) => (this.webContents.open = handler),
    reload: () => this.loads.push(this.loads.at(-1)),
  });

  constructor(options) {
    super();
    afterReady('BrowserWindow');
    this.options = options;
    this.fullScreen = options.fullscreen === true;
    state.windows.push(this);
  }

  async loadURL(url) {
    this.loads.push(url);
  }

  close() {
    this.closed = allows(this, 'close');
    if (this.closed) this.emit('closed');
    return this.closed;
  }

  getBounds = () => state.monitors[0].bounds;
  isDestroyed = () => this.closed;
  isMinimized = () => this.minimized;
  restore = () => (this.minimized = false);
  show = () => (state.front = state.windows.indexOf(this));
  isFullScreen = () => this.fullScreen;
  setFullScreen = (on) => (this.fullScreen = on);
}

export const Menu = {
  buildFromTemplate: (template) => template,
  setApplicationMenu: (menu) => (state.menu = menu),
};

export const screen = {
  getAllDisplays: () => state.monitors,
  getDisplayMatching: ({ x }) => state.monitors.find(({ bounds }) => bounds.x === x),
};

export const systemPreferences = {
  async askForMediaAccess(type) {
    if (process.platform !== 'darwin') throw new Error('Only macOS has askForMediaAccess');
    state.mediaAsked.push(type);
    return state.allowsMedia;
  },
};

export const powerMonitor = new EventEmitter();

let blockersStarted = 0;
export const powerSaveBlocker = {
  start(type) {
    state.blockers.set(blockersStarted, type);
    return blockersStarted++;
  },
  stop: (id) => state.blockers.delete(id),
};

export const dialog = {
  showErrorBox: (title, text) => console.log(`[error box] ${title}: ${text}`),
  showMessageBox: (...args) =>
    new Promise((resolve) => {
      const { message, buttons } = args.at(-1);
      state.questions.push({ message, press: (label) => resolve({ response: buttons.indexOf(label) }) });
    }),
};
