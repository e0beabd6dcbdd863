import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WAYS } from '../constants.ts';
import { LONGEST_ROUND_MS } from './decide.ts';
import { companionSchemas, type Move } from './schemas.ts';
import { DEFAULT_OPTIONS } from './setup.ts';
import { Evening } from './testing/evening.ts';

const lastRound = ({ view }: Evening) => view.rounds.at(-1);

test('the watch runs from Split to the call, however long the inspection takes', () => {
  const evening = new Evening(3).play(61_000).call(1).wait(30_000).say({ type: 'judge', line: 'Cat, dóg' });
  expect(evening.view.stage).toMatchObject({ verdict: { words: ['CAT', 'DOG'], good: true } });
  expect(lastRound(evening.say('pass'))).toMatchObject({ ending: 'bananas', winners: [1], elapsed: 61_000 });
  expect(evening.summary.scores).toEqual([0, 1, 0]);
});

test('a rotten caller is out for the round, and the watch runs on from where it stopped', () => {
  const evening = new Evening(3).play(10_000).call(0).wait(50_000).say({ type: 'judge', line: 'cat dgo' }, 'rotten');
  expect(evening.view).toMatchObject({ out: [0], stage: { name: 'playing', rotten: [{ seat: 0, words: ['DGO'] }] } });
  expect(evening.refusalOf({ type: 'take-win' })).toBe('rivals-remain');
  expect(
    evening
      .wait(5000)
      .say('bananas')
      .refusalOf({ type: 'name-callers', seats: [0] }),
  ).toBe('not-in-the-running');
  evening.say({ type: 'name-callers', seats: [2] }, 'pass');
  expect(evening.view).toMatchObject({ out: [], rounds: [{ winners: [2], elapsed: 15_000 }] });
});

test('with "fix it" a rotten caller stays in, except in Equal shares', () => {
  expect(new Evening(2, { rotten: 'fix' }).play().call(0).say('rotten').view.out).toEqual([]);
  expect(new Evening(2, { rotten: 'fix', way: 'equal-shares' }).play().call(0).say('rotten').view.out).toEqual([0]);
});

test('the last player in may take the win, or play on and lose it', () => {
  const evening = new Evening(2).play().call(0).say('rotten', 'take-win');
  expect(lastRound(evening)).toMatchObject({ ending: 'last-player', winners: [1] });
  expect(lastRound(evening.say('undo', 'bananas', 'rotten'))).toMatchObject({ ending: 'nobody-left', winners: [] });
});

test('a word that the table allows is good for the rest of the evening', () => {
  const judgeYeet = { type: 'judge', line: 'yeet' } as const;
  const evening = new Evening(2).play().call(0).say(judgeYeet, 'pass').play().call(1).say(judgeYeet);
  expect(evening.view).toMatchObject({ wins: [1, 0], stage: { verdict: { good: true } } });
});

test.each([
  { lines: ['horse', 'cat monkey'], winners: [2], why: 'the longest word' },
  { lines: ['dog horse zebra', 'horse cat'], winners: [0], why: 'the next longest' },
  { lines: ['horse zebra dog', 'zebra horse'], winners: [0, 2], why: 'nothing, and is shared' },
  { lines: ['horse', 'elefant cat'], winners: [0], why: 'good words alone' },
  { lines: ['xx', ''], winners: [], why: 'nothing when no word is good' },
])('a tie goes by $why', ({ lines, winners }) => {
  const evening = new Evening(3).play().call(0, 2).say('pass', 'pass', { type: 'compare', lines });
  expect(lastRound(evening)).toMatchObject({ ending: 'tie', winners });
});

test('when one of two callers is rotten, the other wins outright', () => {
  expect(lastRound(new Evening(3).play().call(0, 2).say('rotten', 'pass'))).toMatchObject({ winners: [2] });
});

test('a stalemate is among those still in, and the table may name its winner', () => {
  const evening = new Evening(3).play().call(0).say('rotten', 'stop');
  expect(evening.refusalOf({ type: 'award', seats: [0] })).toBe('not-in-the-running');
  expect(evening.refusalOf({ type: 'compare', lines: ['', ' '] })).toBe('nothing-to-judge');
  expect(lastRound(evening.say({ type: 'award', seats: [1] }))).toMatchObject({ ending: 'stalemate', winners: [1] });
});

test('a mistaken tap costs the watch nothing, and undo goes back as far as the deal', () => {
  const evening = new Evening(2).play(10_000).say('bananas').wait(4000).say('undo').call(0).say('pass');
  expect(lastRound(evening)?.elapsed).toBe(14_000);
  const stages = [1, 2, 3, 4].map(() => evening.say('undo').view.stage.name);
  expect(stages).toEqual(['inspection', 'called', 'playing', 'ready']);
  expect(evening.view).toMatchObject({ wins: [0, 0], rounds: [], canUndo: false });
});

test('two devices that answer the same step count once', () => {
  const evening = new Evening(3).play().call(0, 1);
  const { step } = evening.view;
  expect(evening.say('rotten').refusalOf({ type: 'rotten' }, step)).toBe('turn-is-over');
  expect(evening.view.out).toEqual([0]);
});

test('only a finished Solitaire sets records', () => {
  const evening = new Evening(2, { way: 'solitaire', soloist: 1, bunchSize: 36 }).play(5000).say('stop');
  expect(evening.refusalOf({ type: 'count-words', count: 9 })).toBe('not-in-play');
  evening.play(20_000).say('bananas', 'rotten').wait(3000).say('bananas', 'pass', { type: 'count-words', count: 9 });
  expect(evening.stats.records).toEqual([
    { seat: 1, contest: 'companion/36/time', value: 23_000, best: 'lowest' },
    { seat: 1, contest: 'companion/36/words', value: 9, best: 'lowest' },
  ]);
  expect(evening.view.wins).toEqual([0, 0]);
});

test('a Solitaire that is undone leaves no record, and its watch runs on', () => {
  const evening = new Evening(1, { way: 'solitaire' }).play(40_000).say('bananas', 'pass');
  evening.say({ type: 'count-words', count: 1 }, 'undo', 'undo');
  expect(evening.stats).toMatchObject({ records: [], time: null });
  expect(evening.wait(300_000).say('bananas', 'pass').stats.records).toMatchObject([{ value: 340_000 }]);
});

test.each([
  { bunchSize: 144, ms: 800, records: 0 },
  { bunchSize: 144, ms: 35_999, records: 0 },
  { bunchSize: 144, ms: 36_000, records: 1 },
  { bunchSize: 36, ms: 8_999, records: 0 },
  { bunchSize: 36, ms: 9_000, records: 1 },
] as const)('$bunchSize tiles in $ms ms set $records records', ({ bunchSize, ms, records }) => {
  const evening = new Evening(1, { way: 'solitaire', bunchSize }).play(ms).say('bananas', 'pass');
  expect(evening.stats.records).toHaveLength(records);
  expect(evening.stats.time).toBe(records === 0 ? null : ms);
  expect(evening.refusalOf({ type: 'count-words', count: 9 })).toBe(records === 0 ? 'not-in-play' : undefined);
});

test('words below the caller’s shortest are too short, for that caller alone', () => {
  const judge = { type: 'judge', line: 'cat horse xx dog' } as const;
  const evening = new Evening(2, {}, { shortestWord: 4 }).play().call(0, 1).say(judge);
  expect(evening.view.stage).toMatchObject({
    verdict: { good: false, named: ['CAT', 'XX', 'DOG'], tooShort: ['CAT', 'DOG'] },
  });
  evening.say('rotten', { type: 'judge', line: 'cat dog' });
  expect(evening.view.stage).toMatchObject({ verdict: { good: true, named: [] } });
});

test('a word that is too short does not break a tie', () => {
  const evening = new Evening(2, {}, { shortestWord: 4 }).play().say('stop');
  expect(lastRound(evening.say({ type: 'compare', lines: ['horse cat', 'zebra dog'] }))).toMatchObject({
    winners: [1],
    entries: [{ longest: ['HORSE'], tooShort: ['CAT'] }, { longest: ['ZEBRA', 'DOG'] }],
  });
});

test('the tally runs across ways, and most rounds won takes the evening', () => {
  const evening = new Evening(2).play().call(1).say('pass');
  evening.say({ type: 'plan', options: { ...DEFAULT_OPTIONS, way: 'cooperative' } }, 'count-down');
  expect(evening.summary.timed).toBe(false);
  expect(evening.say('bananas', 'pass', 'finish').summary.standings).toEqual([
    { seat: 1, rank: 1, score: 2 },
    { seat: 0, rank: 2, score: 1 },
  ]);
  expect(new Evening(2).say('finish').summary.standings?.map(({ rank }) => rank)).toEqual([2, 2]);
});

test('a word that the table lets stand assists the rounds from then on, and none before', () => {
  const evening = new Evening(1, { way: 'solitaire' }).play(100_000).say('bananas', 'pass');
  evening.play(200_000).say('bananas', { type: 'judge', line: 'blorp' }, 'pass');
  expect(evening.stats.records).toMatchObject([
    { contest: 'companion/144/time', value: 100_000 },
    { contest: 'companion/144-assisted/time', value: 200_000 },
  ]);
});

test('a round that is walked away from ends by itself', () => {
  expect(lastRound(new Evening(2).play(LONGEST_ROUND_MS))).toMatchObject({ ending: 'stopped', winners: [] });
});

test('whatever the table says, only an undo takes a Solitaire record away, and the view keeps its shape', () => {
  const seats = fc.array(fc.nat(3), { maxLength: 3 });
  const move = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...(['count-down', 'bananas', 'pass', 'rotten', 'undo'] as const)) },
    fc.constantFrom(...(['stop', 'take-win'] as const)),
    fc.record({ type: fc.constantFrom('name-callers', 'award'), seats }),
    fc.constantFrom(...WAYS.map((way) => ({ type: 'plan', options: { ...DEFAULT_OPTIONS, way } }))),
    fc.constantFrom({ type: 'judge', line: 'cat xx' }, { type: 'compare', lines: ['cat'] }),
    fc.constant({ type: 'count-words', count: 5 }),
  );
  const property = fc.property(fc.array(move, { minLength: 80, maxLength: 120 }), (moves) => {
    const evening = new Evening(3);
    const solitaireRecords = () => evening.stats.records.filter(({ word }) => word === undefined);
    for (const said of moves) {
      const records = solitaireRecords();
      evening.wait(40_000).refusalOf((typeof said === 'string' ? { type: said } : said) as Move);
      if (said !== 'undo') expect(solitaireRecords().slice(0, records.length)).toEqual(records);
      expect(companionSchemas.view.parse(evening.view)).toEqual(evening.view);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});
