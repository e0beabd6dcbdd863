import '../../electron/cli/node-version.js';

// npm runs this after an install, before a pack, and when it installs from git. Only the first is sure to have the tools.
import('./steps.js').then(({ build, install, isInstalled, replaceGlobalLink }) => {
  if (!isInstalled()) install();
  build();
  // The first is npm's mark on a clone that it is preparing.
  if (process.env._PACOTE_NO_PREPARE_ && process.env.npm_config_global === 'true') replaceGlobalLink();
});
