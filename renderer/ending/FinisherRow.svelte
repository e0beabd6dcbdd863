<script lang="ts">
  import { untrack } from 'svelte';
  import type { SeatSummary } from '../../shared/protocol/views.ts';
  import type { Language } from '../../shared/words/alphabet.ts';
  import Word from '../board/Word.svelte';
  import { useHost } from '../link/host-client.svelte.ts';
  import Avatar from '../ui/Avatar.svelte';
  import { formatPoints } from '../ui/format.ts';
  import type { Finisher } from './distinction.ts';

  interface Props {
    finisher: Finisher;
    player: SeatSummary;
    language: Language;
    /** How far the scores have counted, while they count. */
    countedTo: number | undefined;
  }

  const { finisher, player, language, countedTo }: Props = $props();
  const { isWinner, score, note, distinction } = $derived(finisher);
  const word = $derived(distinction?.word ?? []);
  const text = $derived(word.join(''));
  const host = useHost();
  /** The word is spelt in tiles only once the host has said that it is not rude. */
  let polite = $state<string>();
  $effect(() => {
    const asked = text;
    if (asked === '') return;
    void host.ask({ about: 'rude-words', words: [asked], language: untrack(() => language) }).then((rude) => {
      if (rude.ok && rude.value.length === 0) polite = asked;
    });
  });
  let width = $state(0);
</script>

<li class={{ winner: isWinner && countedTo === undefined }}>
  <span class="face"><Avatar {...player} /></span>
  <div class="grow" bind:clientWidth={width}>
    <p class="one-row">
      <strong class="clip">{player.name}</strong>
      {#if note}<span class="note">{note}</span>{/if}
    </p>
    {#if distinction}
      <p class="title">{distinction.title}</p>
      <p class="detail">
        {#if polite === text}
          <span style:font-size="min(1.6em, {Math.floor((width - 1) / word.length)}px)">
            <Word faces={word} look="fresh" />
          </span>
        {/if}
        {distinction.detail}
      </p>
    {/if}
  </div>
  {#if score !== undefined}
    <!-- The text is the final score from the first, for a screen reader. The count is drawn over it. -->
    <strong class="score" data-count={countedTo !== undefined && countedTo < score ? countedTo : undefined}>
      {formatPoints(score)}
    </strong>
  {/if}
</li>

<style>
  li {
    display: flex;
    flex: 1 1 15em;
    align-items: center;
    gap: 0.6em;
    min-width: 0;
    padding: 0.5em 0.75em 0.5em 0.55em;
    border-radius: 0.75em;
    background: var(--paper);
    color: var(--ink);
    text-align: left;
  }
  .winner {
    box-shadow: 0 0 0 0.18em var(--marker);
  }
  .face {
    display: flex;
    font-size: 1.3em;
  }
  .one-row {
    gap: 0.4em;
  }
  .one-row strong {
    font-size: 1.1em;
  }
  .note {
    flex: none;
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--paper-sunk);
    font-size: 0.8em;
    font-weight: 800;
  }
  .title {
    color: var(--accent-ink);
    font-size: 0.9em;
    font-weight: 800;
    line-height: 1.2;
  }
  .detail {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 0.4em;
    color: var(--ink-soft);
    font-size: 0.85em;
  }
  .detail span {
    display: flex;
    margin-top: 0.1em;
  }
  .score {
    position: relative;
    font-size: 2em;
    font-weight: 900;
  }
  [data-count] {
    color: #0000;
  }
  [data-count]::after {
    position: absolute;
    top: 0;
    right: 0;
    color: var(--ink);
    content: attr(data-count);
  }
</style>
