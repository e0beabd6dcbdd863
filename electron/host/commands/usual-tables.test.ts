import { expect, test } from 'vitest';
import type { DirectClient } from '../../../e2e/harness/clients.ts';
import { newHouse } from '../../../e2e/harness/fixtures.ts';
import type { Command } from '../../../shared/protocol/commands.ts';
import { PRESETS } from '../../../shared/scrabble/setup.ts';

const FAMILY = { ...PRESETS.family, starter: null };

function open(client: DirectClient, command: Command) {
  client.watch({ at: 'table', table: client.must(command).table! });
  return client.view.table!;
}

const namesAt = ({ view }: DirectClient) => view.table!.seats.map(({ name }) => name);

test('a usual table has the last rules, words and opponent, after a restart too, and a plain one has the defaults', () => {
  const house = newHouse();
  const olga = house.owner();
  const table = house.openTable([olga], { ...FAMILY, starter: 0 });
  olga.must({ type: 'set-words', table, list: 'french', houseWords: false });
  olga.must({ type: 'seat-computer', table, level: 'keen' });
  olga.must({ type: 'start', table });
  house.restart();
  olga.connect();

  expect(open(olga, { type: 'open-table', kind: 'scrabble', usual: true })).toMatchObject({
    options: FAMILY,
    list: 'french',
    usesHouseWords: false,
    seats: [{ computer: null }, { computer: 'keen' }],
  });
  expect(open(olga, { type: 'open-table', kind: 'scrabble', usual: true, computer: null }).seats).toHaveLength(1);
  expect(olga.view.lobby!.lastGames).toEqual([{ kind: 'scrabble', people: [], computers: ['keen'], level: 'keen' }]);
  expect(open(olga, { type: 'open-table', kind: 'scrabble' })).toMatchObject({
    options: PRESETS.classic,
    list: null,
    seats: [{ computer: null }],
  });
});

test('playing again starts at once for those who shared a device', () => {
  const house = newHouse();
  const olga = house.owner();
  expect(olga.send({ type: 'play-again' }).refusal).toEqual({ code: 'no-last-game' });
  const table = house.openTable([olga], FAMILY);
  olga.must({ type: 'sit', table, name: 'Kit' });
  olga.must({ type: 'start', table });

  expect(open(olga, { type: 'play-again' })).toMatchObject({ status: 'playing', options: FAMILY });
  expect(namesAt(olga)).toEqual(['Olga', 'Kit']);
});

test('playing again asks those on other devices, who may decline, and be asked again', () => {
  const house = newHouse();
  const [olga, bo] = [house.owner(), house.guest('Bo')];
  olga.must({ type: 'start', table: house.openTable([olga, bo]) });

  const { id: table, status, opener } = open(olga, { type: 'play-again' });
  expect([status, opener]).toEqual(['gathering', olga.view.house.you.id]);
  expect(bo.view.house.offers).toMatchObject([{ table: { id: table }, by: 'Olga' }]);

  bo.must({ type: 'answer-offer', table, agree: false });
  expect([bo.view.house.offers, olga.view.table!.offers]).toMatchObject([[], [{ name: 'Bo', declined: true }]]);

  olga.must({ type: 'offer-seat', table, device: bo.view.house.you.id });
  bo.must({ type: 'answer-offer', table, agree: true });
  expect([namesAt(olga), olga.view.table!.offers, bo.view.house.offers]).toEqual([['Olga', 'Bo'], [], []]);
});

test('an offer ends when it is withdrawn, and when the game starts', () => {
  const house = newHouse();
  const [olga, bo] = [house.owner(), house.guest('Bo')];
  const table = house.openTable([olga]);
  const device = bo.view.house.you.id;
  expect(bo.send({ type: 'offer-seat', table, device }).refusal).toEqual({ code: 'not-seated' });

  for (const ending of [{ type: 'withdraw-offer', device } as const, { type: 'start' } as const]) {
    olga.must({ type: 'offer-seat', table, device });
    expect(bo.view.house.offers).toHaveLength(1);
    olga.must({ ...ending, table });
    expect(bo.view.house.offers).toEqual([]);
  }
});
