import { expect, test } from 'vitest';
import { adaptersOf } from '../testing/adapters.ts';
import { mayRelayTo } from './guard.ts';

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
