// What the model and its training agree on. A change here needs a new model.
import type { SquareContent } from '../../../../shared/core/board-reading.ts';
import { BLANK } from '../../../../shared/words/tile-sets.ts';

/** What the model can see on a square, in the order of its outputs. */
export const CLASSES: readonly SquareContent[] = [
  null,
  BLANK,
  ...'A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Ä Ö Ü Ñ CH LL RR'.split(' '),
];

/** Pixels along the side of a square, as the model is shown it. */
export const SQUARE_PIXELS = 32;
