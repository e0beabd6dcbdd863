import { MAX_PHOTO_BYTES, MAX_PHOTO_PIXELS, type PhotoRefusal } from '../../../shared/protocol/photos.ts';
import { describeTooLarge, type FileLimit } from '../system/files.ts';

export const PHOTO_LIMIT: FileLimit = { maxBytes: MAX_PHOTO_BYTES, what: 'photo' };

const MESSAGES: Readonly<Record<Exclude<PhotoRefusal['code'], 'other-format'>, string>> = {
  'no-board': 'No board was found. Take the photo from above, with the whole board in view and nothing lying on it.',
  'board-cut-off': 'Part of the board is outside the photo. Step back until all four corners are in view.',
  'board-too-small': 'The board is too small in the photo. Move closer, until it fills the frame.',
  'too-dark': 'The photo is too dark to find the board. Turn on a light, or use the flash.',
  'too-blurred': 'The photo is too blurred to find the board. Hold still, and let the camera focus.',
  'empty-file': 'The file is empty. Take or copy the photo again.',
  'not-a-picture': 'The file is not a picture. Use a JPEG or PNG photo of the board.',
  'damaged-picture': 'The picture is damaged or cut short. Take or copy the photo again.',
  'file-too-large': `${describeTooLarge('The file', PHOTO_LIMIT)} Save a smaller copy.`,
  'too-many-pixels': `The photo is too large: the limit is ${MAX_PHOTO_PIXELS / 1e6} megapixels. Save a smaller copy.`,
  'too-many-photos': 'That is too many photos at once. Wait a moment, and try again.',
  'reader-busy': 'Other photos are being read. Wait a moment, and try again.',
  'reader-failed': 'The reader failed on this photo. Take another.',
  'reader-timed-out': 'The reader took too long over this photo. Take another.',
  'not-your-sheet': 'There is no score sheet at that table for you to write on.',
};

/** For the command line and for other programs. The page words each code itself. */
export function describePhotoRefusal(refusal: PhotoRefusal): string {
  if (refusal.code !== 'other-format') return MESSAGES[refusal.code];
  return `The file is in ${refusal.format} format, which cannot be read. Save the photo as JPEG or PNG.`;
}
