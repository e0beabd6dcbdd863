import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** The files that the reader loads, and where each comes from. The build copies them to beside the reader. */
export const BINARIES = {
  'onnxruntime.wasm': 'onnxruntime-web/ort-wasm-simd-threaded.wasm',
  'squares.onnx': './squares/squares.onnx',
};

type Binary = keyof typeof BINARIES;

export function sourceOf(name: Binary): string {
  return createRequire(import.meta.url).resolve(BINARIES[name]);
}

export function readBinary(name: Binary): Uint8Array<ArrayBuffer> {
  const built = new URL(name, import.meta.url);
  return readFileSync(existsSync(built) ? built : sourceOf(name));
}
