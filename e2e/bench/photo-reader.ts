import assert from 'node:assert/strict';
import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { PHOTO_RATE } from '../../electron/host/files/photos.ts';
import { READER_IDLE_MS } from '../../electron/host/photo/reader.ts';
import { drawPhoto, jpegOf } from '../../electron/host/photo/testing/drawn-photo.ts';
import { vips } from '../../electron/host/photo/testing/files.ts';
import { randomRows } from '../../electron/host/photo/testing/random-scenes.ts';
import { PHOTO_WORKER_FILE } from '../../electron/host/system/paths.ts';
import { range, sum } from '../../shared/base/lists.ts';
import { memoryMb, percentile, type Figure } from '../harness/figures.ts';
import { HostProcess } from '../harness/host-process.ts';
import { openSheet, readersOf } from '../harness/photos.ts';

/** A drawn board of 80 tiles, as the page sends it and as a 50-megapixel camera saves it. */
function samples() {
  const usual = jpegOf(drawPhoto(randomRows(1, 80), { width: 2000, height: 1500, pixelsPerSquare: 80, noise: 6 }));
  const enlarged = vips.Image.newFromBuffer(usual).resize(4.08, { kernel: 'linear' }).copyMemory();
  const large = {
    'a 50-megapixel JPEG': enlarged.jpegsaveBuffer({ Q: 99 }),
    'a progressive one': enlarged.jpegsaveBuffer({ Q: 85, interlace: true }),
    'a 50-megapixel PNG': vips.Image.newFromBuffer(usual).resize(4.08, { kernel: 'nearest' }).pngsaveBuffer(),
  };
  return { usual, large };
}

/** A worker may end between being listed and being measured. */
function peakOfReaders(host: number): number {
  try {
    return sum(readersOf(host).map((pid) => memoryMb(pid, 'peak')));
  } catch {
    return 0;
  }
}

export async function benchPhotoReader(): Promise<Figure[]> {
  const { usual, large } = samples();
  const host = await new HostProcess(['serve']).start();
  try {
    const { ben, table, send, urlOf, headersOf } = await openSheet(host.links.joinUrl);
    await wait(3000);
    const idle = memoryMb(host.pid, 'now');

    async function timeOf(photo: Uint8Array): Promise<number> {
      await wait(PHOTO_RATE.everyMs);
      const began = performance.now();
      const { error } = await send(photo);
      assert.ifError(error);
      return performance.now() - began;
    }

    /** Apart from the timing, which the watching would slow. */
    async function peakWith(photo: Uint8Array): Promise<number> {
      let peak = 0;
      const measure = () => (peak = Math.max(peak, memoryMb(host.pid, 'now') + peakOfReaders(host.pid)));
      const watching = setInterval(measure, 100);
      await timeOf(photo).finally(() => clearInterval(watching));
      return measure();
    }

    /** V8 collects the uploads only once the host has been quiet for a while. */
    async function memoryAtRest(): Promise<number> {
      await wait(45_000);
      return memoryMb(host.pid, 'now') + peakOfReaders(host.pid);
    }

    const first = await timeOf(usual);
    await wait(READER_IDLE_MS + 1000);
    await fetch(urlOf(), { headers: headersOf(ben) });
    await wait(2000);
    const expected = await timeOf(usual);
    const later: number[] = [];
    for (let count = 0; count < 9; count++) later.push(await timeOf(usual));
    const figures: Figure[] = [
      { name: 'Photo: the first, which starts the reader', value: first, unit: 'ms' },
      { name: 'Photo: the first, 4 s after the camera opened', value: expected, unit: 'ms', atMost: 2000 },
      { name: 'Photo: later ones, median', value: percentile(later, 0.5), unit: 'ms', atMost: 2000 },
      { name: 'Photo: peak memory of the host and reader', value: await peakWith(usual), unit: 'MB', atMost: 500 },
    ];
    const afterUsual = await memoryAtRest();
    for (const [name, photo] of Object.entries(large)) {
      const subject = `Photo: ${name} of ${Math.round(photo.length / 1e6)} MB`;
      figures.push({ name: `${subject}, time`, value: await timeOf(photo), unit: 'ms' });
      figures.push({ name: `${subject}, peak memory`, value: await peakWith(photo), unit: 'MB', atMost: 500 });
    }

    const reading = send(usual);
    const turns: number[] = [];
    for (const line of range(20)) {
      const command = { type: 'enter', line, entry: { kind: 'score', points: 9 } };
      const began = performance.now();
      await ben.must({ type: 'act', table, seat: 0, command });
      turns.push(performance.now() - began);
      await wait(40);
    }
    await reading;
    const afterLarge = await memoryAtRest();
    const folder = dirname(PHOTO_WORKER_FILE);
    const size = sum(readdirSync(folder).map((name) => statSync(join(folder, name)).size));
    return [
      ...figures,
      {
        name: 'Photo: turns entered meanwhile, 95th percentile',
        value: percentile(turns, 0.95),
        unit: 'ms',
        atMost: 50,
      },
      { name: 'Photo: memory above idle, 45 s after the usual ones', value: afterUsual - idle, unit: 'MB', atMost: 25 },
      { name: 'Photo: the same, after the large ones', value: afterLarge - idle, unit: 'MB', atMost: 60 },
      { name: 'Photo: added to the installed package', value: size / 1e6, unit: 'MB', atMost: 40 },
    ];
  } finally {
    await host.close();
  }
}
