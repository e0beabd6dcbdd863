/**
 * For every bundle that runs in Node. Vite would turn each top-level `const` into a `var`, which V8 must look up again
 * at every use. That slows the move generator by a fifth.
 */
export const NODE_OUTPUT = { topLevelVar: false };
