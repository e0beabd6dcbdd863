import fc from 'fast-check';
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { SMALL_PNG } from '../../electron/host/photo/testing/files.ts';
import { SHORT_GAME } from '../../shared/formats/gcg/testing/samples.ts';
import { SocketClient } from '../harness/clients.ts';
import { HostProcess } from '../harness/host-process.ts';
import { openSheet } from '../harness/photos.ts';
import { anyCuts, assertPlain, cutBytes, target } from './fuzzer.ts';

interface Request {
  readonly method: string;
  readonly path: string;
  readonly body?: Uint8Array | string;
}

/** A good request for every route, in a house whose table 1 is a score sheet. A test holds these against the host's routes. */
export function requestSamples(backup: Uint8Array, ticket: string): Request[] {
  return [
    { method: 'GET', path: '/photos/1' },
    { method: 'POST', path: '/photos/1', body: SMALL_PNG },
    { method: 'GET', path: '/records/1' },
    { method: 'POST', path: '/records', body: SHORT_GAME },
    { method: 'GET', path: '/results.csv' },
    { method: 'GET', path: '/report' },
    { method: 'POST', path: '/word-lists?name=club.txt&language=french', body: 'chat\nchien\n' },
    { method: 'POST', path: '/word-lists/preview?column=2&capitals=names&heading=1', body: 'n,word\n1,cat\n' },
    { method: 'GET', path: '/backup' },
    { method: 'POST', path: '/backup', body: backup },
    { method: 'POST', path: `/backup/${ticket}/discard` },
    { method: 'POST', path: '/backup', body: backup },
    { method: 'POST', path: `/backup/${ticket}/restore` },
  ];
}

const SAMPLE_COUNT = requestSamples(new Uint8Array(), '').length;

const sometimes = <Value>(odd: fc.Arbitrary<Value>, usual: Value) =>
  fc.oneof({ weight: 2, arbitrary: fc.constant(usual) }, odd);

const anyDamage = fc.record({
  from: sometimes(fc.constantFrom('guest', 'stranger'), 'owner'),
  method: sometimes(fc.constantFrom('GET', 'POST', 'PUT', 'DELETE'), undefined),
  path: sometimes(anyCuts(['/', '?', '&', '=', '9'.repeat(16), 'column=', 'lines=words']), []),
  body: sometimes(anyCuts(), []),
});

/** Each route in turn, a few times over, with the wrong sender or method, or a damaged address or body. */
export const httpRequests = target({
  // Each run starts a host, so to shrink one would take many minutes. A failure names its request.
  inputs: fc.noShrink(fc.array(anyDamage, { minLength: 3 * SAMPLE_COUNT, maxLength: 3 * SAMPLE_COUNT })),
  outcomes: ['200', '401', '405'],
  runs: { quick: 1, long: 40 },
  async attempt(damages) {
    const host = await new HostProcess(['serve']).start();
    try {
      const { url, joinUrl, ownerUrl } = host.links;
      const { ann } = await openSheet(joinUrl);
      const olga = await SocketClient.join(ownerUrl, 'Olga');
      const tokens = { owner: olga.protocol.keys.token!, guest: ann.protocol.keys.token!, stranger: 'nobody' };
      const backup = (await send(url, { method: 'GET', path: '/backup' }, tokens.owner)).body;

      const outcomes: string[] = [];
      let ticket = 'none';
      for (const [index, damage] of damages.entries()) {
        const good = requestSamples(backup, ticket)[index % SAMPLE_COUNT]!;
        const method = damage.method ?? good.method;
        const path = `/${encodeURI(cutBytes(Buffer.from(good.path.slice(1)), damage.path).toString())}`;
        const body = method === 'POST' ? cutBytes(Buffer.from(good.body ?? ''), damage.body) : undefined;
        const reply = await send(url, { method, path, body }, tokens[damage.from]);

        const seen = `${method} ${path}, from the ${damage.from}, gave ${reply.status} ${reply.body.subarray(0, 200)}`;
        assert.ok(reply.status < 500, seen);
        if (reply.isJson && reply.status >= 400) assertPlain(JSON.parse(String(reply.body)).error.message);
        else if (reply.isJson) ticket = JSON.parse(String(reply.body)).ticket ?? ticket;
        if (damage.from === 'stranger' && reply.isJson) assert.equal(reply.status, 401, seen);
        outcomes.push(String(reply.status));
      }
      await olga.connect();
      await olga.must({ type: 'open-table', kind: 'scrabble' });
      assert.equal(host.stderr, '');
      return outcomes;
    } finally {
      await host.close();
    }
  },
});

/** The path goes as it is, and cannot change where the request is sent. */
async function send(url: string, { method, path, body }: Request, token: string) {
  const sent = request(url, { method, path, agent: false, headers: { Authorization: `Bearer ${token}` } }).end(body);
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  const isJson = response.headers['content-type'] === 'application/json';
  return { status: response.statusCode!, isJson, body: await buffer(response) };
}
