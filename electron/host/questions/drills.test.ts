import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { DirectClient } from '../../../e2e/harness/clients.ts';
import { againstComputers, newFolder, newHouse, newWorkers, startGame } from '../../../e2e/harness/fixtures.ts';
import { answerTo, valueOf } from '../../../e2e/harness/questions.ts';
import { move } from '../../../e2e/harness/scrabble-moves.ts';
import { ENGLISH } from '../../../e2e/harness/test-house.ts';
import type { Drill } from '../../../shared/protocol/practice.ts';
import { PRESETS } from '../../../shared/scrabble/setup.ts';
import { backUp, restore } from '../../cli/commands/data-folder.ts';

const DAY_MS = 86_400_000;
const RETAINS = { drill: 'bingos', card: 'A E I N R S T', letters: 'RETAINS'.split('') } as const;

function englishHouse() {
  const flags = { words: ENGLISH, workers: newWorkers() };
  const home = newHouse(flags);
  return { home, flags, ann: home.guest('Ann') };
}

async function summaryOf(client: DirectClient, drill: Drill, list?: string) {
  return (await valueOf(client, { about: 'drills', list })).find((summary) => summary.drill === drill)!;
}

test('a card comes back at growing intervals, sooner after a slip, and counts once a day', async () => {
  const { home, ann, flags } = englishHouse();
  const answerWhenDue = async (letters: string[]): Promise<number> => {
    ann.must({ type: 'answer-card', ...RETAINS, letters });
    const { next } = await summaryOf(ann, 'bingos');
    ann.must({ type: 'answer-card', ...RETAINS, letters: [] });
    expect(await summaryOf(ann, 'bingos')).toMatchObject({ seen: 1, due: 0, next });
    home.time.wall += next!.inDays * DAY_MS;
    expect((await valueOf(ann, { about: 'drill', drill: 'bingos' }))[0]?.id).toBe(RETAINS.card);
    return next!.inDays;
  };
  const first = await answerWhenDue(RETAINS.letters);
  const second = await answerWhenDue(RETAINS.letters);
  expect(second).toBeGreaterThan(first * 2);
  expect(await answerWhenDue([])).toBeLessThan(second);

  home.restart(flags);
  expect(await summaryOf(home.guest('Ben'), 'bingos')).toMatchObject({ seen: 0, cards: 500 });
  expect(await summaryOf(home.guest('Ann'), 'bingos')).toMatchObject({ seen: 1, due: 1 });
});

test('the host marks an answer, with meanings, by the list and the house words', async () => {
  const { home, ann } = englishHouse();
  const attempt = { about: 'card', drill: 'two-letter-words', card: 'V ?', letters: ['O'] } as const;
  expect(await answerTo(ann, { ...attempt, letters: ['O'] })).toMatchObject({ refusal: { code: 'no-such-card' } });
  home.owner().must({ type: 'rule-on-word', language: 'english', word: 'vo', ruling: 'added' });
  expect(await valueOf(ann, { ...attempt, letters: ['O', 'A'] })).toMatchObject({ notWords: [['V', 'A']] });

  const { grade, words } = await valueOf(ann, { about: 'card', ...RETAINS });
  expect(grade).toBe('right');
  expect(words.filter(({ found }) => found)).toMatchObject([{ stem: 'RETAIN', gloss: expect.any(String) as unknown }]);
});

test('every language has its own cards, and a drill that cannot be filled says why', async () => {
  const { ann } = englishHouse();
  ann.must({ type: 'answer-card', ...RETAINS });
  expect(await summaryOf(ann, 'bingos', 'french')).toMatchObject({ cards: 500, seen: 0, emptyBecause: null });
  expect(await summaryOf(ann, 'hooks', 'german')).toMatchObject({ emptyBecause: 'no-word-list' });
  expect(await summaryOf(ann, 'missed-plays')).toMatchObject({ emptyBecause: 'no-games' });
  const tiny = newHouse({ workers: newWorkers() }).guest('Ann');
  expect(await summaryOf(tiny, 'q-without-u')).toMatchObject({ emptyBecause: 'no-such-words' });
});

test('a device to which the dictionary is shut learns nothing, but still sees the ladder', async () => {
  const { home, ann } = englishHouse();
  const dealt = answerTo(ann, { about: 'drill', drill: 'hooks' });
  startGame(home, [ann, home.guest('Ben')]);
  const shut = { refusal: { code: 'dictionary-shut' } };
  expect(await dealt).toMatchObject(shut);
  expect(await answerTo(ann, { about: 'drills' })).toMatchObject(shut);
  expect(await answerTo(ann, { about: 'drill', drill: 'missed-plays' })).toMatchObject(shut);
  expect(await answerTo(ann, { about: 'card', ...RETAINS })).toMatchObject(shut);
  expect(ann.send({ type: 'answer-card', ...RETAINS })).toMatchObject(shut);
  expect(await valueOf(ann, { about: 'ladder' })).toMatchObject({ games: 0 });
});

test('a missed play is set to its own player once the game is over, and the host scores the try', async () => {
  const { home, ann, table } = againstComputers('scrabble', { ...PRESETS.family, starter: 0 }, ['greedy']);
  const drill = 'missed-plays';
  ann.must(move(ann, 'pass'));
  await home.waitWithJobs(2);
  const noCard = { refusal: { code: 'no-such-card' } };
  expect(await answerTo(ann, { about: 'card', drill, card: `${table}/0` })).toMatchObject(noCard);
  ann.must(move(ann, 'resign'));

  const [card, ...others] = await valueOf(ann, { about: 'drill', drill });
  expect(others).toEqual([]);
  expect(card).toMatchObject({ id: `${table}/0`, position: { board: [], scored: 0 } });
  const attempt = { drill, card: card!.id } as const;
  const { best, grade } = await valueOf(ann, { about: 'card', ...attempt });
  if (best?.kind !== 'play') return expect.unreachable();
  expect(grade).toBe('wrong');
  expect(card).toMatchObject({ position: { goal: best.score } });
  const boast = { ...best, tiles: best.tiles.map((tile) => ({ ...tile, face: 'Z' })), score: 999 };
  expect(await valueOf(ann, { about: 'card', ...attempt, play: best })).toMatchObject({ grade: 'right' });
  expect(await valueOf(ann, { about: 'card', ...attempt, play: boast })).toMatchObject({ grade: 'wrong' });
  expect(await answerTo(ann, { about: 'card', drill, card: `${table}/1` })).toMatchObject(noCard);
  expect(await answerTo(home.owner(), { about: 'card', ...attempt })).toMatchObject(noCard);

  ann.must({ type: 'answer-card', ...attempt });
  expect(await valueOf(ann, { about: 'drill', drill })).toEqual([]);
  home.time.wall += DAY_MS;
  expect(await valueOf(ann, { about: 'drill', drill })).toEqual([card]);
  home.owner().must({ type: 'delete-table', table });
  expect(await summaryOf(ann, drill)).toMatchObject({ seen: 0, due: 0 });
});

test('cards and the rating follow a merge and a restore, and none counts twice', async () => {
  const { home, ann, flags } = englishHouse();
  const annie = home.guest('Annie');
  const table = ann.must({ type: 'play-rated', level: 'casual', options: { starter: 0 } }).table!;
  ann.watch({ at: 'table', table });
  for (const type of ['pass', 'resign']) ann.must(move(ann, type));
  for (const client of [ann, annie]) client.must({ type: 'answer-card', ...RETAINS });
  const [person, into] = [ann, annie].map(({ view }) => view.house.you.person!);
  home.owner().must({ type: 'merge-people', person: person!, into: into! });
  const progressOf = async (client: DirectClient) => ({
    bingos: await summaryOf(client, 'bingos'),
    ladder: await valueOf(client, { about: 'ladder' }),
  });
  const before = await progressOf(annie);
  expect(before).toMatchObject({ bingos: { seen: 1 }, ladder: { games: 1, rating: 1100 } });

  home.close();
  const file = join(newFolder(), 'house.tilehouse');
  await backUp({ file, data: home.folder });
  const data = join(newFolder(), 'new');
  await restore({ file, data });
  expect(await progressOf(newHouse(flags, data).guest('Annie'))).toEqual(before);
});
