import { playSound } from './sounds.ts';

interface Notice {
  readonly text: string;
  readonly tone: 'news' | 'refusal';
}

const READING_MS = { least: 2_500, perLetter: 45 };

let shown = $state.raw<Notice | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

export function currentNotice(): Notice | null {
  return shown;
}

export function dismissNews(): void {
  if (shown?.tone === 'news') shown = null;
}

/** One short message at a time. The newest replaces the last. */
export function notify(text: string, tone: Notice['tone'] = 'news'): void {
  shown = { text, tone };
  if (tone === 'refusal') playSound('refusal');
  clearTimeout(timer);
  timer = setTimeout(() => (shown = null), READING_MS.least + text.length * READING_MS.perLetter);
}
