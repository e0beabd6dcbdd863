import type { Vote } from '../../shared/protocol/views.ts';
import { pageOf } from '../app/games.ts';
import type { TableClient } from './client.svelte.ts';

/** "Ann asks to allow ZORB in this game." */
export function describeVote({ proposer, command, word }: Vote, client: TableClient): string {
  const motion = word
    ? `allow ${word.word} in this ${word.forGood ? 'house, for good' : 'game'}`
    : pageOf(client.table.kind).describeProposal(command, client);
  return `${client.nameOf(proposer)} asks to ${motion}.`;
}
