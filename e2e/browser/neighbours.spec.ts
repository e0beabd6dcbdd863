import type { Device } from '../harness/browser/device.ts';
import { expect, longStep, test, type ScreenOn } from '../harness/browser/fixtures.ts';
import { fromMore, gather, scan } from '../harness/browser/lobby.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';
import { HostProcess } from '../harness/host-process.ts';
import type { Machine } from '../harness/network-lab.ts';

// Each machine here is a network namespace of the test's own, with its own host and its own browser.

/** Plain `tilehouse`, closed to guests, with its owner at the home screen. */
async function desktopOn(screenOn: ScreenOn, machine: Machine, house: string, owner: string) {
  const host = await new HostProcess(['--name', house, '--seed', '1'], { machine }).start();
  return { host, device: await (await screenOn(machine, 'laptop')).arrive(host.links.ownerUrl, owner) };
}

async function invite(device: Device): Promise<string> {
  await device.press('Invite');
  await device.confirm('Open the house');
  const link = await scan(device);
  await device.confirm('Close');
  return link;
}

/** The visitor's own house has never seen a game, so all that is shown here has come through the relay. */
async function lookAround(visitor: Device): Promise<void> {
  const { page } = visitor;
  const follow = (name: string | RegExp) => page.getByRole('link', { name }).first().click();
  await visitor.press('History');
  await follow(/^Scrabble/);
  await expect(page.getByRole('grid', { name: 'Board' })).toBeVisible();
  await visitor.press('All games');
  await follow('People');
  await follow(/Ann/);
  await expect(page.getByRole('heading', { name: 'Ann', exact: true })).toBeVisible();
  await follow('Hall of fame');
  await expect(page.getByRole('main')).toContainText('RAMBLED');
  await visitor.press('Home');

  await visitor.press('Dictionary');
  await page.getByRole('textbox', { name: 'A word' }).fill('mice');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Answer' })).toContainText('small rodents');
  await visitor.press('Home');
}

test('a desktop finds a house by mDNS, joins it with one click and the code, and plays', async ({ lab, screenOn }) => {
  const wifi = lab.network();
  const kitchen = await desktopOn(screenOn, lab.machine().plug(wifi, 'wlan0', '10.77.1.1/24'), 'Kitchen', 'Ann');
  const attic = await desktopOn(screenOn, lab.machine().plug(wifi, 'wlan0', '10.77.1.2/24'), 'Attic', 'Bo');
  const [ann, bo] = [new Scrabble(kitchen.device), new Scrabble(attic.device)];
  const origins = new Set<string>();
  bo.device.page.on('request', (request) => origins.add(new URL(request.url()).hostname));
  bo.device.page.on('websocket', (socket) => origins.add(new URL(socket.url()).hostname));

  await fromMore(bo.device, 'Look for houses');
  const link = await invite(ann.device);
  await bo.device.press('Visit Kitchen');
  await bo.device.page.getByRole('textbox', { name: 'House code' }).fill(link.slice(-5));
  await bo.device.press('Come in');
  await bo.device.page.getByRole('textbox', { name: 'Your name' }).fill('Bo');
  await bo.device.press('Let’s play');

  await gather('Scrabble', ann.device, bo.device);
  await ann.device.press('Start');
  await expect(ann.rackTiles).toHaveCount(7);
  await ann.play((await ann.think())!);
  await bo.device.page.reload();
  await expect(bo.status).toContainText('Your turn');
  await bo.play((await bo.think())!);
  await expect(ann.status).toContainText('Bo played');

  expect([...origins]).toEqual(['127.0.0.1']);

  await longStep('he comes back by a typed address and looks around, and then the house is gone', async () => {
    await bo.device.fromMenu('Home');
    await bo.device.press('Back to my house');
    await bo.device.press('More');
    await expect(bo.device.button('Visit Kitchen')).toBeVisible();
    await bo.device.page.getByRole('textbox', { name: 'Address of a house' }).fill('10.77.1.1');
    await bo.device.press('Go');
    await bo.device.press('Continue: Scrabble with Ann and Bo');
    await bo.device.fromMenu('End game');
    await ann.device.press('Agree');
    await bo.device.confirm('Home');
    await lookAround(bo.device);
    expect([...origins]).toEqual(['127.0.0.1']);

    await bo.device.press('Back to my house');
    await bo.device.press('More');
    await expect(bo.device.button('Visit Kitchen')).toBeVisible();
    await kitchen.host.kill();
    await expect(bo.device.button('Visit Kitchen')).toBeHidden({ timeout: 60_000 });
  });
});

test('the QR code carries the Wi-Fi address, another can be chosen, and it follows a change of network @long', async ({
  lab,
  screenOn,
}) => {
  const wifi = lab.network();
  const machine = lab
    .machine()
    .plug(lab.network(), 'docker0', '10.77.9.1/24')
    .plug(lab.network(), 'tun0', '10.77.8.1/24')
    .plug(wifi, 'wlan0', '10.77.1.1/24');
  const { device: laptop } = await desktopOn(screenOn, machine, 'Kitchen', 'Ann');
  const address = async () => new URL(await scan(laptop)).hostname;

  const link = await invite(laptop);
  expect(new URL(link).hostname).toBe('10.77.1.1');
  await (await screenOn(lab.machine().plug(wifi, 'wlan0', '10.77.1.7/24'), 'phone')).arrive(link, 'Bo');
  await expect(laptop.page.getByText('Also at Kitchen: Bo.')).toBeVisible();

  machine.unplug('wlan0').plug(wifi, 'wlan0', '10.77.1.50/24');
  await expect.poll(address).toBe('10.77.1.50');
  await laptop.press('Guests and TV');
  await laptop.choose('Network', 'VPN (tun0): 10.77.8.1');
  await expect.poll(address).toBe('10.77.8.1');
});
