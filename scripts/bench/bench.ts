import { cpus } from 'node:os';
import { getReady } from '../steps.js';
import type { Figure } from './figure.ts';

// Each is loaded after the build, since some read its files as they load.
const BENCHES: Record<string, () => Promise<Figure[]>> = {
  'start-up': async () => (await import('./start-up.ts')).benchStartUp(),
  page: async () => (await import('./page.ts')).benchPage(),
  peels: async () => (await import('./peels.ts')).benchPeels(),
  solver: async () => (await import('./solver.ts')).benchSolver(),
  moves: async () => (await import('./moves.ts')).benchMoves(),
  computers: async () => (await import('./computers.ts')).benchComputers(),
  dictionary: async () => (await import('./dictionary.ts')).benchDictionary(),
  history: async () => (await import('./history.ts')).benchHistory(),
  'word-lists': async () => (await import('./word-lists.ts')).benchWordLists(),
};

function lineFor({ name, value, unit, atMost, atLeast }: Figure): string {
  const met = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  if (!met) process.exitCode = 1;
  const mark = atMost !== undefined ? `at most ${atMost}` : atLeast !== undefined ? `at least ${atLeast}` : '';
  const figure = value.toLocaleString('en', { maximumSignificantDigits: 3 });
  return `${name.padEnd(62)} ${figure.padStart(8)} ${unit.padEnd(9)} ${mark && `${met ? 'ok' : 'MISSED'}: ${mark}`}`.trimEnd();
}

const wanted = process.argv.slice(2);
if (!wanted.every((name) => Object.hasOwn(BENCHES, name))) {
  console.error(`Name any of these, or none for all: ${Object.keys(BENCHES).join(', ')}`);
  process.exit(2);
}

getReady();
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const [name, bench] of Object.entries(BENCHES)) {
  if (wanted.length === 0 || wanted.includes(name)) console.log(`\n${(await bench()).map(lineFor).join('\n')}`);
}
