import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { range } from '../../../shared/base/lists.ts';
import type { Peer } from './mdns.ts';
import { MAX_PEERS, PeerList, PROBE_INTERVAL_MS } from './peers.ts';

const kitchen = { id: 'k', name: 'Kitchen', address: '192.168.1.5', port: 7464 };
const listed = { name: 'Kitchen', url: 'http://192.168.1.5:7464/' };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function street(...sightings: Peer[]) {
  const silent = new Set<string>();
  const changed = vi.fn();
  const neighbours = new PeerList(changed, async ({ address }) => !silent.has(address));
  const hear = async (...more: Peer[]) => {
    for (const sighting of more) neighbours.add(sighting);
    await vi.advanceTimersByTimeAsync(0);
  };
  await hear(...sightings);
  const knock = (times: number) => vi.advanceTimersByTimeAsync(times * PROBE_INTERVAL_MS);
  return { neighbours, silent, changed, hear, knock };
}

test('a house that is heard again and again is one change', async () => {
  const { neighbours, changed, hear, knock } = await street(kitchen, kitchen);
  await knock(3);
  await hear(kitchen);
  expect(neighbours.list).toEqual([listed]);
  expect(changed).toHaveBeenCalledOnce();
});

test('a house that has never answered is not listed', async () => {
  const { changed, silent, hear } = await street();
  silent.add(kitchen.address);
  await hear(kitchen);
  expect(changed).not.toHaveBeenCalled();
});

test('one missed knock is forgiven, and two are not', async () => {
  const { neighbours, silent, knock } = await street(kitchen);
  silent.add(kitchen.address);
  await knock(1);
  expect(neighbours.list).toEqual([listed]);
  await knock(1);
  expect(neighbours.list).toEqual([]);
});

test('a house on two networks is listed once, at the address that still answers', async () => {
  const { neighbours, silent, knock } = await street(kitchen, { ...kitchen, address: '10.0.0.5' });
  expect(neighbours.list).toEqual([listed]);
  silent.add(kitchen.address);
  await knock(2);
  expect(neighbours.list).toEqual([{ name: 'Kitchen', url: 'http://10.0.0.5:7464/' }]);
});

test('a house that is restarted takes its old place, and a namesake takes its own', async () => {
  const namesake = { ...kitchen, id: 'other', address: '192.168.1.6' };
  const { neighbours } = await street(kitchen, { ...kitchen, id: 'again' }, namesake);
  expect(neighbours.list).toEqual([listed, { name: 'Kitchen', url: 'http://192.168.1.6:7464/' }]);
});

test('a port that stays open does not keep a house listed that is no longer announced', async () => {
  const { neighbours, knock } = await street(kitchen);
  await knock(30);
  expect(neighbours.list).toEqual([]);
});

test('a flood of announcements is capped, and pushes nobody out', async () => {
  const flood = range(1000).map((n) => ({ id: `${n}`, name: 'A', address: '192.168.1.66', port: 1 + n }));
  const { neighbours } = await street(kitchen, ...flood);
  expect(neighbours.list).toHaveLength(MAX_PEERS);
  expect(neighbours.list).toContainEqual(listed);
});
