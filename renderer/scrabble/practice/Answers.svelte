<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { Marking } from '../../../shared/protocol/practice.ts';
  import Word from '../../board/Word.svelte';
  import { t } from '../../locale/messages.ts';

  /** A card's words, with their meanings. Those still to learn come first. */
  const { words, lang }: { words: Marking['words']; lang?: string | undefined } = $props();
  const ordered = $derived(words.toSorted((a, b) => Number(a.found) - Number(b.found)));
</script>

<ul aria-label={t('Answers')}>
  {#each ordered as { faces, found, gloss, stem }, index (index)}
    <li class="row">
      <span class="word"><Word {faces} look={found ? 'plain' : 'fresh'} /></span>
      {#if found}
        <span class="found" role="img" aria-label={t('Found')}>
          <Check size="1.1em" strokeWidth={3.5} />
        </span>
      {/if}
      {#if gloss !== null}<span class="gloss small" {lang}>{stem === null ? gloss : `${stem}: ${gloss}`}</span>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.5rem;
    text-align: left;
  }
  li {
    gap: 0.15rem 0.5rem;
  }
  .word {
    font-size: 1.75rem;
    line-height: 1;
  }
  .found {
    display: grid;
    color: var(--good);
  }
  .gloss {
    flex: 1 1 10rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
