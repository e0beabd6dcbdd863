import { setImmediate } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { eventually } from '../../../e2e/harness/eventually.ts';
import { readersOf } from '../../../e2e/harness/photos.ts';
import { TILE_SETS } from '../../../shared/words/tile-sets.ts';
import { PhotoReader, READER_DEADLINE_MS, READER_IDLE_MS } from './reader.ts';
import { drawPhoto, EMPTY_ROWS, jpegOf } from './testing/drawn-photo.ts';
import { SMALL_JPEG } from './testing/files.ts';

const BOARD = jpegOf(drawPhoto(EMPTY_ROWS));
const workers = () => readersOf(process.pid);

/** With the built worker, and with time that passes only when the test says. */
function newReader() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const faults: string[] = [];
  const reader = new PhotoReader((why) => faults.push(why));
  onTestFinished(async () => {
    vi.useRealTimers();
    await reader.close();
  });
  async function read(file: Uint8Array): Promise<string> {
    const reply = await reader.read(file, { tileSet: TILE_SETS.english });
    return reply.ok ? `${reply.value.squares.length} squares` : reply.refusal.code;
  }
  return { reader, read, faults };
}

describe.skipIf(process.platform === 'win32')('where there are signals and ps', () => {
  test('one worker starts with the first picture, serves the next, and ends when it is idle', async () => {
    const { read, faults } = newReader();
    expect([await read(Buffer.from('a note')), workers()]).toEqual(['not-a-picture', []]);
    expect(await Promise.all([read(BOARD), read(SMALL_JPEG)])).toEqual(['225 squares', 'board-too-small']);
    const first = workers();
    expect(first).toHaveLength(1);

    vi.advanceTimersByTime(READER_IDLE_MS - 1);
    await read(SMALL_JPEG);
    vi.advanceTimersByTime(READER_IDLE_MS - 1);
    expect(workers()).toEqual(first);
    vi.advanceTimersByTime(1);
    await eventually('the worker to end', () => workers().length === 0);
    expect(faults).toEqual([]);
  });

  test('a crash or a hang costs one photo, and the photo that waits behind it is read', async () => {
    const { read, faults } = newReader();
    const outcomes = [read(BOARD), read(BOARD), read(BOARD)];
    await setImmediate();
    process.kill(workers()[0]!, 'SIGKILL');
    expect(await outcomes[0]).toBe('reader-failed');

    await setImmediate();
    process.kill(workers()[0]!, 'SIGSTOP');
    vi.advanceTimersByTime(READER_DEADLINE_MS);
    expect(await Promise.all(outcomes)).toEqual(['reader-failed', 'reader-timed-out', '225 squares']);
    expect(workers()).toHaveLength(1);
    expect(faults).toEqual(['It ended with SIGKILL.', 'It gave no answer in time.']);
  });

  test('a large file is decoded by a worker of its own, and then read', async () => {
    const { read } = newReader();
    const reading = read(Buffer.concat([BOARD], 30_000_000));
    await setImmediate();
    const decoders = workers();
    expect(await reading).toBe('225 squares');
    expect(new Set([...decoders, ...workers()]).size).toBe(2);
    expect(workers()).toHaveLength(1);
  });

  test('closing ends the worker, and answers the photos that wait', async () => {
    const { reader, read, faults } = newReader();
    const outcomes = Promise.all([read(BOARD), read(BOARD)]);
    await setImmediate();
    await reader.close();
    expect([await outcomes, workers(), faults]).toEqual([['reader-failed', 'reader-failed'], [], []]);
  });
});
