import { expect, test } from 'vitest';
import { makeHouseAddress, parseHouseAddress } from './relay.ts';

test.each([
  { typed: '192.168.1.5', address: '192.168.1.5:7464', code: null },
  { typed: '  192.168.1.5:7465 ', address: '192.168.1.5:7465', code: null },
  { typed: 'Kitchen.local.', address: 'kitchen.local:7464', code: null },
  { typed: 'http://192.168.1.5:7464/', address: '192.168.1.5:7464', code: null },
  { typed: 'HTTP://192.168.1.5:8000/table/3#code=bcdfg', address: '192.168.1.5:8000', code: 'BCDFG' },
  { typed: 'http://den:7464/#owner=secret', address: 'den:7464', code: null },
  { typed: '[fd00::5]:7465', address: '[fd00::5]:7465', code: null },
])('$typed is $address', ({ typed, address, code }) => {
  const parsed = parseHouseAddress(typed)!;
  expect([makeHouseAddress(parsed), parsed.code]).toEqual([address, code]);
  expect(parseHouseAddress(address)).toEqual({ ...parsed, code: null });
});

test.each([
  '',
  'the kitchen',
  '192.168.1',
  '192.168.1.256',
  '010.0.0.1',
  '0x7f000001',
  '192.168.1.5:0',
  '192.168.1.5:65536',
  'https://192.168.1.5/',
  'file:///etc/hosts',
  'me@192.168.1.5',
  'a'.repeat(301),
])('%j is no address', (typed) => {
  expect(parseHouseAddress(typed)).toBeUndefined();
});
