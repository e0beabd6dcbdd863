<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import { spell, type Language } from '../../shared/words/alphabet.ts';
  import { alphabetOf, TILE_SETS } from '../../shared/words/tile-sets.ts';
  import Word from '../board/Word.svelte';
  import { t } from '../locale/messages.ts';
  import { useLookUp } from '../table/look-up.svelte.ts';
  import { announce } from '../ui/accessibility.ts';
  import { container } from '../ui/container.ts';
  import { listed } from '../ui/format.ts';

  interface Props {
    words: readonly string[];
    language: Language;
    /** The id of the list that judged, away from a table. */
    list?: string | undefined;
    good: boolean;
    /** The bad words, where they may be told. */
    named?: readonly string[];
    /** Those of them that are in the list, but shorter than the player is allowed. */
    tooShort?: readonly string[] | undefined;
    /** A verdict of the table's own says nothing of what is in the list. */
    byList?: boolean;
  }

  /** Covers its parent, which must be positioned, and is as large as that allows. */
  const { words, language, list, good, named = [], tooShort = [], byList = true }: Props = $props();
  const Sign = $derived(good ? Check : X);
  const longest = $derived(Math.max(1, ...words.map((word) => word.length)));
  const squares = $derived(words.join(' ').length + 1);

  const reason = $derived.by(() => {
    if (!byList) return '';
    if (good) return words.length > 1 ? t('Every word is in the list.') : t('It is in the list.');
    const unlisted = named.filter((word) => !tooShort.includes(word));
    const faults = [
      ...(unlisted.length > 0 ? [t('Not in the list: {words}.', { words: listed(unlisted) })] : []),
      ...(tooShort.length > 0 ? [t('Too short for this player: {words}.', { words: listed(tooShort) })] : []),
    ];
    if (faults.length > 0) return faults.join(' ');
    return words.length > 1 ? t('At least one of these is not in the list.') : t('It is not in the list.');
  });
  const verdict = $derived(good ? t('Valid') : t('Not valid'));
  const said = $derived(`${verdict}: ${listed(words)}. ${reason}`);
  $effect(() => announce(said));
  const lookUp = useLookUp(() => list);
</script>

<section class={['overlay', { good }]} role="status" aria-live="off" aria-label={t('Verdict')} {@attach container}>
  <div>
    <h2 class="one-row" style:--letters={Math.max(verdict.length, 9)}><Sign size="1em" strokeWidth={4} /> {verdict}</h2>
    <!-- The longest word fits the width, and all of them fit the area that is left. -->
    <ul class="row" style:--longest={longest} style:--across={Math.sqrt(squares)}>
      {#each words as word, index (index)}
        <li>
          <Word
            faces={spell(word, alphabetOf(TILE_SETS[language])) ?? [...word]}
            look={named.includes(word) ? 'bad' : 'plain'}
          />
          {#if lookUp.isOpen && !named.includes(word)}
            <button class="overlay" aria-label={t('Meaning of {word}', { word })} onclick={() => lookUp.show([word])}
            ></button>
          {/if}
        </li>
      {/each}
    </ul>
    <p>
      {reason}
      <!-- Only the English list comes with definitions. -->
      {#if good && byList && lookUp.isOpen && language === 'english'}{t('Tap a word for its meaning.')}{/if}
    </p>
  </div>
</section>

<style>
  section {
    overflow: hidden auto;
    background: repeating-linear-gradient(-45deg, #8f1a26 0 2rem, #821722 0 4rem);
    color: #fff;
    contain: size layout;
  }
  .good {
    background: #1e6b45;
  }
  div {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: calc(4 * var(--cqh));
    min-height: 100%;
    padding: calc(3 * var(--cqmin));
    text-align: center;
    animation: land 0.25s var(--settle);
  }
  h2 {
    gap: 0.15em;
    font-size: min(135 * var(--cqw) / var(--letters), 24 * var(--cqh));
    font-weight: 900;
    line-height: 1;
    white-space: nowrap;
  }
  ul {
    justify-content: center;
    gap: 0.15em 0.6em;
    font-size: min(
      92 * var(--cqw) / var(--longest),
      18 * var(--cqh),
      (30 * var(--cqmin) + 18 * var(--cqmax)) / var(--across)
    );
  }
  li {
    position: relative;
    display: flex;
  }
  button {
    border-radius: 0.15em;
    outline-color: var(--marker);
  }
  p {
    font-size: max(1rem, min(4.5 * var(--cqw), 6 * var(--cqh)));
    font-weight: 800;
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: scale(0.9);
    }
  }
</style>
