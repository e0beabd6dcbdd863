import type { Seat } from '../core/game.ts';
import type { Event, ExitReason } from './events.ts';

const ANNOUNCEMENTS_KEPT = 12;

type News =
  | { readonly type: 'deal' | 'split' | 'resume' | 'round-over' | 'end' }
  | { readonly type: 'peel' | 'dump' | 'bananas' | 'accepted' | 'turn' | ExitReason; readonly seat: Seat };

/** Something that everyone may hear of. The numbers count up from 1, so a page can tell which are new to it. */
export type Announcement = News & { readonly number: number };

export function announcementsAfter(happenings: readonly Announcement[], event: Event): readonly Announcement[] {
  const news = newsOf(event);
  if (!news) return happenings;
  return [...happenings, { number: (happenings.at(-1)?.number ?? 0) + 1, ...news }].slice(-ANNOUNCEMENTS_KEPT);
}

function newsOf(event: Event): News | undefined {
  switch (event.type) {
    case 'dealt':
      return { type: 'deal' };
    case 'split':
      return { type: 'split' };
    case 'peeled':
      return { type: 'peel', seat: event.seat };
    case 'dumped':
      return { type: 'dump', seat: event.seat };
    case 'called':
      return { type: 'bananas', seat: event.call.seat };
    case 'words-accepted':
      return { type: 'accepted', seat: event.seat };
    case 'call-failed':
      return { type: 'rotten', seat: event.seat };
    case 'went-out':
      return { type: event.why, seat: event.seat };
    case 'resumed':
      return { type: 'resume' };
    case 'turn-began':
      return { type: 'turn', seat: event.seat };
    case 'round-ended':
      return { type: 'round-over' };
    case 'ended':
      return { type: 'end' };
    case 'moved':
    case 'marked':
    case 'held':
    case 'hinted':
    case 'review-began':
      return undefined;
  }
}
