import assert from 'node:assert/strict';
import { bananagramsOnCopy } from '../../../e2e/harness/bananagrams-copy.ts';
import type { Links } from '../../../e2e/harness/cli.ts';
import { SocketClient, startTable } from '../../../e2e/harness/clients.ts';
import { eventually } from '../../../e2e/harness/eventually.ts';
import { classic, move, scrabbleOn } from '../../../e2e/harness/scrabble-moves.ts';

/** Uses each kind of built file: the page, the word lists, the worker and the definitions. */
export async function playFirstGames({ url, ownerUrl }: Links): Promise<void> {
  assert.match(await (await fetch(url)).text(), /<title>Tilehouse/);
  const ann = await SocketClient.join(ownerUrl, 'Ann');

  ann.socket!.send(JSON.stringify({ type: 'ask', number: 1, question: { about: 'word', word: 'banana' } }));
  const answer = await eventually('a definition', () => ann.protocol.received.find(({ type }) => type === 'answer'));
  assert.match(JSON.stringify(answer), /fruit/);

  await startTable([ann], 'scrabble', classic(), ['easy', 'master']);
  await ann.must(move(ann, 'pass'));
  // A computer that cannot think passes, and so scores nothing.
  await eventually('both computers to score', async () => {
    const { scores, toAct } = scrabbleOn(ann);
    const haveScored = scores.slice(1).every((score) => score > 0);
    if (!haveScored && toAct.includes(0)) await ann.must(move(ann, 'pass'));
    return haveScored;
  });

  await startTable([ann], 'bananagrams', undefined, ['lightning']);
  await eventually('the computer to lay a word', () => bananagramsOnCopy(ann).players[1]!.onGrid > 1);
  ann.drop();
}
