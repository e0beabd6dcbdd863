import '../electron/cli/node-version.js';

// npm runs this after an install, before a pack, and when it installs from git. Only the first is sure to have the tools.
import('./steps.js').then(({ attempt, build, install, isInstalled, stop }) => {
  if (!isInstalled()) install();
  build();

  // In a global install from git, npm has by now put a link to this clone where the package belongs, and will delete
  // the clone. A real copy must take the link's place.
  const { _PACOTE_NO_PREPARE_: fromGit, npm_config_global: global, npm_config_install_links: copies } = process.env;
  if (fromGit && global === 'true' && copies !== 'true' && !attempt('npm install --global --install-links .', true)) {
    stop('The install failed. Try again with --install-links.');
  }
});
