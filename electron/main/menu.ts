import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import { t } from './messages.ts';
import type { Windows } from './windows.ts';

const SEPARATOR: Item = { type: 'separator' };

/** Every item has a label, since Electron's own are in English. */
export function showMenu(windows: Windows): void {
  const isMac = process.platform === 'darwin';
  const page = (label: string, accelerator: string, path: string): Item => ({
    label,
    accelerator,
    click: () => windows.go(path),
  });

  const game: Item[] = [
    page(t('Home'), 'CmdOrCtrl+Shift+H', '/'),
    page(t('New Scrabble Game'), 'CmdOrCtrl+N', '/new/scrabble'),
    page(t('New Bananagrams Game'), 'CmdOrCtrl+Shift+N', '/new/bananagrams'),
    SEPARATOR,
    page(t('Dictionary'), 'CmdOrCtrl+K', '/dictionary'),
    page(t('History'), 'CmdOrCtrl+J', '/history'),
    page(t('How to Play'), 'F1', '/learn'),
    SEPARATOR,
    page(t('Invite'), 'CmdOrCtrl+I', '/invite'),
    { label: t('Open the Display'), accelerator: 'CmdOrCtrl+Shift+D', click: () => windows.openDisplay() },
    SEPARATOR,
    { label: t('Report a Problem'), click: () => windows.go('/house/report') },
    { role: 'close', label: t('Close Window') },
    { role: 'quit', label: t('Quit'), visible: !isMac },
  ];
  // Without it, copy and paste do not work on a Mac.
  const edit: Item[] = [
    { role: 'undo', label: t('Undo') },
    { role: 'redo', label: t('Redo') },
    SEPARATOR,
    { role: 'cut', label: t('Cut') },
    { role: 'copy', label: t('Copy') },
    { role: 'paste', label: t('Paste') },
    { role: 'selectAll', label: t('Select All') },
  ];
  const view: Item[] = [
    { role: 'zoomIn', label: t('Zoom In') },
    { role: 'zoomOut', label: t('Zoom Out') },
    { role: 'resetZoom', label: t('Actual Size') },
    SEPARATOR,
    { role: 'togglefullscreen', label: t('Toggle Full Screen') },
    { role: 'reload', label: t('Reload') },
  ];
  const menus: Item[] = [
    { label: t('&Game'), submenu: game },
    { label: t('&Edit'), submenu: edit },
    { label: t('&View'), submenu: view },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(isMac ? withMacMenus(menus) : menus));
}

function withMacMenus(menus: readonly Item[]): Item[] {
  const application: Item[] = [
    { role: 'about', label: t('About Tilehouse') },
    SEPARATOR,
    { role: 'services', label: t('Services') },
    SEPARATOR,
    { role: 'hide', label: t('Hide Tilehouse') },
    { role: 'hideOthers', label: t('Hide Others') },
    { role: 'unhide', label: t('Show All') },
    SEPARATOR,
    { role: 'quit', label: t('Quit Tilehouse') },
  ];
  const window: Item[] = [
    { role: 'minimize', label: t('Minimize') },
    { role: 'zoom', label: t('Zoom') },
    SEPARATOR,
    { role: 'front', label: t('Bring All to Front') },
  ];
  return [
    { role: 'appMenu', submenu: application },
    ...menus,
    { role: 'windowMenu', label: t('Window'), submenu: window },
  ];
}
