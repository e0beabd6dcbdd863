<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { OwnerView } from '../../shared/protocol/views.ts';
  import type { Language } from '../../shared/words/alphabet.ts';
  import type { WordRuling } from '../../shared/words/house-words.ts';
  import { splitWords } from '../../shared/words/verdict.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import { t } from '../locale/messages.ts';
  import Button from '../ui/Button.svelte';
  import WordInput from '../ui/form/WordInput.svelte';
  import LanguageChoice from './LanguageChoice.svelte';

  const { words, usualLanguage }: { words: OwnerView['houseWords']; usualLanguage: Language } = $props();
  const host = useHost();
  let language = $derived(usualLanguage);
  let line = $state('');
  const whyNot = $derived(splitWords(line).length > 0 ? undefined : t('Type a word first.'));

  async function rule(word: string, ruling: WordRuling | null): Promise<boolean> {
    return !(await host.send({ type: 'rule-on-word', language, word, ruling })).refusal;
  }

  /** Words that are refused come back to the line, to be corrected. */
  async function ruleOnLine(ruling: WordRuling): Promise<void> {
    const typed = splitWords(line);
    line = '';
    const taken = await Promise.all(typed.map((word) => rule(word, ruling)));
    line ||= typed.filter((_, index) => !taken[index]).join(' ');
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void ruleOnLine('added');
  }
</script>

{#snippet ruled(ruling: WordRuling, title: string)}
  <h3>{title}</h3>
  <ul class="row" aria-label={title}>
    {#each words[language]?.[ruling] ?? [] as word (word)}
      <li class="one-row word">
        <strong class="clip">{word}</strong>
        <Button look="quiet" icon={X} label={t('Remove {word}', { word })} once onclick={() => void rule(word, null)} />
      </li>
    {:else}
      <li class="soft">{t('None yet.')}</li>
    {/each}
  </ul>
{/snippet}

<section class="card stack" aria-labelledby="house-words">
  <h2 id="house-words">{t('House words')}</h2>
  <p class="small soft">
    {t(
      'They count on top of any list in their language, from the next game on, for computer players too. Words that a table votes in for good come here.',
    )}
  </p>
  <LanguageChoice label={t('Language')} value={language} onchange={(other) => (language = other)} />
  <form class="row" onsubmit={submit}>
    <div class="one-row line"><WordInput label={t('Words')} focused={false} bind:line /></div>
    <Button submit look="primary" disabledBecause={whyNot}>{t('Add')}</Button>
    <Button disabledBecause={whyNot} onclick={() => void ruleOnLine('banned')}>{t('Ban')}</Button>
  </form>
  {@render ruled('added', t('Added'))}
  {@render ruled('banned', t('Banned'))}
</section>

<style>
  .line {
    width: 100%;
  }
  .word {
    gap: 0;
    max-width: 100%;
    padding-left: 0.9rem;
    border-radius: 8px;
    background: var(--tile);
    box-shadow: 0 3px 0 var(--tile-edge);
    color: var(--tile-ink);
    letter-spacing: 0.12em;
  }
</style>
