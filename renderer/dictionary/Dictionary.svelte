<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import type { TwoLetterWord } from '../../shared/protocol/dictionary.ts';
  import Word from '../board/Word.svelte';
  import Page from '../frame/Page.svelte';
  import Query from '../frame/Query.svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import { housePath, navigate } from '../link/route.svelte.ts';
  import { plural, t } from '../locale/messages.ts';
  import { showMeaning } from '../table/look-up.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { listChoices } from '../ui/form/choices.ts';
  import Select from '../ui/form/Select.svelte';
  import WordInput from '../ui/form/WordInput.svelte';
  import { describeRefusal } from '../ui/refusals.ts';
  import Entries from './Entries.svelte';
  import FoundWords from './FoundWords.svelte';
  import Locked from './Locked.svelte';

  interface SearchKind {
    /** The last part of its address. */
    readonly id: 'word' | 'anagrams' | 'pattern' | 'two-letter-words';
    readonly title: string;
    /** The name of the field, and what may be typed in it. The two-letter words need none. */
    readonly field: { readonly label: string; readonly help: string } | null;
  }

  const SEARCHES = [
    {
      id: 'word',
      title: t('Word'),
      field: { label: t('A word'), help: t('Is it in the list, and what does it mean?') },
    },
    {
      id: 'anagrams',
      title: t('Anagrams'),
      field: { label: t('Your tiles'), help: t('The words that some or all of them make. Type ? for a blank.') },
    },
    {
      id: 'pattern',
      title: t('Pattern'),
      field: { label: t('A pattern'), help: t('? is any one tile, and * is any number of them: C?T, Q*, *ZZ*.') },
    },
    { id: 'two-letter-words', title: t('Two letters'), field: null },
  ] as const satisfies SearchKind[];

  const { rest }: { rest: string } = $props();
  const host = useHost();
  const isOpen = $derived(host.view?.house.mayLookUp);
  const search = $derived(SEARCHES.find(({ id }) => id === rest) ?? SEARCHES[0]);

  let chosenList = $state<string>();
  const lobby = $derived(host.view?.lobby);
  const lists = $derived(lobby?.lists.filter(({ id, words }) => words !== 0 || id === lobby.usualList) ?? []);
  const list = $derived(lists.find(({ id }) => id === chosenList)?.id ?? lobby?.usualList);
  const language = $derived(lists.find(({ id }) => id === list)?.language);

  let line = $state('');
  /** What each kind of search was last given, so that its answer is still there on coming back to it. */
  const asked = $state<Partial<Record<typeof search.id, string>>>({});
  const typed = $derived(asked[search.id]);
  const onword = (word: string): void => showMeaning(word, undefined, list);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    asked[search.id] = line;
    // A phone's keyboard would cover the answer.
    if (matchMedia('(pointer: coarse)').matches) document.querySelector('input')?.blur();
  }

  function switchTo(id: typeof search.id): void {
    navigate(housePath(`/dictionary/${id}`), 'replace');
    line = asked[id] ?? line;
  }
</script>

<Page title={t('Dictionary')}>
  <div class="stack full-width">
    {#if isOpen}
      <section class="card stack" aria-label={t('Search')}>
        <div class="row kinds" role="group" aria-label={t('Kind of search')}>
          {#each SEARCHES as { id, title } (id)}
            <Button pressed={id === search.id} onclick={() => switchTo(id)}>{title}</Button>
          {/each}
        </div>
        {#if search.field}
          <form class="one-row" onsubmit={submit}>
            {#key search}<WordInput label={search.field.label} bind:line />{/key}
            <Button
              submit
              look="primary"
              icon={Search}
              label={t('Look up')}
              disabledBecause={line.trim() === '' ? describeRefusal({ code: 'nothing-to-look-up' }) : undefined}
            />
          </form>
          <p class="small soft">
            {search.field.help}
            {#if language === 'spanish'}{t('CH, LL and RR are one tile each. For two tiles, put a space between.')}{/if}
          </p>
        {/if}
        <Select label={t('Word list')} value={list} choices={listChoices(lists)} onchange={(id) => (chosenList = id)} />
      </section>
      {#if search.id === 'two-letter-words' || typed !== undefined}
        <section class="card stack" aria-label={t('Answer')}>{@render answer(typed ?? '')}</section>
      {/if}
      {#if language === 'english'}
        <p class="small credit">
          {t('English meanings are from WordNet 3.1, © 2011 Princeton University, with additions of our own.')}
        </p>
      {/if}
    {:else}
      <section class="card" aria-label={t('Answer')}><Locked /></section>
    {/if}
  </div>
</Page>

{#snippet answer(text: string)}
  {#if search.id === 'word'}
    <Entries words={[text]} table={undefined} {list} />
  {:else if search.id === 'anagrams'}
    <Query question={{ about: 'anagrams', letters: text, list }}>
      {#snippet children(found)}<FoundWords {found} advice={t('Try fewer tiles or blanks.')} {onword} />{/snippet}
    </Query>
  {:else if search.id === 'pattern'}
    <Query question={{ about: 'pattern', pattern: text, list }}>
      {#snippet children(found)}<FoundWords {found} advice={t('Try giving more letters.')} {onword} />{/snippet}
    </Query>
  {:else}
    <Query question={{ about: 'two-letter-words', list }}>
      {#snippet children(words)}{@render twoLetterWords(words)}{/snippet}
    </Query>
  {/if}
{/snippet}

{#snippet twoLetterWords(words: readonly TwoLetterWord[])}
  <p><strong>{plural(words.length, '{count} word of two tiles.', '{count} words of two tiles.')}</strong></p>
  <ul class="auto-columns" style:--column={words.some(({ gloss }) => gloss !== null) ? '17rem' : '4.5rem'}>
    {#each words as { faces, gloss }, index (index)}
      <li>
        <button class="one-row" onclick={() => onword(faces.join(''))}>
          <span class="tiles"><Word {faces} /></span>
          {#if gloss !== null}
            <span class="small gloss" lang={language === 'english' ? 'en' : undefined}>
              {gloss}
            </span>
          {/if}
        </button>
      </li>
    {/each}
  </ul>
{/snippet}

<style>
  section :global(label) {
    flex: none;
  }
  .kinds {
    gap: 0.3rem;
  }
  .kinds > :global(button) {
    flex: auto;
    padding: 0 0.3rem;
    font-size: clamp(0.8rem, 3.6vw, 1rem);
  }
  .credit {
    text-align: center;
  }
  ul {
    --repeat: auto-fill;
    gap: 0.15rem 0.5rem;
  }
  li button {
    gap: 0.6rem;
    width: 100%;
    height: 100%;
    min-height: var(--target);
    padding: 0.15rem 0.25rem;
    border-radius: 10px;
    text-align: left;
  }
  .tiles {
    display: flex;
    flex: none;
    font-size: 2rem;
  }
  .gloss {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
    line-height: 1.2;
  }
  @media (hover: hover) {
    li button:hover {
      background: var(--accent-wash);
    }
  }
</style>
