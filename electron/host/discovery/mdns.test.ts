import { Bonjour, Service } from 'bonjour-service';
import { expect, onTestFinished, test, vi } from 'vitest';
import { makeService, parsePeer, responderOf } from './mdns.ts';

const referer = { address: '192.168.1.5' };
const heard = { name: 'Kitchen 0a1b2c3d', port: 7464, referer, txt: { id: '0a1b2c3d', name: 'Kitchen' } };

test.each(['Kitchen', 'St. Zoë’s <b>=1+1</b>', '家'.repeat(40), '🀄'.repeat(40)])(
  '%s is heard as announced',
  (name) => {
    const notice = { id: '0a1b2c3d', name, port: 7464 };
    const service = makeService(notice);
    expect(Buffer.byteLength(service.name)).toBeLessThanOrEqual(63);
    expect(parsePeer({ ...service, referer })).toEqual({ ...notice, ...referer });
  },
);

test('a name too long for a TXT record is cut between characters', () => {
  const { txt } = makeService({ id: '0a1b2c3d', name: '🇫🇷'.repeat(40), port: 7464 });
  expect(txt?.name).toBe('🇫🇷'.repeat(31));
});

test('the address is the one that the packet came from, whatever the service lists', () => {
  expect(parsePeer({ ...heard, addresses: ['172.17.0.1'] })?.address).toBe('192.168.1.5');
});

test.each([
  { txt: undefined, name: 'Kitchen 0a1b2c3d' },
  { txt: { name: 'x'.repeat(41) }, name: 'Kitchen 0a1b2c3d' },
  { txt: { name: ['Kitchen'] }, name: 'Kitchen 0a1b2c3d' },
  { txt: { name: '\u001b[2JDen\u202E\n' }, name: '[2JDen' },
])('TXT of $txt is listed as $name', ({ txt, name }) => {
  expect(parsePeer({ ...heard, txt })?.name).toBe(name);
});

test.each([
  { port: 0 },
  { port: undefined },
  { referer: undefined },
  { name: '\u0007', txt: {} },
  { name: 'x'.repeat(64) },
])('a service with %j is no house', (change) => {
  expect(parsePeer({ ...heard, ...change })).toBeUndefined();
});

test('the private fields of bonjour-service are where we reach for them, and do what we need', () => {
  // Its socket is never bound, and sends nothing.
  const bonjour = new Bonjour({ bind: false, multicast: false } as never);
  onTestFinished(() => bonjour.destroy());
  const responder = responderOf(bonjour);
  const respond = vi.spyOn(responder.mdns, 'respond').mockReturnValue();
  const ask = () => responder.mdns.emit('query', { questions: [{ type: 'PTR', name: '_tilehouse._tcp.local' }] });
  const records = new Service(makeService({ id: '0a1b2c3d', name: 'Den', port: 7464 }), vi.fn(), vi.fn()).records();

  responder.register(records);
  ask();
  responder.unregister(records);
  ask();
  expect(respond.mock.calls).toMatchObject([
    [{ answers: [{ data: 'Den 0a1b2c3d._tilehouse._tcp.local' }] }, expect.anything()],
  ]);
});
