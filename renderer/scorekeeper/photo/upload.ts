// Gets a picture to the host's reader.
import { refuse, type Result } from '../../../shared/base/result.ts';
import {
  MAX_PHOTO_BYTES,
  PHOTO_SIDE,
  photoPath,
  type PhotoRefusal,
  type PhotoReply,
} from '../../../shared/protocol/photos.ts';
import type { TableId } from '../../../shared/protocol/views.ts';
import { sendFile } from '../../link/files.ts';

/** Without a code, the host did not answer, or would take no upload at all. */
export type PhotoProblem = PhotoRefusal | { readonly code?: undefined; readonly message: string };
export type PhotoResult = Result<PhotoReply, PhotoProblem>;

const JPEG_QUALITY = 0.88;

/** The host takes one upload at a time from a device. */
let lastUpload: Promise<unknown> = Promise.resolve();

/** Upright, and no larger than the reader wants. Nothing if this browser cannot decode it. */
export async function shrinkPhoto(source: Blob | HTMLVideoElement): Promise<HTMLCanvasElement | undefined> {
  if (source instanceof Blob && source.size > MAX_PHOTO_BYTES) return undefined;
  const image = await createImageBitmap(source).catch(() => undefined);
  if (!image) return undefined;
  const scale = Math.min(1, PHOTO_SIDE / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (context) context.imageSmoothingQuality = 'high';
  context?.drawImage(image, 0, 0, width, height);
  image.close();
  return canvas;
}

/** A file that the browser could not decode goes as it is, for the host to say what is wrong with it. */
export async function readPhoto(table: TableId, picture: HTMLCanvasElement | Blob): Promise<PhotoResult> {
  const file =
    picture instanceof Blob
      ? picture
      : await new Promise<Blob | null>((done) => picture.toBlob(done, 'image/jpeg', JPEG_QUALITY));
  if (!file) return refuse({ code: 'damaged-picture' });
  if (file.size > MAX_PHOTO_BYTES) return refuse({ code: 'file-too-large' });
  const send = (): Promise<PhotoResult> => sendFile<PhotoReply>(photoPath(table), file);
  return (lastUpload = lastUpload.then(send, send));
}
