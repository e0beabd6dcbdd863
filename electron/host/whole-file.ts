import { open, rename, rm, writeFile } from 'node:fs/promises';

/** The file appears whole or not at all. Gives its size. */
export async function writeFileAtomically(path: string, content: AsyncIterable<Uint8Array | string>): Promise<number> {
  const unfinished = `${path}.${process.pid}.part`;
  const file = await open(unfinished, 'w', 0o600);
  try {
    await writeFile(file, content);
    await file.sync();
    const { size } = await file.stat();
    await file.close();
    await rename(unfinished, path);
    return size;
  } finally {
    await file.close();
    await rm(unfinished, { force: true });
  }
}
