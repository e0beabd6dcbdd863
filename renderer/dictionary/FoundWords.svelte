<script lang="ts">
  import type { SearchResult } from '../../shared/dictionary/search.ts';
  import { announce } from '../ui/accessibility.ts';
  import { counted } from '../ui/format.ts';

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
    const shown = counted(words.length, 'word');
    if (total === null) return [`The search stopped at ${shown}.`, `There may be more. ${advice}`];
    if (total > words.length) return [`${total.toLocaleString('en')} words.`, `These are the ${words.length} longest.`];
    return total === 0 ? ['No words.', ''] : [`${shown}.`, 'Choose one for its meaning.'];
  });
  $effect(() => announce(`${count} ${note}`));
</script>

<p><strong>{count}</strong> <span class="soft">{note}</span></p>
{#each lengths as length (length)}
  <section aria-label={counted(length, 'tile')}>
    <h3 class="small soft">{counted(length, 'tile')}</h3>
    <ul>
      {#each words.filter(({ faces }) => faces.length === length) as { faces, blanks }, index (index)}
        {const word = $derived(faces.join(''))}
        <li>
          <button
            aria-label={[word, ...blanks.map((place) => `blank ${faces[place]}`)].join(', ')}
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
    display: flex;
    flex-wrap: wrap;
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
