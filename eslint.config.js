import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/testing/**', 'e2e/**'];

export default defineConfig(
  { ignores: ['out/', 'dist/', 'scratch/', 'test-results/', 'playwright-report/'] },
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  svelte.configs.recommended,
  {
    languageOptions: {
      globals: globals.node,
      parserOptions: { project: ['shared/tsconfig.json', 'tsconfig.json', 'renderer/tsconfig.json'] },
    },
    rules: {
      eqeqeq: 'error',
      // `import { type X }` still loads the module, and could bring zod into a phone's first load.
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_$' }],
      // It also objects to sets and maps that are made whole, or that nothing is drawn from.
      'svelte/prefer-svelte-reactivity': 'off',
      // It is slow, and `erasableSyntaxOnly` already forbids enums.
      '@typescript-eslint/no-unsafe-enum-assignment': 'off',
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { files: ['**/*.svelte'], languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } } },
  { files: ['**/*.svelte.ts'], languageOptions: { globals: globals.browser, parser: ts.parser } },
  {
    // The engine gets its time and its random numbers from the caller, so that every game can be replayed.
    files: ['shared/**'],
    ignores: tests,
    rules: {
      'no-restricted-globals': ['error', 'Date'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: [...tests, '*.js', '.*.cjs', 'scripts/launch/*.js'],
    extends: [ts.configs.disableTypeChecked],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'off' },
  },
  {
    // ESLint cannot see the types of one component from another. svelte-check can, and does.
    files: ['**/*.svelte'],
    extends: [ts.configs.disableTypeChecked],
  },
  { files: tests, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
