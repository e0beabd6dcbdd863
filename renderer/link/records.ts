import type { TableId } from '../../shared/protocol/views.ts';
import { download } from '../ui/download.ts';
import { notify } from '../ui/notice.svelte.ts';
import { go } from './route.svelte.ts';
import { OWN_HOUSE, tokenOf } from './ways.ts';

interface Answer {
  readonly table?: TableId;
  readonly error?: { readonly line?: number; readonly message: string };
}

/** The host's answer, or nothing once the reason has been shown. */
async function ask(path: string, about: string, request: RequestInit = {}): Promise<Response | undefined> {
  try {
    const headers = { Authorization: `Bearer ${tokenOf(OWN_HOUSE).read() ?? ''}` };
    const response = await fetch(path, { ...request, headers });
    if (response.ok) return response;
    const { error } = (await response.json()) as Answer;
    notify(
      `${about}${error?.line ? `, line ${error.line}` : ''}: ${error?.message ?? 'the host refused it.'}`,
      'refusal',
    );
  } catch {
    notify(`${about}: the host did not answer.`, 'refusal');
  }
  return undefined;
}

/** Makes a table of a GCG file, and goes to it. */
export async function openRecord(file: File): Promise<void> {
  const response = await ask('/records', file.name, { method: 'POST', body: file });
  const { table } = ((await response?.json()) ?? {}) as Answer;
  if (table !== undefined) go(`/table/${table}`);
}

export async function saveRecord(table: TableId): Promise<void> {
  const response = await ask(`/records/${table}`, 'The record');
  if (response) download(`scrabble-${table}.gcg`, await response.blob());
}
