import type { Reaction } from '../../../shared/protocol/reactions.ts';

export const REACTION_WORDS: Readonly<Record<Reaction, string>> = {
  clap: 'Bravo!',
  laugh: 'Ha ha!',
  wow: 'Wow!',
  hmm: 'Hmm…',
  gasp: 'Oh no!',
  love: 'Love it!',
};

export function pictureOf(reaction: Reaction): string {
  return `/assets/reactions/${reaction}.svg`;
}
