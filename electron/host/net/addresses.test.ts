import { expect, test } from 'vitest';
import { adaptersOf } from '../../../e2e/harness/network-lab.ts';
import { invitationOf } from '../sessions/invitation.ts';
import { addressesOf, mayRelayTo, networksOf } from './addresses.ts';

const WINDOWS = adaptersOf({
  'vEthernet (WSL (Hyper-V firewall))': '172.28.96.1/20',
  'vEthernet (Default Switch)': '172.19.0.1/20',
  NordLynx: '10.5.0.2/16',
  'VirtualBox Host-Only Network': '192.168.56.1/24',
  'Wi-Fi': '192.168.1.5/24',
  'Loopback Pseudo-Interface 1': '127.0.0.1/8',
});

test.each([
  { system: 'Windows', adapters: WINDOWS },
  {
    system: 'Windows in German',
    adapters: adaptersOf({ 'vEthernet (WSL)': '172.28.96.1/20', Ethernet: '10.0.0.9/24', WLAN: '192.168.1.5/24' }),
  },
  {
    system: 'Linux',
    adapters: adaptersOf({
      docker0: '172.17.0.1/16',
      'br-5f1e': '172.18.0.1/16',
      tun0: '10.8.0.6/24',
      tailscale0: '100.101.1.2/32',
      wlp3s0: '192.168.1.5/24',
    }),
  },
  {
    system: 'macOS',
    adapters: adaptersOf({ utun4: '10.8.0.6/24', bridge100: '192.168.64.1/24', en0: '192.168.1.5/24' }),
  },
  {
    system: 'a cable, with Wi-Fi that got no address',
    adapters: adaptersOf({ wlan0: '169.254.7.7/16', docker0: '172.17.0.1/16', enp0s3: '192.168.1.5/24' }),
  },
])('the address that phones can reach comes first on $system', ({ adapters }) => {
  expect(addressesOf(adapters)[0]?.ip).toBe('192.168.1.5');
});

test.each([
  { others: { 'Ethernet 2': '192.168.56.1/24' }, real: 'Ethernet', routed: ['192.168.1.5'] },
  { others: { 'vEthernet (WSL)': '172.28.96.1/20' }, real: 'vEthernet (External)', routed: ['192.168.1.5'] },
  {
    others: { NordLynx: '10.5.0.2/16', 'Ethernet 2': '192.168.56.1/24' },
    real: 'Ethernet',
    routed: ['10.5.0.2', '192.168.1.5'],
  },
  { others: { tun0: '10.8.0.6/24', eth1: '10.0.0.9/24' }, real: 'br-home', routed: ['tun0', 'br-home'] },
])('$real, which has the router, comes before $others', ({ others, real, routed }) => {
  const adapters = adaptersOf({ ...others, [real]: '192.168.1.5/24' });
  expect(addressesOf(adapters, routed)[0]?.ip).toBe('192.168.1.5');
});

test('the QR code carries the Wi-Fi address, another if it is chosen, and Wi-Fi again when that one has gone', () => {
  const reach = {
    port: 7464,
    addresses: addressesOf(WINDOWS),
    cannotListen: null,
    nearby: [],
    looking: 'yes',
  } as const;
  const joinUrl = (address: string | null) =>
    invitationOf({ name: 'Den', code: 'BCDFG', open: true, address, port: null, looksAround: false }, reach)?.joinUrl;
  expect(joinUrl(null)).toBe('http://192.168.1.5:7464/#code=BCDFG');
  expect(joinUrl('10.5.0.2')).toBe('http://10.5.0.2:7464/#code=BCDFG');
  expect(joinUrl('10.9.9.9')).toBe('http://192.168.1.5:7464/#code=BCDFG');
});

test('each address is labelled, and loopback is left out', () => {
  expect(addressesOf(WINDOWS).map(({ label }) => label)).toEqual([
    'Wi-Fi',
    'Virtual network (vEthernet (WSL (Hyper-V firewall)))',
    'Virtual network (vEthernet (Default Switch))',
    'Virtual network (VirtualBox Host-Only Network)',
    'VPN (NordLynx)',
  ]);
});

test('a fixed address has its own network alone, and loopback has none', () => {
  expect(networksOf([{ ip: '192.168.1.5', label: '' }], WINDOWS)).toEqual(['192.168.1.5/24']);
  expect(networksOf([{ ip: '127.0.0.1', label: '' }], WINDOWS)).toEqual([]);
});

// The rule alone: nothing here opens a connection.
const adapters = adaptersOf({ wlan0: '198.51.100.7/24', eth0: '169.254.7.7/16' });

test.each([
  { address: '192.168.1.5', may: true, why: 'a home network' },
  { address: '10.0.0.9', may: true, why: 'a home network' },
  { address: 'fd12::5', may: true, why: 'a home network on IPv6' },
  { address: '127.0.0.1', may: true, why: 'a second house on this machine' },
  { address: '198.51.100.8', may: true, why: 'public, but on our own Wi-Fi' },
  { address: '203.0.113.8', may: false, why: 'the internet' },
  { address: '172.32.0.1', may: false, why: 'just past a private range' },
  { address: '2001:db8::1', may: false, why: 'the internet on IPv6' },
  { address: '169.254.169.254', may: false, why: 'cloud metadata, though an adapter is on that network' },
  { address: '::ffff:169.254.169.254', may: false, why: 'the same, written as IPv6' },
  { address: '::ffff:a9fe:a9fe', may: false, why: 'the same, in hexadecimal' },
  { address: 'fd00:ec2::254', may: false, why: 'cloud metadata on IPv6' },
  { address: '100.100.100.200', may: false, why: 'cloud metadata in the carrier range' },
  { address: 'fe80::1', may: false, why: 'link-local' },
  { address: '0.0.0.0', may: false, why: 'no address' },
  { address: '224.0.0.251', may: false, why: 'multicast' },
  { address: 'kitchen.local', may: false, why: 'a name is resolved first' },
])('$address may be relayed to: $may ($why)', ({ address, may }) => {
  expect(mayRelayTo(address, adapters)).toBe(may);
});
