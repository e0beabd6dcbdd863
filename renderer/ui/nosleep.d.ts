/** Two blank clips with silent sound tracks, as data addresses. */
declare module 'nosleep.js/src/media.js' {
  export const mp4: string;
  export const webm: string;
}
