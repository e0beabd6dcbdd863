export const FEWEST_SEATS = 2;

/** A real game has under a hundred. Every correction rescores the sheet and every view carries it, so it has an end. */
export const MOST_LINES = 400;

export const MOST_POINTS = 9999;

/** In one play or one rack. More than seven is only a warning. */
export const MOST_TILES = 21;
