import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { codeOf } from '../system/errors.ts';

const MEGABYTES = 8;
const OWN_NAMESPACE = ['--map-root-user', '--mount'];

export const CAN_MAKE_DISKS =
  spawnSync('unshare', [...OWN_NAMESPACE, 'mount', '-t', 'tmpfs', 'none', tmpdir()]).status === 0;

/** A real file system of a few megabytes, at `folder` in a mount namespace of its own. It goes when it is removed. */
export async function smallDisk(folder: string) {
  const script = `mount -t tmpfs -o size=${MEGABYTES}m none "$0" && echo && read line`;
  const holder = spawn('unshare', [...OWN_NAMESPACE, 'sh', '-c', script, folder], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  await once(holder.stdout, 'data');
  const launcher = ['nsenter', `--target=${holder.pid}`, '--user', '--mount', '--preserve-credentials'];
  const fromOutside = join('/proc', String(holder.pid), 'root', folder);
  const ballast = join(fromOutside, 'ballast');
  const remount = (how: string) =>
    execFileSync('nsenter', [...launcher.slice(1), 'mount', '-o', `remount,bind,${how}`, folder]);

  return {
    /** Goes before a command that is to see the disk. */
    launcher,
    /** The same folder, as this process can reach it. */
    fromOutside,
    fill(): void {
      try {
        writeFileSync(ballast, Buffer.alloc(MEGABYTES * 2 ** 20, 1));
      } catch (error) {
        if (codeOf(error) !== 'ENOSPC') throw error;
      }
    },
    free: () => rmSync(ballast),
    makeReadOnly: () => void remount('ro'),
    makeWritable: () => void remount('rw'),
    remove: () => void holder.stdin.end(),
  };
}
