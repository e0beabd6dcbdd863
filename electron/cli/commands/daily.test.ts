import { expect, test } from 'vitest';
import { runCli } from '../../../e2e/harness/cli.ts';
import { localDate } from '../../host/system/local-time.ts';

// Every house has the same puzzle on a day, so these must never change.
test.each([
  {
    date: '2027-01-01',
    cgp: '10B4/10U4/10T4/10T4/10E4/6POLAR4/6L7S/5FARM5T/6C1A5E/6E1N1GUIDE/6S1I1A3R/8ACTOR1E/10H3D/8OBEYED1/6VAN1R4 OUJLEQF/ 71/125 0',
    best: { at: '4H', word: 'QUOTE', score: 48 },
    letters: 'LEOODRLUIBASEAPEFMARB',
  },
  {
    date: '2027-06-15',
    cgp: '15/15/15/15/15/6M8/6A4R3/4HANG3E2L/6I4B2Y/3DAMAGES1U2I/1OZONE3POISON/9E1L2G/9E1D3/9C5/9H5 TIAUTTD/ 84/89 0',
    best: { at: '13C', word: 'ATTITUDE', score: 74 },
    letters: 'ROTSYONSEDDIPEIFEEHHN',
  },
  {
    date: '2028-02-29',
    cgp: '15/3I5BITE2/3N2PLAY5/3T3O7/3OF2U7/4A2DREAMED1/4I2E7/3OLDER7/15/15/15/15/15/15/15 IKNTGEC/ 44/60 0',
    best: { at: 'K5', word: 'TACKING', score: 56 },
    letters: 'EPOOWLNARLRIIDRIIUBTH',
  },
])('the puzzles of $date', (puzzles) => {
  expect(runCli(['daily', '--json', '--date', puzzles.date]).json).toEqual([puzzles]);
});

test("today's Spanish puzzles are read by `moves` and `solve`", () => {
  const run = (args: string[], input = '') => runCli([...args, '--json', '--language', 'spanish'], input).json[0];
  const before = localDate(Date.now());
  const { date, cgp, best, letters } = run(['daily']);
  expect([before, localDate(Date.now())]).toContain(date);
  expect(run(['moves'], cgp).plays[0]).toEqual(best);
  expect(
    run(['solve', letters])
      .grid.join('')
      .match(/\[.+?\]|[^.]/g),
  ).toHaveLength(21);
});

test.each([
  { args: ['--date', '2027-02-29'], status: 2, message: 'It must be a real date' },
  { args: ['--date', '1/2/2027'], status: 2, message: 'such as 2027-01-31' },
  { args: ['--language', 'german'], status: 1, message: 'it has no built-in word list' },
])('$args is refused', ({ args, status, message }) => {
  expect(runCli(['daily', ...args])).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
});
