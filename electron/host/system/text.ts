import { stripVTControlCharacters } from 'node:util';

/** Reads UTF-8 or UTF-16, with or without a byte order mark, or else Windows-1252. Nothing if it is not text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const encoding = encodingOf(bytes);
  const decoded = encoding ? new TextDecoder(encoding).decode(bytes) : decodeEightBit(bytes);
  // Output saved from a terminal keeps its colour codes.
  const text = stripVTControlCharacters(decoded);
  return looksBinary(text) ? undefined : text;
}

/** The encoding that the start of a text gives away, if it does. */
export function encodingOf(bytes: Uint8Array): string | undefined {
  return markedEncoding(bytes) ?? unmarkedUtf16(bytes);
}

const SAMPLE_SIZE = 4096;

function markedEncoding([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xef && second === 0xbb && third === 0xbf) return 'utf-8';
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  return undefined;
}

/** In UTF-16 a Latin letter has one zero byte, always on the same side. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const sample = bytes.subarray(0, SAMPLE_SIZE);
  const mostlyZero = (side: number): boolean =>
    sample.filter((byte, index) => byte === 0 && index % 2 === side).length > sample.length / 4;
  if (mostlyZero(1)) return 'utf-16le';
  return mostlyZero(0) ? 'utf-16be' : undefined;
}

function decodeEightBit(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Unless it streams, Node 20 reads this encoding as Latin-1, which has no œ, dashes or curly quotes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** A stray control character is forgiven: DOS editors end a file with one. */
function looksBinary(text: string): boolean {
  const controls = text.slice(0, SAMPLE_SIZE).match(/[^\P{Cc}\s]/gu) ?? [];
  return text.includes('\0') || controls.length > 1 + Math.min(text.length, SAMPLE_SIZE) / 50;
}
