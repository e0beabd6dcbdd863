import { expect, test } from 'vitest';
import { runCli } from '../../../e2e/harness/cli.ts';

test('a seed gives the same match again, with its progress apart from its result', () => {
  const match = () => runCli(['match', 'beginner', 'expert', '--games', '4', '--seed', '1', '--json']);
  const { status, json, stderr } = match();
  expect({ status, json }).toMatchObject({ status: 0, json: [{ games: 4, wins: [0, 4], seed: 1 }] });
  expect(json[0].spread.interval[1]).toBeLessThan(0);
  expect(stderr).toContain('#] 4/4 games');
  expect(match().json).toEqual(json);
});

test('an unknown level is a wrong call, and the levels are named', () => {
  expect(runCli(['match', 'wizard', 'expert'])).toMatchObject({ status: 2, stderr: expect.stringContaining('greedy') });
});
