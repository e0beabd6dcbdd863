<script lang="ts">
  import { sum } from '../../shared/base/lists.ts';
  import type { SkipReason, WordFilePreview } from '../../shared/protocol/word-files.ts';
  import { spell, type Language } from '../../shared/words/alphabet.ts';
  import { alphabetOf, TILE_SETS } from '../../shared/words/tile-sets.ts';
  import Word from '../board/Word.svelte';
  import { t } from '../locale/messages.ts';
  import { formatNumber } from '../ui/format.ts';

  const { preview, language }: { preview: WordFilePreview; language: Language } = $props();
  const { words, definitions, repeats, sample, skips } = $derived(preview);
  const alphabet = $derived(alphabetOf(TILE_SETS[language]));

  const skipped = $derived(sum(skips.map(({ count }) => count)));
  const counts = $derived([
    [t('Words'), words],
    ...(skipped > 0 ? [[t('Skipped'), skipped] as const] : []),
    ...(definitions > 0 ? [[t('Meanings'), definitions] as const] : []),
    ...(repeats > 0 ? [[t('Repeats left out'), repeats] as const] : []),
  ] as const);

  const SKIPPED: Record<SkipReason, string> = {
    heading: t('Skipped as a heading'),
    phrase: t('Skipped as a phrase'),
    punctuated: t('Skipped for a hyphen or an apostrophe'),
    capital: t('Skipped as a name'),
    'not-tiles': t('Skipped, as the tiles cannot spell it'),
    'too-short': t('Skipped as too short'),
    'too-long': t('Skipped as too long'),
  };
</script>

{#snippet figure(label: string, count: number)}{t('{label}:', { label })}
  <strong>{formatNumber(count)}</strong>{/snippet}

<div class="stack">
  <section class="read stack" aria-label={t('Read')}>
    <p class="row counts" role="status">
      {#each counts as [label, count] (label)}<span>{@render figure(label, count)}</span>{/each}
    </p>
    {#if words === 0}
      <p>{t('No words were read. Try other tiles, or another way of reading it.')}</p>
    {:else}
      <ul class={['row', { defined: definitions > 0 }]}>
        {#each sample as { word, definition } (word)}
          <li class="row">
            <span class="tiles" style:--letters={word.length}><Word faces={spell(word, alphabet) ?? []} /></span>
            {#if definition}<span class="small clip">{definition}</span>{/if}
          </li>
        {/each}
      </ul>
    {/if}
  </section>
  <section class="stack skipped" aria-label={t('Skipped')}>
    {#each skips as { reason, count, first } (reason)}
      <div>
        <p>{@render figure(SKIPPED[reason], count)}</p>
        <ul class="small soft">
          {#each first.slice(0, 3) as { line, text }, index (index)}
            <li class="clip">{t('Line {line}: {text}', { line, text })}</li>
          {/each}
        </ul>
      </div>
    {:else}
      <p class="soft">{t('Nothing was skipped.')}</p>
    {/each}
  </section>
</div>

<style>
  .read {
    container-type: inline-size;
    padding: 0.75rem;
    border-radius: var(--radius);
    background: var(--felt);
    color: var(--on-felt);
  }
  .read ul {
    gap: 0.5rem 0.9rem;
  }
  .counts {
    gap: 0 0.9rem;
  }
  .read li {
    gap: 0.1rem 0.6rem;
    min-width: 0;
  }
  .defined li {
    width: 100%;
  }
  .tiles {
    /* A long word’s tiles shrink to keep it on one line. */
    font-size: clamp(0.9rem, 98cqw / var(--letters), 1.6rem);
    line-height: 1;
  }
  .skipped {
    gap: 0.5rem;
  }
</style>
