import type { Hello } from '../../shared/protocol/client-messages.ts';
import type { TableId } from '../../shared/protocol/views.ts';
import type { Endpoint } from './endpoint.ts';

/** Screens that are loaded only when they are wanted. Each reads the rest of its own address. */
const SECTIONS = ['dictionary', 'history', 'learn', 'house'] as const;
export type Section = (typeof SECTIONS)[number];

type Screen =
  | { readonly name: 'home' | 'invite' | 'display' | 'judge' }
  | { readonly name: 'section'; readonly section: Section; readonly rest: string }
  | { readonly name: 'new'; readonly kind: string }
  | { readonly name: 'table'; readonly id: number };

interface Route {
  /** The address of the other house that the desktop is visiting, if it is. */
  readonly visiting: string | null;
  readonly screen: Screen;
}

function parseRoute(path: string): Route {
  const [first = '', second = ''] = path.split('/').slice(1);
  if (first === 'visit') {
    const visiting = new URLSearchParams(`at=${second}`).get('at');
    return { visiting, screen: parseRoute(path.slice(`/visit/${second}`.length)).screen };
  }
  if (first === 'table' && /^\d{1,9}$/.test(second))
    return { visiting: null, screen: { name: 'table', id: Number(second) } };
  const section = SECTIONS.find((known) => known === first);
  if (section) return { visiting: null, screen: { name: 'section', section, rest: path.slice(`/${section}/`.length) } };
  if (first === 'new') return { visiting: null, screen: { name: 'new', kind: second } };
  return {
    visiting: null,
    screen: { name: first === 'invite' || first === 'display' || first === 'judge' ? first : 'home' },
  };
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

/** The home screen of the house that the page is in, which may be one that it is visiting. */
export function goHome({ basePath: base }: Endpoint, how?: 'replace'): void {
  navigate(`${base}/`, how);
}

export function goToTable({ basePath: base }: Endpoint, table: TableId): void {
  navigate(`${base}/table/${table}`);
}

/** The house code or owner's secret that the link carried. It is wiped from the address, to stay out of bookmarks. */
export function takeCredentials(): Pick<Hello, 'code' | 'ownerSecret'> {
  const fragment = new URLSearchParams(location.hash.slice(1));
  history.replaceState(null, '', location.pathname);
  const read = (name: string): string | undefined => fragment.get(name)?.slice(0, 64);
  return { code: read('code'), ownerSecret: read('owner') };
}
