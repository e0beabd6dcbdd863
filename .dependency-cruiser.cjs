// The import rules. `scripts/lint/check-imports.ts` runs them, and adds two about folders that cannot be said here.

/**
 * Each row may import the rows below it, and its own so long as no cycle forms. A file that lies directly in one of
 * these roots counts as a folder.
 */
const LAYERS = {
  shared: [
    ['bots'],
    ['protocol', 'formats'],
    ['games.ts', 'game-schemas.ts', 'puzzles'],
    ['scrabble', 'bananagrams'],
    ['core'],
    ['dictionary'],
    ['words', 'grid'],
    ['base'],
  ],
  electron: [['main'], ['cli'], ['host']],
  'electron/host': [
    ['host.ts'],
    ['net', 'discovery', 'files', 'backup', 'gcg'],
    ['house'],
    ['sessions'],
    ['commands', 'questions', 'assist'],
    ['state'],
    ['tables', 'workers', 'words', 'store', 'photo'],
    ['system'],
  ],
  'electron/host/photo': [
    ['reader.ts', 'worker.ts', 'messages.ts'],
    ['read-board.ts'],
    ['squares'],
    ['grid', 'decoding'],
    ['common'],
  ],
  renderer: [
    ['app'],
    ['scrabble', 'bananagrams', 'scorekeeper', 'companion'],
    ['home', 'setup', 'display', 'history', 'dictionary', 'house', 'learn', 'judge', 'puzzles'],
    ['frame', 'ending'],
    ['table', 'board', 'link'],
    ['ui'],
    ['locale'],
  ],
};

/** No line imports another. Each is one game, with its screens for real tiles. */
const GAMES = [
  ['scrabble', 'scorekeeper'],
  ['bananagrams', 'companion'],
];

const TESTS = '\\.test\\.ts$|/testing/';
const forbid = (name, from, to) => ({ name, severity: 'error', from: { path: from, pathNot: TESTS }, to });
const anyOf = (root, names) => `^${root}/(${names.join('|').replaceAll('.', '\\.')})(/|$)`;

const layerRules = Object.entries(LAYERS).flatMap(([root, rows]) => [
  forbid(`${root}-folder-has-no-layer`, `^${root}/`, { path: `^${root}/`, pathNot: anyOf(root, rows.flat()) }),
  ...rows.map((row, index) =>
    forbid(`${root}-imports-only-downwards`, anyOf(root, row), {
      path: `^${root}/`,
      pathNot: anyOf(root, rows.slice(index).flat()),
    }),
  ),
]);

const gameRules = ['shared', 'renderer'].flatMap((root) =>
  GAMES.map((own) => {
    const others = GAMES.filter((game) => game !== own).flat();
    return forbid('games-stay-apart', anyOf(root, own), { path: anyOf('(shared|renderer)', others) });
  }),
);

module.exports = {
  forbidden: [
    { name: 'no-cycle-of-files', severity: 'error', from: {}, to: { circular: true } },
    forbid('shared-imports-no-app', '^shared/', { path: '^(electron|renderer|scripts|e2e)/' }),
    forbid('no-node-in-shared-or-renderer', '^(shared|renderer)/', { dependencyTypes: ['core'] }),
    forbid('renderer-imports-no-host', '^renderer/', { path: '^(electron|scripts|e2e)/' }),
    forbid('host-imports-no-renderer', '^electron/', { path: '^(renderer|scripts|e2e)/' }),
    forbid('only-main-imports-electron', '^(?!electron/main/)', { path: 'node_modules/electron/' }),
    forbid('source-imports-no-tests', '^(shared|renderer|electron)/', { path: TESTS, pathNot: 'node_modules' }),
    ...layerRules,
    ...gameRules,
    {
      name: 'only-games-and-app-import-a-game',
      severity: 'error',
      from: {
        path: '^(electron/host|renderer|shared/protocol)/',
        // The photo reader knows a Scrabble board by its premium squares.
        pathNot: [TESTS, anyOf('renderer', ['app', ...GAMES.flat()]), '^electron/host/photo/'],
      },
      to: { path: anyOf('shared', GAMES.flat()) },
    },
    forbid('board-imports-no-protocol', '^renderer/board/', { path: '/(protocol|link|table)/' }),
  ],
  options: {
    doNotFollow: { path: ['node_modules', TESTS] },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['svelte', 'import', 'node', 'default'] },
  },
};
