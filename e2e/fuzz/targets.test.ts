import { expect, test } from 'vitest';
import { importBundled } from '../../scripts/bundle/import-bundled.ts';
import { clientMessageSchema } from '../../shared/protocol/client-messages.ts';
import { commandSchema } from '../../shared/protocol/commands.ts';
import { questionSchema } from '../../shared/protocol/questions.ts';
import { ProtocolState } from '../harness/clients.ts';
import { newHost } from '../harness/fixtures.ts';
import { seededRng } from '../harness/rng.ts';
import { fuzz } from './fuzzer.ts';
import { commandSamples, messageSamples, questionSamples } from './messages.ts';
import { requestSamples } from './routes.ts';
import type * as Targets from './targets.ts';

// As one bundle they run much faster than under Vitest, which reads every imported name through a getter.
const { TARGETS } = await importBundled<typeof Targets>('e2e/fuzz/targets.ts');

const QUICK_TARGETS = Object.entries(TARGETS).filter(([, { runs }]) => runs.quick > 0);

test.each(QUICK_TARGETS)('damaged %s are read rightly or refused plainly', async (_, target) => {
  const seen = await fuzz(target, 1, target.runs.quick);
  expect([...seen.keys()]).toEqual(expect.arrayContaining([...target.outcomes]));
});

test('every command, question and other message has a good sample to damage', () => {
  const commands = commandSamples(1, 'scrabble', seededRng(1)).map((sample) => commandSchema.parse(sample).type);
  expect(new Set(commands)).toEqual(commandSchema._zod.propValues.type);

  const questions = questionSamples(1).map((sample) => questionSchema.parse(sample).about);
  expect(new Set(questions)).toEqual(questionSchema._zod.propValues.about);

  const hello = new ProtocolState({}, () => undefined).hello();
  const others = messageSamples(1, hello).map((sample) => clientMessageSchema.parse(sample).type);
  expect(new Set(['command', 'ask', ...others])).toEqual(clientMessageSchema._zod.propValues.type);
});

test('every route has a sample to damage', async () => {
  const samples = requestSamples(new Uint8Array(), 'ticket');
  const leftOut = (await newHost()).routes.filter(
    (route) => !samples.some(({ method, path }) => method === route.method && route.path.test(path.split('?')[0]!)),
  );
  expect(leftOut).toEqual([]);
});
