<script lang="ts">
  import { sum } from '../../shared/base/lists.ts';
  import type { SkipReason, WordFilePreview } from '../../shared/protocol/word-files.ts';
  import { spell, type Language } from '../../shared/words/alphabet.ts';
  import { alphabetOf, TILE_SETS } from '../../shared/words/tile-sets.ts';
  import Word from '../board/Word.svelte';

  const { preview, language }: { preview: WordFilePreview; language: Language } = $props();
  const { words, definitions, repeats, sample, skips } = $derived(preview);
  const alphabet = $derived(alphabetOf(TILE_SETS[language]));

  const skipped = $derived(sum(skips.map(({ count }) => count)));
  const counts = $derived([
    ['Words', words],
    ...(skipped > 0 ? [['Skipped', skipped] as const] : []),
    ...(definitions > 0 ? [['Meanings', definitions] as const] : []),
    ...(repeats > 0 ? [['Repeats left out', repeats] as const] : []),
  ] as const);

  const SKIPPED: Record<SkipReason, string> = {
    heading: 'Skipped as a heading',
    phrase: 'Skipped as a phrase',
    punctuated: 'Skipped for a hyphen or an apostrophe',
    capital: 'Skipped as a name',
    'not-tiles': 'Skipped, as the tiles cannot spell it',
    'too-short': 'Skipped as too short',
    'too-long': 'Skipped as too long',
  };
</script>

<div class="stack">
  <section class="read stack" aria-label="Read">
    <p class="counts" role="status">
      {#each counts as [label, count] (label)}<span>{label}: <strong>{count.toLocaleString('en')}</strong></span>{/each}
    </p>
    {#if words === 0}
      <p>No words were read. Try other tiles, or another way of reading it.</p>
    {:else}
      <ul class={{ defined: definitions > 0 }}>
        {#each sample as { word, definition } (word)}
          <li>
            <span class="tiles" style:--letters={word.length}><Word faces={spell(word, alphabet) ?? []} /></span>
            {#if definition}<span class="small clip">{definition}</span>{/if}
          </li>
        {/each}
      </ul>
    {/if}
  </section>
  <section class="stack skipped" aria-label="Skipped">
    {#each skips as { reason, count, first } (reason)}
      <div>
        <p>{SKIPPED[reason]}: <strong>{count.toLocaleString('en')}</strong></p>
        <ul class="small soft">
          {#each first.slice(0, 3) as { line, text }, index (index)}<li class="clip">Line {line}: {text}</li>{/each}
        </ul>
      </div>
    {:else}
      <p class="soft">Nothing was skipped.</p>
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
  .counts,
  .read ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 0.9rem;
  }
  .counts {
    row-gap: 0;
  }
  .read li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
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
  .skipped div {
    min-width: 0;
  }
</style>
