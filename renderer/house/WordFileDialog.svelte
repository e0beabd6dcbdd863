<script lang="ts">
  import { range } from '../../shared/base/lists.ts';
  import type { Capitals, LineReading, WordFileChoices, WordFilePreview } from '../../shared/protocol/word-files.ts';
  import type { Language } from '../../shared/words/alphabet.ts';
  import { plural, rich, t } from '../locale/messages.ts';
  import Sentence from '../locale/Sentence.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Choice from '../ui/form/Choice.svelte';
  import type { Choices } from '../ui/form/choices.ts';
  import LanguageChoice from './LanguageChoice.svelte';
  import WordFileSample from './WordFileSample.svelte';

  interface Props {
    preview: WordFilePreview;
    language: Language;
    /** These may be ahead of the preview, while the file is read again. */
    choices: WordFileChoices;
    isReading: boolean;
    onchange: (language: Language, choices: WordFileChoices) => void;
    onkeep: () => void;
    onclose: () => void;
  }

  const { preview, language, choices, isReading, onchange, onkeep, onclose }: Props = $props();
  const { reading, doubts, words, replaces } = $derived(preview);
  const { options } = $derived(reading);

  const CAPITALS: Record<Capitals, string> = {
    words: t('Keep them all'),
    nouns: t('Keep nouns only'),
    names: t('Skip as names'),
  };
  const LINES: Record<LineReading, string> = {
    definitions: t('A word and its meaning'),
    phrases: t('A phrase to skip'),
    words: t('Several words to keep'),
  };

  const columns: Choices<number | null> = $derived([
    ...options.columns.map(({ number, cells }) => [number, cells.join('\n')] as const),
    ...(choices.lines === 'words' ? [[null, t('Every column')] as const] : []),
  ]);
  const headings: Choices<number> = $derived(
    range(Math.max(reading.heading + 2, 4)).map((lines) => [lines, lines === 0 ? t('None') : String(lines)]),
  );

  function choose(change: WordFileChoices): void {
    onchange(language, { ...choices, ...change });
  }
</script>

<Dialog title={t('Does {name} look right?', { name: preview.name })} wide {onclose}>
  {#if doubts.includes('column')}
    <p class="note">{t('More than one column could hold the words. Check that this is the one you want.')}</p>
  {:else if doubts.includes('lines')}
    <p class="note">{t('The lines hold several words each. Check that you want them all.')}</p>
  {/if}
  {#if replaces !== null}
    {#snippet name()}<strong>{replaces}</strong>{/snippet}
    <p class="note">
      <Sentence parts={rich('The house has these same words as {name}. This list will take its place.', { name })} />
    </p>
  {/if}
  <div class="auto-columns">
    <div class={{ stale: isReading }} aria-busy={isReading}><WordFileSample {preview} {language} /></div>
    <div class="stack choices">
      {#if options.columns.length > 0}
        <Choice
          label={t('The column of words')}
          value={choices.column ?? reading.column}
          choices={columns}
          onchange={(column) => choose({ column: column ?? undefined, capitals: undefined })}
        />
      {/if}
      {#if options.lines.length > 0}
        <Choice
          label={t('A line of several words is')}
          value={choices.lines ?? reading.lines}
          choices={options.lines.map((lines) => [lines, LINES[lines]])}
          onchange={(lines) => choose({ lines })}
        />
      {/if}
      {#if options.capitals.length > 0}
        <Choice
          label={t('Words with capitals')}
          value={choices.capitals ?? reading.capitals}
          choices={options.capitals.map((capitals) => [capitals, CAPITALS[capitals]])}
          onchange={(capitals) => choose({ capitals })}
        />
      {/if}
      <Choice
        label={t('Lines of heading')}
        value={choices.heading ?? reading.heading}
        choices={headings}
        onchange={(heading) => choose({ heading })}
      />
      <LanguageChoice
        label={t('Tiles')}
        value={language}
        onchange={(chosen) => onchange(chosen, { ...choices, capitals: undefined })}
      />
    </div>
  </div>
  {#snippet actions()}
    <Button onclick={onclose}>{t('Cancel')}</Button>
    <Button
      look="primary"
      disabledBecause={isReading
        ? t('The file is being read again.')
        : words === 0
          ? t('No words were read.')
          : undefined}
      onclick={onkeep}
    >
      {plural(words, 'Keep {count} word', 'Keep {count} words')}
    </Button>
  {/snippet}
</Dialog>

<style>
  .auto-columns {
    --column: 17rem;
    align-items: start;
    gap: 1rem 1.25rem;
  }
  /* A column’s cells stand one above another, as they do in a spreadsheet. */
  .choices {
    white-space: pre-line;
  }
  .stale {
    opacity: 0.6;
    transition: opacity 0.2s 0.2s;
  }
  .note {
    padding: 0.6rem 0.75rem;
    border-radius: 10px;
    background: var(--marker);
    color: var(--on-marker);
  }
</style>
