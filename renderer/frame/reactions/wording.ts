import type { Reaction } from '../../../shared/protocol/reactions.ts';
import { t } from '../../locale/messages.ts';

export const REACTION_WORDS: Readonly<Record<Reaction, string>> = {
  clap: t('Bravo!'),
  laugh: t('Ha ha!'),
  wow: t('Wow!'),
  hmm: t('Hmm…'),
  gasp: t('Oh no!'),
  love: t('Love it!'),
};

export function pictureOf(reaction: Reaction): string {
  return `/assets/reactions/${reaction}.svg`;
}
