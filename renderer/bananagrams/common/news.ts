import type { Announcement } from '../../../shared/bananagrams/model.ts';
import type { View } from '../../../shared/bananagrams/schemas.ts';
import { t } from '../../locale/messages.ts';
import type { NameOf } from '../../table/seats.ts';
import { onChange } from '../../ui/on-change.svelte.ts';

/** Calls back with the announcements that each new view brings, for as long as the calling component is shown. */
export function onNews(game: () => View, react: (news: readonly Announcement[]) => void): void {
  onChange(
    () => game().happenings.at(-1)?.number ?? 0,
    (_, lastNumber) => react(game().happenings.filter(({ number }) => number > lastNumber)),
  );
}

/** Somebody's going out gets a notice, which stays longer than other news and shows over an inspection. */
export const isSerious = ({ type }: Announcement): boolean => ['rotten', 'left', 'removed'].includes(type);

export function describeAnnouncement(announcement: Announcement, { rules }: View, nameOf: NameOf): string | undefined {
  if (!('seat' in announcement)) {
    return announcement.type === 'split' && rules.way !== 'cooperative' ? t('Split!') : undefined;
  }
  const name = nameOf(announcement.seat);
  switch (announcement.type) {
    case 'peel':
      return rules.way === 'solitaire' ? undefined : t('{name} peeled', { name });
    case 'dump':
      return rules.way === 'solitaire' ? undefined : t('{name} dumped a tile', { name });
    case 'bananas':
      return t('{name} called Bananas!', { name });
    case 'accepted':
      return t('The table accepts {name}’s words', { name });
    case 'turn':
      return t('{name}’s turn', { name });
    case 'rotten':
      return rules.rotten === 'out'
        ? t('Rotten banana! {name} is out, and play goes on.', { name })
        : t('Rotten banana! {name} has words to fix, and play goes on.', { name });
    case 'left':
      return t('{name} has left the game', { name });
    case 'removed':
      return t('{name} was removed from the game', { name });
  }
}
