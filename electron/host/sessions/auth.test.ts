import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newHouse, twoPlayerGame } from '../../../e2e/harness/fixtures.ts';
import { OWNER_SECRET } from '../../../e2e/harness/test-house.ts';
import { range, sum } from '../../../shared/base/lists.ts';
import { seededRandom } from '../../../shared/base/random.ts';
import type { Command } from '../../../shared/protocol/commands.ts';
import { LIMITS } from '../../../shared/protocol/limits.ts';
import { newHouseCode } from '../state/settings.ts';
import { hashOf } from './auth.ts';

test.each([{}, { ownerSecret: 'a guess' }, { ownerSecret: '' }, { token: 'a guess' }, { token: '' }])(
  'arriving first, on loopback, with %j proves nothing',
  (keys) => {
    expect(newHouse().connect(keys, '127.0.0.1').protocol.received).toEqual([{ type: 'bye', reason: 'code-needed' }]);
  },
);

test('the secret makes an owner, even of a guest, and the token then stands for it', () => {
  const home = newHouse();
  const ann = home.guest('Ann');
  expect(ann.view.house.you.owner).toBe(false);
  ann.connect({ ownerSecret: OWNER_SECRET });
  home.restart();
  ann.connect();
  expect(ann.view.house.you).toMatchObject({ id: 1, name: 'Ann', owner: true });
});

test('the code may be typed in any case, with spaces', () => {
  const home = newHouse();
  expect(home.connect({ code: [...home.house.settings.code.toLowerCase()].join(' ') }).view.house.name).toBe('Kitchen');
});

test('five wrong codes lock an address out for a while, and nobody else', () => {
  const home = newHouse();
  const { code } = home.house.settings;
  const ann = home.guest('Ann');
  const answer = (guess: string, address?: string) => home.connect({ code: guess }, address).protocol.disconnectReason;
  expect(range(5).map(() => answer('AAAAA'))).toEqual(Array(5).fill('wrong-code'));
  expect([answer(code), answer(code, '192.168.1.21')]).toEqual(['too-many-tries', undefined]);
  ann.connect();
  expect(ann.protocol.disconnectReason).toBeUndefined();
  home.wait(10);
  expect([answer('AAAAA'), answer('AAAAA')]).toEqual(['wrong-code', 'too-many-tries']);
});

test('a guesser with 250 addresses is held to about one try a second, and the family still gets in', () => {
  const home = newHouse();
  const answer = (code: string, address: string) => home.connect({ code }, address).protocol.disconnectReason;
  const tryEverywhere = () => range(250).filter((host) => answer('AAAAA', `10.0.0.${host}`) === 'wrong-code').length;
  const triesIn = (seconds: number) => sum(range(seconds / 10).map(() => (home.wait(10), tryEverywhere())));
  triesIn(60);
  expect(triesIn(300)).toBeLessThanOrEqual(330);
  const family = ['AAAAA', 'AAAAA', home.house.settings.code].map((code) => answer(code, '10.0.0.251'));
  expect(family).toEqual(['wrong-code', 'wrong-code', undefined]);
});

test('one address cannot join as new devices without end, and those that it has still get in', () => {
  const home = newHouse();
  home.database.exec('PRAGMA synchronous = OFF');
  const join = (address?: string) => home.connect({ code: home.house.settings.code }, address);
  for (let joined = 0; joined < LIMITS.connections; joined++) join().drop();
  expect([join().protocol.disconnectReason, join('192.168.1.21').protocol.disconnectReason]).toEqual([
    'too-many-tries',
    undefined,
  ]);
  expect(home.connect(home.clients[0]!.protocol.keys).view.house.you.id).toBe(1);
});

test('a house code is five different consonants', () => {
  const random = seededRandom(1);
  const codes = range(500).map(() => newHouseCode(random));
  expect(codes.filter((code) => !/^[^AEIOUY]{5}$/.test(code) || new Set(code).size < 5)).toEqual([]);
});

test("a token has 128 bits, and only its hash is stored; the owner's secret is not stored at all", () => {
  const { home, ann, ben } = twoPlayerGame();
  const token = ann.protocol.keys.token!;
  home.close();
  const names = readdirSync(home.folder).filter((name) => name.startsWith('house.sqlite'));
  const saved = names.map((name) => readFileSync(join(home.folder, name), 'latin1')).join('');
  expect(Buffer.from(token, 'base64url')).toHaveLength(16);
  expect([hashOf(token), token, OWNER_SECRET].map((text) => saved.includes(text))).toEqual([true, false, false]);
  expect(JSON.stringify(ben.protocol.received)).not.toMatch(new RegExp(`${token}|${hashOf(token)}|${OWNER_SECRET}`));
});

test.each<Command>([
  { type: 'invite' },
  { type: 'close-house' },
  { type: 'new-code' },
  { type: 'rename-house', name: 'Mine' },
  { type: 'remove-guest', device: 1 },
])('$type is for the owner alone', (command) => {
  expect(newHouse().guest('Ann').refusalOf(command)).toBe('owner-only');
});

test('closing the house sends the guests home, and an invitation lets them back to their seats', () => {
  const { home, olga, ann } = twoPlayerGame();
  olga.must({ type: 'close-house' });
  expect([ann.protocol.disconnectReason, olga.view.house.invitation]).toEqual(['house-closed', null]);
  ann.connect();
  expect(ann.protocol.disconnectReason).toBe('house-closed');
  olga.must({ type: 'invite' });
  ann.connect();
  expect([ann.protocol.disconnectReason, ann.table.viewer]).toEqual([undefined, 0]);
  expect(olga.view.house.invitation?.joinUrl).toBe(`http://192.168.1.2:7464/#code=${home.house.settings.code}`);
});

test('a removed guest can come back with neither their token nor the old code, and never hears the new one', () => {
  const { home, olga, ann, ben } = twoPlayerGame();
  const { code } = home.house.settings;
  expect(olga.refusalOf({ type: 'remove-guest', device: olga.id })).toBe('no-such-guest');
  olga.must({ type: 'remove-guest', device: ann.id });
  expect([ann.protocol.disconnectReason, ben.protocol.disconnectReason]).toEqual(['removed', undefined]);
  ann.connect({ code });
  expect(ann.protocol.disconnectReason).toBe('wrong-code');
  expect(JSON.stringify(ann.protocol.received)).not.toContain(home.house.settings.code);
});

test('a client of another version is told so', () => {
  const ann = newHouse().guest('Ann');
  ann.connect({ protocol: 0 });
  expect(ann.protocol.disconnectReason).toBe('other-version');
});
