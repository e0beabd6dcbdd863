import { expect } from 'vitest';
import { SocketClient } from '../../../e2e/harness/clients.ts';
import { discoverOn, hostOn, labTest, listenersOn, SLOW_POLL } from '../../../e2e/harness/lab-fixtures.ts';

const DEN = { name: 'Den', url: 'http://10.77.1.2:7464/' };

labTest(
  'a house keeps to loopback until it invites and after it closes, and never drops its owner',
  [],
  async (lab) => {
    const wifi = lab.network();
    const laptop = lab.machine().plug(wifi, 'wlan0', '10.77.1.1/24');
    const phone = lab.machine().plug(wifi, 'wlan0', '10.77.1.2/24');
    const { owner, sees } = await hostOn(laptop);
    const { socket } = owner;
    const listeners = async () => [...(await listenersOn(laptop, 'tcp')), ...(await listenersOn(laptop, 'udp'))];
    expect([sees().looking, await listeners()]).toEqual(['not-asked', ['127.0.0.1:7464']]);

    await owner.must({ type: 'invite' });
    await expect.poll(listeners, SLOW_POLL).toEqual(['0.0.0.0:7464', '0.0.0.0:5353']);
    const guest = await SocketClient.join(await phone.tunnelTo(owner.view.house.invitation!.joinUrl), 'Ann');
    expect(await guest.send({ type: 'look-around' })).toMatchObject({ refusal: { code: 'owner-only' } });

    await owner.must({ type: 'close-house' });
    await expect.poll(listeners, SLOW_POLL).toEqual(['127.0.0.1:7464']);
    await expect
      .poll(() => [guest.protocol.disconnectReason, sees().looking], SLOW_POLL)
      .toEqual(['house-closed', 'not-asked']);
    await expect(guest.connect()).rejects.toThrow();
    await owner.catchUp();
    expect(owner.socket).toBe(socket);
  },
);

labTest('a closed house looks around once asked, remembers that, and is not itself announced', [], async (lab) => {
  const wifi = lab.network();
  const laptop = lab.machine().plug(wifi, 'wlan0', '10.77.1.1/24');
  const desktop = lab.machine().plug(wifi, 'wlan0', '10.77.1.2/24');
  const [first] = await Promise.all([hostOn(laptop), hostOn(desktop, 'serve', '--name', 'Den')]);
  await first.owner.must({ type: 'look-around' });
  await expect.poll(first.sees, SLOW_POLL).toMatchObject({ looking: 'yes', nearby: [DEN] });
  await first.stop('SIGTERM');

  const second = await hostOn(laptop);
  await expect.poll(second.sees, SLOW_POLL).toMatchObject({ looking: 'yes', nearby: [DEN] });
  expect(await listenersOn(laptop, 'tcp')).toEqual(['127.0.0.1:7464']);
  await expect.poll(() => discoverOn(desktop), SLOW_POLL).toEqual([DEN]);
});

labTest('--no-mdns opens no multicast socket, and the QR code still follows the network', [], async (lab) => {
  const laptop = lab.machine().plug(lab.network(), 'wlan0', '10.77.1.1/24');
  const { owner, sees } = await hostOn(laptop, 'serve', '--no-mdns');
  await owner.must({ type: 'look-around' });
  laptop.unplug('wlan0').plug(lab.network(), 'wlan0', '10.77.2.1/24');
  await expect.poll(() => owner.view.house.invitation?.url, SLOW_POLL).toBe('http://10.77.2.1:7464/');
  expect([sees().looking, await listenersOn(laptop, 'udp')]).toEqual(['cannot', []]);
});

labTest('nor does a house that is fixed to loopback', [], async (lab) => {
  const laptop = lab.machine().plug(lab.network(), 'wlan0', '10.77.1.1/24');
  const { sees } = await hostOn(laptop, 'serve', '--host', '127.0.0.1');
  expect([sees().looking, await listenersOn(laptop, 'udp')]).toEqual(['cannot', []]);
});

labTest('of two cables, the QR code takes the one with the router', [], async (lab) => {
  const laptop = lab.machine().plug(lab.network(), 'eth0', '10.77.1.1/24').plug(lab.network(), 'eth1', '10.77.2.1/24');
  await laptop.run('ip', ['route', 'add', 'default', 'via', '10.77.2.254']);
  const { owner } = await hostOn(laptop, 'serve', '--no-mdns');
  expect(owner.view.house.invitation?.url).toBe('http://10.77.2.1:7464/');
});
