import type { Hello } from '../../shared/protocol/client-messages.ts';
import type { TableId } from '../../shared/protocol/views.ts';

/** Screens that are loaded only when they are wanted. Each reads the rest of its own address. */
const SECTIONS = ['dictionary', 'history', 'learn', 'house', 'puzzles', 'practice'] as const;
export type Section = (typeof SECTIONS)[number];

/** Screens whose address is their name. */
const NAMED = ['invite', 'display', 'judge', 'clock'] as const;

type Screen =
  | { readonly name: 'home' | (typeof NAMED)[number] }
  | { readonly name: 'section'; readonly section: Section; readonly rest: string }
  | { readonly name: 'new'; readonly kind: string }
  | { readonly name: 'table'; readonly id: number; readonly inReview: boolean };

interface Route {
  /** The address of the other house that the desktop is visiting, if it is. */
  readonly visiting: string | null;
  readonly screen: Screen;
}

function parseRoute(path: string): Route {
  const [, first, address = '', ...rest] = path.split('/');
  if (first !== 'visit') return { visiting: null, screen: parseScreen(path.split('/').slice(1)) };
  return { visiting: new URLSearchParams(`at=${address}`).get('at'), screen: parseScreen(rest) };
}

function parseScreen([first, ...rest]: readonly string[]): Screen {
  const [second = '', third] = rest;
  const section = SECTIONS.find((known) => known === first);
  if (section) return { name: 'section', section, rest: rest.join('/') };
  if (first === 'table' && /^\d{1,9}$/.test(second)) {
    return { name: 'table', id: Number(second), inReview: third === 'review' };
  }
  if (first === 'new') return { name: 'new', kind: second };
  return { name: NAMED.find((known) => known === first) ?? 'home' };
}

/** Dots are written out, or the host would take the last part of the path for a file's name. */
export function visitPath(address: string): string {
  return `/visit/${encodeURIComponent(address).replaceAll('.', '%2E')}`;
}

let path = $state(location.pathname);
addEventListener('popstate', () => (path = location.pathname));

export function currentRoute(): Route {
  return parseRoute(path);
}

export function navigate(to: string, how: 'push' | 'replace' = 'push'): void {
  if (how === 'push') history.pushState(null, '', to);
  else history.replaceState(null, '', to);
  path = location.pathname;
  scrollTo(0, 0);
}

export function isVisiting(): boolean {
  return currentRoute().visiting !== null;
}

/** The address of a screen in the house that the page is in, which may be one that it is visiting. */
export function housePath(screen: string): string {
  const { visiting } = currentRoute();
  return visiting === null ? screen : `${visitPath(visiting)}${screen}`;
}

export function goHome(how?: 'replace'): void {
  navigate(housePath('/'), how);
}

export function goToTable(table: TableId): void {
  navigate(housePath(`/table/${table}`));
}

/** A review has an address of its own, so that Back leads to its game, and a reload stays in it. */
export function goToReview(table: TableId): void {
  navigate(housePath(`/table/${table}/review`));
  history.replaceState('over its game', '');
}

export function leaveReview(table: TableId): void {
  if (history.state === null) navigate(housePath(`/table/${table}`), 'replace');
  else history.back();
}

/** The house code or owner's secret that the link carried. It is wiped from the address, to stay out of bookmarks. */
export function takeCredentials(): Pick<Hello, 'code' | 'ownerSecret'> {
  const fragment = new URLSearchParams(location.hash.slice(1));
  history.replaceState(history.state, '', location.pathname);
  const read = (name: string): string | undefined => fragment.get(name)?.slice(0, 64);
  return { code: read('code'), ownerSecret: read('owner') };
}
