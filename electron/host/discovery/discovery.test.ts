import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { openSocket, SocketClient } from '../../../e2e/harness/clients.ts';
import { discoverOn, expectToPlay, hostOn, labTest, SLOW_POLL } from '../../../e2e/harness/lab-fixtures.ts';
import type { Machine, NetworkLab } from '../../../e2e/harness/network-lab.ts';

const KITCHEN = { name: 'Kitchen', url: 'http://10.77.1.1:7464/' };
const DEN = { name: 'Den', url: 'http://10.77.1.2:7464/' };

function twoOnWifi(lab: NetworkLab) {
  const wifi = lab.network();
  const one = lab.machine().plug(wifi, 'wlan0', '10.77.1.1/24');
  return { wifi, one, two: lab.machine().plug(wifi, 'wlan0', '10.77.1.2/24') };
}

function serve(machine: Machine, name: string, ...flags: string[]) {
  return hostOn(machine, 'serve', '--name', name, ...flags);
}

labTest('two houses find each other, and the owner of one joins the other and plays', [], async (lab) => {
  const { wifi, one, two } = twoOnWifi(lab);
  const [kitchen, den] = await Promise.all([serve(one, 'Kitchen'), serve(two, 'Den')]);
  await expect.poll(() => [kitchen.sees().nearby, den.sees().nearby], SLOW_POLL).toEqual([[DEN], [KITCHEN]]);
  const three = lab.machine().plug(wifi, 'wlan0', '10.77.1.3/24');
  await expect.poll(() => discoverOn(three), SLOW_POLL).toEqual([DEN, KITCHEN]);

  const { code } = kitchen.owner.view.house.invitation!;
  const visitor = await den.visit(`${den.sees().nearby[0]!.url}#code=${code}`);
  expect(visitor.view.house).toMatchObject({ name: 'Kitchen', you: { owner: false } });
  await expectToPlay(visitor, kitchen.owner);
  expect(await den.stop('SIGTERM')).toBe(0);
});

labTest('the list follows a house that is renamed, closed, opened, killed and restarted', [], async (lab) => {
  const { one, two } = twoOnWifi(lab);
  const [kitchen, den] = await Promise.all([serve(one, 'Kitchen'), serve(two, 'Den')]);
  const denLists = (...houses: object[]) => expect.poll(() => den.sees().nearby, SLOW_POLL).toEqual(houses);
  await denLists(KITCHEN);

  const name = '家'.repeat(40);
  await kitchen.owner.must({ type: 'rename-house', name });
  await denLists({ ...KITCHEN, name });
  await kitchen.owner.must({ type: 'close-house' });
  await denLists();
  await kitchen.owner.must({ type: 'invite' });
  await denLists({ ...KITCHEN, name });
  await kitchen.stop('SIGKILL');
  await denLists();
  const restarted = await serve(one, 'Kitchen');
  await denLists(KITCHEN);
  expect(await restarted.stop('SIGINT')).toBe(0);
  await denLists();
});

labTest('a house on Ethernet and Wi-Fi is listed once, and follows the networks as they change', [], async (lab) => {
  const { one, two } = twoOnWifi(lab);
  const cable = lab.network();
  one.plug(cable, 'eth0', '10.77.2.1/24');
  two.plug(cable, 'eth0', '10.77.2.2/24');
  const [kitchen, den] = await Promise.all([serve(one, 'Kitchen'), serve(two, 'Den')]);
  const { code } = kitchen.owner.view.house.invitation!;
  expect(kitchen.joinUrl).toBe(`${KITCHEN.url}#code=${code}`);
  const kitchenOnce = [{ name: 'Kitchen', url: expect.stringMatching(/^http:\/\/10\.77\.[12]\.1:7464\/$/) }];
  await expect.poll(() => den.sees().nearby, SLOW_POLL).toEqual(kitchenOnce);
  await expect
    .poll(() => discoverOn(two), SLOW_POLL)
    .toEqual([expect.objectContaining({ name: 'Den' }), ...kitchenOnce]);

  one.unplug('wlan0').unplug('eth0');
  await expect.poll(() => [kitchen.owner.view.house.invitation, kitchen.sees().nearby], SLOW_POLL).toEqual([null, []]);
  one.plug(cable, 'eth1', '10.77.2.9/24');
  const url = 'http://10.77.2.9:7464/';
  await expect.poll(() => kitchen.owner.view.house.invitation?.joinUrl, SLOW_POLL).toBe(`${url}#code=${code}`);
  await expect.poll(() => den.sees().nearby, SLOW_POLL).toEqual([{ name: 'Kitchen', url }]);
  expect(await kitchen.stop('SIGTERM')).toBe(0);
});

labTest('with --host, a house is announced on that network alone, and sees no other', [], async (lab) => {
  const { one, two } = twoOnWifi(lab);
  const cable = lab.network();
  one.plug(cable, 'eth0', '10.77.2.1/24');
  const three = lab.machine().plug(cable, 'eth0', '10.77.2.3/24');
  const [kitchen, den, shed] = await Promise.all([
    serve(one, 'Kitchen', '--host', '10.77.1.1'),
    serve(two, 'Den'),
    serve(three, 'Shed'),
  ]);
  // While this listens on both networks, the system hands the packets of both to every mDNS socket on the machine.
  await expect.poll(async () => (await discoverOn(one)).length, SLOW_POLL).toBe(3);
  await expect.poll(() => [kitchen.sees().nearby, den.sees().nearby], SLOW_POLL).toEqual([[DEN], [KITCHEN]]);
  expect(shed.sees().nearby).toEqual([]);

  // Its port stays open, so only its goodbye can take it off the list in time.
  await kitchen.owner.must({ type: 'close-house' });
  await expect.poll(() => den.sees().nearby, SLOW_POLL).toEqual([]);
});

labTest('with multicast blocked nobody is listed, and the QR code and a typed address work', ['nft'], async (lab) => {
  const { one, two } = twoOnWifi(lab);
  const rules = 'add table ip wall; add chain ip wall out { type filter hook output priority 0; }';
  for (const machine of [one, two])
    await machine.run('nft', [`${rules}; add rule ip wall out ip daddr 224.0.0.0/4 drop`]);
  const [kitchen, den] = await Promise.all([serve(one, 'Kitchen'), serve(two, 'Den')]);
  expect(await discoverOn(two)).toEqual([]);
  expect([kitchen.sees().nearby, den.sees().nearby]).toEqual([[], []]);

  const phone = await SocketClient.join(await two.tunnelTo(kitchen.joinUrl), 'Phone');
  await expectToPlay(await den.visit(kitchen.joinUrl, '10.77.1.1'), phone);
});

labTest('a house plays on while another program holds the mDNS port, and looks once it is free', [], async (lab) => {
  const { one, two } = twoOnWifi(lab);
  const hog = one.spawn(process.execPath, ['-e', 'dgram.createSocket("udp4").bind(5353, () => console.log("mine"))']);
  await once(hog.stdout, 'data');
  const [kitchen, den] = await Promise.all([serve(one, 'Kitchen'), serve(two, 'Den')]);
  await expect.poll(() => kitchen.sees().looking, SLOW_POLL).toBe('cannot');
  await expect(discoverOn(one)).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining('Cannot look') });
  await expectToPlay(
    await den.visit(kitchen.joinUrl),
    await SocketClient.join(await two.tunnelTo(kitchen.joinUrl), 'Ann'),
  );

  hog.kill();
  await expect.poll(() => kitchen.sees(), SLOW_POLL).toMatchObject({ looking: 'yes', nearby: [DEN] });
});

// A question and an announcement for our service, with each byte in turn replaced, and cut off at each length.
const GARBLE = `
  const { encode } = require('dns-packet');
  const name = 'Ghost._tilehouse._tcp.local';
  const pointer = { type: 'PTR', name: '_tilehouse._tcp.local', ttl: 9, data: name };
  const service = { type: 'SRV', name, ttl: 9, data: { port: 9, target: 'ghost.local' } };
  const answers = [pointer, service, { type: 'TXT', name, ttl: 9, data: ['name=Ghost', '__proto__=x', '='] }];
  const packets = [encode({ type: 'response', answers }), encode({ type: 'query', questions: [pointer] })];
  const socket = dgram.createSocket('udp4').bind(5353, async () => {
    socket.setMulticastInterface('10.77.1.3');
    for (const whole of packets) for (const at of whole.keys()) {
      for (const packet of [whole.subarray(0, at), ...[0, 46, 192].map((byte) => Buffer.from(whole).fill(byte, at, at + 1))]) {
        await new Promise((sent) => socket.send(packet, 5353, '224.0.0.251', () => setTimeout(sent)));
      }
    }
    socket.close();
  });`;

labTest('garbled packets, and a house that is announced but not there, leave the list as it was', [], async (lab) => {
  const { wifi, one, two } = twoOnWifi(lab);
  const [kitchen] = await Promise.all([serve(one, 'Kitchen'), serve(two, 'Den')]);
  await lab.machine().plug(wifi, 'wlan0', '10.77.1.3/24').run(process.execPath, ['-e', GARBLE]);
  await kitchen.owner.catchUp();
  await expect.poll(() => kitchen.sees().nearby, SLOW_POLL).toEqual([DEN]);
});

// In a process tree and a /run of its own, so that it meets no daemon of the real machine and leaves none behind.
const AVAHI = `
  mount -t tmpfs none /run && mkdir /run/dbus && dbus-daemon --system --fork || exit
  avahi-daemon --daemonize --no-drop-root --no-chroot --no-rlimits --file "$0" || exit
  avahi-publish --service Attic _tilehouse._tcp 7464 &
  avahi-browse --resolve --parsable _tilehouse._tcp`;

labTest(
  'Avahi sees our house, and we see its service',
  ['avahi-daemon', 'avahi-browse', 'dbus-daemon'],
  async (lab) => {
    const { one, two } = twoOnWifi(lab);
    one.plug(lab.network(), 'docker0', '10.77.9.1/24');
    const [kitchen] = await Promise.all([serve(one, 'Kitchen'), serve(two, 'Unannounced', '--no-mdns')]);
    const settings = join(two.folder, 'avahi.conf');
    writeFileSync(settings, '[server]\nuse-ipv6=no\nallow-interfaces=wlan0\n');
    const avahi = two.spawn('unshare', ['--mount', '--pid', '--fork', '--kill-child', 'sh', '-c', AVAHI, settings]);
    let said = '';
    for (const stream of [avahi.stdout, avahi.stderr]) stream.on('data', (data) => (said += data));

    const resolved =
      /^=;wlan0;IPv4;Kitchen\\032(\w+);_tilehouse\._tcp;local;(tilehouse-\1\.local);10\.77\.1\.1;7464;(.*)\n/m;
    await expect.poll(() => said, SLOW_POLL).toMatch(resolved);
    const [, id, localName, txt] = resolved.exec(said)!;
    expect(txt!.split(' ').sort()).toEqual([`"id=${id}"`, '"name=Kitchen"']);
    await expect.poll(() => kitchen.sees().nearby, SLOW_POLL).toEqual([{ ...DEN, name: 'Attic' }]);

    const tunnel = await two.tunnelTo(KITCHEN.url);
    (await openSocket(tunnel, { headers: { Host: `${localName}:7464` } })).terminate();
    await expect(openSocket(tunnel, { headers: { Host: 'tilehouse-other.local:7464' } })).rejects.toThrow('403');
  },
);
