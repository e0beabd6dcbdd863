import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { range } from '../../../shared/base/lists.ts';
import type { Peer } from './mdns.ts';
import { MAX_PEERS, PeerList, PROBE_INTERVAL_MS } from './peers.ts';

const kitchen = { id: 'k', name: 'Kitchen', address: '192.168.1.5', port: 7464 };
const listed = { name: 'Kitchen', url: 'http://192.168.1.5:7464/' };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function peerListWith(...announced: Peer[]) {
  const silent = new Set<string>();
  const changed = vi.fn();
  const peers = new PeerList(changed, async ({ address }) => !silent.has(address));
  const announce = async (...more: Peer[]) => {
    for (const peer of more) peers.add(peer);
    await vi.advanceTimersByTimeAsync(0);
  };
  await announce(...announced);
  const probe = (times: number) => vi.advanceTimersByTimeAsync(times * PROBE_INTERVAL_MS);
  return { peers, silent, changed, announce, probe };
}

test('a house that is announced again and again is one change', async () => {
  const { peers, changed, announce, probe } = await peerListWith(kitchen, kitchen);
  await probe(3);
  await announce(kitchen);
  expect(peers.list).toEqual([listed]);
  expect(changed).toHaveBeenCalledOnce();
});

test('a house that has never answered is not listed', async () => {
  const { changed, silent, announce } = await peerListWith();
  silent.add(kitchen.address);
  await announce(kitchen);
  expect(changed).not.toHaveBeenCalled();
});

test('one missed probe is allowed, and two are not', async () => {
  const { peers, silent, probe } = await peerListWith(kitchen);
  silent.add(kitchen.address);
  await probe(1);
  expect(peers.list).toEqual([listed]);
  await probe(1);
  expect(peers.list).toEqual([]);
});

test('a house on two networks is listed once, at the address that still answers', async () => {
  const { peers, silent, probe } = await peerListWith(kitchen, { ...kitchen, address: '10.0.0.5' });
  expect(peers.list).toEqual([listed]);
  silent.add(kitchen.address);
  await probe(2);
  expect(peers.list).toEqual([{ name: 'Kitchen', url: 'http://10.0.0.5:7464/' }]);
});

test('a house that is restarted takes its old place, and a namesake takes its own', async () => {
  const namesake = { ...kitchen, id: 'other', address: '192.168.1.6' };
  const { peers } = await peerListWith(kitchen, { ...kitchen, id: 'again' }, namesake);
  expect(peers.list).toEqual([listed, { name: 'Kitchen', url: 'http://192.168.1.6:7464/' }]);
});

test('a port that stays open does not keep a house listed that is no longer announced', async () => {
  const { peers, probe } = await peerListWith(kitchen);
  await probe(30);
  expect(peers.list).toEqual([]);
});

test('a flood of announcements is capped, and pushes nobody out', async () => {
  const flood = range(1000).map((n) => ({ id: `${n}`, name: 'A', address: '192.168.1.66', port: 1 + n }));
  const { peers } = await peerListWith(kitchen, ...flood);
  expect(peers.list).toHaveLength(MAX_PEERS);
  expect(peers.list).toContainEqual(listed);
});
