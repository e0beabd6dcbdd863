import { Bananagrams } from '../harness/browser/bananagrams.ts';
import { SCREENS } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { flakyWifi } from '../harness/browser/flaky-wifi.ts';
import { chooseWay, gather, scan, setRules } from '../harness/browser/lobby.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';
import { overWifi } from '../harness/host-process.ts';

test('the firewall is explained first, and help appears when nobody arrives', async ({ host, device }) => {
  const { links } = await host();
  const [laptop, tv] = [await device(SCREENS.laptop), await device(SCREENS.tv)];
  for (const { page } of [laptop, tv]) await page.clock.install();
  await laptop.arrive(links.ownerUrl, 'Ann');
  await tv.page.goto(links.joinUrl.replace('#', 'display#'));
  await expect(tv.page.getByRole('heading', { name: 'The house is closed' })).toBeVisible();

  await laptop.press('Invite');
  await expect(laptop.page.getByRole('dialog')).toContainText('may now ask whether to let Tilehouse use the network');
  await expect(laptop.page.getByRole('dialog')).toContainText('It will call this program “Node”.');
  await laptop.confirm('Open the house');
  for (const screen of [laptop, tv]) {
    expect(await scan(screen)).toBe(links.joinUrl);
    const help = screen.page.getByRole('region', { name: 'If a phone cannot connect' });
    await screen.page.clock.fastForward(31_000);
    await expect(help).toContainText(/guest network.*VPN.*Firewall\? Allow Node/s);
  }

  await (await device(SCREENS.phone)).arrive(overWifi(links.joinUrl), 'Bo');
  await expect(tv.page.getByRole('region', { name: 'Who is here' })).toContainText('Bo');
  await expect(laptop.page.getByRole('region', { name: 'If a phone cannot connect' })).toBeHidden();
});

test('the owner removes a guest, changes the code and closes the house', async ({ host, device }) => {
  const { links } = await host('serve');
  const laptop = await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann');
  const bo = await (await device(SCREENS.phone)).arrive(overWifi(links.joinUrl), 'Bo');
  const cy = await (await device(SCREENS.phone)).arrive(overWifi(links.joinUrl), 'Cy');
  const heading = (guest: typeof bo) => guest.page.getByRole('heading', { level: 1 });
  async function typeCode(link: string) {
    await bo.page.getByRole('textbox', { name: 'House code' }).fill(link.slice(-5).toLowerCase());
    await bo.press('Come in');
  }

  await laptop.press('Guests and TV');
  await laptop.confirm('Remove Bo');
  await laptop.confirm('Remove');
  await expect(heading(bo)).toHaveText('You have left this house');
  await typeCode(links.joinUrl);
  await expect(heading(bo)).toHaveText('That is not the house code');

  const second = await scan(laptop);
  await laptop.confirm('Change the code');
  await expect.poll(() => scan(laptop)).not.toBe(second);
  await typeCode(await scan(laptop));
  await expect(heading(bo)).toHaveText('Welcome to Maple Street');

  await laptop.confirm('Close the house');
  await laptop.confirm('Close it');
  await expect(heading(cy)).toHaveText('The house is closed');
  await laptop.press('Invite');
  await laptop.confirm('Open the house');
  await expect(cy.page.getByRole('heading', { name: 'New game' })).toBeVisible();
});

test('a phone whose socket has gone silent notices on waking, catches up and keeps its seat', async ({
  host,
  device,
}) => {
  const { links } = await host('serve', '--seed', '1');
  const wifi = await flakyWifi(links.joinUrl);
  const ann = new Scrabble(await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann'));
  const bo = new Scrabble(await (await device(SCREENS.phone)).arrive(overWifi(wifi.link), 'Bo'));
  await gather('Scrabble', ann.device, bo.device);
  await ann.device.press('Start');
  await bo.device.drag(bo.rackTiles.first(), bo.square('A1'));
  const [halfBuilt] = await bo.board();

  await bo.device.setHidden(true);
  wifi.goSilent();
  await ann.play((await ann.think())!);
  await bo.device.setHidden(false);
  await expect(bo.status).toContainText('Your turn');
  expect(await bo.board()).toEqual([halfBuilt, ...(await ann.board())]);
  await bo.device.press('Recall');
  await bo.pass();
  await expect(ann.status).toContainText('Bo passed.');
  wifi.close();
});

test('while the host is gone a page probes by HTTP, since a browser backs off after each socket that fails', async ({
  host,
  device,
}) => {
  const house = await host('serve');
  const phone = await (await device(SCREENS.phone)).arrive(overWifi(house.links.joinUrl), 'Bo');
  const { page } = phone;
  let sockets = 0;
  page.on('websocket', () => sockets++);
  await house.kill();
  for (let probes = 0; probes < 3; probes++) await page.waitForEvent('requestfailed');
  expect(sockets).toBe(1);
  await house.start();
  await expect.poll(() => sockets).toBe(2);
  await expect(page.getByText('Reconnecting')).toBeHidden();

  await test.step('a screen that could not be fetched meanwhile comes by itself once the host is back', async () => {
    await house.kill();
    await phone.press('Word judge');
    await expect(page.getByText('The host cannot be reached just now.')).toBeVisible();
    await house.start();
    await expect(page.getByRole('textbox', { name: 'Words to judge' })).toBeVisible();
  });
});

test('a host that sleeps charges nobody, and wakes paused @long', async ({ host, device }) => {
  test.skip(process.platform === 'win32', 'a process cannot be stopped by a signal on Windows');
  const house = await host('serve', '--seed', '1');
  const phone = await (await device(SCREENS.phone)).arrive(overWifi(house.links.joinUrl), 'Bo');
  await gather('Scrabble', phone);
  await setRules(phone, { Timer: '15 seconds a turn' });
  await phone.press('Start');
  await expect(phone.page.getByRole('timer')).toBeVisible();

  house.process.kill('SIGSTOP');
  await expect(phone.page.getByRole('timer')).toHaveText('0:00', { timeout: 30_000 });
  house.process.kill('SIGCONT');
  await expect(phone.page.getByRole('region', { name: 'Paused' })).toContainText('went to sleep');
  await expect(phone.page.getByRole('timer')).not.toHaveText('0:00');
  await expect(new Scrabble(phone).status).not.toContainText('ran out of time');
});

test('at a new address a phone is a stranger who may watch, and Rejoin asks for its seat back', async ({
  host,
  device,
}) => {
  const { links } = await host('serve', '--seed', '1');
  const ann = new Scrabble(await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann'));
  const bo = new Scrabble(await (await device(SCREENS.phone)).arrive(links.joinUrl, 'Bo'));
  await gather('Scrabble', ann.device, bo.device);
  await ann.device.press('Start');
  await expect(bo.rackTiles).toHaveCount(7);
  const rack = await bo.rack();

  await bo.device.page.goto(overWifi(links.joinUrl));
  await bo.device.press('Bo');
  await bo.device.press('Rejoin: Scrabble with Ann and Bo');
  await bo.device.press('Cancel');
  await ann.play((await ann.think())!);
  await expect.poll(bo.board).toHaveLength(7);
  await expect(bo.rackTiles).toHaveCount(0);

  // She has the QR code up for him, and must still be able to answer.
  await ann.device.fromMenu('Invite');
  await bo.device.press('One of these is me');
  await bo.device.confirm('This is me: Bo');
  await expect(ann.device.page.getByText('Someone on another device says they are Bo.')).toBeVisible();
  await ann.device.press('Give the seat');
  await expect.poll(bo.rack).toEqual(rack);
  await expect(bo.status).toContainText('Your turn');
});

test('the display follows the house from game to game untouched, and is sent no hidden tile @long', async ({
  host,
  device,
}) => {
  const { links } = await host('serve', '--seed', '1');
  const laptop = await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann');
  const phone = await (await device(SCREENS.phone)).arrive(overWifi(links.joinUrl), 'Bo');
  const tv = await device(SCREENS.tv);
  const screen = tv.page.getByRole('main');
  const gamesSent: { rack?: unknown; layout?: unknown; rules?: { way: string } }[] = [];
  tv.page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => gamesSent.push(JSON.parse(String(payload)).table?.game ?? {})),
  );
  await tv.page.goto(overWifi(links.joinUrl).replace('#', 'display#'));

  await gather('Scrabble', laptop, phone);
  await expect(screen).toContainText(/Sitting down to Scrabble.*Ann.*Bo/s);
  await setRules(laptop, { Timer: '25 minutes a game' });
  await laptop.press('Start');
  const ann = new Scrabble(laptop);
  await expect(ann.rackTiles).toHaveCount(7);
  await ann.play((await ann.think())!);
  await expect(screen).toContainText(/Bo’s turn.*Ann played RAMBLED for 78/s);
  await expect(screen.getByRole('timer')).toHaveCount(2);
  expect(await new Scrabble(tv).board()).toEqual(await ann.board());

  await phone.fromMenu('Home');
  await expect(screen.getByRole('region', { name: 'The way back' })).toContainText('Waiting for Bo');
  expect(await scan(tv)).toBe(links.joinUrl);
  await phone.press(/^Continue/);
  await expect(screen.getByRole('region', { name: 'The way back' })).toBeHidden();

  await laptop.fromMenu('End game');
  await phone.press('Agree');
  await expect(screen.getByRole('heading')).toHaveText('Ann wins');

  await laptop.confirm('Play Bananagrams');
  await chooseWay(laptop, 'No peeling');
  await laptop.press('Start');
  await expect(laptop.page.getByRole('dialog', { name: 'Waiting for Bo' })).toBeVisible();
  await phone.confirm('Join the next game');
  const racer = new Bananagrams(laptop);
  await racer.waitForSplit();
  const word = await racer.buildNonsense();
  await expect(new Bananagrams(tv).player('Ann')).toContainText('0 in hand');
  await laptop.press('Bananas');
  await expect(screen).toContainText(`${word} is not in the list`);
  await laptop.press('It’s rotten');
  await phone.press('Last one in: take the win');
  await phone.button('Rematch').waitFor();
  expect(await phone.notice.textContent(), 'the news of the rotten banana').toBe('');
  await expect(screen.getByRole('heading', { level: 1 })).toHaveText('Bo wins');
  expect(gamesSent.filter(({ rack, layout }) => rack || layout)).toEqual([]);
  expect(gamesSent.some(({ rules }) => rules?.way === 'no-peeling')).toBe(true);

  await laptop.press('Rematch');
  await chooseWay(laptop, 'Cooperative');
  await laptop.press('Start');
  await racer.waitForSplit();
  await laptop.page.keyboard.type('cat');
  await expect(screen.getByRole('img', { name: 'A grid of 3 tiles' })).toBeVisible();
});

test('the display opens as a second window, beside the first', async ({ host, device }) => {
  const { links } = await host('serve');
  const laptop = await (await device(SCREENS.laptop)).arrive(links.ownerUrl, 'Ann');
  await laptop.press('Guests and TV');
  const [display] = await Promise.all([
    laptop.page.context().waitForEvent('page'),
    laptop.confirm('Open the display here'),
  ]);
  await laptop.confirm('Close');
  await gather('Scrabble', laptop);
  await laptop.press('Start');
  await expect(display.getByRole('grid', { name: 'Board' })).toBeVisible();
  await expect(display.getByRole('group', { name: 'Your rack' })).toHaveCount(0);
  await expect(new Scrabble(laptop).rackTiles).toHaveCount(7);
});
