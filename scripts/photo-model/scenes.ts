import { closeSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { CLASSES, SQUARE_PIXELS } from '../../electron/host/photo/squares/classes.ts';
import { chanceOf } from './chance.ts';
import { loadFonts } from './fonts.ts';
import { drawScene, MOST_TILES, SCENE_PIXELS } from './scene.ts';

/**
 * Writes what `train.py` reads: `pixels.bin`, four bytes a pixel; `tiles.bin`, four floats a tile (x, y, class and turn)
 * with class 0 to fill each scene's list; and `shape.json`.
 */
export async function writeScenes(folder: string, count: number, seed: number): Promise<void> {
  const fonts = loadFonts();
  const chance = chanceOf(seed);
  const labels = new Float32Array(count * MOST_TILES * 4);
  const file = openSync(join(folder, 'pixels.bin'), 'w');
  for (let index = 0; index < count; index++) {
    const { pixels, tiles } = drawScene(fonts, chance);
    writeSync(file, pixels);
    labels.set(
      tiles.flatMap(({ x, y, face, turn }) => [x, y, CLASSES.indexOf(face), turn]),
      index * MOST_TILES * 4,
    );
    // Canvases are freed only between turns of the event loop.
    await setImmediate();
  }
  closeSync(file);
  writeFileSync(join(folder, 'tiles.bin'), labels);
  const shape = { count, side: SCENE_PIXELS, square: SQUARE_PIXELS, classes: CLASSES.length };
  writeFileSync(join(folder, 'shape.json'), JSON.stringify(shape));
}
