export { MOST_LINES } from '../constants.ts';
