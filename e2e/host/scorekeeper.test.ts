import { expect, test } from 'vitest';
import type { Command } from '../../shared/scrabble/scorekeeper/schemas.ts';
import { SocketClient, startTable } from '../harness/clients.ts';
import { newFolder, newHost, newHouse } from '../harness/fixtures.ts';
import { classic } from '../harness/scrabble-moves.ts';

/** Ann and Ben sit at the table. Cy has only come over to look. */
async function evening(data = newFolder()) {
  const host = await newHost({ data });
  const [ann, ben, cy] = await Promise.all([
    SocketClient.join(host.joinUrl, 'Ann'),
    SocketClient.join(host.joinUrl, 'Ben'),
    SocketClient.join(host.joinUrl, 'Cy'),
  ]);
  const table = await startTable([ann, ben], 'scorekeeper', classic());
  await cy.watch({ at: 'table', table });
  const act = (command: Command) => ({ type: 'act', table, seat: 0, command }) as const;
  return { host, ann, ben, cy, table, act };
}

const score = (line: number, points: number): Command => ({ type: 'enter', line, entry: { kind: 'score', points } });

test('any device enters for any seat and may pause, and a turn entered twice counts once', async () => {
  const { ann, ben, cy, table, act } = await evening();
  await Promise.all([ann.must(act(score(0, 22))), ben.must(act(score(0, 22)))]);
  await cy.must(act(score(1, 14)));
  expect(await ben.send(act(score(1, 15)))).toMatchObject({ refusal: { code: 'already-entered' } });
  await cy.must({ type: 'pause', table });
  expect(cy.view.table).toMatchObject({ scores: [22, 14], pause: { by: 'Cy' } });
});

test('a finished game is corrected and reopened, and a restart finds it so', async () => {
  const data = newFolder();
  const { host, cy, table, act } = await evening(data);
  await cy.must(act(score(0, 22)));
  await cy.must(act({ type: 'end', turn: 1, out: 0, racks: [[], ['Q']] }));
  await cy.must(act({ type: 'edit', turn: 2, line: 0, entry: { kind: 'score', points: 30 } }));
  expect(cy.view.table).toMatchObject({ status: 'ended', scores: [40, -10] });
  await cy.must(act({ type: 'reopen' }));
  await host.close();

  const dee = await SocketClient.join((await newHost({ data })).joinUrl, 'Dee');
  expect(dee.view.lobby?.tables).toMatchObject([{ id: table, status: 'playing', scores: [30, 0] }]);
});

test('the clock runs on while any device is at the table, and pauses when none is', () => {
  const home = newHouse();
  const [ann, cy] = [home.guest('Ann'), home.guest('Cy')];
  const options = classic({ kind: 'game', minutes: 25 });
  const table = ann.must({ type: 'open-table', kind: 'scorekeeper', options }).table!;
  ann.must({ type: 'sit', table, name: 'Ben' });
  ann.must({ type: 'start', table });
  cy.watch({ at: 'table', table });
  cy.must({ type: 'act', table, seat: 1, command: { type: 'start-clock' } });
  home.wait(20);
  expect(cy.view.table?.pause).toBeNull();

  cy.watch({ at: 'home' });
  home.wait(20);
  cy.watch({ at: 'table', table });
  expect(cy.view.table?.pause).toEqual({ why: 'nobody-here' });
});

test('a correction is warned of on one device, and undone on another after a restart', async () => {
  const data = newFolder();
  const { host, ann, table, act } = await evening(data);
  await ann.must(act(score(0, 10)));
  await ann.must(act(score(1, 30)));
  const insert = { type: 'insert', turn: 2, line: 1, entry: { kind: 'score', points: 20 }, shift: true } as const;
  const changes = [{ before: { line: 1, turn: { seat: 1 } }, after: { line: 2, turn: { seat: 0 } } }];
  expect(await ann.send(act(insert))).toMatchObject({
    refusal: { warnings: [{ code: 'other-turns-change', changes }] },
  });
  await ann.must(act({ ...insert, anyway: true }));
  expect(ann.view.table?.scores).toEqual([40, 20]);
  await host.close();

  const dee = await SocketClient.join((await newHost({ data })).joinUrl, 'Dee');
  await dee.watch({ at: 'table', table });
  await dee.must(act({ type: 'undo', turn: 3 }));
  expect(dee.view.table?.scores).toEqual([10, 30]);
});

test('the host ends the game when a clock is ten minutes over, and no device can', () => {
  const home = newHouse();
  const ann = home.guest('Ann');
  const timed = classic({ kind: 'game', minutes: 25 });
  const options = { ...timed, rules: { ...timed.rules, forfeitOnTime: true } };
  const table = ann.must({ type: 'open-table', kind: 'scorekeeper', options }).table!;
  const act = (command: Command) => ({ type: 'act', table, seat: 0, command }) as const;
  ann.must({ type: 'sit', table, name: 'Ben' });
  ann.must({ type: 'start', table });
  ann.watch({ at: 'table', table });
  ann.must(act({ type: 'set-clock', seat: 0, left: -595_000 }));
  ann.must(act({ type: 'start-clock' }));
  expect(ann.send(act({ type: 'time-up' }))).toMatchObject({ refusal: { code: 'not-yours-to-do' } });
  home.wait(6);
  expect(ann.view.table).toMatchObject({ status: 'ended', scores: [-100, 0] });
});
