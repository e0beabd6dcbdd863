import type { Vote } from '../../shared/protocol/views.ts';
import { pageOf } from '../games.ts';
import type { Sitting } from './sitting.svelte.ts';

/** "Ann asks to allow ZORB in this game." */
export function wordVote({ proposer, command, word }: Vote, sitting: Sitting): string {
  const motion = word
    ? `allow ${word.word} in this ${word.forGood ? 'house, for good' : 'game'}`
    : pageOf(sitting.table.kind).wordProposal(command, sitting);
  return `${sitting.nameOf(proposer)} asks to ${motion}.`;
}
