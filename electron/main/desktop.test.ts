import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines } from '../../e2e/harness/cli.ts';
import { SocketClient, startTable } from '../../e2e/harness/clients.ts';
import { startShell } from '../../e2e/harness/desktop/shell.ts';
import { newFolder, newHost } from '../../e2e/harness/fixtures.ts';
import { discoverOn, labTest, SLOW_POLL } from '../../e2e/harness/lab-fixtures.ts';
import { classic } from '../../e2e/harness/scrabble-moves.ts';

const LAPTOP = { id: 1, bounds: { x: 0, y: 0, width: 1440, height: 900 } };
const TV = { id: 2, bounds: { x: 1440, y: 0, width: 3840, height: 2160 } };

async function openShell(state?: object) {
  const shell = startShell({ state, flags: ['--some-chromium-switch'] });
  const ownerUrl = await shell.firstPage();
  return { ...shell, ownerUrl, origin: new URL(ownerUrl).origin };
}

async function shellWithGuest(state?: object) {
  const shell = await openShell(state);
  const owner = await SocketClient.join(shell.ownerUrl, 'Olga');
  await owner.must({ type: 'invite' });
  const guest = await SocketClient.join(owner.view.house.invitation!.joinUrl, 'Ann');
  await startTable([guest, owner], 'scrabble', classic({ kind: 'game', minutes: 25 }));
  return { ...shell, owner, guest };
}

test('it opens one sandboxed, remembered window on a closed house, as its owner', async () => {
  const { within, ownerUrl, data } = await openShell();
  expect(await within(({ state }) => state.windows[0].options)).toMatchObject({
    name: 'main',
    windowStatePersistence: true,
    webPreferences: { sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
  });
  // Or the page would call itself visible when it is minimised, and Solitaire would not pause.
  expect(await within(({ state }) => state.windows[0].options.webPreferences)).not.toHaveProperty(
    'backgroundThrottling',
  );
  expect(await within(({ state }) => state.paths)).toEqual({ userData: join(data, 'desktop') });
  expect((await SocketClient.join(ownerUrl, 'Olga')).view.house).toMatchObject({ open: false, you: { owner: true } });
});

test('a second start leaves the store alone, and brings the first window forward', async () => {
  const second = startShell({ state: { hasLock: false } });
  expect(await second.ended).toMatchObject({ code: 0, stderr: 'Tilehouse is open already.\n' });
  expect(existsSync(join(second.data, 'house.sqlite'))).toBe(false);

  const { within } = await openShell();
  const after = await within(({ app, state }) => {
    state.windows[0].minimized = true;
    app.emit('second-instance', {}, [], '/');
    return [state.front, state.windows[0].minimized];
  });
  expect(after).toEqual([0, false]);
});

test('a house that cannot open is explained in a box', async () => {
  const data = newFolder();
  await newHost({ data });
  const { code, stdout } = await startShell({ data }).ended;
  expect([code, stdout]).toEqual([1, expect.stringContaining('[error box] Tilehouse cannot start: Another Tilehouse')]);
});

test.each([
  { file: 'house.sqlite', data: '.', box: 'est abîmé (il ne se lit pas comme une base', terminal: 'is damaged' },
  { file: 'notes', data: 'notes', box: 'ce n’est pas un dossier', terminal: 'it is not a folder' },
])('that box speaks the owner’s language, and the terminal says "$terminal"', async ({ file, data, box, terminal }) => {
  const folder = newFolder();
  writeFileSync(join(folder, file), 'Not what it should be. '.repeat(20));
  const { stdout, stderr } = await startShell({ data: join(folder, data), state: { languages: ['fr-FR'] } }).ended;
  expect([stdout, stderr]).toEqual([expect.stringContaining(box), expect.stringContaining(terminal)]);
});

test('the built host words its own pages, and the names that it makes up, for whoever asks', async () => {
  const { origin, ownerUrl } = await openShell();
  const owner = await SocketClient.join(ownerUrl, 'Olga');
  const ask = (path: string, headers: Record<string, string>, body?: string) =>
    fetch(origin + path, { headers, ...(body && { method: 'POST', body }) }).then((answer) => answer.text());
  const french = { 'accept-language': 'fr-CA,en', authorization: `Bearer ${owner.protocol.keys.token}` };

  expect(await ask('/none.png', {})).toBe('There is nothing here.\n');
  expect(await ask('/none.png', french)).toBe('Il n’y a rien ici.\n');
  expect(await ask('/', { ...french, cookie: 'tilehouse-language=es', origin: 'null' })).toBe(
    'Tilehouse solo responde a sus propias páginas.\n',
  );
  expect(JSON.parse(await ask('/word-lists', french, 'chat\nchien\n')).list.name).toBe('Liste importée');
  await ask('/records', french, '#player1 al \u3164\n#player2 bo Bo\n');
  await owner.until(() => owner.view.lobby?.tables.length);
  expect(owner.view.lobby?.tables[0]?.seats.map(({ name }) => name)).toEqual(['Joueur 1', 'Bo']);
  expect(JSON.parse(await ask('/records/9', french)).error.message).toBe('There is no game of Scrabble at that table.');
});

test('an AppImage that has lost its sandbox opens only if the owner agrees', async () => {
  async function answer(label: string) {
    const shell = startShell({ flags: ['--no-sandbox'], env: { APPIMAGE: 'Tilehouse.AppImage' } });
    await shell.eventually(({ state }) => [state.questions.length, state.windows.length]).toEqual([1, 0]);
    await shell.within(({ state }, wanted) => state.questions[0].press(wanted), label);
    return shell;
  }
  const refused = await answer('Quit');
  expect([(await refused.ended).code, existsSync(join(refused.data, 'house.sqlite'))]).toEqual([0, false]);
  expect(await (await answer('Open Without the Sandbox')).firstPage()).toContain('#owner=');
});

test('a page that cannot be launched ends the app with 1, so that the launcher turns to the browser', async () => {
  const { within, ended } = await openShell();
  await within(({ app }) => app.emit('render-process-gone', {}, {}, { reason: 'launch-failed' }));
  expect(await ended).toMatchObject({ code: 1, stderr: 'tilehouse: The window could not be started.\n' });
});

test('the window goes nowhere else, opens nothing else, and is granted next to nothing', async () => {
  const { within, origin } = await openShell();
  const strangers = [
    'https://example.com/display',
    'file:///display',
    `${origin}0/display`,
    `${origin}@example.com/`,
    'x',
  ];
  const verdicts = await within(
    ({ state, allows }, urls) =>
      urls.map((url) => {
        const page = state.windows[0].webContents;
        const granted = ['fullscreen', 'media', 'openExternal', 'clipboard-read'].filter((permission) => {
          let asked;
          page.session.request(page, permission, (answer) => (asked = answer), { requestingUrl: url });
          return asked || page.session.check(page, permission, url, {});
        });
        const goes = ['will-navigate', 'will-redirect'].some((event) => allows(page, event, { url }));
        return { goes, opens: page.open({ url }).action, granted };
      }),
    // The page saves its backups and records from a blob.
    [`${origin}/table/3`, `blob:${origin}/1`, ...strangers],
  );
  expect(verdicts).toEqual([
    { goes: true, opens: 'deny', granted: ['fullscreen'] },
    { goes: true, opens: 'deny', granted: ['fullscreen'] },
    ...strangers.map(() => ({ goes: false, opens: 'deny', granted: [] })),
  ]);
  expect(await within(({ state }) => state.windows.length)).toBe(1);
});

test('our own page may use a webcam, but no microphone, and no other page may use either', async () => {
  const { within, origin } = await openShell();
  const verdictsFor = (url: string) =>
    within(async ({ state }, requestingUrl) => {
      const page = state.windows[0].webContents;
      const request = (permission: string, mediaTypes: string[]) =>
        new Promise((answer) => page.session.request(page, permission, answer, { requestingUrl, mediaTypes }));
      const check = (mediaType: string) => page.session.check(page, 'media', requestingUrl, { mediaType });
      const verdicts = {
        video: await request('media', ['video']),
        audio: await request('media', ['audio']),
        both: await request('media', ['video', 'audio']),
        neither: await request('media', []),
        screen: await request('display-capture', ['video']),
        'video check': check('video'),
        'audio check': check('audio'),
        'unknown check': check('unknown'),
      };
      return Object.entries(verdicts).flatMap(([name, granted]) => (granted ? name : []));
    }, url);
  expect(await verdictsFor(`${origin}/table/3`)).toEqual(['video', 'video check']);
  expect(await verdictsFor(`${origin}0/table/3`)).toEqual([]);
});

test.each([true, false])('on a Mac the system is asked for the camera, and its answer of %s stands', async (answer) => {
  const { within, origin } = await openShell({ allowsMedia: answer });
  const outcome = await within(async ({ state }, requestingUrl) => {
    Object.defineProperty(process, 'platform', { value: 'darwin' });
    const page = state.windows[0].webContents;
    const request = (permission: string, mediaTypes?: string[]) =>
      new Promise((done) => page.session.request(page, permission, done, { requestingUrl, mediaTypes }));
    const granted = [await request('media', ['video']), await request('media', ['audio']), await request('fullscreen')];
    return { granted, asked: state.mediaAsked };
  }, origin);
  expect(outcome).toEqual({ granted: [answer, false, true], asked: ['camera'] });
});

test('the menu leads to each page with no two items sharing a shortcut, and a crashed page comes back', async () => {
  const { within, eventually, choose, origin } = await openShell();
  const pages = {
    Home: '/',
    'New Scrabble Game': '/new/scrabble',
    'New Bananagrams Game': '/new/bananagrams',
    Dictionary: '/dictionary',
    History: '/history',
    'How to Play': '/learn',
    'Report a Problem': '/house/report',
    Invite: '/invite',
  };
  for (const label of Object.keys(pages)) await choose(label);
  await within(({ state }) => state.windows[0].webContents.emit('render-process-gone'));
  const paths = [...Object.values(pages), '/invite'];
  await eventually(({ state }) => state.windows[0].loads.slice(1)).toEqual(paths.map((path) => origin + path));

  const items = await within(({ state }) => state.menu.flatMap(({ submenu = [] }) => submenu));
  expect(new Set(items.flatMap(({ accelerator }) => accelerator ?? [])).size).toBe(8);
});

test('the menus speak the system’s language, until the owner chooses another in the window', async () => {
  const { within, choose } = await openShell({ languages: ['de-DE', 'fr-CA'] });
  const titles = () => within(({ state }) => state.menu.map(({ label }) => label));
  expect(await titles()).toEqual(expect.arrayContaining(['&Partie', 'É&dition']));
  const items = await within(({ state }) => state.menu.flatMap(({ submenu = [] }) => submenu));
  expect(items.filter(({ type, label }) => type !== 'separator' && !label)).toEqual([]);

  await choose('Ouvrir l’affichage');
  await within(({ session }) => {
    const cookie = { name: 'tilehouse-language', value: 'es' };
    for (const isRemoved of [false, true, false])
      session.defaultSession.cookies.emit('changed', {}, cookie, '', isRemoved);
  });
  expect(await titles()).toContain('&Partida');
  expect(await within(({ state }) => state.windows.map(({ loads }) => loads.length))).toEqual([1, 2]);
});

test('the question before quitting is in the language that the owner chose last time', async () => {
  const { within, eventually } = await shellWithGuest({ cookies: [{ name: 'tilehouse-language', value: 'es' }] });
  await within(({ app }) => app.quit());
  await eventually(({ state }) => state.questions).toEqual([
    { message: 'Un invitado sigue jugando. ¿Salir de todos modos?' },
  ]);
});

test('the display fills the other monitor and keeps it lit until it is closed', async () => {
  const { within, eventually, choose, origin } = await openShell({ monitors: [LAPTOP, TV] });
  await within(({ state }, url) => state.windows[0].webContents.open({ url }), `${origin}/display`);
  await eventually(({ state }) => [...state.blockers.values()]).toEqual(['prevent-display-sleep']);
  await choose('Open the Display');
  expect(
    await within(({ state }) => state.windows.slice(1).map(({ options, loads }) => ({ options, loads }))),
  ).toMatchObject([
    {
      options: { ...TV.bounds, fullscreen: true, webPreferences: { sandbox: true, backgroundThrottling: false } },
      loads: [`${origin}/display`],
    },
  ]);

  const afterEscape = await within(({ state: { windows } }) => {
    windows[1].webContents.emit('before-input-event', {}, { key: 'Escape' });
    return [windows[1].fullScreen, windows[1].close()];
  });
  expect(afterEscape).toEqual([false, true]);
  await eventually(({ state }) => state.blockers.size).toBe(0);
});

test('on a visit the display shows the other house, through our own host, until it is asked for ours', async () => {
  const { within, eventually, choose, origin } = await openShell();
  const theirs = `${origin}/visit/10%2E0%2E0%2E2/display`;
  await within(({ state }, url) => state.windows[0].webContents.open({ url }), theirs);
  await eventually(({ state }) => state.windows.length).toBe(2);
  await choose('Open the Display');
  expect(await within(({ state }) => state.windows[1].loads)).toEqual([theirs, `${origin}/display`]);
});

test('with one monitor the display is an ordinary window, and with no guests closing quits at once', async () => {
  const { within, choose, ended } = await openShell({ monitors: [LAPTOP] });
  await choose('Open the Display');
  expect(await within(({ state }) => state.windows[1].options)).not.toHaveProperty('fullscreen');
  await within(({ state }) => state.windows[0].close());
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
});

test('a game keeps the machine awake, and pauses if it sleeps anyway', async () => {
  const { within, eventually, owner, guest } = await shellWithGuest();
  await eventually(({ state }) => [...state.blockers.values()]).toEqual(['prevent-app-suspension']);
  await within(({ powerMonitor }) => powerMonitor.emit('suspend'));
  await guest.until(() => guest.view.table?.pause);
  await within(({ powerMonitor }) => powerMonitor.emit('resume'));
  await owner.catchUp();
  expect(owner.view.table?.pause).toEqual({ why: 'sleep' });
  await eventually(({ state }) => state.blockers.size).toBe(0);
});

labTest('on waking, the house is announced from a new socket', [], async (lab) => {
  const machine = lab.machine().plug(lab.network(), 'wlan0', '10.77.1.1/24');
  const { firstPage, within } = startShell({ machine, flags: ['--name', 'Den'] });
  await (await SocketClient.join(await machine.tunnelTo(await firstPage()), 'Olga')).must({ type: 'invite' });
  const socketIds = async () =>
    (await machine.run('ss', ['--listening', '--udp', '--extended'])).match(/ino:\d+/g) ?? [];
  await expect.poll(socketIds, SLOW_POLL).toHaveLength(1);
  const [beforeSleep] = await socketIds();

  await within(({ powerMonitor }) => powerMonitor.emit('resume'));
  await expect.poll(socketIds, SLOW_POLL).not.toContain(beforeSleep);
  await expect.poll(() => discoverOn(machine), SLOW_POLL).toEqual([{ name: 'Den', url: 'http://10.77.1.1:7464/' }]);
});

test('quitting on a guest asks first, once, while the guest plays on', async () => {
  const { within, eventually, guest, ended } = await shellWithGuest();
  await within(({ app, state }) => [state.windows[0].close(), app.quit()]);
  await guest.catchUp();
  await eventually(({ state }) => state.questions).toEqual([{ message: 'A guest is still playing. Quit anyway?' }]);
  await within(({ state }) => state.questions.pop().press('Keep Playing'));
  await guest.catchUp();

  await within(({ app }) => app.quit());
  await within(({ state }) => state.questions.pop().press('Quit'));
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
});

// Windows has no signals: there `kill` ends a process outright.
test.skipIf(process.platform === 'win32')('a signal quits without asking', async () => {
  const { child, ended } = await shellWithGuest();
  child.kill('SIGTERM');
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
});

test('--self-test passes the window once its page has reached the house, and takes no lock', async () => {
  const { firstPage, ended, data } = startShell({ state: { hasLock: false }, flags: ['--self-test'] });
  const display = new SocketClient(await firstPage());
  display.protocol.watch({ at: 'display' });
  await display.connect();
  const { code, stdout } = await ended;
  expect(jsonLines(stdout)).toMatchObject(['store', 'worker', 'page', 'window'].map((check) => ({ check, ok: true })));
  expect([code, existsSync(join(data, 'desktop'))]).toEqual([0, false]);
});
