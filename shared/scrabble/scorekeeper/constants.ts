export const FEWEST_SEATS = 2;

export { MOST_LINES, MOST_POINTS, MOST_TILES } from '../constants.ts';
