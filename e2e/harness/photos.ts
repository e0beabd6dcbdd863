import { execFileSync } from 'node:child_process';
import { PHOTO_WORKER_FILE } from '../../electron/host/system/paths.ts';
import { photoPath, type PhotoError, type PhotoReply } from '../../shared/protocol/photos.ts';
import { SocketClient, startTable } from './clients.ts';
import { classic } from './scrabble-moves.ts';

/** The process ids of the photo readers that a process has started. It needs `ps`. */
export function readersOf(parent: number): number[] {
  const lines = execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,command='], { encoding: 'utf8' }).split('\n');
  return lines.flatMap((line) => {
    const [pid, ppid] = line.trim().split(/\s+/).map(Number);
    return ppid === parent && line.includes(PHOTO_WORKER_FILE) ? [pid!] : [];
  });
}

/** Ann and Ben at a real board. */
export async function openSheet(joinUrl: string) {
  const [ann, ben] = [await SocketClient.join(joinUrl, 'Ann'), await SocketClient.join(joinUrl, 'Ben')];
  const table = await startTable([ann, ben], 'scorekeeper', classic());
  const urlOf = (at = table) => new URL(photoPath(at), joinUrl);
  const headersOf = (by: SocketClient) => ({ Authorization: `Bearer ${by.protocol.keys.token}` });

  async function send(body: Uint8Array | string, by = ann, at = table) {
    const response = await fetch(urlOf(at), { method: 'POST', headers: headersOf(by), body });
    return { status: response.status, ...((await response.json()) as Partial<PhotoReply & PhotoError>) };
  }
  return { ann, ben, table, urlOf, headersOf, send };
}
