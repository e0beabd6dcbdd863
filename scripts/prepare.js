import '../electron/cli/node-version.js';

// npm runs this after an install, before a pack, and when it installs from git. Only the first is sure to have the tools.
import('./steps.js').then(({ build, install, isInstalled }) => {
  if (!isInstalled()) install();
  build();
});
