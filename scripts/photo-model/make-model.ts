// Makes the photo reader's model again, from drawn scenes alone. It needs `micromamba`, and a network to fetch its tools.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError } from 'commander';
import { pathOf } from '../../electron/host/photo/common/binaries.ts';
import { FONTS_FOLDER } from './fonts.ts';
import { writeScenes } from './scenes.ts';

const TOOLS = ['pytorch-cpu=2.13.0', 'onnx=1.22.0', 'numpy=2.4.6', 'pillow=12.3.0'];

function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}

const { seed, scenes, steps, tools, out } = new Command('npm run photo-model --')
  .option('--seed <number>', 'of the drawing and the training', wholeNumber, 1)
  .option('--scenes <number>', 'to draw, at 124 KB of disk each', wholeNumber, 14_000)
  .option('--steps <number>', 'of training, with ten scenes in each', wholeNumber, 6500)
  .option('--tools <folder>', 'where PyTorch is installed and kept', join(tmpdir(), 'tilehouse-photo-tools'))
  .option('--out <file>', 'where the model goes', pathOf('squares.onnx'))
  .parse()
  .opts<{ seed: number; scenes: number; steps: number; tools: string; out: string }>();

function run(program: string, args: readonly string[]): void {
  execFileSync(program, args, { stdio: 'inherit' });
}

if (!existsSync(join(FONTS_FOLDER, 'node_modules'))) run('npm', ['ci', '--prefix', FONTS_FOLDER, '--ignore-scripts']);
const python = join(tools, 'bin', 'python');
if (!existsSync(python))
  run('micromamba', ['create', '-y', '-p', tools, '--override-channels', '-c', 'conda-forge', ...TOOLS]);

const folder = mkdtempSync(join(tmpdir(), 'tilehouse-scenes-'));
try {
  console.log(`Drawing ${scenes} scenes`);
  await writeScenes(folder, scenes, seed);
  run(python, ['-B', fileURLToPath(new URL('train.py', import.meta.url)), folder, out, String(seed), String(steps)]);
} finally {
  rmSync(folder, { recursive: true });
}
