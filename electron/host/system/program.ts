import { arch, release, type } from 'node:os';
import manifest from '../../../package.json' with { type: 'json' };

// Electron's types promise its version even under plain Node.
const versions: Partial<Record<string, string>> = process.versions;
const { electron, chrome, node } = versions;

/** What a firewall calls this process. Electron sets `defaultApp` when it runs a folder, as under `npm start`. */
export const PROGRAM = electron === undefined ? 'Node' : Reflect.get(process, 'defaultApp') ? 'Electron' : 'Tilehouse';

export const VERSIONS: readonly string[] = [
  `Tilehouse ${manifest.version}`,
  ...Object.entries({ Electron: electron, Chromium: chrome, Node: node }).flatMap(([name, version]) =>
    version === undefined ? [] : `${name} ${version}`,
  ),
  `${type()} ${release()} ${arch()}`,
];
