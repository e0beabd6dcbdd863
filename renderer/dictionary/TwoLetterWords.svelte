<script lang="ts">
  import type { TwoLetterWord } from '../../shared/protocol/dictionary.ts';
  import Word from '../board/Word.svelte';
  import { counted } from '../ui/format.ts';

  const { words, onword }: { words: readonly TwoLetterWord[]; onword: (word: string) => void } = $props();
</script>

<p><strong>{counted(words.length, 'word')} of two tiles.</strong></p>
<ul class={{ glossed: words.some(({ gloss }) => gloss !== null) }}>
  {#each words as { faces, gloss }, index (index)}
    <li>
      <button onclick={() => onword(faces.join(''))}>
        <span class="tiles"><Word {faces} /></span>
        {#if gloss !== null}<span class="small gloss">{gloss}</span>{/if}
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.5rem, 1fr));
    gap: 0.15rem 0.5rem;
  }
  .glossed {
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
  }
  button {
    display: flex;
    align-items: center;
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
    button:hover {
      background: var(--accent-wash);
    }
  }
</style>
