<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import type { Form, PartOfSpeech } from '../../shared/dictionary/meaning.ts';
  import type { WordEntry } from '../../shared/protocol/dictionary.ts';
  import Word from '../board/Word.svelte';
  import { rich, t } from '../locale/messages.ts';
  import { listName } from '../locale/names.ts';
  import Sentence from '../locale/Sentence.svelte';
  import { announceWithEnglish } from '../ui/accessibility.ts';

  const FORMS: Readonly<Record<Form, (stem: Snippet) => ReturnType<typeof rich>>> = {
    plural: (stem) => rich('plural of {stem}', { stem }),
    present: (stem) => rich('present tense of {stem}', { stem }),
    past: (stem) => rich('past tense and past participle of {stem}', { stem }),
    'past-tense': (stem) => rich('past tense of {stem}', { stem }),
    'past-participle': (stem) => rich('past participle of {stem}', { stem }),
    'present-participle': (stem) => rich('present participle of {stem}', { stem }),
    comparative: (stem) => rich('comparative of {stem}', { stem }),
    superlative: (stem) => rich('superlative of {stem}', { stem }),
  };

  const PARTS: Readonly<Record<PartOfSpeech, string>> = {
    noun: t('noun'),
    verb: t('verb'),
    'auxiliary verb': t('auxiliary verb'),
    adjective: t('adjective'),
    adverb: t('adverb'),
    pronoun: t('pronoun'),
    determiner: t('determiner'),
    preposition: t('preposition'),
    conjunction: t('conjunction'),
    interjection: t('interjection'),
  };

  const { entry, onstem }: { entry: WordEntry; onstem: (stem: string) => void } = $props();
  const { faces, good, ruling, language, own, meanings } = $derived(entry);
  const list = $derived(listName(entry.list));
  const RULINGS = { added: t('Good, as a house word'), banned: t('Banned in this house') };
  const verdict = $derived(ruling ? RULINGS[ruling] : good ? t('In {list}', { list }) : t('Not in {list}', { list }));
  $effect(() =>
    announceWithEnglish(
      `${faces.join('')}. ${verdict}. ${own ?? ''}`,
      own === null ? meanings?.[0]?.senses[0]?.gloss : '',
    ),
  );

  function whyNoMeaning(): string | undefined {
    if (own !== null || meanings?.length) return undefined;
    if (meanings === null)
      return t('The host’s file of meanings is missing or damaged. Installing Tilehouse again mends it.');
    if (!good) return undefined;
    return language === 'english'
      ? t('The dictionary has no meaning for it, but it is good to play.')
      : t('Tilehouse has meanings only for English words, and for a list that brings its own.');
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
      <h4>{t('From the word list')}</h4>
      <p>{own}</p>
    </section>
  {/if}
  {#each meanings ?? [] as { part, from, senses }, index (index)}
    <section>
      <h4>
        {#if from}
          {#snippet stem()}<button lang="en" onclick={() => onstem(from.stem)}>{from.stem}</button>{/snippet}
          <Sentence parts={FORMS[from.form](stem)} />
          <span class="soft">({PARTS[part]})</span>
        {:else}
          {PARTS[part]}
        {/if}
      </h4>
      <ol lang="en" class={{ numbered: senses.length > 1 }}>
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
