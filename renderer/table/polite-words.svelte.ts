import { SvelteSet } from 'svelte/reactivity';
import type { Language } from '../../shared/words/alphabet.ts';
import { useHost } from '../link/host-client.svelte.ts';

/** For words that are to be shown in large letters. None is polite until the host has said that it is not rude. */
export function usePoliteWords(words: () => readonly string[], language: () => Language): (word: string) => boolean {
  const host = useHost();
  const polite = new SvelteSet<string>();
  // As text, so that a new view with the same words asks nothing.
  const line = $derived(words().join(' ').trim());
  const spoken = $derived(language());

  $effect(() => {
    if (line === '') return;
    const asked = line.split(' ');
    void host.ask({ about: 'rude-words', words: asked, language: spoken }).then((rude) => {
      for (const word of asked) if (rude.ok && !rude.value.includes(word)) polite.add(word);
    });
  });
  return (word) => polite.has(word);
}
