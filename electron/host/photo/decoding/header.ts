// What can be told of a file without decoding it. It runs in the host, so it only steps from one block to the next.
import { refuse, succeed, type Result } from '../../../../shared/base/result.ts';
import { MAX_PHOTO_BYTES, MAX_PHOTO_PIXELS, type PictureRefusal } from '../../../../shared/protocol/photos.ts';

export interface Header {
  readonly pixels: number;
  /** Only a baseline JPEG can be decoded straight to a smaller size, in little memory. */
  readonly isBaselineJpeg: boolean;
}

const JPEG_SIGNATURE = '\xff\xd8\xff';
const PNG_SIGNATURE = '\x89PNG\r\n\x1a\n';

/** What people bring in place of a JPEG, by how its first bytes read as Latin-1. */
const OTHER_FORMATS: Readonly<Record<string, RegExp>> = {
  HEIC: /^.{4}ftyp(hei|hev|mif1|msf1)/s,
  AVIF: /^.{4}ftypavi/s,
  MOV: /^.{4}ftypqt/s,
  MP4: /^.{4}ftyp(iso|mp4)/s,
  WebP: /^RIFF.{4}WEBP/s,
  GIF: /^GIF8[79]a/,
  BMP: /^BM.{4}\0{4}/s,
  TIFF: /^(II\*\0|MM\0\*)/,
  'JPEG XL': /^(\xff\n|.{4}JXL )/s,
  PDF: /^%PDF-/,
  SVG: /^(<\?xml[^>]*>\s*)?<svg/,
  ZIP: /^PK[^ -~]{2}/,
};

export function parseHeader(file: Uint8Array): Result<Header, PictureRefusal> {
  if (file.length === 0) return refuse({ code: 'empty-file' });
  if (file.length > MAX_PHOTO_BYTES) return refuse({ code: 'file-too-large' });

  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  const start = bytes.toString('latin1', 0, 128);
  const parse = start.startsWith(JPEG_SIGNATURE) ? parseJpeg : start.startsWith(PNG_SIGNATURE) ? parsePng : undefined;
  if (!parse) {
    const [format] = Object.entries(OTHER_FORMATS).find(([, signature]) => signature.test(start)) ?? [];
    return refuse(format ? { code: 'other-format', format } : { code: 'not-a-picture' });
  }

  const { isWhole, ...header } = parse(bytes);
  if (header.pixels > MAX_PHOTO_PIXELS) return refuse({ code: 'too-many-pixels' });
  return isWhole && header.pixels > 0 ? succeed(header) : refuse({ code: 'damaged-picture' });
}

type Parsed = Header & { readonly isWhole: boolean };

const BASELINE_FRAMES = [0xc0, 0xc1];
const OTHER_FRAMES = [0xc2, 0xc3, 0xc9, 0xca, 0xcb];
const START_OF_SCAN = 0xda;
const END_OF_IMAGE = Buffer.of(0xff, 0xd9);
/** A camera writes a few dozen. This keeps a file of nothing but empty segments from holding up the host. */
const MAX_SEGMENTS = 10_000;

/** A segment is 0xff, its kind, and a length that counts itself. A thumbnail lies inside one, and so is stepped over. */
function parseJpeg(bytes: Buffer): Parsed {
  let header: Header = { pixels: 0, isBaselineJpeg: false };
  let at = 2;
  for (let count = 0; count < MAX_SEGMENTS; count++) {
    // Decoders put up with stray bytes and padding between segments.
    at = bytes.indexOf(0xff, at);
    if (at < 0 || at + 9 > bytes.length) break;
    const kind = bytes.readUInt8(at + 1);
    // Phones append depth maps and videos, so the end of the image need not be the end of the file.
    if (kind === START_OF_SCAN) return { ...header, isWhole: bytes.includes(END_OF_IMAGE, at) };

    const isBaselineJpeg = BASELINE_FRAMES.includes(kind);
    if (header.pixels === 0 && (isBaselineJpeg || OTHER_FRAMES.includes(kind))) {
      header = { pixels: bytes.readUInt16BE(at + 5) * bytes.readUInt16BE(at + 7), isBaselineJpeg };
    }
    at += kind === 0xff || kind === 0 ? 1 : 2 + bytes.readUInt16BE(at + 2);
  }
  return { ...header, isWhole: false };
}

/** The last chunk's name and checksum, which never vary. */
const PNG_END = Buffer.from('IEND\xae\x42\x60\x82', 'latin1');

function parsePng(bytes: Buffer): Parsed {
  const hasSize = bytes.length >= 24 && bytes.toString('latin1', 12, 16) === 'IHDR';
  const pixels = hasSize ? bytes.readUInt32BE(16) * bytes.readUInt32BE(20) : 0;
  return { pixels, isBaselineJpeg: false, isWhole: bytes.lastIndexOf(PNG_END) >= 0 };
}
