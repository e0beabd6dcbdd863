<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import type { InspectedWord } from '../../../shared/bananagrams/schemas.ts';
  import { plural, t } from '../../locale/messages.ts';
  import { useLookUp } from '../../table/look-up.svelte.ts';

  type Judged = Pick<InspectedWord, 'text' | 'verdict'>;

  /** An inspection's words, the bad ones first, up to `limit`. */
  const { words, limit = Infinity }: { words: readonly Judged[]; limit?: number } = $props();
  const weight = ({ verdict, text }: Judged): number => text.length + (verdict === 'good' ? 0 : 1000);
  const lookUp = useLookUp();
  const shown = $derived(words.toSorted((a, b) => weight(b) - weight(a)).slice(0, limit));
</script>

<ul aria-label={t('Words')}>
  {#each shown as { text, verdict }, index (index)}
    {const canLookUp = $derived(lookUp.isOpen && verdict !== 'bad')}
    <li class={['one-row', verdict, { pressable: canLookUp }]}>
      {#if verdict === 'bad'}<X size="1em" strokeWidth={3.5} />{:else}<Check size="1em" strokeWidth={3.5} />{/if}
      {#if verdict === 'good'}
        {text}
      {:else}
        {verdict === 'bad'
          ? t('{word} is not in the list', { word: text })
          : t('{word}, by the table’s leave', { word: text })}
      {/if}
      {#if canLookUp}
        <button class="overlay" aria-label={t('Meaning of {word}', { word: text })} onclick={() => lookUp.show([text])}
        ></button>
      {/if}
    </li>
  {/each}
  {#if words.length > shown.length}<li class="one-row soft">
      {plural(words.length - shown.length, 'and {count} more', 'and {count} more')}
    </li>{/if}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.5em;
    font-size: 0.9em;
    font-weight: 800;
  }
  li {
    gap: 0.1em;
    overflow-wrap: anywhere;
  }
  .pressable {
    position: relative;
    min-height: var(--target);
    padding: 0 0.6em 0 0.4em;
  }
  button {
    border-radius: 10px;
    box-shadow: inset 0 0 0 1px var(--line);
  }
  li :global(svg) {
    color: var(--good);
  }
  .bad,
  .bad :global(svg) {
    color: var(--bad);
  }
  .bad {
    font-size: 1.2em;
  }
</style>
