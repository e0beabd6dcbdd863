import type { Timer } from '../../../shared/scrabble/model.ts';
import type { Choices } from '../../ui/form/choices.ts';
import { counted } from '../../ui/format.ts';

export const CHECKING: Choices<boolean> = [
  [false, 'Stand unless challenged'],
  [true, 'Are caught: try again'],
];

export const LOOK_UPS: Choices<boolean> = [
  [false, 'Shut during play'],
  [true, 'Open: tap a word for its meaning'],
];

export const TIMERS: Choices<Timer> = [
  [{ kind: 'off' }, 'No timer'],
  ...[15, 30, 60, 120, 180, 300].map(
    (seconds) =>
      [
        { kind: 'turn', seconds },
        `${seconds < 60 ? counted(seconds, 'second') : counted(seconds / 60, 'minute')} a turn`,
      ] as const,
  ),
  ...[3, 5, 10, 15, 20, 25, 30, 45].map((minutes) => [{ kind: 'game', minutes }, `${minutes} minutes a game`] as const),
];
