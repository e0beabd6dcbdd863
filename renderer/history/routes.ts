import { housePath } from '../link/route.svelte.ts';

/** A page of history: a section, or one game or person in it. */
export interface HistoryRoute {
  readonly section: 'games' | 'people' | 'fame';
  readonly id?: number;
}

export function parseHistoryRoute(rest: string): HistoryRoute {
  const [section, id = ''] = rest.split('/').filter((part) => part !== '');
  if (section !== 'games' && section !== 'people' && section !== 'fame') return { section: 'games' };
  return /^[1-9]\d{0,8}$/.test(id) ? { section, id: Number(id) } : { section };
}

export function historyPath({ section, id }: HistoryRoute): string {
  return housePath(id === undefined ? `/history/${section}` : `/history/${section}/${id}`);
}
