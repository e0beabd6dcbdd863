import { refuse, succeed, type Result } from '../../shared/base/result.ts';
import type { Obstacle } from '../../shared/formats/gcg/obstacles.ts';
import type { FileError } from '../../shared/protocol/file-refusals.ts';
import type { TableId } from '../../shared/protocol/views.ts';
import { t } from '../locale/messages.ts';
import { download } from '../ui/browser.ts';
import { notify } from '../ui/notice.svelte.ts';
import { OWN_HOUSE, tokenOf } from './endpoint.ts';
import { goToTable } from './route.svelte.ts';

interface FileProblem {
  /** 0 if the host did not answer. */
  readonly status: number;
  /** 0 where no line of the file is to blame. */
  readonly line: number;
  readonly message: string;
}

const NO_ANSWER: FileProblem = { status: 0, line: 0, message: t('The host did not answer.') };

async function request(path: string, init: RequestInit = {}): Promise<Result<Response, FileProblem>> {
  try {
    const headers = { Authorization: `Bearer ${tokenOf(OWN_HOUSE).read() ?? ''}` };
    const response = await fetch(path, { ...init, headers });
    if (response.ok) return succeed(response);
    const { error } = (await response.json()) as { error: FileError };
    const { describeFileRefusal } = await import('../../shared/protocol/file-refusals.ts');
    const message = (error.code && describeFileRefusal(error)) ?? error.message;
    return refuse({ ...error, message, status: response.status });
  } catch {
    return refuse(NO_ANSWER);
  }
}

/** Sends a file to our own host, and gives what it answers. */
export async function sendFile<Answer>(path: string, file: Blob): Promise<Result<Answer, FileProblem>> {
  const response = await request(path, { method: 'POST', body: file });
  return response.ok ? (response.value.json() as Promise<Answer>).then(succeed, () => refuse(NO_ANSWER)) : response;
}

/** Fetches a text from our own host. */
export async function readText(path: string): Promise<Result<string, FileProblem>> {
  const response = await request(path);
  return response.ok ? response.value.text().then(succeed, () => refuse(NO_ANSWER)) : response;
}

/** Fetches a file from our own host for the browser to save, or shows why not. The headers may warn about it. */
export async function saveFile(path: string, name: string): Promise<Headers | undefined> {
  const response = await request(path);
  const content = response.ok ? await response.value.blob().catch(() => undefined) : undefined;
  if (!response.ok || !content) {
    const brokeOff = { status: 0, line: 0, message: t('The host broke off before the end, so nothing was saved.') };
    showProblem(name, response.ok ? brokeOff : response.refusal);
    return undefined;
  }
  download(name, content);
  return response.value.headers;
}

function showProblem(file: string, { line, message }: FileProblem): void {
  notify(
    line ? t('{file}, line {line}: {message}', { file, line, message }) : t('{file}: {message}', { file, message }),
    'refusal',
  );
}

/** Makes a table of a GCG file, and goes to it. */
export async function openRecord(file: File): Promise<void> {
  const opened = await sendFile<{ table: TableId }>('/records', file);
  if (opened.ok) goToTable(opened.value.table);
  else showProblem(file.name, opened.refusal);
}

/** Gives a warning if other programs may refuse the record. */
export async function saveRecord(table: TableId): Promise<string | undefined> {
  const headers = await saveFile(`/records/${table}`, `scrabble-${table}.gcg`);
  const obstacles = headers?.get('Tilehouse-Warning-Codes')?.split(',') as Obstacle[] | undefined;
  return obstacles && (await import('../../shared/formats/gcg/obstacles.ts')).describeObstacles(obstacles);
}
