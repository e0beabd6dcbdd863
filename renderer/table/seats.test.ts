import { expect, test } from 'vitest';
import { peopleHere } from './seats.ts';

const PEOPLE = [
  { id: 1, name: 'Mum', person: 1, owner: true, online: true },
  { id: 2, name: 'Dad', person: 2, owner: false, online: true },
  { id: 3, name: 'mum', person: 1, owner: false, online: true },
  { id: 4, name: 'Dad', person: 2, owner: false, online: false },
  { id: 5, name: 'Kit', person: null, owner: false, online: true },
  { id: 6, name: 'Gran', person: null, owner: false, online: true },
];

test.each([
  { apart: [], devices: [2, 3, 5, 6], why: 'somebody with two devices is here once' },
  { apart: [{ name: 'Mum', person: 1 }], devices: [2, 5, 6], why: 'nobody is company for themselves' },
  { apart: [{ name: 'Kit' }], devices: [2, 3, 6], why: 'a stranger to the house goes by name' },
])('$why', ({ apart, devices }) => {
  expect(peopleHere(PEOPLE, apart).map(({ id }) => id)).toEqual(devices);
});
