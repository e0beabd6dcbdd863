import fc from 'fast-check';
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHeader } from '../../electron/host/photo/decoding/header.ts';
import { describePhotoRefusal } from '../../electron/host/photo/messages.ts';
import { drawPhoto, EMPTY_ROWS, jpegOf } from '../../electron/host/photo/testing/drawn-photo.ts';
import { quartered, SMALL_JPEG, SMALL_PNG, withRotationTag } from '../../electron/host/photo/testing/files.ts';
import { runCli } from '../harness/cli.ts';
import { HostProcess } from '../harness/host-process.ts';
import { openSheet } from '../harness/photos.ts';
import { inMemoryFolder } from '../harness/test-house.ts';
import { anyCuts, assertPlain, cutBytes, target } from './fuzzer.ts';

const BOARD = jpegOf(drawPhoto(EMPTY_ROWS.with(7, '......JOG......')));
const SAMPLES = [
  BOARD,
  withRotationTag(SMALL_JPEG, 6),
  quartered().jpegsaveBuffer({ interlace: true, keep: 'none' }),
  quartered().colourspace('cmyk').jpegsaveBuffer({ keep: 'none' }),
  // One pixel high, and one wide.
  quartered(4000, 2).crop(0, 0, 4000, 1).jpegsaveBuffer({ keep: 'none' }),
  quartered().crop(0, 0, 1, 64).pngsaveBuffer(),
  SMALL_PNG,
  quartered().bandjoin(128).pngsaveBuffer({ palette: true, interlace: true }),
];

/** Most of a picture is in blocks that say how long they are, so bytes changed in place get further than cuts do. */
const anyChanges = fc.array(fc.tuple(fc.noBias(fc.nat(700)), fc.noBias(fc.nat(255))), { maxLength: 3 });

const anyPhoto = fc
  .tuple(fc.noBias(fc.constantFrom(...SAMPLES)), anyChanges, fc.oneof(fc.constant([]), anyCuts(['IEND', 'IDAT'])))
  .map(([sample, changes, cuts]) => {
    const bytes = cutBytes(sample, cuts);
    for (const [at, value] of changes) bytes[at % (bytes.length || 1)] = value;
    return bytes;
  });

/** Many to a run, since each run starts a reader. A sound photo comes last, which must be read whatever came before. */
const anyBatch = fc.array(anyPhoto, { minLength: 11, maxLength: 11 }).map((photos) => [...photos, BOARD]);

function outcomeOf(error: { code?: string; message: string } | undefined): string {
  if (!error) return 'read';
  assertPlain(error.message);
  assert.doesNotMatch(error.code!, /^reader-/);
  return error.code!;
}

export const photoHeaders = target({
  inputs: anyPhoto,
  outcomes: ['admitted', 'damaged-picture', 'not-a-picture', 'too-many-pixels'],
  runs: { quick: 3000, long: 300_000 },
  attempt(photo) {
    const header = parseHeader(photo);
    return header.ok ? 'admitted' : outcomeOf({ ...header.refusal, message: describePhotoRefusal(header.refusal) });
  },
});

export const sentPhotos = target({
  inputs: anyBatch,
  outcomes: ['read', 'damaged-picture'],
  runs: { quick: 0, long: 60 },
  async attempt(photos) {
    const host = await new HostProcess(['serve']).start();
    try {
      const { ann, ben, send } = await openSheet(host.links.joinUrl);
      const outcomes: string[] = [];
      // In turns, to stay within each device's rate.
      for (const [index, photo] of photos.entries()) {
        const { status, error, squares } = await send(photo, index % 2 ? ann : ben);
        assert.ok(error ? [413, 422].includes(status) : squares?.length === 225, `${status} ${error?.message}`);
        outcomes.push(outcomeOf(error));
      }
      assert.deepEqual([outcomes.at(-1), host.stderr], ['read', '']);
      return outcomes;
    } finally {
      await host.close();
    }
  },
});

export const photoFiles = target({
  inputs: anyBatch,
  outcomes: ['read', 'damaged-picture'],
  runs: { quick: 0, long: 100 },
  attempt: (photos) =>
    inMemoryFolder(async (folder) => {
      const files = photos.map((_, index) => join(folder, `${index}.jpg`));
      files.forEach((file, index) => writeFileSync(file, photos[index]!));
      const { status, json } = runCli(['read', '--json', ...files]);
      assert.deepEqual(
        json.map(({ file }) => file),
        files,
      );
      assert.equal(json.at(-1).board.length, 15);
      assert.equal(status, json.some(({ error }) => error) ? 1 : 0);
      return json.map(({ error }) => outcomeOf(error));
    }),
});
