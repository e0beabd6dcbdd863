import type { Timer } from '../../../shared/scrabble/model.ts';
import { t } from '../../locale/messages.ts';
import type { Choices } from '../../ui/form/choices.ts';
import { formatDuration } from '../../ui/format.ts';

export const CHECKING: Choices<boolean> = [
  [false, t('Stand unless challenged')],
  [true, t('Are caught: try again')],
];

export const LOOK_UPS: Choices<boolean> = [
  [false, t('Shut during play')],
  [true, t('Open: tap a word for its meaning')],
];

export const TIMERS: Choices<Timer> = [
  [{ kind: 'off' }, t('No timer')],
  ...[15, 30, 60, 120, 180, 300].map(
    (seconds) => [{ kind: 'turn', seconds }, t('{time} a turn', { time: formatTurnTime(seconds) })] as const,
  ),
  ...[3, 5, 10, 15, 20, 25, 30, 45].map(
    (minutes) => [{ kind: 'game', minutes }, t('{time} a game', { time: formatDuration(minutes, 'minute') })] as const,
  ),
];

export function formatTurnTime(seconds: number): string {
  return seconds % 60 === 0 ? formatDuration(seconds / 60, 'minute') : formatDuration(seconds, 'second');
}
