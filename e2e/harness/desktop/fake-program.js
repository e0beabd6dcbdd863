import { readFileSync } from 'node:fs';
import { register } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as electron from './fake-electron.js';

// Called as Electron's program is: with the app's folder, and then its flags.
const [folder] = process.argv.splice(2, 1);
const { main } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

process.on('message', async ({ source, input }) => {
  process.send({ output: await new Function(`return ${source}`)()(electron, input) });
});

register('./fake-hooks.js', import.meta.url);
await import(pathToFileURL(join(folder, main)).href);
for (const path of electron.state.filesOpenedEarly ?? []) electron.app.emit('open-file', new Event('open-file'), path);
// Only now, as in Electron. A main that awaits it at the top level never gets here.
electron.app.becomeReady();
