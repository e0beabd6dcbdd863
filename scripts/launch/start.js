import '../../electron/cli/node-version.js';

// Loaded only now, since an old Node would stumble on its syntax before any of it ran.
import('./steps.js').then(({ getReady }) => {
  getReady();
  return import(new URL('../../out/main/cli.js', import.meta.url).href);
});
