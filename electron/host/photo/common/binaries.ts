import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

/** The files that the reader loads, and where each comes from. The build copies them to beside the reader. */
export const BINARIES = {
  'onnxruntime.wasm': 'onnxruntime-web/ort-wasm-simd-threaded.wasm',
  'squares.onnx': '../squares/squares.onnx',
  'vips.cjs': 'wasm-vips',
  'vips.wasm': 'wasm-vips/vips.wasm',
};

export type Binary = keyof typeof BINARIES;

/** The built copy, or the original when this runs from source. */
export function pathOf(name: Binary): string {
  const built = fileURLToPath(new URL(name, import.meta.url));
  return existsSync(built) ? built : createRequire(import.meta.url).resolve(BINARIES[name]);
}

export function readBinary(name: Binary): Uint8Array<ArrayBuffer> {
  return readFileSync(pathOf(name));
}
