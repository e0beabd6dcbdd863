import { expect, test } from 'vitest';
import type { DirectClient } from '../../../e2e/harness/clients.ts';
import { newHouse, newWorkers } from '../../../e2e/harness/fixtures.ts';
import { valueOf } from '../../../e2e/harness/questions.ts';
import { move, scrabbleOn } from '../../../e2e/harness/scrabble-moves.ts';
import { ENGLISH } from '../../../e2e/harness/test-house.ts';
import { chooseCommand } from '../../../shared/bots/scrabble/player.ts';
import { PRESETS } from '../../../shared/scrabble/setup.ts';

const OPTIONS = { ...PRESETS.family, starter: 0 };
const HANDICAP = { checkWords: null, timer: null, headStart: 50 };

const ladderOf = (client: DirectClient) => valueOf(client, { about: 'ladder' });

function englishHouse() {
  const home = newHouse({ words: ENGLISH, seed: 1, workers: newWorkers() });
  return { home, ann: home.guest('Ann') };
}

function startRated(client: DirectClient, level = 'casual'): number {
  const table = client.must({ type: 'play-rated', level, options: OPTIONS }).table!;
  client.watch({ at: 'table', table });
  return table;
}

function passAndResign(client: DirectClient): void {
  client.must(move(client, 'pass'));
  client.must(move(client, 'resign'));
}

test('a game that is played out and won raises the rating, and a stronger opponent is suggested', async () => {
  const { home, ann } = englishHouse();
  const words = { list: ENGLISH, vocabulary: ENGLISH, isRude: () => false, random: () => 0, timeIsUp: () => true };
  const table = startRated(ann, 'casual');
  while (!scrabbleOn(ann).result) {
    ann.must({ type: 'act', table, seat: 0, command: chooseCommand(scrabbleOn(ann), 0, 'expert', words) });
    await home.waitWithJobs(10, () => scrabbleOn(ann).toAct.includes(0) || scrabbleOn(ann).result);
  }
  const ladder = await ladderOf(ann);
  expect(ladder).toMatchObject({ games: 1, rating: 1700, change: 300, suggested: 'keen' });
  expect(ladder.rungs.find(({ level }) => level === 'casual')).toMatchObject({ won: 1, lost: 0 });
});

test('to resign is to lose, once, whoever is merged, and a deleted game no longer counts', async () => {
  const { home, ann } = englishHouse();
  const [olga, annie] = [home.owner(), home.guest('Annie')];
  const table = startRated(ann);
  passAndResign(ann);
  expect(await ladderOf(ann)).toMatchObject({ rating: 1100, change: -300, suggested: 'easy' });
  expect(await ladderOf(annie)).toMatchObject({ rating: 1400, games: 0 });
  startRated(annie);
  passAndResign(annie);

  olga.must({ type: 'merge-people', person: annie.view.house.you.person!, into: ann.view.house.you.person! });
  expect(await ladderOf(annie)).toMatchObject({ games: 2 });
  olga.must({ type: 'delete-table', table });
  expect(await ladderOf(ann)).toMatchObject({ rating: 1100, games: 1 });
});

test('a game with help, a change of level, an early end or no move does not count', async () => {
  const { home, ann } = englishHouse();
  startRated(ann);
  ann.must(move(ann, 'resign'));

  startRated(ann);
  ann.must(move(ann, 'pass'));
  ann.must(move(ann, 'stop'));

  startRated(ann);
  ann.must(move(ann, 'pass'));
  ann.must(move(ann, 'take-back'));
  passAndResign(ann);

  startRated(ann);
  ann.must(move(ann, 'hint', { step: 1 }));
  passAndResign(ann);

  const table = startRated(ann);
  ann.must({ type: 'set-level', table, seat: 1, level: 'master' });
  passAndResign(ann);
  await home.finishJobs();
  expect(await ladderOf(ann)).toMatchObject({ games: 0 });

  const next = ann.must({ type: 'rematch', table }).table!;
  ann.watch({ at: 'table', table: next });
  ann.must({ type: 'set-options', table: next, options: OPTIONS });
  ann.must({ type: 'start', table: next });
  passAndResign(ann);
  expect(await ladderOf(ann)).toMatchObject({ games: 1 });
});

test('only a standard game of two counts, and the ladder starts one without forgetting a handicap', async () => {
  const { home, ann } = englishHouse();
  const play = (levels: string[], options: object, own?: object): void => {
    const table = home.openTable([ann], options);
    for (const level of levels) ann.must({ type: 'seat-computer', table, level });
    if (own) ann.must({ type: 'set-seat-options', table, seat: 0, options: own });
    ann.must({ type: 'start', table });
    passAndResign(ann);
  };
  play(['easy', 'easy'], OPTIONS);
  await home.waitWithJobs(200, () => scrabbleOn(ann).result);
  play(['easy'], OPTIONS, HANDICAP);
  play(['easy'], { ...OPTIONS, short: true }, { ...HANDICAP, headStart: 0 });
  play(['easy'], { ...OPTIONS, short: true }, HANDICAP);
  expect(await ladderOf(ann)).toMatchObject({ games: 0 });

  expect(ann.refusalOf({ type: 'play-rated', level: 'wizard' })).toBe('no-such-level');
  startRated(ann);
  passAndResign(ann);
  expect(await ladderOf(ann)).toMatchObject({ games: 1 });
  home.openTable([ann]);
  expect(ann.view.table?.seats[0]?.options).toMatchObject({ headStart: 50 });
});
