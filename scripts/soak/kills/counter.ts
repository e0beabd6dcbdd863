import assert from 'node:assert/strict';
import { startTable } from '../../../e2e/harness/clients.ts';
import { classic, move, scrabbleOn } from '../../../e2e/harness/scrabble-moves.ts';
import type { ReconnectingClient } from './crowd.ts';

const MOST_UNANSWERED = 3;

/**
 * Most moves name their turn, so running one twice would do no harm and show nowhere. A request for a hint is counted
 * each time that it runs. This player asks without end, and gives a function that asks once more and checks the count.
 */
export async function startCounting(guest: ReconnectingClient): Promise<() => void> {
  const { page, protocol: client } = guest;
  await page.connect();
  await page.must({ type: 'rename', name: guest.name });
  const options = classic();
  await startTable([page], 'scrabble', { ...options, everySeat: { ...options.everySeat, hints: true } });
  const before = page.view.ack.last;

  return () => {
    assert.equal(
      scrabbleOn(page).hintsTaken[0],
      page.view.ack.last - before,
      'Hints counted, against hints acknowledged',
    );
    if (client.outbox.waiting.length < MOST_UNANSWERED) client.post(move(page, 'hint', { step: 1 }));
  };
}
