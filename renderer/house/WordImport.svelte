<script lang="ts">
  import type { ImportReport } from '../../shared/protocol/files.ts';
  import type { ImportProgress } from '../../shared/protocol/views.ts';
  import type { WordFileChoices, WordFilePreview } from '../../shared/protocol/word-files.ts';
  import type { Language } from '../../shared/words/alphabet.ts';
  import { sendFile } from '../link/files.ts';
  import { plural, t } from '../locale/messages.ts';
  import FileButton from '../ui/form/FileButton.svelte';
  import LanguageChoice from './LanguageChoice.svelte';
  import Outcome, { type Report } from './Outcome.svelte';
  import WordFileDialog from './WordFileDialog.svelte';

  /** The host keeps nothing between requests, so the file is sent again with each change of how it is read. */
  interface Draft {
    readonly file: File;
    readonly language: Language;
    readonly choices: WordFileChoices;
  }

  const { importing, usualLanguage }: { importing: ImportProgress | null; usualLanguage: Language } = $props();
  let language = $derived(usualLanguage);
  let draft = $state.raw<Draft>();
  let preview = $state.raw<WordFilePreview>();
  let isBusy = $state(false);
  let outcome = $state.raw<Report>();

  function send<Answer>(path: string, { file, language, choices }: Draft) {
    const given = Object.entries(choices).filter(([, value]) => value !== undefined);
    const query = [['name', file.name], ['language', language], ...given.map(([key, value]) => [key, String(value)])];
    return sendFile<Answer>(`${path}?${new URLSearchParams(query)}`, file);
  }

  /** The host reads one file at a time, so changes that are made meanwhile wait, and the last one counts. */
  async function show(wanted: Draft): Promise<void> {
    [draft, outcome] = [wanted, undefined];
    if (isBusy) return;
    isBusy = true;
    const answer = await send<WordFilePreview>('/word-lists/preview', wanted);
    isBusy = false;
    if (draft !== wanted) return showLatest();
    if (!answer.ok) return finish({ text: answer.refusal.message, isBad: true });
    [preview, draft] = [answer.value, { ...wanted, choices: answer.value.choices }];
  }

  async function showLatest(): Promise<void> {
    if (draft) await show(draft);
  }

  async function keep(kept: Draft): Promise<void> {
    finish();
    isBusy = true;
    const answer = await send<ImportReport>('/word-lists', kept);
    isBusy = false;
    if (!answer.ok) return finish({ text: answer.refusal.message, isBad: true });
    const { list, words, replaces } = answer.value;
    const ready = plural(words, '{name} is ready: {count} word.', '{name} is ready: {count} words.', {
      name: list.name,
    });
    finish({
      text: replaces === null ? ready : `${ready} ${t('It has taken the place of {name}.', { name: replaces })}`,
    });
  }

  function finish(how?: Report): void {
    [draft, preview, outcome] = [undefined, undefined, how];
  }
</script>

<section class="card stack" aria-labelledby="import">
  <h2 id="import">{t('Import a list')}</h2>
  <p class="small soft">
    {t(
      'A text file with one word a line, a spreadsheet’s CSV or a JSON array, up to 100 MB. You see what was read before it is kept.',
    )}
  </p>
  <LanguageChoice label={t('Its tiles')} value={language} onchange={(chosen) => (language = chosen)} />
  <FileButton
    disabledBecause={isBusy || importing ? t('One file at a time.') : undefined}
    onfile={(file) => void show({ file, language, choices: {} })}
  >
    {t('Choose a word file')}
  </FileButton>
  {#if importing && !preview}
    <label class="stack">
      {t('Reading {name}…', { name: importing.name })} <progress value={importing.share}></progress>
    </label>
  {/if}
  <Outcome report={outcome} />
</section>

{#if draft && preview}
  {const shown = $derived(draft)}
  <WordFileDialog
    {preview}
    language={shown.language}
    choices={shown.choices}
    isReading={isBusy}
    onchange={(chosen, choices) => void show({ file: shown.file, language: (language = chosen), choices })}
    onkeep={() => void keep(shown)}
    onclose={() => finish()}
  />
{/if}

<style>
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
