import type { Command } from '../../../../shared/protocol/commands.ts';
import { LANGUAGES } from '../../../../shared/words/alphabet.ts';
import { SOME_WORDS } from './player.ts';
import type { Environment, PlayerClient } from './venue.ts';

/** The owner sits at no table. They confirm claims, and tidy the house while others are playing in it. */
export function actAsOwner(venue: Environment, owner: PlayerClient): void {
  const { below, chance, oneOf } = venue.luck;
  const { view, protocol: client } = owner;
  if (!view || client.outbox.waiting.length > 0) return;

  const [claim] = view.house.claims;
  if (claim && chance(20)) {
    venue.post(owner, { type: 'answer-claim', table: claim.table, device: claim.device, agree: true });
  } else if (chance(1)) {
    client.watch(oneOf([{ at: 'home' }, { at: 'display' }, { at: 'judge' }, { at: 'table', table: 1 + below(12) }]));
  } else if (chance(2)) {
    const [person, into] = [1 + below(6), 1 + below(6)];
    const word = { type: 'rule-on-word', language: oneOf(LANGUAGES), word: oneOf(SOME_WORDS) } as const;
    const chores: Command[] = [
      { ...word, ruling: 'banned' },
      { ...word, ruling: oneOf(['added', null]) },
      { type: 'rename-person', person, name: `Somebody ${into}` },
      { type: 'merge-people', person, into },
      { type: 'delete-person', person },
    ];
    venue.post(owner, oneOf(chores));
  }
}
