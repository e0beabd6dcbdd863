<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import type { Form } from '../../shared/dictionary/meaning.ts';
  import type { WordEntry } from '../../shared/protocol/dictionary.ts';
  import Word from '../board/Word.svelte';
  import { announce } from '../ui/accessibility.ts';

  /** Each goes before the stem: "plural of MOUSE". */
  const FORM_NAMES: Readonly<Record<Form, string>> = {
    plural: 'plural of',
    present: 'present tense of',
    past: 'past tense and past participle of',
    'past-tense': 'past tense of',
    'past-participle': 'past participle of',
    'present-participle': 'present participle of',
    comparative: 'comparative of',
    superlative: 'superlative of',
  };

  const { entry, onstem }: { entry: WordEntry; onstem: (stem: string) => void } = $props();
  const { faces, good, ruling, list, language, own, meanings } = $derived(entry);
  const RULINGS = { added: 'Good, as a house word', banned: 'Banned in this house' };
  const verdict = $derived(ruling ? RULINGS[ruling] : good ? `In ${list}` : `Not in ${list}`);
  $effect(() => announce(`${faces.join('')}. ${verdict}. ${own ?? meanings?.[0]?.senses[0]?.gloss ?? ''}`));

  function whyNoMeaning(): string | undefined {
    if (own !== null || meanings?.length) return undefined;
    if (meanings === null)
      return 'The host’s file of meanings is missing or damaged. Installing Tilehouse again mends it.';
    if (!good) return undefined;
    return language === 'english'
      ? 'The dictionary has no meaning for it, but it is good to play.'
      : 'Tilehouse has meanings only for English words, and for a list that brings its own.';
  }
</script>

<article class="stack" aria-label={faces.join('')}>
  <header>
    <h3 style:--tiles={faces.length}><Word {faces} /></h3>
    <p class={['one-row small', { good }]}>
      {#if good}<Check size="1.2em" strokeWidth={3} />{:else}<X size="1.2em" strokeWidth={3} />{/if}
      {verdict}
    </p>
  </header>
  {#if own !== null}
    <section>
      <h4>From the word list</h4>
      <p>{own}</p>
    </section>
  {/if}
  {#each meanings ?? [] as { part, from, senses }, index (index)}
    <section>
      <h4>
        {#if from}
          {FORM_NAMES[from.form]}
          <button onclick={() => onstem(from.stem)}>{from.stem}</button>
          <span class="soft">({part})</span>
        {:else}
          {part}
        {/if}
      </h4>
      <ol class={{ numbered: senses.length > 1 }}>
        {#each senses as { gloss, example }, index (index)}
          <li>
            {gloss}
            {#if example}<q class="soft small">{example}</q>{/if}
          </li>
        {/each}
      </ol>
    </section>
  {/each}
  {#if whyNoMeaning()}<p class="soft">{whyNoMeaning()}</p>{/if}
</article>

<style>
  article {
    container-type: inline-size;
    overflow-wrap: anywhere;
  }
  h3 {
    font-size: clamp(1.5rem, 100cqw / var(--tiles) - 1px, 2.75rem);
  }
  header p {
    gap: 0.3rem;
    margin-top: 0.3rem;
    color: var(--bad);
    font-weight: 800;
  }
  header .good {
    color: var(--good);
  }
  h4 {
    color: var(--accent-ink);
    font-weight: 800;
  }
  h4 span {
    font-weight: 600;
  }
  /* It is as tall as a finger, but leaves its line as it was. */
  button {
    margin: -0.7rem -0.25rem;
    padding: 0.7rem 0.25rem;
    text-decoration: underline;
    text-underline-offset: 0.15em;
  }
  .numbered {
    padding-left: 1.3rem;
    list-style: decimal;
  }
  li + li {
    margin-top: 0.2rem;
  }
  li::marker {
    color: var(--ink-soft);
  }
  q {
    display: block;
    font-style: italic;
  }
</style>
