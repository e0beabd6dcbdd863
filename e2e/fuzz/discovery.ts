import { Bonjour, Service, type ServiceConfig } from 'bonjour-service';
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { EventEmitter } from 'node:events';
import { makeService, parsePeer, SERVICE_TYPE, type Peer } from '../../electron/host/discovery/mdns.ts';
import { normalizeName } from '../../shared/protocol/names.ts';
import { anyCuts, anyReplacements, cutBytes, target, withReplacements } from './fuzzer.ts';

const SENDER = { address: '192.168.1.9', family: 'IPv4', port: 5353 };
const NOTICE = makeService({ id: 'abc123', name: 'Zoë’s kitchen', port: 7464 });

/** bonjour-service on a socket that is not connected. What it sends is kept, and what it receives is handed to it. */
function offTheNetwork() {
  const sent: Buffer[] = [];
  const socket = Object.assign(new EventEmitter(), { send: (packet: Buffer) => sent.push(packet) });
  const bonjour = new Bonjour({ socket, bind: false } as Partial<ServiceConfig>);
  const { server } = bonjour as unknown as { server: { mdns: { respond(records: unknown): void } } };
  return { bonjour, mdns: server.mdns, sent, hear: (packet: Buffer) => socket.emit('message', packet, SENDER) };
}

async function announcement(): Promise<Buffer> {
  const { mdns, sent } = offTheNetwork();
  const records = new Service(
    NOTICE,
    () => undefined,
    () => undefined,
  ).records();
  mdns.respond(records.filter(({ type }) => type !== 'A'));
  await new Promise((resolve) => setImmediate(resolve));
  return sent[0]!;
}

function outcomeOf(sighting: Peer | undefined): string {
  if (!sighting) return 'ignored';
  const { id, name, port, address } = sighting;
  assert.equal(name, normalizeName(name));
  assert.ok([...id].length <= 63 && Number.isInteger(port) && port > 0 && port < 65_536);
  assert.match(address, /^[\d.]+$/);
  return 'listed';
}

const PACKET = await announcement();

/** The packet's bytes, through the library that parses them, and the record that the library would make of them. */
export const announcements = target({
  inputs: fc.tuple(anyCuts(['=', '.', '._sub', '\xc0\x0c']), fc.boolean(), anyReplacements),
  outcomes: ['listed', 'ignored'],
  runs: { quick: 1000, long: 200_000 },
  attempt([cuts, keepsLength, replacements]) {
    const { bonjour, hear } = offTheNetwork();
    const outcomes = [outcomeOf(parsePeer(withReplacements({ ...NOTICE, referer: SENDER }, replacements)))];
    const take = (service: unknown) => outcomes.push(outcomeOf(parsePeer(service)));
    bonjour.find({ type: SERVICE_TYPE }).on('up', take).on('txt-update', take).on('srv-update', take).on('down', take);
    // A packet counts its own bytes, so most damage that changes its length only makes it unreadable.
    const packet = cutBytes(PACKET, keepsLength ? cuts.map((cut) => ({ ...cut, remove: cut.insert.length })) : cuts);
    for (const heard of [packet, PACKET, packet]) hear(heard);
    assert.ok(outcomes.slice(1).includes('listed'), 'A good announcement went unheard after a bad one');
    return outcomes;
  },
});
