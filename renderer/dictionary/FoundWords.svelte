<script lang="ts">
  import type { SearchResult } from '../../shared/dictionary/search.ts';
  import { plural, t } from '../locale/messages.ts';
  import { announce } from '../ui/accessibility.ts';

  interface Props {
    found: SearchResult;
    /** What to try when the search was cut short. */
    advice: string;
    onword: (word: string) => void;
  }

  const { found, advice, onword }: Props = $props();
  const { words, total } = $derived(found);
  const lengths = $derived([...new Set(words.map(({ faces }) => faces.length))].sort((a, b) => b - a));

  const [count, note] = $derived.by((): [string, string] => {
    const shown = words.length;
    if (total === null) {
      const stopped = plural(shown, 'The search stopped at {count} word.', 'The search stopped at {count} words.');
      return [stopped, `${t('There may be more.')} ${advice}`];
    }
    if (total === 0) return [t('No words.'), ''];
    const note = total > shown ? t('These are the {shown} longest.', { shown }) : t('Choose one for its meaning.');
    return [plural(total, '{count} word.', '{count} words.'), note];
  });
  $effect(() => announce(`${count} ${note}`));
</script>

<p><strong>{count}</strong> <span class="soft">{note}</span></p>
{#each lengths as length (length)}
  <section aria-label={plural(length, '{count} tile', '{count} tiles')}>
    <h3 class="small soft">{plural(length, '{count} tile', '{count} tiles')}</h3>
    <ul class="row">
      {#each words.filter(({ faces }) => faces.length === length) as { faces, blanks }, index (index)}
        {const word = $derived(faces.join(''))}
        <li>
          <button
            aria-label={[word, ...blanks.map((place) => t('blank {letter}', { letter: faces[place] ?? '' }))].join(
              ', ',
            )}
            onclick={() => onword(word)}
          >
            {#each faces as face, place (place)}{#if blanks.includes(place)}<u>{face}</u>{:else}{face}{/if}{/each}
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/each}

<style>
  ul {
    gap: 0.3rem;
    margin-top: 0.3rem;
  }
  button {
    min-width: var(--target);
    min-height: var(--target);
    padding: 0 0.65rem;
    border-radius: 10px;
    background: var(--paper-sunk);
    font-weight: 800;
    letter-spacing: 0.04em;
    overflow-wrap: anywhere;
  }
  u {
    color: var(--accent-ink);
    text-decoration-thickness: 2px;
    text-underline-offset: 0.2em;
  }
  @media (hover: hover) {
    button:hover {
      background: var(--accent-wash);
    }
  }
</style>
