import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ROOT } from '../../scripts/launch/steps.js';
import type { Figure } from '../harness/figures.ts';
import { isInstalled, NetworkLab, whyNoNamespaces } from '../harness/network-lab.ts';
import { ENGINES, type TourOptions } from './browsers/drivers.ts';
import { CannotRun, type Part } from './part.ts';

const ADDRESS = '10.77.1.1';
const TOUR = fileURLToPath(new URL('browsers/tour.ts', import.meta.url));

/**
 * In a namespace, the page has an insecure origin as it does on a phone, and the browser cannot call its makers.
 * `count` is the seconds for which the host is gone at the end.
 */
export function soakIn(engine: TourOptions['engine']): Part {
  return async ({ seed, count, log }) => {
    const { programs, packages } = ENGINES[engine];
    const why = programs.every(isInstalled) ? whyNoNamespaces() : `needs Debian's ${packages}`;
    if (why) throw new CannotRun(why);
    const pictures = join(ROOT, 'dist', 'browsers', engine);
    rmSync(pictures, { recursive: true, force: true });
    mkdirSync(pictures, { recursive: true });
    log(`Screenshots go to ${pictures}`);

    const lab = new NetworkLab();
    const figures: Figure[] = [];
    try {
      const machine = lab.machine().plug(lab.network(), 'wlan0', `${ADDRESS}/24`);
      for (const [size, seconds] of [
        ['phone', count ?? 100],
        ['laptop', 0],
      ] as const) {
        const tour: TourOptions = {
          engine,
          size,
          seed,
          address: ADDRESS,
          scratch: machine.folder,
          pictures,
          absenceMs: seconds * 1000,
        };
        const output = await machine.run(process.execPath, ['--import', 'tsx', TOUR, JSON.stringify(tour)]);
        const { version, width, screens, backAfter } = JSON.parse(output);
        figures.push(
          { name: `${version}, ${width} px wide: both games played`, value: screens, unit: 'screens' },
          {
            name: `Back at the table, after the host was gone for ${seconds} s`,
            value: backAfter,
            unit: 's',
            atMost: 5,
          },
        );
      }
    } finally {
      lab.close();
    }
    return figures;
  };
}
