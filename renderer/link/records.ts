import type { TableId } from '../../shared/protocol/views.ts';
import { saveFile, sendFile, showProblem } from './files.ts';
import { navigate } from './route.svelte.ts';

/** Makes a table of a GCG file, and goes to it. */
export async function openRecord(file: File): Promise<void> {
  const opened = await sendFile<{ table: TableId }>('/records', file);
  if (opened.ok) navigate(`/table/${opened.value.table}`);
  else showProblem(file.name, opened.refusal);
}

export function saveRecord(table: TableId): Promise<void> {
  return saveFile(`/records/${table}`, `scrabble-${table}.gcg`);
}
