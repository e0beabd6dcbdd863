import type { BrowserName, CompatData, Identifier } from '@mdn/browser-compat-data';
import { createRequire } from 'node:module';

/** MDN's tables of which browser has what. */
export const MDN = createRequire(import.meta.url)('@mdn/browser-compat-data') as CompatData;

export interface Browser {
  readonly name: BrowserName;
  readonly version: number;
}

/** What lies under a feature, such as the members of an interface. */
export function partsOf(feature: Identifier | undefined): [name: string, part: Identifier][] {
  return Object.entries<Identifier>(feature ?? {}).filter(([name]) => name !== '__compat');
}

/** The feature at a path in the tables, if they know it. */
export function find(root: Identifier, ...path: readonly string[]): Identifier | undefined {
  return path.reduce<Identifier | undefined>(
    (at, name) => (at && Object.hasOwn(at, name) ? at[name] : undefined),
    root,
  );
}

/** Whether the tables know the feature, and the browser does not have it under its own name and with no flag. */
export function lacks({ name, version }: Browser, feature: Identifier | undefined): boolean {
  if (!feature?.__compat) return false;
  const reached = (at: unknown): boolean => typeof at === 'string' && parseFloat(at.replace('≤', '')) <= version;
  return ![feature.__compat.support[name] ?? []]
    .flat()
    .filter(({ flags, prefix, alternative_name }) => !flags && !prefix && !alternative_name)
    .some(({ version_added, version_removed }) => reached(version_added) && !reached(version_removed));
}
