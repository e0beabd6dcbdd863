const tests = '\\.test\\.ts$|/testing/';
const forbid = (name, from, to) => ({ name, severity: 'error', from: { path: from, pathNot: tests }, to });

module.exports = {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    forbid('shared-stands-alone', '^shared/', { path: '^(electron|renderer|scripts|e2e)/' }),
    forbid('no-node-in-shared-or-page', '^(shared|renderer)/', { dependencyTypes: ['core'] }),
    forbid('page-knows-no-host', '^renderer/', { path: '^(electron|scripts|e2e)/' }),
    forbid('host-knows-no-page', '^electron/', { path: '^(renderer|scripts|e2e)/' }),
    forbid('host-knows-no-shell', '^electron/host/', { path: '^electron/(cli|main)/' }),
    forbid('only-main-imports-electron', '^(?!electron/main/)', { path: 'node_modules/electron/' }),
    forbid('scrabble-stands-apart', '^(shared|renderer)/scrabble/', { path: '/bananagrams/' }),
    forbid('bananagrams-stands-apart', '^(shared|renderer)/bananagrams/', { path: '/scrabble/' }),
    forbid('board-knows-no-rules', '^renderer/board/', { path: '/(scrabble|bananagrams|protocol|link)/' }),
    forbid('source-imports-no-tests', '^(shared|renderer|electron)/', { path: tests, pathNot: 'node_modules' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['svelte', 'import', 'node', 'default'] },
  },
};
