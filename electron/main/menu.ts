import type { MenuItemConstructorOptions } from 'electron';
import type { Windows } from './windows.ts';

export function menuOf(windows: Windows): MenuItemConstructorOptions[] {
  const isMac = process.platform === 'darwin';
  const page = (label: string, accelerator: string, path: string): MenuItemConstructorOptions => ({
    label,
    accelerator,
    click: () => windows.go(path),
  });

  const game: MenuItemConstructorOptions[] = [
    page('Home', 'CmdOrCtrl+Shift+H', '/'),
    page('New Scrabble Game', 'CmdOrCtrl+N', '/new/scrabble'),
    page('New Bananagrams Game', 'CmdOrCtrl+Shift+N', '/new/bananagrams'),
    { type: 'separator' },
    page('Dictionary', 'CmdOrCtrl+K', '/dictionary'),
    page('History', 'CmdOrCtrl+J', '/history'),
    page('How to Play', 'F1', '/learn'),
    { type: 'separator' },
    page('Invite', 'CmdOrCtrl+I', '/invite'),
    { label: 'Open the Display', accelerator: 'CmdOrCtrl+D', click: () => windows.openDisplay() },
    { type: 'separator' },
    { role: 'close' },
    { role: 'quit', visible: !isMac },
  ];
  const view: MenuItemConstructorOptions[] = [
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    { role: 'resetZoom' },
    { type: 'separator' },
    { role: 'togglefullscreen' },
    { role: 'reload' },
  ];
  const menus: MenuItemConstructorOptions[] = [
    { label: '&Game', submenu: game },
    // Without it, copy and paste do not work on a Mac.
    { role: 'editMenu' },
    { label: '&View', submenu: view },
  ];
  return isMac ? [{ role: 'appMenu' }, ...menus, { role: 'windowMenu' }] : menus;
}
