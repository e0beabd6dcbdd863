import { expect, test } from 'vitest';
import type { DirectClient } from '../../../e2e/harness/clients.ts';
import { startGame, twoPlayerGame } from '../../../e2e/harness/fixtures.ts';
import type { TestHouse } from '../../../e2e/harness/test-house.ts';
import { range } from '../../../shared/base/lists.ts';
import { parseClientMessage } from '../../../shared/protocol/client-messages.ts';
import type { Reaction } from '../../../shared/protocol/reactions.ts';

function react(home: TestHouse, client: DirectClient, ...reactions: Reaction[]): void {
  for (const reaction of reactions) client.sendRaw({ type: 'react', reaction });
  home.settle();
}

const shownTo = ({ view }: DirectClient) => view.reactions?.map(({ name, reaction }) => `${name} ${reaction}`);

test('a reaction reaches its table and the display, for a few seconds', () => {
  const { home, olga, ann, ben } = twoPlayerGame();
  const [cy, tv] = [home.guest('Cy'), home.connect({ code: home.house.settings.code })];
  startGame(home, [cy]);
  tv.watch({ at: 'display' });

  react(home, ann, 'clap');
  react(home, olga, 'wow');
  expect([ann, ben, tv, cy, olga].map(shownTo)).toEqual([['Ann clap'], ['Ann clap'], ['Ann clap'], [], undefined]);
  const { avatar, colour } = ben.table.seats[0]!;
  expect(ben.view.reactions).toMatchObject([{ avatar, colour }]);

  home.wait(5);
  expect([ben, tv].map(shownTo)).toEqual([[], []]);
});

test('a device has three at a time, however many connections it opens, and a table eight', () => {
  const { home, ann, ben, table } = twoPlayerGame();
  const secondTab = home.connect(ann.protocol.keys);
  secondTab.watch({ at: 'table', table });
  react(home, ann, 'clap', 'laugh', 'wow', 'hmm');
  react(home, secondTab, 'gasp');
  expect(shownTo(ben)).toEqual(['Ann clap', 'Ann laugh', 'Ann wow']);

  home.wait(5);
  for (const guest of range(9).map((number) => home.guest(`Guest ${number + 1}`))) {
    guest.watch({ at: 'table', table });
    react(home, guest, 'love');
  }
  expect(shownTo(ben)).toEqual(range(8).map((number) => `Guest ${number + 1} love`));
});

test('nothing of a reaction is written', () => {
  const { home, ann, ben } = twoPlayerGame();
  const written = () => home.database.prepare('SELECT total_changes() AS rows').get() as unknown;
  const before = written();
  react(home, ann, 'clap');
  expect(shownTo(ben)).toEqual(['Ann clap']);
  expect(written()).toEqual(before);
});

test('a reaction cannot carry words of its own', () => {
  expect(parseClientMessage('{"type":"react","reaction":"you cheat"}')).toBeUndefined();
});
