<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { LobbyView, OwnerView } from '../../shared/protocol/views.ts';
  import type { Language } from '../../shared/words/alphabet.ts';
  import type { WordRuling } from '../../shared/words/house-words.ts';
  import { MAX_JUDGED_LENGTH, splitWords } from '../../shared/words/verdict.ts';
  import { useHost } from '../link/host-client.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { LANGUAGE_CHOICES } from '../ui/form/choices.ts';
  import Choice from '../ui/form/Choice.svelte';

  const { lobby, words }: { lobby: LobbyView; words: OwnerView['houseWords'] } = $props();
  const host = useHost();
  let chosen = $state<Language>();
  const language = $derived(chosen ?? lobby.lists.find(({ id }) => id === lobby.usualList)?.language ?? 'english');
  let line = $state('');
  const whyNot = $derived(splitWords(line).length > 0 ? undefined : 'Type a word first.');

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
      <li class="word">
        <strong class="clip">{word}</strong>
        <Button look="quiet" icon={X} label="Remove {word}" once onclick={() => void rule(word, null)} />
      </li>
    {:else}
      <li class="soft">None yet.</li>
    {/each}
  </ul>
{/snippet}

<section class="card stack" aria-labelledby="house-words">
  <h2 id="house-words">House words</h2>
  <p class="small soft">
    They count on top of any list in their language, from the next game on, for computer players too. Words that a table
    votes in for good come here.
  </p>
  <Choice
    label="Language"
    value={language}
    choices={LANGUAGE_CHOICES}
    mostChips={Infinity}
    onchange={(other) => (chosen = other)}
  />
  <form class="one-row" onsubmit={submit}>
    <input
      class="grow"
      type="text"
      aria-label="Words"
      placeholder="One or more words"
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      maxlength={MAX_JUDGED_LENGTH}
      bind:value={line}
    />
    <Button submit look="primary" disabledBecause={whyNot}>Add</Button>
    <Button disabledBecause={whyNot} onclick={() => void ruleOnLine('banned')}>Ban</Button>
  </form>
  {@render ruled('added', 'Added')}
  {@render ruled('banned', 'Banned')}
</section>

<style>
  .word {
    display: flex;
    align-items: center;
    max-width: 100%;
    padding-left: 0.9rem;
    border-radius: 8px;
    background: var(--tile);
    box-shadow: 0 3px 0 var(--tile-edge);
    color: var(--tile-ink);
    letter-spacing: 0.12em;
  }
</style>
