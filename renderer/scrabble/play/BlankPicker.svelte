<script lang="ts">
  import { fold, type Alphabet, type Face } from '../../../shared/words/alphabet.ts';
  import Tile from '../../board/Tile.svelte';
  import { t } from '../../locale/messages.ts';
  import Dialog from '../../ui/Dialog.svelte';

  const { alphabet, onpick }: { alphabet: Alphabet; onpick: (letter: Face | null) => void } = $props();

  function onkeydown(event: KeyboardEvent): void {
    const letter = event.key.length === 1 ? fold(event.key, alphabet) : '';
    if (!alphabet.includes(letter) || event.ctrlKey || event.metaKey) return;
    event.stopPropagation();
    onpick(letter);
  }
</script>

<svelte:document {onkeydown} />

<Dialog title={t('Which letter is the blank?')} onclose={() => onpick(null)}>
  <div class="row">
    {#each alphabet as face (face)}
      <button aria-label={face} onclick={() => onpick(face)}><Tile {face} /></button>
    {/each}
  </div>
</Dialog>

<style>
  div {
    justify-content: center;
    gap: 2px;
    font-size: 3rem;
  }
</style>
