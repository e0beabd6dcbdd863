import { getReady } from '../../scripts/launch/steps.js';
import { describeFigure, describeMachine, isMet, type Figure } from '../harness/figures.ts';

// Each is loaded after the build, since some read its files as they load.
const BENCHES: Record<string, () => Promise<Figure[]>> = {
  'start-up': async () => (await import('./start-up.ts')).benchStartUp(),
  page: async () => (await import('./page.ts')).benchPage(),
  peels: async () => (await import('./peels.ts')).benchPeels(),
  solver: async () => (await import('./solver.ts')).benchSolver(),
  moves: async () => (await import('./moves.ts')).benchMoves(),
  endgames: async () => (await import('./moves.ts')).benchEndgames(),
  computers: async () => (await import('./computers.ts')).benchComputers(),
  dictionary: async () => (await import('./dictionary.ts')).benchDictionary(),
  history: async () => (await import('./history.ts')).benchHistory(),
  'word-lists': async () => (await import('./word-lists.ts')).benchWordLists(),
  'photo-reader': async () => (await import('./photo-reader.ts')).benchPhotoReader(),
  photos: async () => (await import('./photos.ts')).benchPhotos(),
  'photo-game': async () => (await import('./photo-game.ts')).benchPhotoGame(),
  'drawn-photos': async () => (await import('./photos.ts')).benchDrawnPhotos(),
};

const wanted = process.argv.slice(2);
if (!wanted.every((name) => Object.hasOwn(BENCHES, name))) {
  console.error(`Name any of these, or none for all: ${Object.keys(BENCHES).join(', ')}`);
  process.exit(2);
}

getReady();
console.log(describeMachine());
for (const [name, bench] of Object.entries(BENCHES)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const figures = await bench();
  console.log(`\n${figures.map(describeFigure).join('\n')}`);
  if (!figures.every(isMet)) process.exitCode = 1;
}
