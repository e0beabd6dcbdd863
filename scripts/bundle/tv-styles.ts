import type { Plugin } from 'postcss';

/** How Svelte scopes each part of a selector after the first, without adding to its specificity. */
const SCOPE = /:where\((\.svelte-\w+)\)/g;
const MOST_SCOPES = 4;
/** Matches everything, with the specificity of a class. */
const FILLER = ':not(._)';

/**
 * Chromium 87 has no `:where()`. A bare class scopes alike, but counts, and could change which rule wins. So every
 * selector in the build is filled up to gain the same number of classes.
 */
export function withoutWhere(selector: string): string {
  const scopes = selector.match(SCOPE)?.length ?? 0;
  if (scopes > MOST_SCOPES) throw new Error(`This selector has too many parts for the TV's build: ${selector}`);
  return selector.replace(SCOPE, '$1').replace(/::|:(?=before|after)|$/, `${FILLER.repeat(MOST_SCOPES - scopes)}$&`);
}

/** What the bundler's own lowering of styles leaves undone. */
export function tvStyles(): Plugin {
  return {
    postcssPlugin: 'tv-styles',
    Once(root) {
      root.walkRules((rule) => {
        const isKeyframe = rule.parent?.type === 'atrule' && rule.parent.name.endsWith('keyframes');
        if (!isKeyframe) rule.selectors = rule.selectors.map(withoutWhere);
      });
      root.walkDecls(/^(align|justify)-content$/, (declaration) => {
        declaration.value = declaration.value.replace(/^(start|end)$/, 'flex-$1');
      });
      // A TV has no toolbar that slides away.
      root.walkDecls((declaration) => {
        declaration.value = declaration.value.replace(/(?<=\d)[dsl]v(?=[hw]\b)/g, 'v');
      });
    },
  };
}
