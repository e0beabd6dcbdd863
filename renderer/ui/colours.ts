import { SEAT_COLOURS } from '../../shared/protocol/limits.ts';
import type { Choices } from './choices.ts';

/** In the order of the theme's `--seat-N`. */
export const COLOUR_CHOICES: Choices<number> = ['Red', 'Blue', 'Green', 'Purple', 'Gold', 'Pink', 'Teal', 'Slate']
  .slice(0, SEAT_COLOURS)
  .map((name, colour) => [colour, name]);
